import type { ChosenTemplate, WhatsappTemplate } from '@parkota/api-contract';
import { PLACEHOLDER, type Placeholder } from '@parkota/api-contract/rules/placeholders';
import { oneLine } from '../mail/mail-text';
import type { Facts } from '../to-leads/fill-in';
import type { ApprovedTemplate, FilledTemplate } from './tables';

const BLANK = /\{\{(\w+)\}\}/g;
const GREETING = /(?:^|\P{L})(?:hi|hello|hey|dear|namaste|नमस्ते|नमस्कार|प्रिय),? *$/iu;

/** What owners call their blanks. */
const USUAL_NAMES: [Placeholder, RegExp][] = [
  ['name', /^(?:(?:first|student|customer|lead)_?)?name$/],
  ['course', /^(?:course|service|program|programme)(?:_name)?$/],
  ['batch', /^(?:batch|batch_date|next_batch|start_date)$/],
  ['fee', /^(?:course_)?(?:fees?|price)$/],
  ['syllabus', /^syllabus(?:_link|_url)?$/],
  ['company', /^(?:company|business|institute)(?:_name)?$/],
];

/** A header numbers its blank from 1 again, so the desk calls it by another name. */
const deskHeader = ({ header }: ApprovedTemplate): string => header.replace(/\{\{\d+\}\}/, '{{header}}');

export function showTemplate(template: ApprovedTemplate): WhatsappTemplate {
  const { name, language, isOffer, takesFile, body, footer } = template;
  const text = [deskHeader(template), body, footer].filter(Boolean).join('\n\n');
  const blanks = new Map<string, string>();
  for (const { 1: blank = '', index } of text.matchAll(BLANK)) {
    const [usual] = USUAL_NAMES.find(([, pattern]) => pattern.test(blank)) ?? [];
    const placeholder = usual ?? (GREETING.test(text.slice(0, index)) && 'name');
    if (!blanks.has(blank)) blanks.set(blank, placeholder ? `{${placeholder}}` : '');
  }
  return {
    name,
    language,
    isOffer,
    takesFile,
    text,
    blanks: Array.from(blanks, ([blank, value]) => ({ name: blank, value })),
  };
}

export interface Filling {
  /** As the person will read it. */
  text: string;
  /** The blanks that nothing fills. Meta takes no template with an empty one. */
  missing: string[];
  filled: FilledTemplate;
}

export function fillTemplate(template: ApprovedTemplate, chosen: ChosenTemplate, facts: Facts): Filling {
  const known = new Map(Object.entries(facts));
  const given = new Map(Object.entries(chosen.values ?? {}));
  const factOf = (name = ''): string => known.get(name.toLowerCase()) ?? '';
  const shown = showTemplate(template);
  const values = new Map<string, string>();
  for (const { name, value } of shown.blanks) {
    const words = given.get(name) || value;
    const isKnown = [...words.matchAll(PLACEHOLDER)].every(([, fact]) => factOf(fact));
    // Meta refuses a value with a line break, a tab or a run of spaces.
    const line = oneLine(words.replace(PLACEHOLDER, (_, fact: string) => factOf(fact)));
    if (isKnown && line) values.set(name, line);
  }

  function valuesIn(part: string, numbered?: string): FilledTemplate['body'] {
    const blanks = new Set(Array.from(part.matchAll(BLANK), ([, blank = '']) => blank));
    // Numbered values are told apart only by their order.
    return [...blanks]
      .toSorted((a, b) => Number(a) - Number(b) || 0)
      .map((blank) => [blank, values.get(/^\d+$/.test(blank) ? (numbered ?? blank) : blank) ?? '']);
  }
  const { name, language, header, body } = template;
  return {
    text: shown.text.replace(BLANK, (written, blank: string) => values.get(blank) ?? written),
    missing: shown.blanks.map((blank) => blank.name).filter((blank) => !values.has(blank)),
    filled: { name, language, header: valuesIn(header, 'header'), body: valuesIn(body) },
  };
}
