import { definePage, metaOf, type PageProps } from '@parkota/contract';
import {
  ArrowLink,
  Band,
  BandHeader,
  FormCard,
  inCity,
  LeadForm,
  PageBanner,
  paletteAt,
  Split,
  useWords,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import { BannerArt } from '../parts/art';
import { categoryForm } from '../parts/forms';
import { parentsOf, type Parents } from '../parts/parents';
import { ScrollButton } from '../parts/scroll-button';
import { Terms } from '../parts/terms';
import type { Category } from './fields.server';
import { ProgramGrid } from './program-grid';
import { CATEGORY_WORDS } from './words';

interface CategoryData {
  category: Category;
  links: { title: string; path: string }[];
  parents: Parents;
}

function CategoryPage({ data: { category, links, parents } }: PageProps<CategoryData>): ReactNode {
  const words = useWords(CATEGORY_WORDS);
  const { slug, title, approach, programs, startingPoints, labels } = category;
  const terms = (['audience', 'prerequisites', 'provide'] as const).map((name) => ({
    title: labels[name],
    text: category[name],
  }));
  // Never the first palette: its ink would vanish into the banner.
  const palette = paletteAt((slug.length % 3) + 1);
  return (
    <>
      <PageBanner
        {...category}
        eyebrow={parents[0]?.name}
        aside={<BannerArt of={category} palette={palette} />}
      >
        <ScrollButton to="contact">{labels.button}</ScrollButton>
      </PageBanner>
      {(approach.lede || terms.some(({ text }) => text)) && (
        <Band>
          <Split>
            <BandHeader {...approach} />
            <Terms terms={terms} />
          </Split>
        </Band>
      )}
      {programs.length > 0 && (
        <Band tone="white">
          <BandHeader title={labels.programs} />
          <ProgramGrid {...category} />
        </Band>
      )}
      {startingPoints.length > 0 && (
        <Band tone="ink">
          <Split $columns="1fr 2fr">
            <BandHeader eyebrow={labels.familiar} title={labels.start} />
            <Terms terms={startingPoints} />
          </Split>
        </Band>
      )}
      <Band>
        <Split>
          <div>
            <BandHeader title={labels.ask} lede={category.ask} />
            <ul aria-label={words.related}>
              {links.map((link, index) => (
                <li key={index}>
                  <ArrowLink href={link.path}>{link.title}</ArrowLink>
                </li>
              ))}
            </ul>
          </div>
          <div id="contact" tabIndex={-1}>
            <FormCard title={category.form.title}>
              <LeadForm
                key={slug}
                id="inquiry"
                spec={categoryForm(category.form)}
                topic={category.englishTitle ?? title}
                interests={[slug]}
              />
            </FormCard>
          </div>
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<CategoryData>({
  async load({ documents }) {
    const category = await documents.own<Category>();
    const parents = await parentsOf(documents, 'corporate');
    const links = [
      ...category.related.map(({ title, path }) => ({ title, path })),
      ...parents.map(({ path }) => ({ title: category.labels.all, path })),
    ];
    // A related category's card holds all its programs, which this page need not carry.
    return { category: { ...category, related: [] }, links, parents };
  },
  meta: ({ category, parents }, site) => ({
    ...metaOf(category),
    searchTitle: category.searchTitle || inCity(category.title, site),
    parents,
  }),
  Component: CategoryPage,
});
