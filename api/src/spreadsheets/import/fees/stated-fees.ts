// What one person's rows say of their fees, and which admission each statement is about. This stores nothing.
import type { RowFees } from '../../reading/read-fees';
import type { Placed } from '../place-rows';
import type { Held, Standing } from './standings';

export interface StatedFee extends RowFees {
  placed: Placed;
  /** Empty where the row names none. */
  course: string;
  /** Only an export has these. */
  plan?: Standing['plan'];
  wonAt?: string;
  /** Other rows give other figures for this course. They may be payments, or balances of different days. */
  isContradicted?: boolean;
}

function courseOf({ row: { enquiry } }: Placed): string {
  const words = (enquiry.topic ?? '').toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return enquiry.interests[0] ?? words.join('-');
}

/** One for each course. Columns that someone has added to an export hold over its "Wins". */
export function statedFees(rows: Placed[]): StatedFee[] {
  const byCourse = new Map<string, StatedFee>();
  for (const placed of rows) {
    const { fees } = placed.row.state;
    if (!fees) continue;
    const course = courseOf(placed);
    const other = byCourse.get(course);
    const isContradicted =
      other && (other.isContradicted || other.fee !== fees.fee || other.paid !== fees.paid);
    byCourse.set(course, {
      ...fees,
      placed,
      course,
      ...(isContradicted && { isContradicted, paid: undefined }),
    });
  }
  const placed = rows.find(({ row }) => row.exported?.wins);
  if (byCourse.size > 0 || !placed) return [...byCourse.values()];
  return (placed.row.exported?.wins ?? [])
    .toReversed()
    .flatMap(({ amount, paid, instalments, wonAt }) =>
      amount === null || paid === undefined
        ? []
        : { placed, course: '', fee: amount, paid, plan: instalments, wonAt },
    );
}

type Rule = (stated: StatedFee, held: Held) => boolean;

const isActive = ({ cancelledAt }: Held): boolean => cancelledAt === null;
const isOfCourse: Rule = ({ course }, { listedAs, interest }) => course === listedAs || course === interest;
const isOfTime: Rule = ({ wonAt }, { admittedAt }) => wonAt === admittedAt.toISOString();
/** Files and the desk name a course differently, so only two names from files are known to differ. */
const mayBeOfCourse: Rule = ({ course }, { listedAs }) => !course || !listedAs;

/** The surest first. An admission too many would double someone's dues, so any that may be meant is taken. */
const LIST_RULES: Rule[] = [
  (stated, held) => isActive(held) && isOfCourse(stated, held) && stated.fee === held.amount,
  (stated, held) => isActive(held) && isOfCourse(stated, held),
  (stated, held) => isActive(held) && mayBeOfCourse(stated, held) && stated.fee === held.amount,
  (stated, held) => isActive(held) && mayBeOfCourse(stated, held) && held.amount === null,
  isOfCourse,
  (stated, held) => isActive(held) && mayBeOfCourse(stated, held),
];
const EXPORT_RULES: Rule[] = [
  (stated, held) => isOfTime(stated, held) && stated.fee === held.amount,
  isOfTime,
];

export function pairUp(fees: StatedFee[], admissions: Held[]): Map<StatedFee, Held> {
  const pairs = new Map<StatedFee, Held>();
  const free = new Set(admissions);
  for (const rule of fees[0]?.wonAt ? EXPORT_RULES : LIST_RULES) {
    for (const stated of fees.filter((one) => !pairs.has(one))) {
      const held = [...free].find((one) => rule(stated, one));
      if (held && free.delete(held)) pairs.set(stated, held);
    }
  }
  return pairs;
}
