import type { LoaderArgs, SiteLists } from '@parkota/contract';
import { demoForm } from '@parkota/kit';
import { COURSE_FORM } from '../parts/forms';
import { parentsOf, type Parents } from '../parts/parents';
import type { Course } from './fields.server';
import { perksOf } from './outline';
import { requestName } from './request-name';

export interface CourseData {
  course: Course;
  batches: SiteLists['batches'];
  /** While a demo class is coming. */
  demo: ReturnType<typeof demoForm>;
  parents: Parents;
  /** On a Hindi page, for the markup. */
  englishDuration?: string;
}

const DEMO_FORM = {
  ...COURSE_FORM,
  form: 'course-demo',
  fields: COURSE_FORM.fields.filter(({ kind }) => kind !== 'message'),
};

export async function loadCourse({ documents, lists, site }: LoaderArgs): Promise<CourseData> {
  const written = await documents.own<Course>();
  const english = written.language ? await documents.own<Course>('en') : written;
  // The track's name is part of what the desk calls a request for it.
  const topic = requestName(english, { ...english.trackSyllabus, slug: english.slug, isTrack: true });
  const course = {
    ...written,
    // Only the list of courses shows these, so the page need not carry them.
    summary: '',
    compared: [],
    perks: perksOf(written, site),
    trackSyllabus: { ...written.trackSyllabus, topic },
  };
  const { batches, events } = await lists();
  return {
    course,
    batches: batches.filter(({ interest }) => interest === course.slug),
    demo: demoForm(DEMO_FORM, events, site.language),
    englishDuration: written.language && english.duration,
    parents: await parentsOf(documents, 'courses'),
  };
}
