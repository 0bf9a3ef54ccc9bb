// What a course's page and its PDFs both work out from its document.
import type { Site } from '@parkota/contract';
import type { Term } from '../parts/terms';
import type { Course } from './fields.server';

export type NumberedModule = Course['stages'][number]['modules'][number] & {
  /** From 1, across all stages. */
  number: number;
  stageIndex: number;
  stageTitle: string;
};

export function modulesOf({ stages }: Course): NumberedModule[] {
  return stages
    .flatMap(({ title, modules }, stageIndex) =>
      modules.map((each) => ({ ...each, stageIndex, stageTitle: title })),
    )
    .map((each, index) => ({ ...each, number: index + 1 }));
}

/** `slug` names its file under /syllabus. */
export type Syllabus = Course['syllabus'] & { slug: string; isTrack: boolean };

export const TRACK_SUFFIX = '-threat-expert';

/** Those that the owner has uploaded, or that there is a curriculum to make from. */
export function syllabiOf(course: Course): Syllabus[] {
  const modules = modulesOf(course);
  const hasTrack = modules.some(({ trackModule }) => trackModule.title);
  return [
    { ...course.syllabus, slug: course.slug, isTrack: false },
    { ...course.trackSyllabus, slug: course.slug + TRACK_SUFFIX, isTrack: true },
  ].filter(({ file, isTrack }) => file ?? (isTrack ? hasTrack : modules.length > 0));
}

export function audienceOf({ audience, prerequisites, labels }: Course): Term[] {
  return [...audience, { title: labels.prerequisites, text: prerequisites }].filter(({ text }) => text);
}

export function prospectsOf({ certificate, awardedBy, jobs, exams, labels }: Course): Term[] {
  return [
    { title: labels.certificate, text: certificate },
    { title: labels.awardedBy, text: awardedBy },
    { title: labels.jobs, text: jobs.join(' · ') },
    { title: labels.exams, text: exams.join(' · ') },
  ].filter(({ text }) => text);
}

/** A perk that rests on one of the site's products goes when that product does. */
export function perksOf({ perks }: Course, { products }: Site): Course['perks'] {
  return perks.filter(({ product }) => !product || products.some(({ title }) => title === product));
}
