import { sql } from 'kysely';
import { z } from 'zod';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import { problemOf } from '../../platform/jobs/retry-policy';
import { graphUrl, signForMeta } from '../../platform/meta-graph';
import type { Reaction } from '../../platform/outbox/events';
import { askGraph, UNREACHABLE } from '../../senders/kinds/meta';
import type { ResultTables } from '../tables';
import { consentingWins, type ToldWin } from './consenting-wins';
import { stageEvent, winEvent } from './meta-events';
import { untoldStages, type Stage } from './untold-stages';

const DEAD_TOKEN = 'Meta no longer accepts the access token. Enter a new one.';
const DEAD_WHATSAPP_TOKEN =
  "Meta no longer accepts your WhatsApp number's token. Give it a new one under Lead sources.";

interface Access {
  token: string;
  ifDead: string;
  appSecret?: string | null;
}

function post(
  { config }: Context,
  { token, ifDead, appSecret }: Access,
  path: string,
  body: object = {},
): Promise<unknown> {
  const proof = appSecret && { appsecret_proof: signForMeta(appSecret, token) };
  return askGraph(graphUrl(config, path), token, ifDead, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ ...body, ...proof, access_token: token }),
  });
}

/** Each is marked as told before it is sent, so that of two replicas only one sends it. False for the other. */
async function markWin(db: Db, { id }: ToldWin, isTold: boolean): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('admissions')
    .set({ toldMetaAt: isTold ? sql`now()` : null })
    .where('id', '=', id)
    .where('toldMetaAt', isTold ? 'is' : 'is not', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

async function tellStage(db: Db, one: Stage, send: (event: object) => Promise<unknown>): Promise<void> {
  const row = { enquiryId: one.enquiryId, stage: one.stage };
  const mark = db
    .insertInto('toldStages')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
  if (!(await mark.returning('stage').executeTakeFirst())) return;
  await send(stageEvent(one)).catch(async (error: unknown) => {
    await db
      .deleteFrom('toldStages')
      .where((eb) => eb.and(row))
      .execute();
    throw error;
  });
}

/** After a lost answer it is sent again, and Meta knows the repeat by its `event_id`. */
async function tellWin(
  { config, db }: Context,
  win: ToldWin,
  send: (event: object) => Promise<unknown>,
): Promise<void> {
  if (!(await markWin(db, win, true))) return;
  await send(winEvent(win, config.siteUrl)).catch(async (error: unknown) => {
    await markWin(db, win, false);
    throw error;
  });
}

/** Chats go to the WhatsApp account's own dataset, with its token. Meta drops no repeat there, so a lost answer is final. */
async function tellChatWin(context: Context, win: ToldWin): Promise<void> {
  const { config, db } = context;
  const { accessToken, appSecret, businessAccountId } =
    (await db
      .selectFrom('sources')
      .selectAll()
      .where('phoneNumberId', '=', win.numberId)
      .executeTakeFirst()) ?? {};
  if (!accessToken || !businessAccountId) return;
  const access = { token: accessToken, appSecret, ifDead: DEAD_WHATSAPP_TOKEN };
  const dataset = await post(context, access, `${businessAccountId}/dataset`).catch((error: unknown) => {
    const problem = problemOf(error);
    if (!problem.startsWith('Meta answered 4')) throw error;
    throw new Error(
      `To report chats, your WhatsApp number's token needs whatsapp_business_manage_events. ${problem}`,
    );
  });
  const { id } = z.object({ id: z.string().regex(/^\d+$/) }).parse(dataset);
  if (!(await markWin(db, win, true))) return;
  await post(context, access, `${id}/events`, {
    data: [winEvent(win, config.siteUrl, businessAccountId)],
  }).catch(async (error: unknown) => {
    if (problemOf(error) !== UNREACHABLE) await markWin(db, win, false);
    throw error;
  });
}

const readSetUp = (db: Db): Promise<ResultTables['advertiserSettings']> =>
  db.selectFrom('advertiserSettings').selectAll().executeTakeFirstOrThrow();

/** Answers with the last problem, if there was one. One that all would meet ends the round. */
async function tellEach(tellings: (() => Promise<void>)[]): Promise<string | null> {
  let problem: string | null = null;
  for (const tell of tellings) {
    problem = await tell().then(() => problem, problemOf);
    if (problem === UNREACHABLE || problem === DEAD_TOKEN || problem === DEAD_WHATSAPP_TOKEN) break;
  }
  return problem;
}

/** Sends each event by itself, since one that Meta refuses would fail all that went with it. */
export const tellMeta: Job = {
  name: 'tell-meta-of-wins',
  title: 'Telling Meta of leads and wins',
  sends: true,
  path: '/admin/results/advertising',
  // For what is left when the tries after a win were given up or cancelled.
  dailyAt: 4,
  async run(context) {
    const { db } = context;
    const { metaDatasetId, metaToken } = await readSetUp(db);
    if (!metaDatasetId || !metaToken) return;
    const send = (event: object): Promise<unknown> =>
      post(context, { token: metaToken, ifDead: DEAD_TOKEN }, `${metaDatasetId}/events`, { data: [event] });
    const [stages, wins] = [await untoldStages(db), await consentingWins(db, 'meta')];
    const isChat = ({ channel }: ToldWin): boolean => channel === 'whatsapp';
    const problem = await tellEach([
      ...stages.map((stage) => () => tellStage(db, stage, send)),
      ...wins.filter((win) => !isChat(win)).map((win) => () => tellWin(context, win, send)),
    ]);
    const chatProblem = await tellEach(wins.filter(isChat).map((win) => () => tellChatWin(context, win)));
    const metaProblem = problem ?? chatProblem;
    await db.updateTable('advertiserSettings').set({ metaProblem }).execute();
    if (metaProblem) throw new Error(metaProblem);
  },
};

export const tellMetaOfLeads: Reaction<'enquiry-received'> = {
  name: 'tell-meta-of-leads',
  title: 'Noting a lead for Meta',
  to: 'enquiry-received',
  async run(transaction, { jobs }, events) {
    if (!events.some(({ channel }) => channel === 'meta')) return;
    const { metaDatasetId, metaFormsAskSince } = await readSetUp(transaction);
    if (metaDatasetId && metaFormsAskSince) await jobs.enqueue(transaction, tellMeta, {});
  },
};

export const tellMetaOfWins: Reaction<'lead-changed'> = {
  name: 'tell-meta-of-wins',
  title: 'Noting a stage or a win for Meta',
  to: 'lead-changed',
  async run(transaction, { jobs }, events) {
    const changes = events.filter(({ kind }) => kind === 'admission' || kind === 'status');
    if (changes.length === 0) return;
    const { metaDatasetId, metaFormsAskSince } = await readSetUp(transaction);
    const isWin = changes.some(({ kind, value }) => kind === 'admission' || value === 'won');
    if (metaDatasetId && (isWin || metaFormsAskSince)) await jobs.enqueue(transaction, tellMeta, {});
  },
};
