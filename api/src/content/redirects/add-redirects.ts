import { newRedirect, type NewRedirect, type RedirectListReport } from '@parkota/api-contract';
import { MOST_REDIRECTS } from '@parkota/api-contract/rules/documents';
import { setImmediate } from 'node:timers/promises';
import type { Context } from '../../platform/context';
import { HttpError, invalid, parse } from '../../platform/http/errors';
import { changeSite } from '../documents/addresses';
import { planRedirects } from './plan-redirects';

/** Added, there already, or why it is refused. */
export type Outcome = 'added' | 'skipped' | { refusal: string };

/** Adds those that can be had, and says what became of each. */
export function addRedirects(
  { db, config }: Context,
  wanted: Partial<NewRedirect>[],
  isDryRun = false,
): Promise<Outcome[]> {
  return changeSite(db, async (transaction) => {
    const plan = await planRedirects(transaction, config.siteUrl);
    const rows: NewRedirect[] = [];
    const outcomes: Outcome[] = [];
    for (const given of wanted) {
      try {
        const redirect = parse(newRedirect, given);
        const isNew = !plan.has(redirect);
        if (isNew) rows.push(plan.add(redirect));
        outcomes.push(isNew ? 'added' : 'skipped');
      } catch (error) {
        if (!(error instanceof HttpError)) throw error;
        outcomes.push({ refusal: error.message });
      }
      if (outcomes.length % 200 === 0) await setImmediate();
    }
    if (rows.length > 0 && !isDryRun) await transaction.insertInto('redirects').values(rows).execute();
    return outcomes;
  });
}

/** Two cells of a spreadsheet or a CSV file, two addresses with a space or an arrow between, or an .htaccess line. */
export function readLine(line: string): Partial<NewRedirect> {
  const text = line.trim().replace(/^Redirect(Permanent)?\s+((30[12]|permanent)\s+)?/i, '');
  const between = text.includes('\t')
    ? /\t+/
    : /\s*(?:[-=]>|→)\s*|"?[,;]\s*"?(?=\/|https?:)|[,;]\s*(?=30[1278]$)|\s+/;
  const [from, to] = text.split(between).map((cell) => cell.trim().replace(/^"|"$/g, ''));
  return { from, to: to ?? '' };
}

export async function addPastedList(context: Context, list: string): Promise<RedirectListReport> {
  const filled = list
    .split(/\r\n?|\n/)
    .map((text, index) => ({ line: index + 1, text: text.trim().slice(0, 2600) }))
    .filter(({ text }) => text && !text.startsWith('#'));
  // A spreadsheet's headings.
  const lines = filled.length > 1 && !filled[0]?.text.includes('/') ? filled.slice(1) : filled;
  if (lines.length === 0)
    throw invalid({ list: 'Paste at least one line, with an old address and a new one' });
  if (lines.length > MOST_REDIRECTS)
    throw invalid({ list: `A site may have at most ${MOST_REDIRECTS.toLocaleString('en')} redirects` });

  const outcomes = await addRedirects(
    context,
    lines.map(({ text }) => readLine(text)),
  );
  return {
    added: outcomes.filter((outcome) => outcome === 'added').length,
    skipped: outcomes.filter((outcome) => outcome === 'skipped').length,
    rejected: lines.flatMap((line, index) => {
      const outcome = outcomes[index];
      return typeof outcome === 'object' ? { ...line, message: outcome.refusal } : [];
    }),
  };
}
