// A file sets the fees that only files have set, and fills in those that nobody knows.
import { isDeepStrictEqual } from 'node:util';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { sql } from 'kysely';
import { TODAY } from '../../../content/site/site-days';
import { recordHistory } from '../../../leads/history';
import type { Db } from '../../../platform/db/schema';
import { noteRow } from '../../row-notes';
import { admitImported } from '../imported-wins';
import type { Placed } from '../place-rows';
import type { Run } from '../tables';
import { noteConflict, NOTES, type Tally } from '../tally';
import { readHeld, setStandings, type Held, type Standing } from './standings';
import { pairUp, statedFees, type StatedFee } from './stated-fees';

type Note = (stated: StatedFee, note: string) => void;

function planOf(stated: StatedFee, held: Held, today: string): Standing['plan'] {
  const { plan, fee } = held.standing;
  if (held.isPaidKnown && !held.importId) return plan;
  if (stated.plan) return stated.plan;
  const isSameDay = !stated.dueOn || [held.nextDueOn, plan.at(-1)?.dueOn].includes(stated.dueOn);
  if (held.isPaidKnown && fee === stated.fee && isSameDay) return plan;
  return stated.fee > 0 ? [{ dueOn: stated.dueOn ?? held.nextDueOn ?? today, amount: stated.fee }] : [];
}

function wantedBy(stated: StatedFee, held: Held, today: string): Standing {
  const paid = stated.paid ?? held.standing.paid;
  const plan = paid === null ? [] : planOf(stated, held, today);
  return { fee: stated.fee, paid, plan, listedAs: held.listedAs ?? (stated.course || null) };
}

const isSameMoney = (a: Standing, b: Standing): boolean =>
  isDeepStrictEqual([a.fee, a.paid, a.plan], [b.fee, b.paid, b.plan]);

function whyNotTaken(wanted: Standing, held: Held, isOwners: boolean): string | undefined {
  if (!isOwners) return NOTES.feeNeedsOwner;
  if (held.cancelledAt) return NOTES.feeCancelled;
  if (held.hasDeskEntries) return NOTES.feeAtDesk;
  if (!held.importId && held.amount !== null && held.amount !== wanted.fee) return NOTES.feeAtDesk;
  return Number(wanted.paid) > Number(wanted.fee) ? NOTES.feeBelowPaid : undefined;
}

/** A file that says less was paid may well be the older one. */
function isContested({ paid }: Standing, held: Held): boolean {
  if (!held.isPaidKnown || paid === held.paid) return false;
  return Number(paid) < held.paid || !(held.importId ?? held.hasFileEntries);
}

/** Pairs each fee with its admission. A student who is listed for a further course gets a further one. */
async function findAdmissions(
  transaction: Db,
  byLead: Map<number, StatedFee[]>,
  run: Run,
  tally: Tally,
  note: Note,
): Promise<[StatedFee, Held][]> {
  const leadIds = [...byLead.keys()];
  const of = (all: Held[], id: number): Held[] => all.filter(({ leadId }) => leadId === id);
  const before = await readHeld(transaction, leadIds);
  const further = [...byLead].flatMap(([leadId, fees]) => {
    const pairs = pairUp(fees, of(before, leadId));
    const isStudent = of(before, leadId).some(({ cancelledAt }) => !cancelledAt);
    return fees.flatMap((stated) => {
      const { row, id: enquiryId } = stated.placed;
      if (pairs.has(stated) || row.exported) return [];
      note(stated, isStudent ? NOTES.furtherAdmission : NOTES.feeNotWon);
      return isStudent ? { leadId, row, enquiryId } : [];
    });
  });
  await admitImported(transaction, further, run, tally);
  const all = further.length > 0 ? await readHeld(transaction, leadIds) : before;
  return [...byLead].flatMap(([leadId, fees]) => [...pairUp(fees, of(all, leadId))]);
}

async function rememberChanges(transaction: Db, changes: [Held, Standing][], run: Run): Promise<void> {
  if (changes.length === 0) return;
  await transaction
    .insertInto('importFees')
    .values(
      changes.map(([{ id, standing }]) => ({
        importId: run.id,
        admissionId: id,
        before: JSON.stringify(standing),
      })),
    )
    .execute();
  await recordHistory(
    transaction,
    run.authorId ? { id: run.authorId, username: run.author } : 'system',
    changes.map(([{ leadId }, { fee, paid }]) => ({
      leadId: Number(leadId),
      kind: 'admission',
      value: 'changed',
      note: `The fee is ${formatRupees(Number(fee))}${paid === null ? '' : `, and ${formatRupees(paid)} of it is paid`}.`,
      detail: 'imported',
      importId: run.id,
    })),
  );
}

function feesByLead(placed: Placed[]): Map<number, StatedFee[]> {
  const rows = placed.filter(({ row }) => row.state.fees ?? row.exported?.wins);
  const leadIds = new Set(rows.flatMap(({ leadId }) => leadId ?? []));
  return new Map([...leadIds].map((id) => [id, statedFees(rows.filter(({ leadId }) => leadId === id))]));
}

/** For after the rows' leads are locked, and have their statuses. Answers with the numbers of the rows that got a note. */
export async function takeFees(transaction: Db, placed: Placed[], run: Run, tally: Tally): Promise<number[]> {
  const byLead = feesByLead(placed);
  if (byLead.size === 0) return [];
  const noted: number[] = [];
  const note: Note = ({ placed: { row } }, text) => {
    noted.push(row.row);
    noteRow(tally.rowNotes, text, row.row);
  };
  const { today, isOwners } = await transaction
    .selectNoFrom([
      TODAY.as('today'),
      sql<boolean>`exists (select from accounts where id = ${run.authorId} and role = 'owner')`.as(
        'isOwners',
      ),
    ])
    .executeTakeFirstOrThrow();

  function takesChange(stated: StatedFee, held: Held, wanted: Standing): boolean {
    if (isSameMoney(wanted, held.standing)) return false;
    const refusal = whyNotTaken(wanted, held, isOwners);
    if (refusal || !isContested(wanted, held)) {
      note(stated, refusal ?? NOTES.feeChanged);
      return !refusal;
    }
    const [inFile, atDesk] = [formatRupees(Number(wanted.paid)), formatRupees(held.paid)];
    noteConflict(tally, { row: stated.placed.row.row, field: 'paid', inFile, atDesk });
    note(stated, run.replacesStaffWork ? NOTES.staffReplaced : NOTES.staffStays);
    return run.replacesStaffWork;
  }

  const taken = (await findAdmissions(transaction, byLead, run, tally, note)).flatMap(
    ([stated, held]): [Held, Standing][] => {
      if (stated.isContradicted) note(stated, NOTES.feeContradicted);
      const wanted = wantedBy(stated, held, today);
      return held.importId === run.id || takesChange(stated, held, wanted) ? [[held, wanted]] : [];
    },
  );
  await rememberChanges(
    transaction,
    taken.filter(([{ importId }]) => importId !== run.id),
    run,
  );
  await setStandings(
    transaction,
    taken.map(([{ id }, wanted]) => ({ ...wanted, id })),
    run,
  );
  return noted;
}
