import type { Lead, LeadChange, LeadPage, LeadStatus } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { SelectField, TextArea, TextField, useSite } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { momentOf, wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { useRead } from '../../shared/api/queries';
import { Aside, Pair, Pills, Suggestions } from '../../shared/ui/parts';
import { useNow } from './when';
import { inWords } from '../../shared/ui/words';
import { STATUSES } from './words';

/** Only the fields that were touched, so that saving never undoes what a colleague changed meanwhile. */
export type Draft = Partial<Record<'status' | 'lostReason' | 'assignee' | 'followUp' | 'note', string>> & {
  /** The lead's status when another was chosen. */
  basedOn?: LeadStatus;
};
type Values = Required<Omit<Draft, 'basedOn'>>;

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
  { status, lostReason, assignee, followUp, note }: Draft,
  timeZone: string,
): LeadChange {
  return {
    status: STATUSES.find((name) => name === status),
    lostReason,
    assigneeId: assignee ? Number(assignee) || null : undefined,
    followUpAt: followUp === undefined ? undefined : (followUp && momentOf(followUp, timeZone)) || null,
    note,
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

/** What a change of status does to the lead's admissions. */
function StatusEffect({ lead, status }: { lead: LeadPage; status: string }): ReactNode {
  if (lead.wins.length === 0 || status === lead.status) return null;
  if (lead.status === 'won')
    return (
      <Aside>
        This cancels their latest admission. If it holds money, use <b>More</b> on it, then{' '}
        <b>Cancel admission</b>.
      </Aside>
    );
  if (status === 'won')
    return <Aside>They are a student already. Admit them only for another course or batch.</Aside>;
  return (
    status === 'lost' && (
      <Aside>
        Their admission stays, with its fees and its seat, unless the reason begins with “Refund”.
      </Aside>
    )
  );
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
  const unchanged = !lead && <option value="">No change</option>;
  const isElsewhere =
    wallTimeOf(today, timeZone) !== wallTimeOf(today, new Intl.DateTimeFormat().resolvedOptions().timeZone);

  return (
    <>
      <Pair>
        <SelectField
          label="Status"
          value={values.status}
          onChange={({ target }) => onChange({ ...draft, status: target.value, basedOn: lead?.status })}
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
      {lead && draft.status && <StatusEffect lead={lead} status={draft.status} />}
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
