import { definePage, metaOf, type PageProps, type SiteLists } from '@parkota/contract';
import {
  Actions,
  ArrowLink,
  Band,
  BandHeader,
  BatchList,
  ButtonLink,
  Card,
  cutText,
  ExternalButtonLink,
  fillWords,
  Grid,
  PageBanner,
  paletteAt,
  Split,
  Stack,
  Tag,
  useSite,
  useWords,
  whatsappLink,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { CourseCard } from '../course/fields.server';
import { ArchIcon } from '../parts/arch-icon';
import { Art } from '../parts/art';
import { Comparison } from './comparison';
import type { Hub } from './kind.server';
import { withSharedRows } from './shared-rows';
import { HUB_WORDS } from './words';

interface HubData {
  hub: Hub;
  diplomas: CourseCard[];
  specialised: CourseCard[];
  batches: SiteLists['batches'];
}

const DESCRIPTION_LENGTH = 100;

const Program = styled(Card)`
  overflow-wrap: anywhere;
  h3 {
    font-size: 26px;
  }
  p {
    flex: 1;
    margin-bottom: 8px;
  }
`;

const Course = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 20px;
  padding-top: 24px;
  border-top: 1px solid var(--line);
  p {
    margin-block: 6px 14px;
    color: var(--soft);
  }
`;

function Diplomas({ hub: { diplomas: words }, diplomas }: HubData): ReactNode {
  return (
    <Band>
      <BandHeader {...words} />
      <Grid>
        {diplomas.map((course, index) => (
          <Program key={course.id}>
            <Art of={course} palette={paletteAt(index)} />
            {course.duration && <Tag>{course.duration}</Tag>}
            <h3>{course.title}</h3>
            <p>{course.summary || course.description}</p>
            <ButtonLink href={course.path} aria-label={`${words.button}: ${course.title}`}>
              {words.button}
            </ButtonLink>
          </Program>
        ))}
      </Grid>
    </Band>
  );
}

function Specialised({ hub: { specialised: words }, specialised }: HubData): ReactNode {
  const fixed = useWords(HUB_WORDS);
  const { whatsapp } = useSite();
  return (
    <Band tone="white">
      <BandHeader {...words} />
      <Stack $gap={40}>
        <Grid as="ul" $min={420}>
          {specialised.map(({ id, path, title, summary, description, icon }) => (
            <Course key={id}>
              <ArchIcon icon={icon} />
              <div>
                <h3>{title}</h3>
                <p>{cutText(summary || description, DESCRIPTION_LENGTH)}</p>
                <Actions>
                  <ExternalButtonLink
                    $look="outline"
                    href={whatsappLink(whatsapp, `${words.greeting} ${title}.`)}
                    aria-label={fillWords(fixed.chat, { chat: words.chat, title })}
                  >
                    {words.chat}
                  </ExternalButtonLink>
                  <ArrowLink href={path} aria-label={`${words.open}: ${title}`}>
                    {words.open}
                  </ArrowLink>
                </Actions>
              </div>
            </Course>
          ))}
        </Grid>
        {words.more.link && (
          <ButtonLink href={words.more.link} style={{ justifySelf: 'center', overflowWrap: 'anywhere' }}>
            {words.more.label}
          </ButtonLink>
        )}
      </Stack>
    </Band>
  );
}

function Courses({ data }: PageProps<HubData>): ReactNode {
  const { hub, diplomas, specialised, batches } = data;
  return (
    <>
      <PageBanner {...hub} />
      {diplomas.length > 0 && <Diplomas {...data} />}
      <Comparison words={hub.comparison} diplomas={diplomas} />
      {specialised.length > 0 && <Specialised {...data} />}
      {batches.length > 0 && (
        <Band>
          <Split $columns="1fr 2fr">
            <BandHeader {...hub.batches} />
            <BatchList batches={batches} button={hub.batches.button} formTitle={hub.batches.formTitle} />
          </Split>
        </Band>
      )}
    </>
  );
}

export const page = definePage<HubData>({
  async load({ documents, lists }) {
    const hub = await documents.own<Hub>();
    let courses = await documents.cards<CourseCard>('course');
    if (hub.language) {
      const { fee } = (await documents.own<Hub>('en')).comparison;
      courses = withSharedRows(courses, await documents.cards('course', 'en'), [fee, hub.comparison.fee]);
    }
    return {
      hub,
      diplomas: courses.filter(({ listedAs }) => listedAs === 'diploma'),
      specialised: courses.filter(({ listedAs }) => listedAs === 'specialised'),
      batches: (await lists()).batches,
    };
  },
  meta({ hub, diplomas, specialised }, site) {
    const itemListElement = [...diplomas, ...specialised].map(({ title, path }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: title,
      url: site.url + path,
    }));
    return { ...metaOf(hub), jsonLd: [{ '@type': 'ItemList', itemListElement }] };
  },
  Component: Courses,
});
