// A file changes what only files have set. These rules decide that for one lead, and store nothing.
import type { ImportConflicts, LeadStatus } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { AdmissionRow } from '../../admissions/tables';
import { isClosed, type LeadState } from '../../leads/state/change-state';
import type { ChangeRow, LeadRow } from '../../leads/tables';
import type { StepRow } from '../steps';
import type { Placed } from './place-rows';
import { NOTES } from './tally';

/** A lead that some rows are about. */
export interface Listed {
  lead: LeadRow;
  /** In order of their dates. */
  rows: Placed[];
  /** The latest change of each column, by its name in the database. */
  lastChanges: Map<string, ChangeRow>;
  admissions: AdmissionRow[];
  /** Its latest enquiry from before these rows. None if one of them began it. */
  lastHeard?: Date;
}

type Conflict = Pick<ImportConflicts['items'][number], 'row' | 'field'> &
  Record<'inFile' | 'atDesk', string | number | Date | null>;

export interface Verdict {
  state: Partial<LeadState>;
  /** The row that makes it Won. */
  winner?: StepRow;
  /** The enquiry that makes it New again. */
  reopener?: string;
  notes: [row: number, note: string][];
  conflicts: Conflict[];
}

/** Of two rows that time does not put in order, the one that is further along holds. */
const PROGRESS: LeadStatus[] = ['new', 'contacted', 'qualified', 'lost', 'won'];
const DAY_MS = 86_400_000;

function isAhead({ row }: Placed, { row: other }: Placed): boolean {
  const later = Number(row.enquiry.createdAt) - Number(other.enquiry.createdAt);
  return later
    ? later > 0
    : PROGRESS.indexOf(row.state.status ?? 'new') > PROGRESS.indexOf(other.state.status ?? 'new');
}

class Judge {
  readonly verdict: Verdict = { state: {}, notes: [], conflicts: [] };

  constructor(
    private readonly listed: Listed,
    private readonly replacesStaffWork: boolean,
  ) {}

