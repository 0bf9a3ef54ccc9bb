import { enquiryChannel, type ImportChoices } from '@parkota/api-contract';
import { UTM_FIELDS } from '@parkota/api-contract/rules/enquiry';
import { mapFields, TEXT_FIELDS, type TextField } from '@parkota/api-contract/rules/enquiry-fields';
import type { Language } from '@parkota/contract/language';
import { z } from 'zod';
import { HttpError } from '../../platform/http/errors';
import { readEnquiry, storable } from '../../leads/intake/read-enquiry';
import { repeatsAnswer } from '../answer-columns';
import { readWins, type ExportedWin } from '../exported-wins';
import type { Arrival } from '../../leads/intake/take-enquiries';
import { sourceOf } from '../../leads/intake/source-names';
import type { LeadRow } from '../../leads/tables';
import { nameOf, receivedText } from './cells';
import { readPhoneText, readEmailText } from '../../leads/labels/contact-cells';
import { isMeaning } from './meanings';
import { readContacts } from './read-contacts';
import { NOT_A_DATE, readDate } from './read-date';
import { readDeal, type RowDeal } from './read-deal';
import { readLeadState, type RowState, type StateRules } from './read-lead-state';
import type { RowReader } from './row-reader';
import { yesOrNo } from './status-words';

export interface ImportRow {
  row: number;
  enquiry: Arrival['enquiry'];
  state: RowState;
  deal?: RowDeal;
  /** Of a row of this site's own export: the lead that it was in, and what staff had made of that lead's details. */
  exported?: { lead: string; details: Partial<LeadRow>; wins?: ExportedWin[] };
}

export interface RowRules extends StateRules {
  choices: ImportChoices;
  isFiller: (value: string) => boolean;
}

const AS_THEY_ARE = ['page', 'landingPage', 'referrer', 'noticeVersion', ...UTM_FIELDS] as const;
/** Every column of these meanings is read. Of another meaning, the first that is filled is, and the rest are kept. */
const READ_WHOLE = new Set(['phone', 'email', 'doNotContact']);
const SLUG = /^[a-z0-9][a-z0-9-]{0,79}$/;
const CLOCK_SLACK_MS = 3_600_000;
const uuid = z.uuid();
const otherFields = z.record(z.string(), z.string());

function readOtherFields(json: string): [string, string][] | undefined {
  try {
    return Object.entries(otherFields.parse(JSON.parse(json)));
  } catch {
    return undefined;
  }
}

function readContactList(text: string): string[] | undefined {
  const contacts = text
    .split(/\s*,\s*/)
    .map((one) => readEmailText(one)?.toLowerCase() ?? readPhoneText(one));
  return contacts.every((contact) => contact !== undefined) ? contacts : undefined;
}

function readName({ cells }: RowReader): string {
  const name = nameOf(cells);
  if (/^\?[?\s]+$/.test(name)) {
    throw new HttpError(
      400,
      'The name was turned into question marks when the file was saved. Save it as "CSV UTF-8" or as XLSX',
    );
  }
  if (name.startsWith('<test lead')) throw new HttpError(400, "This is one of Meta's test leads");
  // Pasted with no-break spaces or marks of direction, it would be found by no search.
  return name.replace(/[\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF]/g, '').replace(/\p{Zs}+/gu, ' ');
}

/** What is too long is kept as an answer. A message is not, since an answer may be no longer: its row is refused. */
function readTexts(reader: RowReader): Record<TextField, string | undefined> {
  return mapFields(TEXT_FIELDS, ({ max }, name) =>
    reader.take(
      name,
      (text) => (name === 'message' || Array.from(text).length <= max ? text : undefined),
      `is longer than ${max} characters`,
    ),
  );
}

/** With a digit, so that rows which all say "NA" or "pending" are not taken for one lead. */
const TOKEN = /^(?=\D*\d)[\w=-]{4,280}$/;

/** Bounded, because Postgres refuses to index a long value. */
const OUTSIDE_ID = /^[a-z]{1,30}:.{1,300}$/;

/** The senders whose files have a column of ids, each with the source of its leads. */
const SENDERS = [
  { kind: 'indiamart', column: 'indiamartId', source: 'indiamart', shape: /^\d{1,30}$/ },
  { kind: 'google', column: 'googleId', source: 'google-ads', shape: TOKEN },
  { kind: 'justdial', column: 'justdialId', source: 'justdial', shape: TOKEN },
] as const;

const senderOf = (reader: RowReader): (typeof SENDERS)[number] | undefined =>
  SENDERS.find(({ column }) => reader.text(column));

/** The id is this site's own, or the one that a sender's webhook also gives, so that neither doubles the other. */
function readIds(reader: RowReader): { id?: string; outsideId?: string } {
  const meta = /^l:(\d{1,30})$/.exec(reader.text('id') ?? '')?.[1];
  if (meta) return { outsideId: `meta:${meta}` };
  const sender = senderOf(reader);
  return {
    id: reader.take(
      'id',
      (text) => uuid.safeParse(text.toLowerCase()).data,
      'is not one that this site gave out',
    ),
    outsideId:
      (sender &&
        reader.take(sender.column, (id) => (sender.shape.test(id) ? `${sender.kind}:${id}` : undefined))) ??
      reader.take(
        'outsideId',
        (text) => OUTSIDE_ID.exec(text)?.[0],
        'must be a name of at most 30 small letters, a colon, and at most 300 characters',
      ),
  };
}

