import type { SiteSnapshot } from '@parkota/api-contract';
import type { NavigationEntry } from '@parkota/contract';
import { MENU_ID, ownGroups, splitAddress, type MenuDocument } from '@parkota/contract/release';
import type { Frame, LinkGroup, MenuLink } from '@parkota/contract/shell';
import type { DocumentReader } from '../documents/document-reader';
import { dataOf } from '../documents/document-routes';
import type { Addresses } from './addresses';

type Group = MenuDocument['menu'][number];

const isMenu = (shown: object | null): shown is MenuDocument => shown !== null && 'menu' in shown;

/** The owner's menu and footer, with what sections have brought since, and without what leads to no page or an empty one. */
export function frameOf(
  documents: DocumentReader,
  entries: NavigationEntry[],
  { link, match }: Addresses,
  { site, lists }: SiteSnapshot,
): Frame {
  const [shown, stored] = [documents.find(MENU_ID), documents.all.find(({ id }) => id === MENU_ID)];
  if (!isMenu(shown) || !stored) throw new Error("The shell's own document is missing.");
  const { offered = entries.map(({ path }) => path) } = dataOf(stored);
  const later = entries.filter(({ path }) => !(Array.isArray(offered) && offered.includes(path)));
  const language = stored.translation && 'hi';
  const empty = [
    lists.gallery.length === 0 && link('/gallery'),
    lists.events.length === 0 && link('/events'),
  ];

  /** A link that leads to no document is named by its address. */
  function titleAt(href: string): string {
    const id = match(splitAddress(href)[0])?.target.document?.id;
    const title = id && documents.find(id)?.title;
    return typeof title === 'string' ? title : href;
  }

  function groupsOf<Own extends Group>(own: Own[]): LinkGroup[] {
    const listed = new Set(own.flatMap(({ links }) => links.map((one) => one.link)));
    const laterIn = (name: string): MenuLink[] =>
      later
        .filter(({ group, path }) => group === name && !listed.has(link(path)))
        .flatMap(({ label, hi, path }) =>
          link(path) ? { label: (language && hi) || label, href: link(path) } : [],
        );
    const products = site.products.map(({ title, url }) => ({ label: title, href: url }));
    const brought = isMenu(shown) && shown.showsNewGroups ? ownGroups(later) : [];

    return [
      ...own.map(({ links, adds, ...group }) => ({
        ...group,
        links: [
          ...links.map(({ label, link: href }) => ({ label: label || titleAt(href ?? ''), href })),
          ...(adds === 'products' ? products : laterIn(adds)),
          ...(brought.includes(group.label) ? laterIn(group.label) : []),
        ],
      })),
      ...brought
        .filter((name) => !own.some(({ label }) => label === name))
        .map((label) => ({ label, links: laterIn(label) })),
    ]
      .map((group) => ({ ...group, links: group.links.filter(({ href }) => !href || !empty.includes(href)) }))
      .filter(({ links }) => links.length > 0);
  }

  const { button, words } = shown;
  return {
    language,
    menu: groupsOf(shown.menu),
    button: button.label && button.link ? { label: button.label, href: button.link } : null,
    footer: groupsOf(shown.footer),
    words: { ...words, rights: words.rights.replaceAll('{year}', site.today.slice(0, 4)) },
  };
}
