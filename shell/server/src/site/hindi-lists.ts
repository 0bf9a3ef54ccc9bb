import type { PublicLists } from '@parkota/api-contract';
import type { DocumentReader } from '../documents/document-reader';

/** A batch that goes by its course's title does so in Hindi too. */
export function withHindiCourses(
  lists: PublicLists,
  english: DocumentReader,
  hindi: DocumentReader,
): PublicLists {
  const titleIn = (documents: DocumentReader, interest: string): unknown =>
    documents.cards().find(({ slug }) => slug === interest)?.title;
  const batches = lists.batches.map((batch) => {
    const title = batch.course === titleIn(english, batch.interest) && titleIn(hindi, batch.interest);
    return typeof title === 'string' ? { ...batch, course: title } : batch;
  });
  return { ...lists, batches };
}
