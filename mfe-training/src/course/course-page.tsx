import { definePage, metaOf, type PageProps, type Price, type Site } from '@parkota/contract';
import {
  Actions,
  ArrowLink,
  Band,
  BandHeader,
  BatchList,
  ExternalButtonLink,
  fillWords,
  inCity,
  Split,
  Stack,
  useSite,
  whatsappLink,
  wordsOf,
} from '@parkota/kit';
import { Fragment, type ReactNode } from 'react';
import { Terms } from '../parts/terms';
import { Banner } from './banner';
import { Curriculum } from './curriculum';
import { feesOf } from './fees';
import { Fit } from './fit';
import type { CourseData } from './load-course.server';
import { modulesOf } from './outline';
import { Track } from './track';
import { COURSE_WORDS } from './words';
import { Workbench } from './workbench';

function CoursePage({ data: { course, batches, demo } }: PageProps<CourseData>): ReactNode {
  const site = useSite();
  const { labels, compare, perks } = course;
  return (
    <Fragment key={course.id}>
      <Banner course={course} batch={batches[0]} demo={demo} />
      <Fit {...course} />
      <Curriculum {...course} />
      <Track {...course} />
      <Workbench {...course} />
      {perks.length > 0 && (
        <Band tone="white">
          <Split $columns="1fr 2fr">
            <BandHeader title={labels.perks} />
            <Terms terms={perks} />
          </Split>
        </Band>
      )}
      <Band id="batches" tabIndex={-1}>
        <Split $columns="1fr 2fr">
          <BandHeader title={labels.batches} />
          <Stack $gap={24}>
            {batches.length > 0 ? (
              <BatchList batches={batches} button={labels.book} formTitle={labels.bookingForm} />
            ) : (
              <p>{labels.noBatches}</p>
            )}
            <Terms terms={feesOf(course)} />
            <Actions>
              <ExternalButtonLink href={whatsappLink(site.whatsapp, `${labels.greeting} ${course.title}.`)}>
                {labels.chat}
              </ExternalButtonLink>
              {compare.link && <ArrowLink href={compare.link}>{compare.label}</ArrowLink>}
            </Actions>
          </Stack>
        </Split>
      </Band>
    </Fragment>
  );
}

function offersOf(price: Price | null): object | undefined {
  return price
    ? { '@type': 'Offer', category: 'Paid', price: price.amount, priceCurrency: 'INR' }
    : undefined;
}

/** In Google's words. */
function courseModeOf(mode: string): string | undefined {
  const [isOnline, isOnsite] = [
    /online|ऑनलाइन/i.test(mode),
    /class ?room|offline|on-?site|क्लासरूम/i.test(mode),
  ];
  if (/hybrid|blended/i.test(mode) || (isOnline && isOnsite)) return 'Blended';
  return isOnline ? 'Online' : isOnsite ? 'Onsite' : undefined;
}

/** Search engines are told nothing that is still a sample. */
function courseJsonLd({ course, batches, englishDuration }: CourseData, site: Site): object {
  const [, count, unit] =
    /^(\d+) (d|w|m|y)(?:ay|eek|onth|ear)s?$/i.exec(englishDuration ?? course.duration) ?? [];
  const instances = batches
    .filter(({ sample }) => !sample)
    .map(({ course: name, date, mode, price }) => ({
      '@type': 'CourseInstance',
      name,
      startDate: date,
      courseMode: courseModeOf(mode),
      offers: offersOf(price),
    }));
  return {
    '@type': 'Course',
    name: course.title,
    description: course.description,
    url: site.url + course.path,
    provider: { '@type': 'Organization', name: site.name, url: `${site.url}/` },
    educationalLevel: course.level || undefined,
    educationalCredentialAwarded: course.certificate || undefined,
    coursePrerequisites: course.prerequisites || undefined,
    offers: offersOf(course.price),
    timeRequired: unit && `P${count}${unit.toUpperCase()}`,
    ...(!course.samples.includes('outcomes') && { teaches: course.outcomes }),
    ...(!course.samples.includes('stages') && {
      syllabusSections: modulesOf(course).map(({ title }) => ({ '@type': 'Syllabus', name: title })),
    }),
    ...(instances.length > 0 && { hasCourseInstance: instances }),
  };
}

export const page = definePage<CourseData>({
  load: async (args) => (await import('./load-course.server')).loadCourse(args),
  meta(data, site) {
    const { title, englishTitle = title, duration } = data.course;
    // A service may have the same name.
    const name = /course|diploma|training/i.test(englishTitle)
      ? title
      : fillWords(wordsOf(COURSE_WORDS, site).title, { title });
    const withDuration = (words: string): string => (duration ? `${words}, ${duration}` : words);
    return {
      ...metaOf(data.course),
      title: withDuration(name),
      searchTitle: data.course.searchTitle || withDuration(inCity(name, site)),
      parents: data.parents,
      jsonLd: [courseJsonLd(data, site)],
    };
  },
  Component: CoursePage,
});
