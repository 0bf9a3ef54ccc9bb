// The one kind of document that is the shell's own. It starts as the live sections' navigation entries have it.
import type { NavigationEntry } from '../section';
import type { Shown, Stored } from './field-types';
import { choice, flag, group, link, list, text } from './fields';
import { defineKind } from './kind';
import { MENU_HINDI, MENU_WORDS_HINDI } from './menu-hindi';
import type { SectionKind } from './place';
import type { Translated } from './translation-tree';

export const MENU_ID = 'site-menu.main';

const SOURCES = {
  nothing: 'Nothing',
  products: 'The products in Settings',
  programs: 'Pages that a developer adds to Programs',
  media: 'Pages that a developer adds to Media',
  services: 'Pages that a developer adds to Services',
};

const linkFields = {
  label: text('Label', { max: 60, optional: true, hint: 'If empty, the title of its page.' }),
  link: link('Leads to'),
};

const groupFields = {
  label: text('Name', { max: 30, hint: 'A group with no link to show is left out.' }),
  links: list('Links', group('Link', linkFields), { optional: true, max: 30 }),
  adds: choice('After those, also show', SOURCES, { default: 'nothing' }),
};

const fields = {
  menu: list('Menu', group('Group', groupFields), {
    max: 6,
    hint: 'A link to a hidden or empty page is left out until the page is back.',
  }),
  button: group('Button beside the menu', {
    label: text('Label', { max: 14, optional: true, hint: 'Leave it empty for no button.' }),
    link: link('Leads to', { optional: true }),
  }),
  footer: list(
    'Footer',
    group('Column', { ...groupFields, isEverywhere: flag('Also on pages that have no menu') }),
    { max: 8 },
  ),
  showsNewGroups: flag('Also show groups that a developer adds', { default: true }),
  words: group('Words on every page', {
    call: text('The button that calls you', { max: 16 }),
    chat: text('The WhatsApp button', { max: 16 }),
    greeting: text('What a WhatsApp chat begins with', { hint: "{page} stands for the page's title." }),
    rights: text('The last line', { optional: true, hint: '{year} stands for this year.' }),
  }),
};

export type MenuDocument = Shown<typeof fields>;
type Link = Stored<typeof linkFields>;

/** The groups that sections bring beside the shell's, in the order of their first entries. */
export function ownGroups(entries: NavigationEntry[]): string[] {
  return [...new Set(entries.map((entry) => entry.group))].filter((name) => !Object.hasOwn(SOURCES, name));
}

export function navigationOf(manifests: { navigation: NavigationEntry[] }[]): NavigationEntry[] {
  const entries = manifests.flatMap(({ navigation }) => navigation);
  entries.sort((a, b) => a.order - b.order || a.path.localeCompare(b.path));
  return entries;
}

export function menuKind(entries: NavigationEntry[]): SectionKind {
  const linksOf = (name: string): Link[] =>
    entries.filter((entry) => entry.group === name).map(({ label, path }) => ({ label, link: path }));
  const named = (links: Record<string, string>): Link[] =>
    Object.entries(links).map(([label, path]) => ({ label, link: path }));
  const from = (label: string, adds: keyof typeof SOURCES, more = {}): Stored<typeof groupFields> => ({
    label,
    links: [...linksOf(adds), ...named(more)],
    adds,
  });
  const own = ownGroups(entries).map((label) => ({ label, links: linksOf(label) }));
  const policies = {
    Terms: '/terms',
    Privacy: '/privacy',
    Cancellations: '/cancellations',
    Refunds: '/refund',
  };

  const data = {
    menu: [
      from('Programs', 'programs'),
      from('Products', 'products'),
      from('Media', 'media'),
      from('Services', 'services'),
      ...own,
    ],
    button: { label: 'Contact', link: '/contact' },
    footer: [
      from('Learn', 'programs'),
      from('Work with us', 'services', { Events: '/events', Contact: '/contact' }),
      from('Get to know us', 'media'),
      ...own,
      { ...from('Policies', 'nothing', policies), isEverywhere: true },
    ],
    words: {
      call: 'Call us',
      chat: 'WhatsApp',
      greeting: 'Hello {name}, I have a question about your page "{page}".',
      rights: '© {year} {name}. All rights reserved.',
    },
    // No field, so it stays as it is in the owner's copy. It tells an entry that they removed from one that came later.
    offered: entries.map(({ path }) => path),
  };
  const inHindi = ({ label }: Link): { label?: string } => ({
    label: entries.find((entry) => entry.label === label)?.hi ?? MENU_HINDI[label ?? ''],
  });
  const groupsInHindi = (groups: Stored<typeof groupFields>[]): Translated<typeof groups> =>
    groups.map(({ label, links }) => ({ label: MENU_HINDI[label], links: links?.map(inHindi) }));
  const hi = {
    menu: groupsInHindi(data.menu),
    button: inHindi(data.button),
    footer: groupsInHindi(data.footer),
    words: MENU_WORDS_HINDI,
  };
  const shape = defineKind({
    label: 'Menu and footer',
    shownAt: '/',
    translated: true,
    isModelTranslated: true,
    fields,
    documents: [{ slug: 'main', isFixed: true, data, hi }],
  });
  return { ...shape, name: 'site-menu', hasPage: false, section: 'shell' };
}
