// A page's questions get a column each, for people to sort by. "Other fields" holds the same, and is what an import reads.
import type { Cell } from '../leads/labels/contact-cells';
import { readHeading } from './reading/headings';

const PREFIX = 'Answer: ';

/** The question's own words, unless an import would take them for one of its columns, as it would "Course". */
export function answerHeading(question: string): string {
  const { meaning, text } = readHeading(question);
  return meaning === 'other' && text === question ? question : PREFIX + question;
}

export function repeatsAnswer({ heading, text }: Cell, otherFields: [string, string][]): boolean {
  return otherFields.some(
    ([question, answer]) => answer === text && [question, PREFIX + question].includes(heading),
  );
}
