import { metaOf, type LoaderArgs, type PageMeta } from '@parkota/contract';
import { demoForm } from '@parkota/kit';
import { buildForm, type PageForm } from './build-form.server';
import type { OwnPage } from './fields.server';
import { showBlock, type Block, type Blocks } from './show-block.server';

/** A block, and what follows from where it stands. */
export interface Placed<Type extends keyof Blocks = keyof Blocks> {
  type: Type;
  block: Blocks[Type];
  /** Of its form, if it has one. */
  id: string;
  tone: 'sand' | 'white';
  isFirst: boolean;
}

export interface PageData {
  meta: PageMeta;
  blocks: Placed[];
  form: PageForm;
  /** The same with the demo classes to choose from, on a page that has their block. */
  demoForm?: PageForm;
  /** Where a button leads that has no address of its own. */
  askHref: string;
}

const FIRST_FORM = 'enquiry';

const hasForm = (block: Block): boolean =>
  block.type === 'form' || block.type === 'demos' || (block.type === 'banner' && block.hasForm);

/** The others take turns. Text and what is set into it read as one piece, so they share a colour. */
const OWN_TONES: Partial<Record<keyof Blocks, Placed['tone']>> = {
  text: 'sand',
  picture: 'sand',
  video: 'sand',
  pdf: 'sand',
  action: 'sand',
  logos: 'white',
};

export function toneOf(type: keyof Blocks, before: Placed['tone']): Placed['tone'] {
  return OWN_TONES[type] ?? (before === 'white' ? 'sand' : 'white');
}

function place(blocks: Block[]): Placed[] {
  const firstForm = blocks.findIndex(hasForm);
  let tone: Placed['tone'] = 'white';
  return blocks.map((block, at) => {
    const isAfterInk = ['banner', 'figures'].includes(blocks[at - 1]?.type ?? '');
    tone = toneOf(block.type, isAfterInk ? 'white' : tone);
    return {
      type: block.type,
      block,
      tone,
      id: at === firstForm ? FIRST_FORM : `form-${at}`,
      isFirst: at === 0,
    };
  });
}

/** Whatever the blocks are, the page has one h1, and it comes first. */
function withBanner(blocks: Block[], { title }: OwnPage): Block[] {
  if (blocks[0]?.type === 'banner') return blocks;
  const empty = { eyebrow: '', lede: '', points: [], buttons: [], picture: null, hasForm: false };
  return [{ type: 'banner', title, ...empty }, ...blocks];
}

export async function loadPage({ documents, lists: readLists, site }: LoaderArgs): Promise<PageData> {
  const [written, lists] = await Promise.all([documents.own<OwnPage>(), readLists()]);
  const { lang, hasMenu } = written;
  const page = { ...written, lang: site.language ?? lang };
  const blocks = withBanner(
    page.blocks.flatMap((block) => showBlock(block, page, site, lists)),
    page,
  );
  const contact = await documents.cards('contact');
  const form = buildForm(page, written.language ? await documents.own<OwnPage>('en') : written, site);
  const slots = blocks.some(({ type }) => type === 'demos') && demoForm(form.spec, lists.events, page.lang);
  return {
    meta: { ...metaOf(page), lang: lang === 'en' ? undefined : lang, hasMenu },
    blocks: place(blocks),
    form,
    // A booking leaves for its own page, which would cut a download short.
    demoForm: slots ? { ...form, ...slots, lede: '', download: undefined } : undefined,
    askHref: blocks.some(hasForm) ? `#${FIRST_FORM}` : (contact[0]?.path ?? `mailto:${site.email}`),
  };
}
