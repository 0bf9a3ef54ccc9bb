import type { LoaderArgs, Resource } from '@parkota/contract';
import type { Course } from '../fields.server';
import { syllabiOf, TRACK_SUFFIX } from '../outline';
import { writeSyllabus } from './write-syllabus';

const MISSING: Resource = {
  status: 404,
  type: 'text/plain; charset=utf-8',
  body: 'This syllabus is not available.',
};

async function readLogo(fetchApi: LoaderArgs['fetchApi']): Promise<Buffer | undefined> {
  const { png }: { png?: string | null } = await (await fetchApi('/api/logo')).json();
  return png ? Buffer.from(png, 'base64') : undefined;
}

export async function resource({ params, site, documents, fetchApi }: LoaderArgs): Promise<Resource> {
  const slug = /^(.+)\.pdf$/.exec(params.file?.toLowerCase() ?? '')?.[1] ?? '';
  const course =
    (await documents.find<Course>(`course.${slug}`)) ??
    (await documents.find<Course>(`course.${slug.replace(TRACK_SUFFIX, '')}`));
  const syllabus = course && syllabiOf(course).find((each) => each.slug === slug);
  if (!course || !syllabus) return MISSING;
  if (syllabus.file) return { type: 'application/pdf', body: '', redirect: syllabus.file.src };
  return {
    type: 'application/pdf',
    body: await writeSyllabus({
      course,
      syllabus,
      site,
      logo: site.logo ? await readLogo(fetchApi) : undefined,
    }),
    fileName: `${slug}-syllabus.pdf`,
  };
}
