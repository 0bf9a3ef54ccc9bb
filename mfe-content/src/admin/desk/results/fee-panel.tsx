import type { FeeSums } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import { formatNumber } from '../../shared/ui/words';
import { signedRupees } from '../leads/admissions/words';
import { Fold } from './fold';
import { changeOf, Panel } from './panel';

interface FeePanelProps {
  title: string;
  fees: FeeSums;
  /** As many days again, to compare with. */
  previous?: FeeSums;
  children: ReactNode;
}

/** Admissions and money, by the day on which each happened. */
export function FeePanel({ title, fees, previous, children }: FeePanelProps): ReactNode {
  const figures = [
    { label: 'Admissions', key: 'admissions', format: formatNumber, note: false },
    {
      label: 'Fees agreed',
      key: 'admitted',
      format: signedRupees,
      note: fees.cancelled !== 0 && `${signedRupees(fees.cancelled)} cancelled`,
    },
    {
      label: 'Collected',
      key: 'collected',
      format: signedRupees,
      note: fees.reversed > 0 && `After ${signedRupees(fees.reversed)} reversed`,
    },
    { label: 'Refunded', key: 'refunded', format: signedRupees, note: false },
  ] as const;
  return (
    <Fold title={title}>
      <Panel aria-label={title}>
        <h2>{title}</h2>
        <dl>
          {figures.map(({ label, key, format, note }) => (
            <div key={key}>
              <dt>{label}</dt>
              <dd>{format(fees[key])}</dd>
              {previous && <dd>{changeOf(fees[key], previous[key], format)}</dd>}
              {note && <dd>{note}</dd>}
            </div>
          ))}
        </dl>
        <p>{children}</p>
      </Panel>
    </Fold>
  );
}
