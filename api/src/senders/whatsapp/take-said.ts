import { sql, type SqlBool } from 'kysely';
import { readLeadRow } from '../../leads/load-leads';
import { planNextStep } from '../../leads/plan';
import { changeState } from '../../leads/state/change-state';
import { summariseLeads } from '../../leads/summarise-leads';
import { addIncoming } from '../../messages/to-leads/add-incoming';
import { countAsContact } from '../../messages/to-leads/messages';
import { awaitFile } from '../../messages/whatsapp/private-files';
import { noteReport } from '../../messages/whatsapp/statuses';
import { noteWish } from '../../messages/whatsapp/stops';
import { wishIn } from '../../messages/whatsapp/wish-in';
import type { Db } from '../../platform/db/schema';
import type { Jobs } from '../../platform/jobs/jobs';
import { findOwner, findSpamChat, type Owner } from './find-lead';
import { beginLead, enquireAgain, fillInCourse, outsideIdOf } from './make-enquiry';
import { originOf } from './origin';
import type { Said, Update } from './tables';

/** Who signs what staff wrote on the phone. Meta does not say which of them it was. */
const ECHO_AUTHOR = 'WhatsApp app';

type Place = Pick<Owner, 'leadId' | 'mergedFrom'> & { enquiryId?: string | null };

async function isRepeat(db: Db, said: Said): Promise<boolean> {
  const { rows } = await sql`
    select 1 from messages where provider_id = ${said.providerId} and number_id is not null
    union all select 1 from erased_opt_outs where digest = opt_out_digest(${outsideIdOf(said)})
  `.execute(db);
  return rows.length > 0;
}

/** Meta gives whole seconds, which would put a quick answer before our message of the same second. */
async function placeInThread(db: Db, leadId: number, at: Date): Promise<Date> {
  const { latest } = await db
    .selectFrom('messages')
    .select(sql<Date | null>`max(created_at)`.as('latest'))
    .where('leadId', '=', leadId)
    .where('createdAt', '>=', at)
    .where('createdAt', '<', new Date(at.getTime() + 1000))
    .executeTakeFirstOrThrow();
  return latest ?? at;
}

async function addToThread(
  transaction: Db,
  jobs: Jobs,
  place: Place,
  update: Update,
  said: Said,
): Promise<void> {
  const { providerId, text, file } = said;
  const message = {
    ...place,
    channel: 'whatsapp' as const,
    address: update.phone,
    userId: update.userId,
    numberId: update.numberId,
    createdAt: await placeInThread(transaction, place.leadId, update.happenedAt),
    providerId,
    text,
    file: file && { kind: file.kind, name: file.name, url: null, problem: null },
  };

  async function addEcho(): Promise<number> {
    const sent = await transaction
      .insertInto('messages')
      .values({ ...message, direction: 'out', status: 'sent', author: ECHO_AUTHOR })
      .returningAll()
      .executeTakeFirstOrThrow();
    await transaction
      .insertInto('leadHistory')
      .values({ ...place, kind: 'contact', value: 'whatsapp', author: ECHO_AUTHOR, messageId: sent.id })
      .execute();
    const { lastEnquiryAt } = await readLeadRow(transaction, place.leadId, 'system');
    if (sent.createdAt >= lastEnquiryAt) {
      await countAsContact(transaction, sent);
      await planNextStep(transaction, sent.leadId);
    }
    // Its statuses may have come first.
    await noteReport(transaction, { providerId, status: 'sent' });
    return sent.id;
  }
  const needsAnswer = !said.isAside && wishIn(text) === undefined;
  const theirs = needsAnswer ? message : { ...message, awaitsSince: null };
  const id = await (said.kind === 'echo' ? addEcho() : addIncoming(transaction, theirs));
  if (file) await awaitFile(transaction, jobs, id, file.mediaId);
}

/** Someone who came with only a username has let their phone be seen. */
async function fillInPhone(transaction: Db, leadId: number, phone: string): Promise<void> {
  const lacking = await transaction
    .selectFrom('leads')
    .select(['phone', 'addedContacts'])
    .where('id', '=', leadId)
    .where(sql<SqlBool>`${phone} <> all(contacts || removed_contacts) and phone is distinct from ${phone}`)
    .executeTakeFirst();
  if (!lacking) return;
  const change = lacking.phone ? { addedContacts: [...lacking.addedContacts, phone] } : { phone };
  await changeState(transaction, [{ id: leadId, ...change }], { cause: 'system' });
  await summariseLeads(transaction, [leadId]);
}

/** Puts a message in its lead's thread, and makes the lead if it is a first message. The intake must be paused. */
export async function takeSaid(
  transaction: Db,
  jobs: Jobs,
  update: Update,
  said: Said,
): Promise<'began' | 'done' | 'no-lead'> {
  if (await isRepeat(transaction, said)) return 'done';
  const isTheirs = said.kind === 'message' && !said.isAside;
  const wish = isTheirs ? wishIn(said.text) : undefined;
  const owner = await findOwner(transaction, update, said);
  const spam = !owner && isTheirs && (await findSpamChat(transaction, update));
  // An ad or a button of the site is a fresh enquiry, as a form would be.
  const staysSpam = spam && !(await originOf(transaction, said)).isTraced;

  if (staysSpam) await addToThread(transaction, jobs, spam, update, said);
  else if (owner) {
    const { leadId, mergedFrom } = owner;
    if (update.phone) await fillInPhone(transaction, leadId, update.phone);
    const enquiryId = isTheirs ? await enquireAgain(transaction, owner, update, said) : null;
    if (isTheirs) await fillInCourse(transaction, leadId, said);
    await addToThread(
      transaction,
      jobs,
      { leadId, enquiryId, mergedFrom: enquiryId ? null : mergedFrom },
      update,
      said,
    );
  } else if (isTheirs && wish !== true) {
    const { id: enquiryId, leadId } = await beginLead(transaction, update, said);
    if (leadId === null) return 'done';
    await addToThread(transaction, jobs, { leadId, enquiryId, mergedFrom: null }, update, said);
  }
  if (wish !== undefined) await noteWish(transaction, update, wish, update.happenedAt);
  if (owner || staysSpam) return 'done';
  return isTheirs && wish !== true ? 'began' : 'no-lead';
}
