import type { DueSums, DueTotals } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { ButtonLink, SelectField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Pair, Pills } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { POLL_MS } from '../leads/parts';
import { ReportTable, type Column } from '../results/report-table';
import { choiceIn, duesLink, nameOfBatchRow, useDuesAddress, WHENS } from './address';
import { Claims } from './claims';
import { DueList, UnknownList } from './due-lists';
import { ErasedAdmissions } from './erased-admissions';

interface Grouping {
  filter: 'assignee' | 'batch';
  what: string;
  all: string;
  note: string;
  rows: (DueSums & { id: number | null; label: string })[];
}

const groupingsOf = ({ byCounsellor, byBatch }: DueTotals): Grouping[] => [
  {
    filter: 'assignee',
    what: 'Counsellor',
    all: 'Everyone',
    note: 'By whose lead each student is now. An amount opens its list.',
    rows: byCounsellor.map((row) => ({ ...row, label: row.name ?? 'Nobody' })),
  },
  {
    filter: 'batch',
    what: 'Batch',
    all: 'All batches',
    note: 'The most overdue first.',
    rows: byBatch.map((row) => ({ ...row, label: nameOfBatchRow(row) })),
  },
];

function Filter({ filter, what, all, rows, when }: Grouping & { when: keyof DueSums }): ReactNode {
  const [address, navigate] = [useDuesAddress(), useNavigate()];
  const chosen = address[filter];
  return (
    <SelectField
      label={what}
      value={chosen ?? ''}
      onChange={({ target }) =>
        void navigate(duesLink({ ...address, cursor: undefined, [filter]: choiceIn(target.value) }))
      }
    >
      <option value="">{all}</option>
      {chosen && !rows.some(({ id }) => (id ?? 'none') === chosen) && (
        <option value={chosen}>Nothing is left due</option>
      )}
      {rows.map((row) => (
        <option key={row.id} value={row.id ?? 'none'}>
          {row.label}: {formatRupees(row[when])}
        </option>
      ))}
    </SelectField>
  );
}

function Totals({ filter, what, note, rows }: Grouping): ReactNode {
  return (
    <ReportTable
      title={`By ${what.toLowerCase()}`}
      {...{ what, note, rows }}
      nameOf={({ label }) => label}
      columns={WHENS.map(({ when, label }): Column<Grouping['rows'][number]> => ({
        label,
        unit: '₹',
        format: formatRupees,
        value: (row) => row[when],
        link: ({ id }) => duesLink({ when, [filter]: id ?? 'none' }),
      }))}
    />
  );
}

function Dues({ totals }: { totals: DueTotals }): ReactNode {
  const { when: shown, assignee, batch } = useDuesAddress();
  const groupings = groupingsOf(totals).filter(({ rows }) => rows.length > 0);
  return (
    <>
      <Pills as="nav" aria-label="Dues">
        {WHENS.map(({ when, label }) => (
          <a key={when} href={duesLink({ when, assignee, batch })} aria-current={when === shown || undefined}>
            {label} <b>{formatRupees(totals[when])}</b>
          </a>
        ))}
        {(totals.hasUnknown || shown === 'unknown') && (
          <a href={duesLink({ when: 'unknown' })} aria-current={shown === 'unknown' || undefined}>
            Payments unknown
          </a>
        )}
      </Pills>
      {shown === 'unknown' ? (
        <UnknownList />
      ) : (
        <>
          {groupings.length > 0 && (
            <Pair style={{ maxWidth: 640 }}>
              {groupings.map((grouping) => (
                <Filter key={grouping.filter} {...grouping} when={shown} />
              ))}
            </Pair>
          )}
          <DueList when={shown} />
          {groupings.map((grouping) => (
            <Totals key={grouping.filter} {...grouping} />
          ))}
        </>
      )}
    </>
  );
}

function DuesScreen({ role }: AdminProps): ReactNode {
  const query = useRead('GET /api/dues/totals', { everyMs: POLL_MS });
  const actions = role === 'owner' && (
    <>
      <ButtonLink $look="outline" href="/admin/fees/collections">
        Collections
      </ButtonLink>
      <ButtonLink $look="quiet" href="/admin/fees/billing">
        Billing
      </ButtonLink>
    </>
  );
  return (
    <Screen
      title="Fees"
      lede="What students still owe. To record a payment, open the student."
      actions={actions}
    >
      <Claims />
      <h2>Dues</h2>
      <Loaded query={query}>{(totals) => <Dues totals={totals} />}</Loaded>
      {role === 'owner' && <ErasedAdmissions />}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Fees', roles: ['counsellor'], Component: DuesScreen });
