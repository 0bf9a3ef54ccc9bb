// Each block with all that it takes from the rest of the site, so that its view only draws.
import type { Site, SiteLists, UploadedPicture } from '@parkota/contract';
import { formatRupees } from '@parkota/kit';
import type { OwnPage } from './fields.server';
import { tidyText } from './tidy-text.server';
import { WORDS } from './words.server';

export type WrittenBlock = OwnPage['blocks'][number];
type Written = { [One in WrittenBlock as One['type']]: One };
type With<Type extends keyof Written, More> = Omit<Written[Type], keyof More> & More;

type Photo = Written['photos']['items'][number];

/** What blocks know of the page that they are on. */
type Setting = Pick<OwnPage, 'title' | 'lang'> & Partial<Pick<OwnPage, 'form'>>;

/** Whether the owner chose a page for this field, and it is hidden or gone. That is not the same as choosing none. */
const isUnavailable = (fields: { unavailable?: string[] } | undefined, name: string): boolean =>
  fields?.unavailable?.includes(name) ?? false;

/** What each type of block is drawn from. */
export interface Blocks {
  banner: Written['banner'];
  text: Written['text'];
  picture: With<'picture', { picture: UploadedPicture }>;
  photos: With<'photos', { items: (Photo & { picture: UploadedPicture })[] }>;
  video: With<'video', { src: string; transcriptLabel: string }>;
  pdf: With<'pdf', { href: string; label: string }>;
  benefits: Written['benefits'];
  steps: Written['steps'];
  figures: With<'figures', { note: string; samples: boolean[] }>;
  catalogue: With<'catalogue', { items: Listed[] }>;
  batches: With<'batches', { course: null; items: SiteLists['batches']; label: string }>;
  demos: Written['demos'];
  fees: With<'fees', { label: string }>;
  testimonials: With<'testimonials', { items: SiteLists['testimonials'] }>;
  logos: With<'logos', { items: SiteLists['partners'] }>;
  faq: With<'faq', { items: SiteLists['faq'] }>;
  action: Written['action'];
  form: With<'form', { contacts: (typeof WORDS)['en']['contacts'] | null }>;
}

export type Block = Blocks[keyof Blocks];

type Listing = NonNullable<Written['catalogue']['items'][number]['card']>;
type Listed = Pick<Listing, 'path' | 'title' | 'description' | 'icon' | 'photo' | 'duration'>;

function listed({ card, title, text }: Written['catalogue']['items'][number]): Listed[] {
  if (!card?.path) return [];
  const { path, icon, photo, duration } = card;
  return [{ path, icon, photo, duration, title: title || card.title, description: text || card.description }];
}

type Plan = Written['fees']['items'][number];

function priced({ course, ...plan }: Plan): Plan {
  return { ...plan, course: null, price: course?.price ? formatRupees(course.price.amount) : plan.price };
}

function withFigures(
  block: Written['figures'],
  { lang }: Setting,
  { figures, sampleRows }: Site,
): Blocks['figures'] {
  if (block.items.length > 0) return { ...block, note: '', samples: [] };
  const names = (['students', 'clients', 'placement', 'labs'] as const).filter((name) => figures[name]);
  return {
    ...block,
    items: names.map((name) => ({ figure: figures[name], label: WORDS[lang].figures[name] })),
    note: figures.note,
    samples: names.map((name) => sampleRows.includes(`figures.${name}`)),
  };
}

function complete(block: WrittenBlock, page: Setting, site: Site, lists: SiteLists): Block | null {
  const words = WORDS[page.lang];
  switch (block.type) {
    case 'banner':
      return {
        ...block,
        title: block.title || page.title,
        buttons: block.buttons.filter((button) => !isUnavailable(button, 'href')),
      };
    case 'text':
      return { ...block, text: tidyText(block.text, block.title !== '') };
    case 'picture':
      return block.picture && { ...block, picture: block.picture };
    case 'photos':
      return {
        ...block,
        items: block.items.flatMap(({ picture, ...photo }) => (picture ? { ...photo, picture } : [])),
      };
    case 'video':
      return block.video && { ...block, src: block.video.src, transcriptLabel: words.transcript };
    case 'pdf':
      return (
        block.file && {
          ...block,
          title: block.title || block.file.name,
          href: block.file.src,
          label: words.download,
        }
      );
    case 'figures':
      return withFigures(block, page, site);
    case 'catalogue':
      return { ...block, items: block.items.flatMap(listed) };
    case 'batches': {
      if (isUnavailable(block, 'course') || (!block.course && isUnavailable(page.form, 'about'))) return null;
      const course = block.course ?? page.form?.about;
      const items = lists.batches.filter(({ interest }) => !course || interest === course.slug);
      return { ...block, course: null, items: items.slice(0, block.most), label: words.book };
    }
    case 'demos':
      return lists.events.some(({ isDemo, places }) => isDemo && places) ? block : null;
    case 'fees':
      return {
        ...block,
        items: block.items.filter((plan) => !isUnavailable(plan, 'course')).map(priced),
        label: words.enquire,
      };
    case 'testimonials':
      return {
        ...block,
        items: lists.testimonials.filter(({ audience }) => audience === block.audience).slice(0, block.most),
      };
    case 'logos':
      return { ...block, items: lists[block.source] };
    case 'faq': {
      const own = block.items.map((item, id) => ({ ...item, id, sample: false }));
      return { ...block, items: own.length > 0 ? own : lists.faq };
    }
    case 'action':
      return isUnavailable(block, 'href') ? null : { ...block, label: block.label || words.enquire };
    case 'form':
      return { ...block, contacts: block.hasContacts ? words.contacts : null };
    default:
      return block;
  }
}

/** None, if it has nothing to show. */
export function showBlock(written: WrittenBlock, page: Setting, site: Site, lists: SiteLists): Block[] {
  const block = complete(written, page, site, lists);
  return !block || ('items' in block && block.items.length === 0) ? [] : [block];
}
