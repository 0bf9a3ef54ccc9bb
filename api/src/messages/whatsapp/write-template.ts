import type { ChosenTemplate, TemplateToLeads } from '@parkota/api-contract';
import type { Language } from '@parkota/contract/language';
import { sql } from 'kysely';
import { keepLeadsInPlace } from '../../leads/intake/take-enquiries';
import type { Actor, Viewer } from '../../leads/viewer';
import type { Context } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';
import type { Site } from '../channel';
import { lockAddressees, type Outcome } from '../to-leads/lock-addressees';
import { syllabusIn } from './attachments';
import { findOpenWindow } from './chats';
import { readDailyLimit, readReachedToday } from './daily-limit';
import { MARKETING_CAP } from './errors';
import { fillTemplate, showTemplate } from './fill-template';
import { requireNewestNumber, type OwnNumber } from './numbers';
import { queueWhatsapp, readRecipients, type Draft } from './recipients';
import type { ApprovedTemplate } from './tables';
import { readTemplates } from './templates';

/** Far under Meta's 80 a second, and it leaves room for counsellors' replies between. */
const SPACING_MS = 250;

export interface Choice {
  number: OwnNumber;
  template: ApprovedTemplate;
  /** For leads whose language is Hindi. */
  hindi?: ApprovedTemplate;
  chosen: ChosenTemplate;
  dailyLimit: number;
}

export type TemplateDraft = Draft & { missing: string[] };

const isHindi = ({ language }: ApprovedTemplate): boolean => language === 'hi';

/** What the counsellor typed and chose for one must do for the other, under the same consent. */
function canStandIn(one: ApprovedTemplate, other: ApprovedTemplate): boolean {
  const shapeOf = (template: ApprovedTemplate): string => {
    const { name, isOffer, takesFile, blanks } = showTemplate(template);
    return JSON.stringify([name, isOffer, takesFile, blanks.map((blank) => blank.name).toSorted()]);
  };
  return shapeOf(one) === shapeOf(other);
}

/** All that needs a word from Meta, so that no transaction waits for it. */
export async function chooseTemplate(
  site: Site,
  chosen: ChosenTemplate,
  people: number,
  { asksAgain = true } = {},
): Promise<Choice> {
  const number = await requireNewestNumber(site.db);
  const isChosen = ({ name, language }: ApprovedTemplate): boolean =>
    name === chosen.name && language === (chosen.language || language);
  const known = await readTemplates(site, number);
  // It may have been approved a moment ago.
  const all = known.some(isChosen) || !asksAgain ? known : await readTemplates(site, number, 0);
  const named = all.filter(isChosen);
  const template = named.find(({ language }) => language.startsWith('en')) ?? named[0];
  if (!template)
    throw new HttpError(409, `Meta has no approved template ${chosen.name} that the desk can send.`);
  const mayBeHindi = chosen.orHindi ?? !chosen.language;
  const hindi = mayBeHindi ? all.find((one) => isHindi(one) && canStandIn(one, template)) : undefined;
  return { number, template, hindi, chosen, dailyLimit: await readDailyLimit(site, number, people) };
}

async function readCapped(db: Db): Promise<Set<string>> {
  const { rows } = await sql<{ person: string }>`
    select coalesce(address, user_id) as person from whatsapp_sends join messages on id = message_id
    where tried_at > now() - interval '1 day' and error_code = ${MARKETING_CAP}
  `.execute(db);
  return new Set(rows.map(({ person }) => person));
}

/** The template as each lead would get it, or why they cannot, in the order of `ids`. */
export async function draftTemplate(
  site: Site,
  ids: number[],
  { number, template, hindi, chosen, dailyLimit }: Choice,
  viewer: Actor,
): Promise<TemplateDraft[]> {
  const { isOffer } = template;
  const numberId = number.phoneNumberId;
  const [reached, capped] = [await readReachedToday(site.db), await readCapped(site.db)];
  const written = new Set<string>();

  async function refusalOf(draft: TemplateDraft): Promise<string | null> {
    const { refusal, to, missing, text } = draft;
    if (refusal || !to) return refusal;
    if (missing.length > 0)
      return `Has nothing to fill ${missing.map((blank) => `{{${blank}}}`).join(', ')} with`;
    if (isOffer && capped.has(to)) return 'Has had as many offers as Meta allows today';
    // It names nobody: the answer is remembered for a day, where erasure would not find it.
    if (written.has(`${to} ${text}`)) return 'Shares a phone with someone who gets the same words';
    if (!reached.has(to) && !(await findOpenWindow(site.db, draft, [numberId]))) {
      if (reached.size >= dailyLimit)
        return `Is past Meta’s limit of ${dailyLimit.toLocaleString('en-IN')} people a day`;
      reached.add(to);
    }
    written.add(`${to} ${text}`);
    return null;
  }

  // A numbered blank is known by the greeting before it, which the Hindi may word otherwise.
  const usualValues = Object.fromEntries(
    showTemplate(template).blanks.map(({ name, value }) => [name, value]),
  );
  const drafts: TemplateDraft[] = [];
  const hasHindi = Boolean(hindi) || isHindi(template);
  for (const recipient of await readRecipients(site, { ids, isOffer, hasHindi }, viewer)) {
    const { facts, hindiFacts = facts } = recipient;
    const own = (recipient.language === 'hi' && hindi) || template;
    const language: Language = isHindi(own) ? 'hi' : 'en';
    const { filled, ...words } = fillTemplate(
      own,
      { ...chosen, values: { ...usualValues, ...chosen.values } },
      isHindi(own) ? hindiFacts : facts,
    );
    const draft = { ...recipient, ...words, language, template: filled, numberId, isOffer };
    drafts.push({ ...draft, refusal: await refusalOf(draft) });
  }
  return drafts;
}

/** Among many, a template that takes a file goes with each lead's own syllabus. One lead's file is chosen as it is sent. */
export async function draftForMany(
  site: Site,
  ids: number[],
  choice: Choice,
  viewer: Actor,
): Promise<TemplateDraft[]> {
  const drafts = await draftTemplate(site, ids, choice, viewer);
  if (!choice.template.takesFile) return drafts;
  return drafts.map((draft) => {
    const [sendable] = syllabusIn(draft.facts);
    return {
      ...draft,
      sendable,
      refusal: draft.refusal ?? (sendable ? null : 'Has no course with a syllabus'),
    };
  });
}

/** Queues the template for each lead who may have it, and answers with what became of each. */
export async function writeToMany(
  context: Context,
  { ids, template }: TemplateToLeads,
  viewer: Viewer,
): Promise<Outcome[]> {
  const { config, db, jobs } = context;
  const choice = await chooseTemplate(context, template, ids.length);
  return db.transaction().execute(async (transaction) => {
    await keepLeadsInPlace(transaction);
    const gone = await lockAddressees(transaction, ids, viewer);
    const drafts = await draftForMany({ config, db: transaction }, ids, choice, viewer);
    const start = Date.now();
    for (const [place, draft] of drafts.filter(({ refusal }) => !refusal).entries()) {
      const runAt = place === 0 ? undefined : new Date(start + place * SPACING_MS);
      await queueWhatsapp(transaction, jobs, { ...draft, isToMany: ids.length > 1 }, viewer, runAt);
    }
    return [...drafts, ...gone];
  });
}
