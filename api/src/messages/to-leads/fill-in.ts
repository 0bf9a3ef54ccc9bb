import { PLACEHOLDER, type Placeholder } from '@parkota/api-contract/rules/placeholders';
import type { Language } from '@parkota/contract/language';
import { languageOfText } from '../../leads/language';
import { oneLine } from '../mail/mail-text';
import { sentencesOf } from './sentences';

export type Facts = Partial<Record<Placeholder, string>>;

export interface Words {
  subject: string;
  text: string;
}

/** The version that someone of this language gets. */
export function versionFor(
  language: Language,
  { subject, text, hindi }: Words & { hindi?: Words | null },
): Words {
  return (language === 'hi' && hindi) || { subject, text };
}

/**
 * A sentence whose fact is not known is left out, so that nobody reads "The fee is ." A greeting only loses its name.
 * Facts are put in once, as they are: braces in one are not filled in their turn.
 */
export function fillIn(words: Words, facts: Facts): Words & { missing: string[] } {
  const known = new Map(Object.entries(facts).filter(([, value]) => value));
  const missing = new Set<string>();

  function fillSentence(written: string): string {
    const sentence = known.has('name') ? written : written.replace(/ ?\{{1,2} ?name ?\}{1,2}/gi, '');
    const names = Array.from(sentence.matchAll(PLACEHOLDER), ([, name = '']) => name.toLowerCase());
    const unknown = names.filter((name) => !known.has(name));
    for (const name of unknown) missing.add(name);
    if (unknown.length > 0) return '';
    return sentence.replace(PLACEHOLDER, (_, name: string) => known.get(name.toLowerCase()) ?? '');
  }

  const lines = words.text.split(/\r?\n/).flatMap((line) => {
    const filled = sentencesOf(line).map(fillSentence).join('');
    return line && !filled ? [] : filled.trimEnd();
  });
  const plainSubject =
    languageOfText(words.text) === 'hi' ? `${facts.company} का जवाब` : `Your enquiry to ${facts.company}`;
  return {
    text: lines
      .join('\n')
      .replace(/\n{3,}/g, '\n\n')
      .trim(),
    missing: [...missing],
    subject: oneLine(fillSentence(words.subject) || plainSubject),
  };
}
