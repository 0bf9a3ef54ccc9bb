import { blocks, campaignFields, defineKind, flag, group } from '@parkota/contract/fields';
import { list, longText, pageFields, text } from '@parkota/contract/fields';
import { archiveOf } from './releases';
import { changePage } from './small-site';

const hiding = { isHidden: flag('Hide') };
const words = longText('Words', { optional: true });

const homeFields = {
  ...pageFields,
  bands: blocks(
    'Bands',
    {
      text: group('Text', { words, ...hiding }),
      questions: { ...group('Questions', hiding), shows: ['faq'] },
    },
    { default: [{ type: 'questions' }] },
  ),
  faq: group('Questions', { title: text('Heading', { default: 'Often wondered' }) }),
};

const courseFields = {
  ...pageFields,
  ...campaignFields,
  words,
  workbench: group('Tools', {
    title: text('Heading', { default: 'Your workbench' }),
    skills: list('Skills', text('Skill'), { optional: true }),
  }),
};

const starting = (slug, title, more = {}, data = {}) => ({
  slug,
  path: `/${slug}`,
  ...more,
  data: { title, description: title, ...data },
});

const kindOf = (name, options) => ({
  ...defineKind({ label: name, translated: true, ...options }),
  name,
  hasPage: true,
});

export const DIPLOMA = 'Ethical Hacking Diploma';

export function searchOf(api) {
  const answer = async (q) => (await api.visitor.get(`/api/search?q=${encodeURIComponent(q)}`)).json();
  /** From the index as it is. */
  const foundNow = async (q) => (await answer(q)).items.map(({ title }) => title);
  const post = { title: 'A title', author: 'Asha', content: 'Words' };

  return {
    answer,
    foundNow,
    /** Once the index has caught up. */
    found: (q) => api.runJobs().then(() => foundNow(q)),
    addPost: async (fields) => (await api.owner.post('/api/posts', { ...post, ...fields })).json(),
    changePost: (id, fields) => api.owner.put(`/api/posts/${id}`, { ...post, ...fields }),

    addCourse: async (title, data = {}) => {
      const path = `/${title.toLowerCase().replaceAll(' ', '-')}`;
      const { id } = (await api.owner.post('/api/documents', { kind: 'course', path })).json();
      const saved = await changePage(api, id, {
        status: 'published',
        data: { title, description: title, ...data },
      });
      if (saved.statusCode !== 200) throw new Error(saved.body);
      return id;
    },

    /** Makes a release live that has a home page, an events page, a diploma, and these further courses. */
    deploy: async (...courses: [slug: string, title: string, more?: object][]) => {
      const documents = [
        starting(
          'diploma',
          DIPLOMA,
          {},
          { words: 'Malware, phishing, cybersecurity and ISO 27001, by email.' },
        ),
        ...courses.map((course) => starting(...course)),
      ];
      const kinds = [
        kindOf('home', { fields: homeFields, documents: [starting('home', 'Home', { path: '/' })] }),
        kindOf('events', { fields: pageFields, documents: [starting('events', 'Events')] }),
        kindOf('course', { plural: 'Courses', catalogue: 'Courses', fields: courseFields, documents }),
      ];
      const deployed = await api.owner.post(
        '/api/releases/small?live=true',
        await archiveOf('small', 'Words', '/small', { kinds }),
        { headers: { 'content-type': 'application/gzip' } },
      );
      if (deployed.statusCode !== 200) throw new Error(deployed.body);
    },
  };
}
