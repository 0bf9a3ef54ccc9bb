import type { Results } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { formatDay } from '@parkota/kit';
import type { ReactNode } from 'react';
import { counted, formatNumber } from '../../shared/ui/words';
import { leadsLink, percentOf, shareOf } from './figures';
import { Fold } from './fold';
import { changeOf, Panel } from './panel';

export function Funnel({ results, mayOpenLeads }: { results: Results; mayOpenLeads: boolean }): ReactNode {
  const { total, previous, countedSince } = results;
  const ofLeads = (part: number): string | false =>
    total.leads > 0 && `${shareOf(part, total.leads)} of leads`;
  const stages = [
    {
      label: 'Visitors',
      key: 'visitors',
      note: total.rate === null ? 'Too few for a rate' : `${percentOf(total.rate)}% sent a form`,
    },
    {
      label: 'Leads',
      key: 'leads',
      note: counted(total.enquiries, 'enquiry', 'enquiries'),
      link: leadsLink(results),
    },
    { label: 'Contacted', key: 'contacted', note: ofLeads(total.contacted) },
    { label: 'Won since', key: 'won', note: ofLeads(total.won), link: leadsLink(results, { won: 'yes' }) },
    { label: 'Agreed since', key: 'revenue', note: total.spend > 0 && `${formatRupees(total.spend)} spent` },
  ] as const;

  return (
    <Fold title="Who enquired in these days">
      <Panel aria-label="Funnel">
        <h2>Who enquired in these days</h2>
        <dl>
          {stages.slice(results.isOwnOnly ? 1 : 0).map((stage) => {
            const { label, key, note } = stage;
            const format = key === 'revenue' ? formatRupees : formatNumber;
            const value = format(total[key]);
            return (
              <div key={key}>
                <dt>{label}</dt>
                <dd>
                  {'link' in stage && mayOpenLeads && total[key] > 0 ? (
                    <a href={stage.link}>{value}</a>
                  ) : (
                    value
                  )}
                </dd>
                <dd>{changeOf(total[key], previous[key], format)}</dd>
                {note && <dd>{note}</dd>}
              </div>
            );
          })}
        </dl>
        <p>
          Against {formatDay(previous.from)} to {formatDay(previous.to)}.{' '}
          {!results.isOwnOnly &&
            countedSince &&
            countedSince > previous.from &&
            `Visitors have been counted since ${formatDay(countedSince)}. `}
          Here and in the tables below, a fee counts on the day of the enquiry that brought it, so that a
          campaign is set against its own spend. Recent days go on rising as their leads join and pay.
        </p>
      </Panel>
    </Fold>
  );
}
