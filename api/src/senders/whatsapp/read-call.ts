import { excessOfJson } from '@parkota/api-contract/rules/request-limits';
import { z } from 'zod';
import { normalisePhone } from '../../leads/phone';
import type { Person, ReportedStatus } from '../../messages/whatsapp/tables';
import { refuseExcess } from '../../platform/http/count-parts';
import { Unreadable } from '../sender';
import { providerId, readSaid, sentMessage, words } from './read-said';
import type { Said, Update } from './tables';

/** Meta's 1,000 updates, each with its envelope, hold more than other calls may. */
const MOST_VALUES = 100_000;
/** What the Test button of Meta's app dashboard sends. */
const SAMPLE_NUMBER_ID = '123456123';

const list = z.array(z.unknown()).catch([]);
const contact = z.object({
  wa_id: words,
  user_id: words,
  profile: z.object({ name: words, username: words }).catch({ name: '', username: '' }),
});
const value = z.object({
  metadata: z.object({ phone_number_id: words }).optional(),
  contacts: z.array(contact).catch([]),
  messages: list,
  message_echoes: list,
  statuses: list,
  user_preferences: list,
});
const notice = z.object({
  entry: z.array(
    z.object({ changes: z.array(z.object({ field: z.string(), value: z.unknown() })).default([]) }),
  ),
});
const status = z.object({
  id: providerId,
  status: z.string(),
  timestamp: words,
  recipient_id: words,
  recipient_user_id: words,
  biz_opaque_callback_data: z.uuid().optional().catch(undefined),
  errors: z.array(z.object({ code: z.coerce.number().pipe(z.int32()), title: words })).catch([]),
});
const preference = z.object({
  wa_id: words,
  user_id: words,
  category: words,
  value: z.enum(['stop', 'resume']),
  timestamp: words,
});

const FIELDS = ['messages', 'smb_message_echoes', 'user_preferences'];
const STATUSES = new Map<string, ReportedStatus>([
  ['sent', 'sent'],
  ['delivered', 'delivered'],
  ['read', 'read'],
  ['played', 'read'],
  ['failed', 'failed'],
]);

type Contact = z.infer<typeof contact>;
type Found = Omit<Update, 'numberId'> | undefined;

/** Meta counts whole seconds. The end of that second puts a quick reply after what it answers. */
const momentOf = (timestamp: string): Date =>
  new Date(Math.min(Number(timestamp) > 0 ? Number(timestamp) * 1000 + 999 : Infinity, Date.now()));

function whoIs(phone: string, userId: string, contacts: Contact[]): Person & { name: string } {
  const isNamed = Boolean(phone || userId);
  const known = isNamed
    ? contacts.find((one) => (phone && one.wa_id === phone) || (userId && one.user_id === userId))
    : contacts.find(() => contacts.length === 1);
  const digits = /^\+?(\d{6,16})$/.exec(phone || known?.wa_id || '')?.[1];
  return {
    // WhatsApp has proved the number, even where its country's plan does not know it.
    phone: digits ? (normalisePhone(`+${digits}`) ?? `+${digits}`) : null,
    userId: (userId || known?.user_id)?.slice(0, 300) || null,
    name: known?.profile.name || known?.profile.username || '',
  };
}

function readMessage(item: unknown, kind: Said['kind'], contacts: Contact[]): Found {
  const message = sentMessage.parse(item);
  const { name, ...person } =
    kind === 'echo'
      ? whoIs(message.to, message.to_user_id, contacts)
      : whoIs(message.from, message.from_user_id, contacts);
  if (!person.phone && !person.userId) throw new Unreadable('It does not say who the message is with.');
  const content = readSaid(message, kind, name);
  return content && { ...person, content, happenedAt: momentOf(message.timestamp) };
}

function readStatus(item: unknown): Found {
  const sent = status.parse(item);
  const [known, [error]] = [STATUSES.get(sent.status), sent.errors];
  if (!known) return undefined;
  const { phone, userId } = whoIs(sent.recipient_id, sent.recipient_user_id, []);
  return {
    phone,
    userId,
    happenedAt: momentOf(sent.timestamp),
    content: {
      kind: 'status',
      providerId: sent.id,
      status: known,
      reference: sent.biz_opaque_callback_data,
      error: error && { code: error.code, words: error.title },
    },
  };
}

function readPreference(item: unknown, contacts: Contact[]): Found {
  const wish = preference.parse(item);
  if (wish.category && wish.category !== 'marketing_messages') return undefined;
  const { phone, userId } = whoIs(wish.wa_id, wish.user_id, contacts);
  const content = { kind: 'preference' as const, isStopped: wish.value === 'stop' };
  return { phone, userId, content, happenedAt: momentOf(wish.timestamp) };
}

export interface ReadCall {
  /** The earliest first. */
  updates: Update[];
  /** Each part that could not be read. It costs the others nothing. */
  unread: { sent: string; error: unknown }[];
  isTest: boolean;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Unreadable('It is not valid JSON.');
  }
}

/** `ownNumberId` is for a part that names no number. */
export function readCall(body: Buffer, ownNumberId: string): ReadCall {
  const text = new TextDecoder().decode(body);
  refuseExcess(excessOfJson(text, MOST_VALUES));
  const call: ReadCall = { updates: [], unread: [], isTest: false };

  function attempt<Result>(sent: unknown, read: () => Result): Result | undefined {
    try {
      return read();
    } catch (error) {
      call.unread.push({ sent: typeof sent === 'string' ? sent : JSON.stringify(sent ?? null), error });
      return undefined;
    }
  }

  const entries = attempt(text, () => notice.parse(parseJson(text)).entry) ?? [];
  for (const change of entries.flatMap(({ changes }) => changes)) {
    const held = FIELDS.includes(change.field) && attempt(change.value, () => value.parse(change.value));
    if (!held) continue;
    const numberId = held.metadata?.phone_number_id || ownNumberId;
    call.isTest ||= numberId === SAMPLE_NUMBER_ID;
    if (numberId === SAMPLE_NUMBER_ID) continue;
    const each = (items: unknown[], read: (item: unknown) => Found): Found[] =>
      items.map((item) => attempt(item, () => read(item)));
    const found = [
      ...each(held.messages, (item) => readMessage(item, 'message', held.contacts)),
      ...each(held.message_echoes, (item) => readMessage(item, 'echo', held.contacts)),
      ...each(held.statuses, readStatus),
      ...each(held.user_preferences, (item) => readPreference(item, held.contacts)),
    ];
    call.updates.push(...found.flatMap((update) => (update ? { ...update, numberId } : [])));
  }
  call.updates.sort((a, b) => Number(a.happenedAt) - Number(b.happenedAt));
  return call;
}
