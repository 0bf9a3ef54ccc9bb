import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { ArrowLink, Band, CardLink, FormCard, Icon, LeadForm, PageBanner, Split, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { CourseCard } from '../course/fields.server';
import { interestForm } from '../parts/forms';
import { parentsOf, type Parents } from '../parts/parents';
import type { Explore } from './kind.server';

interface ExploreData {
  words: Explore;
  courses: CourseCard[];
  parents: Parents;
}

const Course = styled.li`
  position: relative;
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 14px;
  padding-block: 14px;
  border-top: 1px solid var(--line);
  svg {
    color: var(--accent);
  }
  h3 {
    margin-bottom: 4px;
    font-size: 19px;
  }
  h3 a {
    text-decoration: underline;
  }
  p {
    color: var(--soft);
    font-size: 15px;
    line-height: 1.5;
  }
`;

function ExplorePage({ data }: PageProps<ExploreData>): ReactNode {
  const { words, courses } = data;
  return (
    <>
      <PageBanner {...words} />
      <Band>
        <Split>
          <FormCard title={words.form.title}>
            <LeadForm id="course-interest" spec={interestForm(courses, words.form.choices)} />
          </FormCard>
          <Stack>
            {courses.length > 0 && <h2 style={{ fontSize: 28 }}>{words.listTitle}</h2>}
            <ul>
              {courses.map(({ id, path, title, summary, description, icon }) => (
                <Course key={id}>
                  <Icon icon={icon} size={24} />
                  <div>
                    <h3>
                      <CardLink href={path}>{title}</CardLink>
                    </h3>
                    <p>{summary || description}</p>
                  </div>
                </Course>
              ))}
            </ul>
            {words.more.link && <ArrowLink href={words.more.link}>{words.more.label}</ArrowLink>}
          </Stack>
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<ExploreData>({
  load: async ({ documents }) => ({
    words: await documents.own<Explore>(),
    courses: (await documents.cards<CourseCard>('course')).filter(({ listedAs }) => listedAs !== 'diploma'),
    parents: await parentsOf(documents, 'courses'),
  }),
  meta: ({ words, parents }) => ({ ...metaOf(words), parents }),
  Component: ExplorePage,
});
