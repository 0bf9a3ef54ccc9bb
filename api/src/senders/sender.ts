import { createHash } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import {
  excessOfFields,
  excessOfJson,
  excessOfValue,
  REQUEST_LIMITS,
} from '@parkota/api-contract/rules/request-limits';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import { refuseExcess } from '../platform/http/count-parts';
import type { SentLead } from './sent-lead';
import type { SourceRow } from './tables';

/** A request from a sender, with its body as it came. */
export interface Call {
  headers: IncomingHttpHeaders;
  query: URLSearchParams;
  body: Buffer;
}

/** What a call brings: leads, the ids of leads whose answers must be fetched, or only the news that it works. */
export interface Reading {
  leads?: SentLead[];
  idsToFetch?: string[];
  isTest?: boolean;
}

/** One kind of sender. To add one, write its file in `kinds/`, and name it there and in `sourceKind`. */
export interface Sender {
  /** Left out by a sender that cannot sign its calls, whose secret is therefore in its address. */
  isGenuine?(call: Call, source: SourceRow): boolean;
  /** Throws when it cannot, and the call is then kept for the owner to read. */
  read(call: Call, source: SourceRow): Reading | Promise<Reading>;
  /** What it expects to hear. */
  thanks: object | string;
}

/** One whose calls hold messages, and not leads. */
export interface ChatSender extends Omit<Sender, 'read'> {
  /** Keeps all that the call holds, in the transaction that is committed before the sender is thanked. */
  store(transaction: Db, context: Context, source: SourceRow, call: Call): Promise<void>;
}

/** Why a call makes no lead, in words for the owner. */
export class Unreadable extends Error {}

export const digestOf = (text: string): string => createHash('sha256').update(text).digest('base64url');

/** With every number as the text that was sent: ids and phones have more digits than JavaScript's numbers keep. */
export function readJson(body: Buffer): unknown {
  const text = new TextDecoder().decode(body);
  refuseExcess(excessOfJson(text));
  try {
    JSON.parse(text);
  } catch {
    throw new Unreadable('It is not valid JSON.');
  }
  return JSON.parse(
    text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g, (token) =>
      token.startsWith('"') ? token : `"${token}"`,
    ),
  );
}

/** Working out what a key means costs far more than parsing it, so JSON may have no more of them than a form. */
function excessOfKeys(sent: unknown, keys: Set<string> = new Set()): string | undefined {
  if (typeof sent !== 'object' || sent === null) return undefined;
  for (const [key, value] of Object.entries(sent)) {
    if (!Array.isArray(sent)) keys.add(key);
    if (keys.size > REQUEST_LIMITS.fields || excessOfKeys(value, keys))
      return `A call may hold at most ${REQUEST_LIMITS.fields.toLocaleString('en')} different fields.`;
  }
  return undefined;
}

/** JSON, whatever it is declared as; or a form's fields, from the body and the address. */
export async function readAnyBody(call: Call): Promise<unknown> {
  const isJson = /^\s*[[{]/.test(call.body.subarray(0, 100).toString());
  const sent = isJson ? readJson(call.body) : await readForm(call);
  // Each field of a form may hold JSON of its own.
  refuseExcess(excessOfValue(sent) ?? excessOfKeys(sent));
  return sent;
}

async function readForm({ headers, query, body }: Call): Promise<unknown> {
  const type = headers['content-type'] ?? '';
  const isMultipart = type.startsWith('multipart/');
  refuseExcess(excessOfFields(body.toString(), isMultipart ? /content-disposition/gi : undefined));
  const form = isMultipart
    ? await new Response(new Uint8Array(body), { headers: { 'content-type': type } }).formData()
    : new URLSearchParams(body.toString());
  const fields = new Map<string, string[]>();
  for (const [name, value] of [...query, ...form]) {
    if (typeof value === 'string' && !fields.get(name)?.push(value)) fields.set(name, [value]);
  }
  return Object.fromEntries(
    [...fields].map(([name, values]) => [name, values.length === 1 ? unpackJson(values.join()) : values]),
  );
}

/** Some form builders post all their answers as JSON in one field. */
function unpackJson(value: string): unknown {
  try {
    return /^\s*(?:\[\s*)?\{\s*"/.test(value) ? readJson(Buffer.from(value)) : value;
  } catch (error) {
    if (error instanceof Unreadable) return value;
    throw error;
  }
}

/** Such as `2026-12-23 09:56:40`, by a clock in India. */
export function readIndianTime(written = ''): Date | undefined {
  const [, wallTime, seconds = 0] = /^(\d{4}-\d\d-\d\d[ T]\d\d:\d\d)(?::(\d\d))?/.exec(written) ?? [];
  return wallTime
    ? new Date(Date.parse(momentOf(wallTime, 'Asia/Kolkata')) + Number(seconds) * 1000)
    : undefined;
}
