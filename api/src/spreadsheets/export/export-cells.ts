import { NONE } from '@parkota/api-contract/rules/enquiry';
import { LANGUAGE_NAMES } from '@parkota/contract/language';
import type { PersonDetails } from '../../leads/deals/read-person';
import type { EnquiryRow, LeadRow } from '../../leads/tables';
import { answerHeading } from '../answer-columns';
import { COLUMN_ORDER, COLUMNS, continuedHeading, type Column } from '../columns';
import { otherContactsOf } from '../../leads/show';
import type { ExportedWin } from '../exported-wins';
import { USUAL_DAY_ZERO } from '../formats/sheet';
import { toClock, writeMoment } from '../site-time';
import type { SheetCell } from './write-xlsx';

/** Excel takes 32,767 characters in a cell, and asks to repair a file with more. A CSV's cell may gain an apostrophe. */
const CELL_LENGTH = 32_700;
const CELL_PART = new RegExp(`[^]{1,${CELL_LENGTH}}(?![\\udc00-\\udfff])`, 'g');

export interface ExportLook {
  timeZone: string;
  hasDateCells: boolean;
  /** No enquiry's other fields are longer. Only they can outgrow a cell. */
  longestExtra: number;
  questions: string[];
}

/** A part is one shorter where it would end inside an emoji. */
const furtherParts = ({ longestExtra }: ExportLook): number => Math.floor(longestExtra / (CELL_LENGTH - 1));

export function headingsOf(look: ExportLook): string[] {
  const further = Array.from({ length: furtherParts(look) }, (_, at) => continuedHeading('extra', at + 2));
  return [...Object.values(COLUMNS), ...further, ...look.questions.map(answerHeading)];
}

export interface ExportedLead extends LeadRow {
  assignee?: string;
  tags: string[];
  people: PersonDetails[];
  /** Newest first. */
  wins: ExportedWin[];
}

/** Each row says all that its lead has besides, since a filter may leave the lead's other enquiries out. */
function detailsBeyond(lead: LeadRow, enquiry: EnquiryRow): (LeadRow & { further: string[] }) | undefined {
  const further = otherContactsOf(lead).filter((one) => !enquiry.otherContacts.includes(one));
  const differs = (['name', 'phone', 'email'] as const).some((field) => lead[field] !== enquiry[field]);
  return differs || further.length + lead.removedContacts.length > 0 ? { ...lead, further } : undefined;
}

export function cellsOf(enquiry: EnquiryRow, look: ExportLook, lead?: ExportedLead): SheetCell[] {
  const { utm } = enquiry;
  const json = JSON.stringify(enquiry.extra);
  const [extra, ...further] = json === '{}' ? [] : (json.match(CELL_PART) ?? []);
  const corrected = lead && detailsBeyond(lead, enquiry);
  const [latestWin] = lead?.wins ?? [];
  const values: Record<Column, string | string[] | number | boolean | Date | null | undefined> = {
    ...enquiry,
    leadId: lead?.id,
    extra,
    utm_source: utm.source,
    utm_medium: utm.medium,
    utm_campaign: utm.campaign,
    utm_term: utm.term,
    utm_content: utm.content,
    status: lead?.status,
    lostReason: lead?.lostReason,
    followUpAt: lead?.doNotContact ? null : lead?.followUpAt,
    assignee: lead?.assignee,
    doNotContact: lead?.doNotContact,
    firstContactAt: lead?.firstContactAt,
    wonAt: latestWin && new Date(latestWin.wonAt),
    wins: latestWin && JSON.stringify(lead?.wins),
    language: enquiry.language && LANGUAGE_NAMES[enquiry.language],
    chosenLanguage: lead?.chosenLanguage && LANGUAGE_NAMES[lead.chosenLanguage],
    // An empty cell would let an import take the company from the enquiry again.
    company: lead?.chosenCompany === '' ? NONE : lead?.company,
    expectedValue: lead?.expectedValue,
    tags: lead?.tags,
    people: lead?.people[0] && JSON.stringify(lead.people),
    leadContacts: corrected?.further,
    correctedName: corrected?.name,
    correctedPhone: corrected?.phone,
    correctedEmail: corrected?.email,
    removedContacts: corrected?.removedContacts,
  };
  const cells = COLUMN_ORDER.map((column): SheetCell => {
    const value = values[column];
    if (value instanceof Date && look.hasDateCells)
      return { days: (toClock(value, look.timeZone) - USUAL_DAY_ZERO) / 86_400_000 };
    if (value instanceof Date) return writeMoment(value, look.timeZone);
    if (typeof value === 'boolean') return value ? 'yes' : 'no';
    return Array.isArray(value) ? value.join(', ') : String(value ?? '');
  });
  return [
    ...cells,
    ...Array.from({ length: Math.max(furtherParts(look), further.length) }, (_, at) => further[at] ?? ''),
    ...look.questions.map(
      (question) => (Object.hasOwn(enquiry.extra, question) && enquiry.extra[question]) || '',
    ),
  ];
}
