import type { DocumentKind } from '@parkota/api-contract';
import { Button, ButtonLink, Grid, Icon, Notice, useSite } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useRead } from '../../shared/api/queries';
import { COURSES } from '../../shared/api/use-catalogue';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { HindiNotice } from '../hindi/hindi-link';
import { listPath } from '../lists/catalogue';
import { AddDialog } from '../pages/add-dialog';
import { BatchList, type Batch } from './batch-list';
import { CourseCard, type Course } from './course-card';

interface Offer {
  courses: Course[];
  /** Of a service, or of a course that has no page. */
  otherBatches: Batch[];
}

function useOffer(seesSeats: boolean): Parameters<typeof Loaded<Offer>>[0]['query'] {
  const { today } = useSite();
  const catalogue = useRead('GET /api/catalogue/all');
  const pages = useRead('GET /api/documents');
  const prices = useRead('GET /api/catalogue/prices');
  const lists = useRead('GET /api/lists');
  const intake = useRead('GET /api/leads/batches', { enabled: seesSeats }).data?.items;
  const needed = [catalogue, pages, prices, lists];
  const state = {
    error: needed.find(({ error }) => error)?.error ?? null,
    refetch: () => needed.map(({ refetch }) => refetch()),
  };
  if (!catalogue.data || !pages.data || !prices.data || !lists.data) return { ...state, data: undefined };

  const coming = lists.data.batches
    .filter(({ date }) => date >= today)
    .map((batch) => ({ ...batch, taken: intake?.find(({ id }) => id === batch.id)?.taken }));
  const courses = catalogue.data.items.flatMap(({ id, slug, group }) => {
    const page = group === COURSES && pages.data.items.find((one) => one.id === id);
    const price = prices.data.items.find((one) => one.slug === slug);
    return page ? { slug, page, price, batches: coming.filter(({ interest }) => interest === slug) } : [];
  });
  const otherBatches = coming.filter(({ interest }) => !courses.some(({ slug }) => slug === interest));
  return { ...state, data: { courses, otherBatches } };
}

function Cards({ title, courses }: { title: string; courses: Course[] }): ReactNode {
  if (courses.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <Grid as="ul" $min={300} aria-label={title} style={{ gap: 12 }}>
        {courses.map((course) => (
          <CourseCard key={course.page.id} course={course} />
        ))}
      </Grid>
    </>
  );
}

function Courses({ role }: AdminProps): ReactNode {
  const offer = useOffer(role === 'owner');
  const kind = useRead('GET /api/documents/kinds').data?.items.find(
    ({ catalogue, plural }) => catalogue === COURSES && plural,
  );
  const [adding, setAdding] = useState<DocumentKind>();
  const arrival: { notice?: string; hindiOf?: string } | null = useLocation().state;
  const add = kind && (
    <Button onClick={() => setAdding(kind)}>
      <Icon icon={Plus} /> New course
    </Button>
  );
  return (
    <Screen
      title="Courses"
      lede="Open a course to change its page. Its fee and its batches show on the site, and the desk admits students by them."
      actions={add}
    >
      {arrival?.notice && <Notice tone="success">{arrival.notice}</Notice>}
      {arrival?.hindiOf && <HindiNotice subject="lists" id={arrival.hindiOf} />}
      <Loaded query={offer}>
        {({ courses, otherBatches }) => (
          <>
            {courses.length === 0 && <Empty>The site has no course yet.</Empty>}
            <Cards
              title="With a batch coming"
              courses={courses.filter(({ batches }) => batches.length > 0)}
            />
            {otherBatches.length > 0 && <h2>Other batches</h2>}
            <BatchList batches={otherBatches} />
            <Cards title="No batch planned" courses={courses.filter(({ batches }) => batches.length === 0)} />
          </>
        )}
      </Loaded>
      <div>
        <ButtonLink $look="quiet" href={listPath('batches')}>
          All batches, past ones too
        </ButtonLink>
      </div>
      {adding && <AddDialog kind={adding} onClose={() => setAdding(undefined)} />}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Courses', roles: ['editor'], Component: Courses });
