import type { Results } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { formatDay, media, onInk } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { counted, formatNumber } from '../../shared/ui/words';
import { leadsLink, percentOf, shareOf } from './figures';

const Panel = styled.section`
  ${onInk}
  display: grid;
  gap: 16px;
  padding: clamp(16px, 2vw, 28px);
  border-radius: var(--radius-card);
  background: var(--ink);
  dl {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 20px 16px;
  }
  dl > :last-child:nth-child(odd) {
    grid-column: span 2;
  }
  dt,
  dd + dd,
  p {
    color: var(--soft);
    font-size: 14px;
    line-height: 1.45;
  }
  dt + dd {
    font: 700 clamp(26px, 2.8vw, 40px) / 1.25 var(--font-heading);
  }
  dt + dd + dd {
    color: var(--accent);
    font-weight: 600;
  }
  a {
    display: inline-block;
    min-width: 44px;
    color: inherit;
    text-decoration-thickness: 1px;
    text-underline-offset: 5px;
  }
  p {
    padding-top: 12px;
    border-top: 1px solid var(--line);
  }
  ${media.medium} {
    dl {
      grid-template-columns: repeat(4, 1fr) minmax(max-content, 1.3fr);
    }
    dl > :last-child:nth-child(odd) {
      grid-column: auto;
    }
  }
`;

function changeOf(now: number, before: number, format: (value: number) => string): string {
  if (now === before) return 'The same as before';
  return `${now > before ? 'Up' : 'Down'} from ${format(before)}`;
}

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
    { label: 'Won', key: 'won', note: ofLeads(total.won), link: leadsLink(results, { won: 'yes' }) },
    { label: 'Rupees', key: 'revenue', note: total.spend > 0 && `${formatRupees(total.spend)} spent` },
  ] as const;

  return (
    <Panel aria-label="Funnel">
      <dl>
        {stages.slice(results.isOwnOnly ? 1 : 0).map((stage) => {
          const { label, key, note } = stage;
          const format = key === 'revenue' ? formatRupees : formatNumber;
          const value = format(total[key]);
          return (
            <div key={key}>
              <dt>{label}</dt>
              <dd>
                {'link' in stage && mayOpenLeads && total[key] > 0 ? <a href={stage.link}>{value}</a> : value}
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
        A win and its rupees count once, on the day of the enquiry that began the lead or last brought it
        back. So recent days go on rising as their leads are won.
      </p>
    </Panel>
  );
}
