import type { NewWhatsappMessage, WhatsappAttachment, WhatsappChat } from '@parkota/api-contract';
import { isDeepStrictEqual } from 'node:util';
import { lockLead, noSuchLead } from '../../leads/load-leads';
import type { Actor, Viewer } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import type { Jobs } from '../../platform/jobs/jobs';
import type { Site } from '../channel';
import { requireRoom } from '../to-leads/thread';
import { receiptsOf, syllabusIn, type Sendable } from './attachments';
import { findOpenWindow, WINDOW_CLOSED } from './chats';
import { listNumbers, NOT_CONNECTED } from './numbers';
import { queueWhatsapp, readRecipients, type Draft, type Recipient } from './recipients';
import { chooseTemplate, draftTemplate } from './write-template';

async function readRecipient(site: Site, id: number, viewer: Actor): Promise<Recipient> {
  const [recipient] = await readRecipients(site, { ids: [id], isOffer: false }, viewer);
  if (!recipient) throw noSuchLead(id);
  return recipient;
}

const inWords = ({ name, refusal }: Recipient): string =>
  `${name} ${refusal?.replace(/^./, (first) => first.toLowerCase())}.`;

export async function describeChat(site: Site, id: number, viewer: Actor): Promise<WhatsappChat> {
  const numberIds = (await listNumbers(site.db)).map(({ phoneNumberId }) => phoneNumberId);
  const recipient = await readRecipient(site, id, viewer);
  const isConnected = numberIds.length > 0;
  return {
    isConnected,
    refusal: isConnected ? recipient.refusal && inWords(recipient) : NOT_CONNECTED,
    windowEndsAt: (await findOpenWindow(site.db, recipient, numberIds))?.endsAt.toISOString() ?? null,
    hasStoppedOffers: recipient.hasStoppedOffers,
  };
}

export async function listSendable(site: Site, id: number, viewer: Actor): Promise<Sendable[]> {
  return [...syllabusIn((await readRecipient(site, id, viewer)).facts), ...(await receiptsOf(site.db, id))];
}

async function findSendable(
  site: Site,
  id: number,
  viewer: Actor,
  wanted: WhatsappAttachment,
): Promise<Sendable> {
  const found = (await listSendable(site, id, viewer)).find(({ attach }) =>
    isDeepStrictEqual(attach, wanted),
  );
  if (found) return found;
  const why = {
    syllabus: 'They have asked about no course that has a syllabus.',
    receipt: 'This lead has no such receipt.',
  };
  throw new HttpError(409, why[wanted.kind]);
}

async function draftText({ db }: Site, recipient: Recipient, text = ''): Promise<Draft> {
  const numberIds = (await listNumbers(db)).map(({ phoneNumberId }) => phoneNumberId);
  if (numberIds.length === 0) throw new HttpError(409, NOT_CONNECTED);
  if (recipient.refusal) throw new HttpError(409, inWords(recipient));
  const open = await findOpenWindow(db, recipient, numberIds);
  if (!open) throw new HttpError(409, WINDOW_CLOSED);
  return { ...recipient, numberId: open.numberId, text, isOffer: false };
}

/**
 * For a lead that the caller has locked. Answers with the message's id, or with nothing when no connected number may write to
 * them freely.
 */
export async function writeIfWindowIsOpen(
  site: Site,
  jobs: Jobs,
  id: number,
  { text, attach, kind }: Pick<Draft, 'text' | 'kind'> & { attach?: WhatsappAttachment },
  viewer: Actor,
): Promise<number | undefined> {
  const { refusal, windowEndsAt } = await describeChat(site, id, viewer);
  if (refusal || !windowEndsAt) return undefined;
  await requireRoom(site.db, id);
  const draft = await draftText(site, await readRecipient(site, id, viewer), text);
  const sendable = attach && (await findSendable(site, id, viewer, attach));
  return queueWhatsapp(site.db, jobs, { ...draft, sendable, kind }, viewer);
}

/** Answers with the message's id. A 409 says why it cannot be sent, before anything is stored. */
export async function writeToOne(
  context: Context,
  id: number,
  { text, template, attach }: NewWhatsappMessage,
  viewer: Viewer,
): Promise<number> {
  const choice = template && (await chooseTemplate(context, template, 1));
  if (choice && choice.template.takesFile !== Boolean(attach)) {
    const why = attach
      ? 'This template cannot carry a file.'
      : 'This template goes with a syllabus or a receipt.';
    throw new HttpError(409, why);
  }
  return context.db.transaction().execute(async (transaction) => {
    const site = { config: context.config, db: transaction };
    await lockLead(transaction, id, viewer);
    await requireRoom(transaction, id);

    const [draft] = choice
      ? await draftTemplate(site, [id], choice, viewer)
      : [await draftText(site, await readRecipient(site, id, viewer), text)];
    if (!draft) throw new Error(`Lead ${id} was not read.`);
    if (draft.refusal) throw new HttpError(409, inWords(draft));
    const sendable = attach && (await findSendable(site, id, viewer, attach));
    return queueWhatsapp(transaction, context.jobs, { ...draft, sendable }, viewer);
  });
}
