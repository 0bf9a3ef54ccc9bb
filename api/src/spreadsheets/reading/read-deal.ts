import { companyName, personInput, tagName } from '@parkota/api-contract';
import { DEAL_LIMITS, splitTags } from '@parkota/api-contract/rules/deals';
import { NONE } from '@parkota/api-contract/rules/enquiry';
import { namesIn } from '@parkota/api-contract/rules/enquiry-fields';
import { readPerson, type PersonDetails } from '../../leads/deals/read-person';
import { COMPANY_HEADINGS, MEANINGS } from './meanings';
import { takeAmount } from './read-fees';
import type { RowReader } from './row-reader';

export interface RowDeal {
  /** Only from an export, where it is the lead's. Empty for none. */
  company?: string;
  expectedValue?: number;
  tags?: string[];
  people?: PersonDetails[];
}

const spelling = (heading: string): string => heading.toLowerCase().replace(/[ _.:*-]/g, '');
const KNOWN_HEADINGS = new Set(namesIn(COMPANY_HEADINGS).map(spelling));
const tagList = tagName.array().max(DEAL_LIMITS.tags);
const peopleList = personInput.array().max(10 * DEAL_LIMITS.people);

function readCompany(reader: RowReader, isExported: boolean): string | undefined {
  if (isExported)
    return reader.take('company', (text) => (text === NONE ? '' : companyName.safeParse(text).data));
  const [cell] = reader.cells.by.company ?? [];
  if (cell)
    reader.keep(KNOWN_HEADINGS.has(spelling(cell.heading)) ? cell : { ...cell, heading: MEANINGS.company });
  return undefined;
}

function readPeople(json: string): PersonDetails[] | undefined {
  try {
    return peopleList.parse(JSON.parse(json)).map(readPerson);
  } catch {
    return undefined;
  }
}

export function readDeal(reader: RowReader, isExported: boolean): RowDeal | undefined {
  const deal = {
    company: readCompany(reader, isExported),
    expectedValue: takeAmount(reader, 'expectedValue'),
    tags: reader.take(
      'tags',
      (text) => tagList.safeParse(splitTags(text)).data,
      `has more than ${DEAL_LIMITS.tags} tags, or one of more than ${DEAL_LIMITS.tagLength} characters`,
    ),
    people: reader.take('people', (text) => (isExported ? readPeople(text) : undefined)),
  };
  return Object.values(deal).some((value) => value !== undefined) ? deal : undefined;
}
