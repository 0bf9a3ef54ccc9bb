import type { NewRedirect, WordpressReport } from '@parkota/api-contract';
import { unescape } from 'node:querystring';
import { redirectKey } from '@parkota/contract/release';
import { addRedirects } from '../content/redirects/add-redirects';
import type { ImportRun } from './import-run';
import type { OldItem } from './old-item';
import { listed } from './text/notes';

export interface PlacedItem {
  item: OldItem;
  /** Where its old links now lead. */
  path: string;
  isNew: boolean;
}

/** Leads the old site's addresses to their places here, and reports the links that still lead nowhere. */
export async function importRedirects(
  run: ImportRun,
  placed: PlacedItem[],
  report: WordpressReport,
): Promise<void> {
  const movesOf = (linksOf: (item: OldItem) => string[]): (NewRedirect & { of?: PlacedItem })[] =>
    placed.flatMap((of) =>
      linksOf(of.item)
        .filter((from) => redirectKey(from) !== redirectKey(of.path))
        .map((from) => ({ from, to: of.path, of })),
    );
  const lists = new Map(placed.flatMap(({ item }) => item.oldLists.map((list) => [list.from, list])));
  // The most wanted come first, as a site has room for only so many.
  const own = movesOf(({ oldLink }) => (oldLink ? [oldLink] : []));
  const others = [
    ...lists.values(),
    ...run.files.pdfMoves,
    ...movesOf(({ otherLinks }) => otherLinks),
    ...movesOf(({ attachmentLinks }) => attachmentLinks),
  ];
  // An earlier slug may be another item's address by now, which a dry run finds in no table.
  const paths = new Set(placed.map(({ path }) => redirectKey(path)));
  const wanted = [...own, ...others.filter(({ from }) => !paths.has(redirectKey(from)))];
  const { outcomes, site } = await addRedirects(run.context, wanted, {
    isDryRun: run.isDryRun,
    isAhead: true,
  });

  const refused = new Map<string, string[]>();
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome === 'added') report.redirects++;
    if (typeof outcome === 'string') continue;
    const of = own[index]?.of;
    if (of?.isNew)
      report.notes.push({
        title: of.item.title,
        message: `Its old link gets no redirect. ${outcome.message}`,
      });
    // An address that is taken leads somewhere.
    else if (outcome.statusCode !== 409) {
      const addresses = refused.get(outcome.message) ?? [];
      addresses.push(unescape(wanted[index]?.from ?? ''));
      refused.set(outcome.message, addresses);
    }
  }
  for (const [message, addresses] of refused)
    report.notes.push({
      title: 'Old links',
      message: `These get no redirect: ${listed(addresses)}. ${message}`,
    });

  for (const { item } of placed.filter(({ isNew }) => isNew)) {
    const dead = item.links.filter((link) => {
      const { address, problem } = site.arrivalOf(link);
      return problem && !paths.has(redirectKey(address));
    });
    if (dead.length > 0)
      report.notes.push({
        title: item.title,
        message: `It links to addresses that have no page here: ${listed(dead.map((link) => unescape(link)))}.`,
      });
  }
}
