// A batch refers to its course, and shows that course's title unless it has a `label`. Its stored `course` is the name
// that it had when it was saved, and is shown only while the site has no such course.
import type { Data } from '@parkota/contract/documents';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import { HttpError, invalid } from '../../platform/http/errors';
import { listDocuments, titleOf } from '../documents/read-documents';
import { countSeats } from './seats';

export type Courses = Map<unknown, { title: string; isShown: boolean }>;

/** Every course and service by its slug, the hidden ones and those in the bin too. */
export async function readCourses(db: Db): Promise<Courses> {
  const courses: Courses = new Map();
  for (const document of await listDocuments(db, sql`true`)) {
    const { kind, slug, status, record } = document;
    if (kind.catalogue && !courses.get(slug)?.isShown)
      courses.set(slug, { title: titleOf(document), isShown: status === 'published' && !record.deletedAt });
  }
  return courses;
}

export function nameOfBatch({ label, interest, course }: Data, courses: Courses): string {
  const name = label || (courses.get(interest)?.title ?? course);
  return typeof name === 'string' ? name : '';
}

/** A write may give `course` in place of `label`. A name that is only the title of its course, old or new, is no label. */
export function labelOf(given: Data, stored: Data | undefined, courses: Courses): unknown {
  if (given.label !== undefined) return given.label;
  const name = typeof given.course === 'string' ? given.course.trim() : given.course;
  const isFormerTitle = stored && !stored.label && name === nameOfBatch(stored, courses);
  if (isFormerTitle && (courses.has(given.interest) || given.interest === stored.interest)) return '';
  return name === courses.get(given.interest)?.title ? '' : name;
}

/** The rules that span a batch's fields. It gives them as they are stored. */
export function completeBatch(fields: Data, stored: Data | undefined, courses: Courses): Data {
  if (!fields.seats && !fields.capacity) throw invalid({ seats: 'Seats is required' });
  const lastName = stored && !stored.label && stored.interest === fields.interest ? stored.course : '';
  const course = nameOfBatch({ ...fields, course: lastName }, courses);
  if (!course) throw invalid({ label: 'The site has no page for this course, so give the batch a name' });
  return { ...fields, course };
}

export async function keepStudentsCourse(transaction: Db, id: number): Promise<void> {
  if (!(await countSeats(transaction)).has(id)) return;
  const joined =
    'People have joined this batch for its present course. Add a batch for the other course, and move them there if they belong in it.';
  throw new HttpError(409, joined, { interest: joined });
}
