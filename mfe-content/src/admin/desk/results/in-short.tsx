import type { Results } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import { counted, formatNumber } from '../../shared/ui/words';
import { signedRupees } from '../leads/admissions/words';
import { leaderOf } from './leaders';
import { changeOf, Panel } from './panel';

function findingsOf({ bySource, byCampaign, firstContact, total }: Results): string[] {
  const source = leaderOf(bySource, ({ leads }) => leads);
  const campaign = leaderOf(byCampaign, ({ won }) => won);
  const waiting = firstContact.notContacted;
  return [
    source && `The best source is ${source.name}, with ${counted(source.count, 'lead')}.`,
    campaign && `The best campaign is “${campaign.name}”, with ${counted(campaign.count, 'win')}.`,
    total.spend > 0 && `Campaigns cost ${signedRupees(total.spend)}.`,
    waiting > 0 && `${counted(waiting, 'lead')} ${waiting === 1 ? 'has' : 'have'} not been contacted.`,
  ].flatMap((finding) => finding || []);
}

/** How the period went, within the first screen of a phone. */
export function InShort({ results }: { results: Results }): ReactNode {
  const { total, previous, fees } = results;
  const figures: [label: string, now: number, before: number, format: (value: number) => string][] = fees
    ? [
        ['Admissions', fees.admissions, fees.previous.admissions, formatNumber],
        ['Fees agreed', fees.admitted, fees.previous.admitted, signedRupees],
        ['Collected', fees.collected, fees.previous.collected, signedRupees],
      ]
    : [
        ['Won since', total.won, previous.won, formatNumber],
        ['Agreed since', total.revenue, previous.revenue, signedRupees],
      ];
  figures.unshift(['Leads', total.leads, previous.leads, formatNumber]);
  const findings = findingsOf(results);
  return (
    <Panel aria-label="In short" style={{ overflowWrap: 'anywhere' }}>
      <dl>
        {figures.map(([label, now, before, format]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{format(now)}</dd>
            <dd>{changeOf(now, before, format)}</dd>
          </div>
        ))}
      </dl>
      {findings.length > 0 && <p>{findings.join(' ')}</p>}
    </Panel>
  );
}
