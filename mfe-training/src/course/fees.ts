// A price replaces whatever the owner has written about the fee in words.
import { formatRupees } from '@parkota/kit';
import type { Term } from '../parts/terms';
import type { Course } from './fields.server';

export function feeOf({ price, fee }: Pick<Course, 'price' | 'fee'>): string {
  return price ? formatRupees(price.amount) : fee;
}

function instalmentsOf({ price, instalments, labels }: Course): string {
  if (!price) return instalments;
  const parts = price.instalments.map(({ amount, afterDays }) =>
    (afterDays === 0 ? labels.onJoining : labels.later)
      .replaceAll('{amount}', formatRupees(amount))
      .replaceAll('{days}', String(afterDays)),
  );
  return parts.join(' · ');
}

export function feesOf(course: Course): Term[] {
  return [
    { title: course.labels.fee, text: feeOf(course) },
    { title: course.labels.instalments, text: instalmentsOf(course) },
  ].filter(({ text }) => text);
}
