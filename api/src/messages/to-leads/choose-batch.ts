import type { ListItem } from '@parkota/api-contract';
import { formatDay } from '@parkota/api-contract/rules/days';

/** One course that a lead joined or asked about. */
export interface Interest {
  slug: string;
  /** The batch that they joined. */
  batchId?: number | null;
  /** Of their enquiry. A batch's form names the batch in it. */
  topic?: string | null;
}

export type Batch = ListItem<'batches'> & { hasBegun: boolean; isFull: boolean };

/** Without a capacity, the owner says how many seats are left in words. */
const NO_SEATS =
  /^(batch |house ?|seats? )?full\b(?![ -]time)|sold out|^closed|wait(ing)? ?list|^(no|0) seats?|^0$/i;

export function isFull({ capacity, seats }: ListItem<'batches'>, taken: number): boolean {
  return capacity ? taken >= capacity : NO_SEATS.test(seats.trim());
}

/**
 * The batch that a lead last joined or asked about, of one course's batches. One that they only asked about counts
 * until it begins.
 */
export function ownBatch(batches: Batch[], interests: Interest[]): Batch | undefined {
  const coming = batches.filter((batch) => !batch.hasBegun);
  for (const { batchId, topic } of interests) {
    const joined = batches.find(({ id }) => id === batchId);
    const onThatDay = coming.filter(({ date }) => topic?.endsWith(`, batch of ${formatDay(date)}`));
    // The course may have been renamed since, and two batches may begin on one day.
    const named = onThatDay.filter(({ course }) => topic?.startsWith(`${course}, batch of `));
    const asked = named.length > 0 ? named : onThatDay;
    const own = joined ?? asked.find((batch) => !batch.isFull) ?? asked[0];
    if (own) return own;
  }
  return undefined;
}
