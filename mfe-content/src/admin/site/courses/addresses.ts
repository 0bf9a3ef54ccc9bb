import { listPath } from '../lists/catalogue';

export const COURSES_PATH = '/admin/courses';

/** A batch's form, which leads back to Courses. A new one begins with this course. */
export const batchPath = (id: number | 'new', course: string): string =>
  `${listPath('batches')}/${id}?${new URLSearchParams({ course })}`;
