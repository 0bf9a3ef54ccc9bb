import { defineKind, file, group, list, pageFields, reference, text } from '@parkota/contract/fields';
import { archiveOf } from './releases';

const at = (slug, title, more = {}) => ({
  slug,
  path: `/${slug}`,
  data: { title, description: title, ...more },
});

/** Enough of a course's outline for it to have a syllabus. */
const outline = {
  syllabus: group('Syllabus', { file: file('File', { optional: true }) }),
  stages: list('Stages', group('Stage', { modules: list('Modules', text('Module')) }), { optional: true }),
};

/** Makes a release live that has three courses, and at /offer a page whose form is about the first. */
export async function deployCourses(api) {
  const course = defineKind({
    label: 'Course',
    plural: 'Courses',
    catalogue: 'Courses',
    translated: true,
    fields: { ...pageFields, fee: text('Fee', { optional: true }), ...outline },
    documents: [
      at('soc-analyst', 'SOC Analyst', { fee: 'From ₹20,000', stages: [{ modules: ['Logs'] }] }),
      at('security-training', 'Security Training'),
      at('security-training-advanced', 'Security Training, Advanced'),
    ],
  });
  const page = defineKind({
    label: 'Page',
    plural: 'Pages',
    fields: { ...pageFields, form: group('Form', { about: reference('About', { optional: true }) }) },
    documents: [at('offer', 'Diwali offer', { form: { about: 'course.soc-analyst' } })],
  });
  const kinds = Object.entries({ course, page }).map(([name, kind]) => ({ ...kind, name, hasPage: true }));
  const archive = await archiveOf('courses', '', '/all-courses', { kinds });
  const answer = await api.owner.post('/api/releases/courses?live=true', archive, {
    headers: { 'content-type': 'application/gzip' },
  });
  if (answer.statusCode !== 200) throw new Error(answer.body);
}
