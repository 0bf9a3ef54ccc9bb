// A message of any type, as words and at most one file.
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { z } from 'zod';
import { cleanFileName } from '../../content/media/file-name';
import { storable } from '../../leads/intake/read-enquiry';
import type { Said } from './tables';

const MOST_CHARACTERS = 10_000;

/** Meta adds and leaves out fields freely, so one that is missing or odd is empty. */
export const words = z
  .union([z.string(), z.number().transform(String)])
  .transform((value) => cutText(storable(value), MOST_CHARACTERS))
  .catch('');
export const providerId = z.string().regex(/^[!-~]{1,500}$/);

const part = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodCatch<z.ZodOptional<z.ZodObject<Shape>>> =>
  z.object(shape).optional().catch(undefined);
const media = part({ id: words, caption: words, filename: words, mime_type: words });

export const sentMessage = z.object({
  id: providerId,
  timestamp: words,
  type: words,
  from: words,
  from_user_id: words,
  to: words,
  to_user_id: words,
  group_id: words,
  context: part({ id: words }),
  referral: part({
    source_type: words,
    source_id: words,
    source_url: words,
    headline: words,
    ctwa_clid: words,
  }),
  text: part({ body: words }),
  button: part({ text: words }),
  interactive: part({ button_reply: part({ title: words }), list_reply: part({ title: words }) }),
  reaction: part({ message_id: words, emoji: words }),
  location: part({ name: words, address: words, latitude: words, longitude: words }),
  contacts: z
    .array(
      z.object({
        name: part({ formatted_name: words }),
        phones: z.array(z.object({ phone: words })).catch([]),
      }),
    )
    .catch([]),
  system: part({ body: words }),
  edit: part({ message: part({ text: part({ body: words }) }) }),
  image: media,
  sticker: media,
  document: media,
  audio: media,
  video: media,
});
type SentMessage = z.infer<typeof sentMessage>;

const FILES = [
  ['image', 'picture', 'Picture'],
  ['sticker', 'picture', 'Sticker'],
  ['document', 'document', 'Document'],
  ['audio', 'voice', 'Voice note'],
  ['video', 'video', 'Video'],
] as const;

const joined = (parts: (string | undefined)[]): string => parts.filter(Boolean).join(', ');

function textOf({
  type,
  text,
  button,
  interactive,
  reaction,
  location,
  contacts,
  system,
  edit,
}: SentMessage): string {
  if (reaction) return `Reacted with ${reaction.emoji}`;
  if (location)
    return `A place: ${joined([location.name, location.address, location.latitude, location.longitude])}`;
  if (contacts.length > 0) {
    const cards = contacts.map(({ name, phones }) =>
      joined([name?.formatted_name, ...phones.map((one) => one.phone)]),
    );
    return cards.map((card) => `A contact: ${card}`).join('\n');
  }
  if (edit?.message?.text) return `Edited to: ${edit.message.text.body}`;
  if (type === 'revoke') return '(A message was deleted on WhatsApp.)';
  const chosen = interactive?.button_reply ?? interactive?.list_reply;
  return (
    text?.body ||
    button?.text ||
    chosen?.title ||
    system?.body ||
    '(A kind of message that the desk cannot show.)'
  );
}

function contentOf(message: SentMessage): Pick<Said, 'text' | 'file'> {
  for (const [field, kind, usualName] of FILES) {
    const sent = message[field];
    if (!sent?.id) continue;
    const extension = /^\w+\/(\w{2,4})(?:;|$)/.exec(sent.mime_type)?.[1]?.replace('mpeg', 'mp3');
    const name = cleanFileName(sent.filename || (extension ? `${usualName}.${extension}` : usualName));
    return { text: sent.caption, file: { kind, name, mediaId: sent.id } };
  }
  return { text: textOf(message) };
}

/** Undefined for what says nothing: a chat that was only opened, a reaction that was taken back, or a group's message. */
export function readSaid(message: SentMessage, kind: Said['kind'], name: string): Said | undefined {
  const { id, type, referral, reaction, context } = message;
  if (type === 'request_welcome' || message.group_id || reaction?.emoji === '') return undefined;
  return {
    kind,
    providerId: id,
    name,
    ...contentOf(message),
    answers: reaction?.message_id ?? context?.id,
    isAside: ['reaction', 'system', 'revoke', 'edit'].includes(type),
    referral: referral && {
      isAd: referral.source_type !== 'post',
      id: referral.source_id,
      headline: referral.headline,
      url: referral.source_url,
      clickId: referral.ctwa_clid,
    },
  };
}