  #note({ row }: Placed, note: string): void {
    this.verdict.notes.push([row.row, note]);
  }

  #isSetAtDesk(column: string): boolean {
    const { cause = 'file' } = this.listed.lastChanges.get(column) ?? {};
    return cause !== 'file' && cause !== 'system';
  }

  /** An export's rows all repeat their lead, so the one that differs was edited. In a list, the last row holds. */
  #speaker(says: (row: StepRow) => boolean, differs: (row: StepRow) => boolean): Placed | undefined {
    const speakers = this.listed.rows.filter(({ row }) => says(row));
    const speaker = speakers.find(({ row }) => row.exported && differs(row)) ?? speakers.at(-1);
    return speaker && differs(speaker.row) ? speaker : undefined;
  }

  /** Whether a row that differs from the lead is taken. Either way, it gets a note. */
  #takes(
    placed: Placed,
    isContested: boolean,
    conflict: Omit<Conflict, 'row'>,
    note = NOTES.changed,
  ): boolean {
    const { row, exported, enquiry } = placed.row;
    if (!exported && Number(enquiry.createdAt) < Number(this.listed.lastHeard)) {
      this.#note(placed, NOTES.older);
      return false;
    }
    if (isContested) this.verdict.conflicts.push({ ...conflict, row });
    if (isContested) this.#note(placed, this.replacesStaffWork ? NOTES.staffReplaced : NOTES.staffStays);
    else if (this.listed.lastHeard) this.#note(placed, note);
    return !isContested || this.replacesStaffWork;
  }

  /** A list says New of everyone whom it knows nothing about, so only an export's New counts. */
  status(): void {
    const { lead, rows, admissions } = this.listed;
    const speakers = rows.filter(
      ({ row }) => row.state.status && (row.exported ?? row.state.status !== 'new'),
    );
    const [first] = speakers;
    if (!first) return this.#reopening();
    const speaker = first.row.exported
      ? speakers.find(({ row }) => row.state.status !== lead.status)
      : speakers.reduce((best, next) => (isAhead(next, best) ? next : best));
    const { status = lead.status, lostReason = null } = speaker?.row.state ?? {};
    if (!speaker || status === lead.status) return undefined;
    if (lead.status === 'won' && admissions.some(({ importId, amount }) => !importId || amount !== null))
      return this.#note(speaker, NOTES.staysWon);

    const endsFollowUp = isClosed(status) && lead.followUpAt !== null;
    // The list may well be older than the one that said Won.
    const isContested =
      lead.status === 'won' ||
      this.#isSetAtDesk('status') ||
      (endsFollowUp && this.#isSetAtDesk('follow_up_at'));
    if (!this.#takes(speaker, isContested, { field: 'status', inFile: status, atDesk: lead.status }))
      return undefined;
    Object.assign(this.verdict.state, { status, lostReason }, endsFollowUp && { followUpAt: null });
    if (status === 'won' && admissions.length === 0) this.verdict.winner = speaker.row;
    return undefined;
  }

  /** A row is news when it is dated after the closing, or has no date and is about something new. */
  #reopening(): void {
    const { lead, rows, admissions, lastChanges, lastHeard } = this.listed;
    if (!isClosed(lead.status) || !lastHeard) return;
    const isClosedAtDesk = this.#isSetAtDesk('status');
    const closings = [
      lastHeard,
      admissions[0]?.admittedAt,
      isClosedAtDesk ? lastChanges.get('status')?.createdAt : undefined,
    ];
    const closedAt = Math.max(...closings.map((time) => time?.getTime() ?? 0));
    const news = rows.filter(({ outcome, row }) => outcome === 'joined' && !row.exported);
    const dated = news.find(({ row }) => Number(row.enquiry.createdAt) > closedAt);
    const speaker =
      dated ?? news.find(({ row, isListed }) => !row.enquiry.createdAt && row.enquiry.topic && !isListed);
    const conflict = { field: 'status', inFile: 'new', atDesk: lead.status } as const;
    if (speaker && this.#takes(speaker, !dated && isClosedAtDesk, conflict, NOTES.reopened))
      this.verdict.reopener = speaker.id;
  }

  followUp(): void {
    const { lead } = this.listed;
    const { state, reopener } = this.verdict;
    const held = Number(lead.followUpAt);
    const speaker = this.#speaker(
      (row) => Boolean(row.state.followUpAt),
      ({ state: { followUpAt, followUpDay: day } }) =>
        day ? held < day || held >= day + DAY_MS : Number(followUpAt) !== held,
    );
    if (!speaker) return;
    const { followUpAt = null } = speaker.row.state;
    const isOver = !reopener && isClosed(state.status ?? lead.status) && !speaker.row.exported;
    const conflict = { field: 'followUpAt', inFile: followUpAt, atDesk: lead.followUpAt } as const;
    if (isOver || lead.doNotContact || state.optedOut) this.#note(speaker, NOTES.noFollowUp);
    else if (this.#takes(speaker, this.#isSetAtDesk('follow_up_at'), conflict)) state.followUpAt = followUpAt;
  }

  assignee(): void {
    const { lead } = this.listed;
    const speaker = this.#speaker(
      ({ state }) => Boolean(state.assigneeId),
      ({ state }) => state.assigneeId !== lead.assigneeId,
    );
    const { assigneeId = null } = speaker?.row.state ?? {};
    const conflict = { field: 'assignee', inFile: assigneeId, atDesk: lead.assigneeId } as const;
    if (speaker && this.#takes(speaker, this.#isSetAtDesk('assignee_id'), conflict))
      this.verdict.state.assigneeId = assigneeId;
  }

  /** Only an export names the lead's company. Any other file's is an answer of its enquiry. */
  company(): void {
    const { company: atDesk } = this.listed.lead;
    const speaker = this.#speaker(
      ({ deal }) => deal?.company !== undefined,
      ({ deal }) => deal?.company !== (atDesk ?? ''),
    );
    const { company = '' } = speaker?.row.deal ?? {};
    const conflict = { field: 'company', inFile: company || null, atDesk } as const;
    if (speaker && this.#takes(speaker, this.#isSetAtDesk('chosen_company'), conflict, NOTES.dealChanged))
      this.verdict.state.chosenCompany = company;
  }

  expectedValue(): void {
    const { expectedValue: held } = this.listed.lead;
    const speaker = this.#speaker(
      ({ deal }) => deal?.expectedValue !== undefined,
      ({ deal }) => deal?.expectedValue !== held,
    );
    const { expectedValue = 0 } = speaker?.row.deal ?? {};
    const atDesk = held === null ? null : formatRupees(held);
    const conflict = { field: 'expectedValue', inFile: formatRupees(expectedValue), atDesk } as const;
    if (speaker && this.#takes(speaker, this.#isSetAtDesk('expected_value'), conflict, NOTES.dealChanged))
      this.verdict.state.expectedValue = expectedValue;
  }

  /** Do-not-contact is always taken, and no file takes it back. */
  consent(): void {
    const { lead, rows } = this.listed;
    const asker = rows.find(({ row }) => row.state.doNotContact && !(row.exported && lead.doNotContact));
    if (!asker || lead.optedOut) return;
    Object.assign(this.verdict.state, { optedOut: true, followUpAt: null });
    this.#note(asker, NOTES.optedOut);
  }
}

export function judge(listed: Listed, replacesStaffWork: boolean): Verdict {
  const judged = new Judge(listed, replacesStaffWork);
  judged.consent();
  judged.status();
  judged.followUp();
  judged.assignee();
  judged.company();
  judged.expectedValue();
  const firstContactAt = listed.rows.find(({ row }) => row.state.firstContactAt)?.row.state.firstContactAt;
  if (firstContactAt && !listed.lead.firstContactAt) judged.verdict.state.firstContactAt = firstContactAt;
  return judged.verdict;
}
