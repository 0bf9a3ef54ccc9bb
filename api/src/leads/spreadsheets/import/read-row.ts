import { leadStatus, type LeadStatus } from '@parkota/api-contract';
import { ENQUIRY_LIMITS, UTM_FIELDS } from '@parkota/api-contract/rules/enquiry';
import { z } from 'zod';
import { HttpError, invalid } from '../../../platform/http/errors';
import { readEnquiry, storable, type NewEnquiry } from '../../intake/read-enquiry';
import { sourceOf } from '../../intake/visit';
import { headingOf, type Column } from '../columns';
import type { Cells } from './gather-cells';
import { readPhoneCell } from './read-phone-cell';

/** What a row says of its lead. Only a lead that the row begins takes all of it. */
export interface LeadState extends Pick<NewEnquiry, 'name' | 'phone' | 'email'> {
  corrected: boolean;
  status: LeadStatus;
  lostReason?: string;
  assigneeId?: number;
  doNotContact: boolean;
  followUpAt?: Date;
  firstContactAt?: Date;
  wonAt?: Date;
}

export interface ImportRow {
  row: number;
  enquiry: NewEnquiry & { source: string; id?: string; createdAt?: Date };
  lead: LeadState;
  /** In an export, the rows of one lead share this, whatever their phones. */
  group?: string;
}

export interface RowReading {
  readDate: (text: string) => Date | undefined;
  /** By username, in lower case. */
  assigneeIds: Map<string, number>;
  /** Told of each cell that its column could not take, and that was kept among the other fields. */
  onSetAside: (column: Column) => void;
}

const AS_THEY_ARE = [
  'email',
  'topic',
  'message',
  'page',
  'landingPage',
  'referrer',
  'noticeVersion',
  ...UTM_FIELDS,
] as const;
const SLUG = /^[a-z0-9][a-z0-9-]{0,79}$/;
const CLOCK_SLACK_MS = 3_600_000;
const uuid = z.uuid();
const yesOrNo = z.stringbool({
  truthy: ['yes', 'y', 'true', '1', 'हाँ'],
  falsy: ['no', 'n', 'false', '0', 'नहीं'],
});
const otherFields = z.record(z.string(), z.string());

function readOtherFields(json: string): [string, string][] | undefined {
  try {
    return Object.entries(otherFields.parse(JSON.parse(json))).map(([name, value]) => [
      storable(name),
      storable(value),
    ]);
  } catch {
    return undefined;
  }
}

function checkOthers(others: Map<string, string>): Record<string, string> {
  if (others.size > ENQUIRY_LIMITS.otherFields) {
    throw new HttpError(
      400,
      `At most ${ENQUIRY_LIMITS.otherFields} columns of your own can be kept. Delete those that you do not need`,
    );
  }
  const [long] = [...others].find(([, value]) => Array.from(value).length > ENQUIRY_LIMITS.message) ?? [];
  if (long)
    throw new HttpError(
      400,
      `${long} must be at most ${ENQUIRY_LIMITS.message.toLocaleString('en')} characters`,
    );
  return Object.fromEntries(others);
}

function nameOf({ name, firstName, middleName, lastName, id }: Cells['known']): string {
  const given = name ?? [firstName, middleName].filter(Boolean).join(' ');
  const whole = lastName && !given.endsWith(lastName) ? `${given} ${lastName}` : given;
  if (id) return whole;
  if (/^\?[?\s]+$/.test(whole)) {
    throw invalid({
      name: 'The name was turned into question marks when the file was saved. Save it as "CSV UTF-8" or as XLSX',
    });
  }
  // A name that was pasted with no-break spaces would be found by no search.
  return whole.replace(/\p{Zs}+/gu, ' ');
}

/** Checks a row as a form's enquiry is checked. Throws an HttpError that gives the cause. */
export function readRow({ row, known, others, overflows }: Cells, reading: RowReading): ImportRow {
  if (overflows)
    throw new HttpError(
      400,
      'The row has more cells than there are headings. Put quotation marks around text that holds the separator',
    );

  /** For what other lists use in their own way, such as a status of "Hot": it is no reason to lose the person. */
  function ifUnderstood<Value>(column: Column, read: (text: string) => Value | undefined): Value | undefined {
    const text = known[column];
    const value = text === undefined ? undefined : read(text);
    if (text !== undefined && value === undefined) {
      others.set(`${headingOf(column)} in the file`, text);
      reading.onSetAside(column);
    }
    return value;
  }
  function required<Value>(
    column: Column,
    kind: string,
    read: (text: string) => Value | undefined,
  ): Value | undefined {
    const text = known[column];
    const value = text === undefined ? undefined : read(text);
    if (text === undefined || value !== undefined) return value;
    throw new HttpError(400, `${headingOf(column)} must be ${kind}, not "${text.slice(0, 40)}"`);
  }
  const date = (column: Column): Date | undefined =>
    required(column, 'a date such as 2027-01-15', reading.readDate);

  const fields = {
    ...Object.fromEntries(AS_THEY_ARE.map((column) => [column, known[column]])),
    name: nameOf(known),
    phone: known.phone && readPhoneCell(known.phone),
    form: ifUnderstood('form', (text) => SLUG.exec(text)?.[0]) ?? 'import',
    interests: ifUnderstood('interests', (text) =>
      text.split(/\s*,\s*/).every((slug) => SLUG.test(slug)) ? text : undefined,
    ),
    offers: ifUnderstood('offers', (text) => yesOrNo.safeParse(text).data),
  };
  const checked = readEnquiry(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
  const id = ifUnderstood('id', (text) => uuid.safeParse(text.toLowerCase()).data);
  const group = ifUnderstood('leadId', (text) => id && text);
  const received = date('createdAt');
  const createdAt = ifUnderstood('createdAt', () =>
    Number(received) > Date.now() + CLOCK_SLACK_MS ? undefined : received,
  );
  const status = ifUnderstood('status', (text) => leadStatus.safeParse(text.toLowerCase()).data) ?? 'new';
  const doNotContact = required('doNotContact', 'yes or no', (text) => yesOrNo.safeParse(text).data) ?? false;
  const { name, phone, email } = known.correctedName
    ? readEnquiry({
        name: known.correctedName,
        phone: readPhoneCell(known.correctedPhone ?? ''),
        email: known.correctedEmail ?? '',
      })
    : checked;
  const lead: LeadState = {
    name,
    phone,
    email,
    corrected: Boolean(known.correctedName),
    status,
    lostReason: ifUnderstood('lostReason', (text) => (status === 'lost' ? text : undefined)),
    assigneeId: ifUnderstood('assignee', (text) => reading.assigneeIds.get(text.toLowerCase())),
    doNotContact,
    followUpAt: ifUnderstood('followUpAt', (text) => (doNotContact ? undefined : reading.readDate(text))),
    firstContactAt: date('firstContactAt'),
    wonAt: date('wonAt'),
  };
  for (const [label, value] of ifUnderstood('extra', readOtherFields) ?? []) others.set(label, value);

  const isTraced = Boolean(checked.utm.source ?? checked.referrer);
  const source = known.source
    ? sourceOf({ utm: { source: known.source }, referrer: null })
    : isTraced
      ? sourceOf(checked)
      : 'import';
  // Staff chose to import it, so it is spam only if the file says so.
  const spamReason = known.spamReason ?? null;
  return {
    row,
    enquiry: { ...checked, id, createdAt, source, spamReason, extra: checkOthers(others) },
    lead,
    group,
  };
}
