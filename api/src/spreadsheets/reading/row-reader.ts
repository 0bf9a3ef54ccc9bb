import { ENQUIRY_LIMITS } from '@parkota/api-contract/rules/enquiry';
import { HttpError } from '../../platform/http/errors';
import type { Cell } from '../../leads/labels/contact-cells';
import { textOf, type Cells } from './cells';
import { MEANINGS, type Meaning } from './meanings';

const MORE = 'More columns';

/** Ends the name of a value that its column could not take. */
export const SET_ASIDE = ' in the file';

/** Takes values from one row. What cannot be used is kept with the enquiry as text: it is no reason to lose the person. */
export class RowReader {
  readonly #kept = new Map<string, string>();
  readonly notes = new Set<string>();

  constructor(readonly cells: Cells) {}

  text(meaning: Meaning): string | undefined {
    return textOf(this.cells, meaning);
  }

  keep({ heading, text }: Cell): void {
    const earlier = this.#kept.get(heading);
    this.#kept.set(heading, earlier === undefined || earlier === text ? text : `${earlier}, ${text}`);
  }

  /** `why` completes a sentence that begins with the column's name. */
  setAside(meaning: Meaning, text: string, why: string): void {
    this.keep({ heading: MEANINGS[meaning] + SET_ASIDE, text });
    this.notes.add(`"${MEANINGS[meaning]}" ${why}. It is kept with the enquiry as text.`);
  }

  take<Value>(
    meaning: Meaning,
    read: (text: string) => Value | undefined,
    why = 'cannot be used as it is',
  ): Value | undefined {
    const text = this.text(meaning);
    const value = text === undefined ? undefined : read(text);
    if (text !== undefined && value === undefined) this.setAside(meaning, text, why);
    return value;
  }

  /** All that was kept, as an enquiry's other fields. Those past the most that it may have share the last one. */
  get otherFields(): Record<string, string> {
    const fields = [...this.#kept];
    if (fields.length > ENQUIRY_LIMITS.otherFields) {
      const rest = fields.splice(ENQUIRY_LIMITS.otherFields - 1);
      fields.push([MORE, rest.map(([heading, text]) => `${heading}: ${text}`).join('\n')]);
    }
    const most = ENQUIRY_LIMITS.message;
    const [long] = fields.find(([, text]) => text.length > most && Array.from(text).length > most) ?? [];
    if (long === MORE)
      throw new HttpError(400, 'The columns of your own hold too much. Leave out those that you do not need');
    if (long) throw new HttpError(400, `${long} must be at most ${most.toLocaleString('en')} characters`);
    return Object.fromEntries(fields);
  }
}
