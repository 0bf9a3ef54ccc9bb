import type { CourseCard } from '../course/fields.server';

/**
 * Gives entries with one English title one Hindi title, so that they share a row of the comparison however much of each
 * diploma is translated. `fee` is the title of the fees' row in both languages.
 */
export function withSharedRows(
  courses: CourseCard[],
  english: CourseCard[],
  fee: [english: string, hindi: string],
): CourseCard[] {
  const englishOf = (course: number, row: number): string => english[course]?.compared[row]?.title ?? '';
  const titles = new Map([fee]);
  for (const [at, { compared }] of courses.entries()) {
    for (const [row, { title }] of compared.entries()) {
      const source = englishOf(at, row);
      if (title !== source && !titles.has(source)) titles.set(source, title);
    }
  }
  return courses.map((course, at) => ({
    ...course,
    compared: course.compared.map((entry, row) => ({
      ...entry,
      title: titles.get(englishOf(at, row)) ?? entry.title,
    })),
  }));
}
