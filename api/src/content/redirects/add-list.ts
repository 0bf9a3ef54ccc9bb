import type { RedirectListReport } from '@parkota/api-contract';
import type { Context } from '../../platform/context';
import { invalid } from '../../platform/http/errors';
import { addRedirects } from './add-redirects';
import { readList } from './read-list';

export async function addList(context: Context, list: string): Promise<RedirectListReport> {
  const lines = readList(list);
  if (lines.length === 0)
    throw invalid({ list: 'The list needs at least one line, with an old address and a new one' });
  const wanted = lines.flatMap(({ redirect }) => ('refusal' in redirect ? [] : redirect));
  const { outcomes } = await addRedirects(context, wanted);
  const outcomeOf = new Map(wanted.map((redirect, index) => [redirect, outcomes[index]]));
  return {
    added: outcomes.filter((outcome) => outcome === 'added').length,
    skipped: outcomes.filter((outcome) => outcome === 'skipped').length,
    madePermanent: lines.flatMap(({ redirect, wasTemporary }) =>
      wasTemporary && 'from' in redirect && outcomeOf.get(redirect) === 'added' ? redirect.from : [],
    ),
    rejected: lines.flatMap(({ redirect, line, text }) => {
      if ('refusal' in redirect) return { line, text, message: redirect.refusal };
      const outcome = outcomeOf.get(redirect);
      return typeof outcome === 'object' ? { line, text, message: outcome.message } : [];
    }),
  };
}
