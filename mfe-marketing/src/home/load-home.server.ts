import { metaOf, type LoaderArgs, type PageMeta, type Site, type SiteLists } from '@parkota/contract';
import { demoForm, type LeadFormSpec } from '@parkota/kit';
import { JOIN_US_FORM } from '../forms/specs';
import type { SharedBlock } from '../page/block-views';
import type { Listing } from '../page/fields.server';
import { toneOf, type Placed } from '../page/load-page.server';
import { showBlock, type Block } from '../page/show-block.server';
import type { Home } from './fields.server';

type WrittenBand = Home['bands'][number];
type WrittenCard = Home['featured']['courses'][number];

export interface Featured extends Omit<Home['featured'], 'courses'> {
  courses: (Omit<WrittenCard, 'label' | 'tag'> & { title: string; duration: string })[];
}

/** A band with all that it is drawn from. */
export type HomeBand =
  | { type: 'proof'; labels: Home['figures']; title: string; logos: SiteLists['partners'] }
  | { type: 'featured'; words: Featured }
  | { type: 'seats'; words: Home['batches']; batches: SiteLists['batches'] }
  | { type: 'reasons'; words: Home['benefits'] }
  | { type: 'products'; words: Home['products'] }
  | ({ type: 'students'; words: Home['testimonials']; title: string } & Pick<
      SiteLists,
      'testimonials' | 'employers'
    >)
  | { type: 'questions'; words: Home['faq']; faq: SiteLists['faq'] }
  | { type: 'demo'; words: Home['demo']; spec: LeadFormSpec }
  | { type: 'contact'; words: Home['contact'] }
  | { type: 'block'; placed: Placed<SharedBlock> };

type OwnBand = Exclude<HomeBand, { type: 'block' }>;

export interface HomeData {
  meta: PageMeta;
  hero: Home['hero'];
  bands: HomeBand[];
  /** Where a button leads that has no address of its own. */
  askHref: string;
}

const BATCHES_SHOWN = 6;
const WHITE_BANDS = new Set(['proof', 'reasons', 'questions']);

/** A card takes its heading and its duration from the course that it leads to, unless it has its own. */
function featuredOf({ featured }: Home, catalogue: Listing[]): Featured {
  const courses = featured.courses.flatMap(({ label, tag, ...card }) => {
    const course = catalogue.find(
      ({ path }) => path.toLowerCase() === card.href?.replace(/\/?([?#].*)?$/, '').toLowerCase(),
    );
    const title = label || course?.title;
    const picture = card.picture ?? course?.photo ?? null;
    return title ? { ...card, title, picture, duration: tag || (course?.duration ?? '') } : [];
  });
  return { ...featured, courses };
}

function ownBands(home: Home, lists: SiteLists, catalogue: Listing[], { language }: Site): OwnBand[] {
  const { partners, batches, employers, faq, events } = lists;
  const testimonials = lists.testimonials.filter(({ audience }) => audience === 'student');
  return [
    { type: 'proof', labels: home.figures, title: home.partners, logos: partners },
    { type: 'featured', words: featuredOf(home, catalogue) },
    { type: 'seats', words: home.batches, batches: batches.slice(0, BATCHES_SHOWN) },
    { type: 'reasons', words: home.benefits },
    { type: 'products', words: home.products },
    { type: 'students', words: home.testimonials, testimonials, title: home.employers, employers },
    { type: 'questions', words: home.faq, faq },
    { type: 'demo', words: home.demo, spec: demoForm(JOIN_US_FORM, events, language)?.spec ?? JOIN_US_FORM },
    { type: 'contact', words: home.contact },
  ];
}

const isShared = (block: Block): block is Extract<Block, { type: SharedBlock }> =>
  block.type !== 'banner' && block.type !== 'batches' && block.type !== 'demos' && block.type !== 'form';

function toneBefore(band: HomeBand | undefined): Placed['tone'] {
  if (band?.type === 'block') return band.placed.tone;
  return !band || WHITE_BANDS.has(band.type) ? 'white' : 'sand';
}

export async function loadHome({ documents, lists: readLists, site }: LoaderArgs): Promise<HomeData> {
  const [home, lists, catalogue] = await Promise.all([
    documents.own<Home>(),
    readLists(),
    documents.catalogue(),
  ]);
  const own = new Map<string, OwnBand>(
    ownBands(home, lists, catalogue, site).map((band) => [band.type, band]),
  );
  const isBlock = (band: WrittenBand): band is Extract<WrittenBand, { type: SharedBlock }> =>
    !own.has(band.type);

  const bands: HomeBand[] = [];
  for (const written of home.bands.filter(({ isHidden }) => !isHidden)) {
    const band = own.get(written.type);
    // One of the page's own is shown once, since it may hold a form.
    if (band && !bands.includes(band)) bands.push(band);
    if (!isBlock(written)) continue;
    for (const block of showBlock(
      written,
      { title: home.title, lang: site.language ?? 'en' },
      site,
      lists,
    ).filter(isShared)) {
      const tone = toneOf(block.type, toneBefore(bands.at(-1)));
      bands.push({ type: 'block', placed: { type: block.type, block, tone, id: '', isFirst: false } });
    }
  }
  const askHref = bands.some(({ type }) => type === 'contact') ? '#contact-us' : '#get-started';
  return { meta: metaOf(home), hero: home.hero, bands, askHref };
}