function readReceived(reader: RowReader, { dates }: RowRules): Date | undefined {
  const [text, time] = [receivedText(reader.cells), reader.cells.by.time?.[0]];
  if (time && text === reader.text('createdAt')) reader.keep(time);
  if (!text) return undefined;
  const received = readDate(text, dates);
  if (received && received.getTime() <= Date.now() + CLOCK_SLACK_MS) return received;
  reader.setAside('createdAt', text, received ? 'is in the future' : NOT_A_DATE);
  return undefined;
}

function readSource(
  reader: RowReader,
  enquiry: Parameters<typeof sourceOf>[0],
  { source: chosen }: ImportChoices,
): string {
  const named = (source: string): string => sourceOf({ ...enquiry, utm: { source } });
  const source = reader.text('source');
  if (source) return named(source);
  if ((enquiry.utm.source ?? enquiry.referrer) || sourceOf(enquiry) !== 'direct') return sourceOf(enquiry);
  if (chosen) return named(chosen);
  return senderOf(reader)?.source ?? 'import';
}

function readLanguage(reader: RowReader, column: 'language' | 'chosenLanguage'): Language | undefined {
  return reader.take(
    column,
    (text) =>
      /^(hi|hindi|हिंदी|हिन्दी)$/i.test(text) ? 'hi' : /^(en|english)$/i.test(text) ? 'en' : undefined,
    'is neither Hindi nor English',
  );
}

function readLeadDetails(reader: RowReader): Partial<LeadRow> {
  const correctedName = reader.text('correctedName');
  if (!correctedName) return {};
  const typedPhone = reader.text('correctedPhone');
  const { name, phone, email } = readEnquiry({
    name: correctedName,
    phone: (typedPhone && readPhoneText(typedPhone)) ?? typedPhone ?? null,
    email: reader.text('correctedEmail') ?? null,
  });
  const removedContacts = reader.take('removedContacts', readContactList) ?? [];
  const addedContacts = reader.take('leadContacts', readContactList) ?? [];
  return { name, phone, email, addedContacts, removedContacts };
}

/** Checks a row as a form's enquiry is checked. Throws an HttpError that gives the cause. */
export function readRow(reader: RowReader, rules: RowRules): ImportRow {
  const { row, by, overflows } = reader.cells;
  if (overflows) {
    throw new HttpError(
      400,
      'The row has more cells than there are headings. Put quotation marks around text that holds the separator',
    );
  }
  const others = reader.take('extra', readOtherFields) ?? [];
  for (const meaning of Object.keys(by).filter(isMeaning)) {
    if (READ_WHOLE.has(meaning)) continue;
    for (const cell of by[meaning]?.slice(meaning === 'other' ? 0 : 1) ?? [])
      if (!repeatsAnswer(cell, others)) reader.keep(cell);
  }
  const ids = readIds(reader);
  // An export's rows are as the site once took them.
  const lead = reader.take('leadId', (text) => ids.id && text);
  const { otherContacts, ...contact } = readContacts(reader, ids.id ? () => false : rules.isFiller);
  const { topic, ...texts } = readTexts(reader);
  const interests = reader.take('interests', (text) =>
    text.split(/\s*,\s*/).every((slug) => SLUG.test(slug)) ? text : undefined,
  );
  const fields = {
    ...Object.fromEntries(AS_THEY_ARE.map((column) => [column, reader.text(column)])),
    ...contact,
    ...texts,
    name: ids.id ? nameOf(reader.cells) : readName(reader),
    topic: topic ?? rules.choices.topic,
    interests: interests ?? (topic ? undefined : rules.choices.interests),
    form: reader.take('form', (text) => SLUG.exec(text)?.[0]) ?? 'import',
    offers: reader.take('offers', yesOrNo, 'is neither yes nor no'),
  };
  const checked = readEnquiry(Object.fromEntries(Object.entries(fields).filter(([, value]) => value)));
  const enquiry: ImportRow['enquiry'] = {
    ...checked,
    ...ids,
    channel:
      reader.take('channel', (text) => (ids.id ? enquiryChannel.safeParse(text).data : undefined)) ??
      'import',
    otherContacts: [...otherContacts, ...(reader.take('otherContacts', readContactList) ?? [])],
    language: readLanguage(reader, 'language'),
    createdAt: readReceived(reader, rules),
    source: readSource(reader, checked, rules.choices),
    // Staff chose to import it, so it is spam only if the file says so.
    spamReason: reader.text('spamReason') ?? null,
  };
  const state = readLeadState(reader, rules, Boolean(lead));
  const wins = reader.take('wins', (text) => (lead ? readWins(text) : undefined));
  const details = { ...readLeadDetails(reader), chosenLanguage: readLanguage(reader, 'chosenLanguage') };
  const deal = readDeal(reader, Boolean(lead));
  for (const [heading, text] of others) reader.keep({ heading: storable(heading), text: storable(text) });
  enquiry.extra = reader.otherFields;
  return { row, enquiry, state, deal, exported: lead ? { lead, details, wins } : undefined };
}
