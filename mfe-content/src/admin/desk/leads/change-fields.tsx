import type { Lead, LeadChange, LeadPage, LeadStatus } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { SelectField, TextArea, TextField, useSite } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { momentOf, wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { useRead } from '../../shared/api/queries';
import { Aside, Pair, Pills, Suggestions } from '../../shared/ui/parts';
import { useNow } from './when';
import { likelySale, SaleFields, saleOf, type SaleDraft } from './won/sale-fields';
import { inWords } from '../../shared/ui/words';
import { STATUSES } from './words';

/** Only the fields that were touched, so that saving never undoes what a colleague changed meanwhile. */
export type Draft = Partial<Record<'status' | 'lostReason' | 'assignee' | 'followUp' | 'note', string>> & {
  /** Only while one lead is being made Won. */
  sale?: SaleDraft;
  /** The lead's status when another was chosen. */
  basedOn?: LeadStatus;
};
type Values = Required<Omit<Draft, 'sale' | 'basedOn'>>;

const NOBODY = 'nobody';
const USUAL_REASONS = [
  'Fees',
  'Timing',
  'Chose another provider',
  'No answer',
  'Wrong number',
  'Not interested',
];
const SHORTCUTS = [
  { label: 'Tomorrow', days: 1 },
  { label: 'In 3 days', days: 3 },
  { label: 'In a week', days: 7 },
];

const Shortcuts = styled(Pills)`
  && button {
    flex: 1 1 auto;
    justify-content: center;
    padding: 0 8px;
  }
`;

export function changeOf(
  { status, lostReason, assignee, followUp, note, sale }: Draft,
  timeZone: string,
): LeadChange {
  return {
    status: STATUSES.find((name) => name === status),
    lostReason,
    assigneeId: assignee ? Number(assignee) || null : undefined,
    followUpAt: followUp === undefined ? undefined : (followUp && momentOf(followUp, timeZone)) || null,
    note,
    ...(sale && saleOf(sale)),
  };
}

/** Closing a lead ends its follow-up. */
function isClosing({ status }: Draft, lead: Lead | undefined): boolean {
  return status !== lead?.status && (status === 'won' || status === 'lost');
}

function valuesOf(lead: Lead | undefined, timeZone: string): Values {
  return {
    status: lead?.status ?? '',
    lostReason: lead?.lostReason ?? '',
    assignee: lead ? String(lead.assigneeId ?? NOBODY) : '',
    followUp: lead?.followUpAt ? wallTimeOf(lead.followUpAt, timeZone) : '',
    note: '',
  };
}

interface ChangeFieldsProps {
  /** Left out when many leads are changed at once. */
  lead?: LeadPage;
  draft: Draft;
  onChange: (draft: Draft) => void;
  faults: Record<string, string>;
}

export function ChangeFields({ lead, draft, onChange, faults }: ChangeFieldsProps): ReactNode {
  const { timeZone } = useSite();
  const today = dayOf(new Date(useNow()), timeZone);
  const reasonsId = useId();
  const assignees = useRead('GET /api/leads/assignees');
  const current = lead?.assigneeId ? [{ id: lead.assigneeId, username: lead.assigneeName }] : [];
  const values = { ...valuesOf(lead, timeZone), ...draft };
  const bind = (
    name: keyof Values,
  ): { value: string; onChange: (event: { target: { value: string } }) => void } => ({
    value: values[name],
    onChange: ({ target }) => onChange({ ...draft, [name]: target.value }),
  });
  function chooseStatus(status: string): void {
    const isNewWin = status === 'won' && lead && lead.status !== 'won';
    onChange({ ...draft, status, sale: isNewWin ? likelySale(lead) : undefined, basedOn: lead?.status });
  }
  const unchanged = !lead && <option value="">No change</option>;
  const isElsewhere =
    wallTimeOf(today, timeZone) !== wallTimeOf(today, new Intl.DateTimeFormat().resolvedOptions().timeZone);

  return (
    <>
      <Pair>
        <SelectField
          label="Status"
          value={values.status}
          onChange={({ target }) => chooseStatus(target.value)}
        >
          {unchanged}
          {STATUSES.map((status) => (
            <option key={status} value={status}>
              {inWords(status)}
            </option>
          ))}
        </SelectField>
        <SelectField
          label="Assigned to"
          error={faults.assigneeId ?? assignees.error?.message}
          {...bind('assignee')}
        >
          {unchanged}
          <option value={NOBODY}>Nobody</option>
          {(assignees.data ?? current).map(({ id, username }) => (
            <option key={id} value={id}>
              {username}
            </option>
          ))}
        </SelectField>
      </Pair>
      {draft.sale && (
        <SaleFields sale={draft.sale} onChange={(sale) => onChange({ ...draft, sale })} faults={faults} />
      )}
      {lead?.status === 'won' && values.status !== 'won' && (
        <Aside>This takes the latest win back, with its rupees and its seat.</Aside>
      )}
      {draft.sale && lead && lead.wins.length > 0 && (
        <Aside>
          They are a student already. Another course or batch is a second win, and the same one is not.
        </Aside>
      )}
      {lead && lead.status !== 'won' && lead.wins.length > 0 && draft.status === 'lost' && (
        <Aside>Their win stays, with its rupees and its seat. For a refund, use Take back.</Aside>
      )}
      {!lead && draft.status && <Aside>Any of these who are Won stay as they are.</Aside>}
      {values.status === 'lost' && (
        <>
          <TextField
            label="Why it was lost"
            list={reasonsId}
            error={faults.lostReason}
            required
            {...bind('lostReason')}
          />
          <Suggestions id={reasonsId} values={USUAL_REASONS} />
        </>
      )}
      {!lead?.doNotContact && !isClosing(draft, lead) && (
        <>
          <TextField
            label="Follow up"
            type="datetime-local"
            min="2000-01-01T00:00"
            max="2199-12-31T23:59"
            hint={isElsewhere && `In the site's time zone, ${timeZone}`}
            error={faults.followUpAt}
            {...bind('followUp')}
          />
          <Shortcuts role="group" aria-label="Usual follow-up times">
            {SHORTCUTS.map(({ label, days }) => (
              <button
                key={label}
                type="button"
                onClick={() => onChange({ ...draft, followUp: `${addDays(today, days)}T11:00` })}
              >
                {label}
              </button>
            ))}
            {lead && values.followUp && (
              <button type="button" onClick={() => onChange({ ...draft, followUp: '' })}>
                None
              </button>
            )}
          </Shortcuts>
        </>
      )}
      <TextArea label="Note" rows={2} error={faults.note} {...bind('note')} />
    </>
  );
}
