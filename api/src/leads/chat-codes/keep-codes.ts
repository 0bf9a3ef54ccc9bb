import { addDays } from '@parkota/api-contract/rules/days';
import { sql } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Job } from '../../platform/jobs/job';
import type { LeadTables } from '../tables';

const KEPT_DAYS = 30;

/**
 * Each day has space of its own, and nothing is removed to make room, so a flood can push out no code. Page views
 * may fill half of it. The other half is for taps, at a few from each address, so it takes hundreds of addresses to fill.
 */
export const CODE_LIMITS = { perDay: 4000, perAddress: 100, perAddressWhenHalfFull: 3 };

export type ChatCode = Omit<LeadTables['chatCodes'], 'day'>;

export type KeepCode = (code: ChatCode, from: { address: string; isTap: boolean }) => Promise<void>;

const utcDay = (): string => new Date().toISOString().slice(0, 10);

/** The first day whose codes still hold. */
export const oldestKeptDay = (): string => addDays(utcDay(), -KEPT_DAYS);

function allowanceOf(taken: number, isTap: boolean): number {
  if (taken < CODE_LIMITS.perDay / 2) return CODE_LIMITS.perAddress;
  return isTap && taken < CODE_LIMITS.perDay ? CODE_LIMITS.perAddressWhenHalfFull : 0;
}

/** What one process knows of a day's space. */
interface Usage {
  day: string;
  taken: number;
  kept: Set<string>;
  /** How many codes each address has added, by taps and by views. */
  added: Map<string, number>;
}

const newDay = (day: string): Usage => ({ day, taken: 0, kept: new Set(), added: new Map() });

/** A code costs one query a day, however many visitors have it. Addresses are counted in memory, and never stored. */
export function createCodeKeeper(db: Db): KeepCode {
  let today = newDay(utcDay());

  return async (chatCode, { address, isTap }) => {
    if (today.day !== utcDay()) today = newDay(utcDay());
    const state = today;
    const { day, kept, added } = state;
    const adder = `${address} ${isTap}`;
    const before = added.get(adder) ?? 0;
    if (kept.has(chatCode.code) || before >= allowanceOf(Math.max(state.taken, kept.size), isTap)) return;
    kept.add(chatCode.code);
    added.set(adder, before + 1);
    try {
      // Replicas share the day's space, so the database has the last word on how much is taken.
      const { rows } = await sql<{ taken: number }>`
        with used as (select count(*)::int as taken from chat_codes where day = ${day}::date), stored as (
          insert into chat_codes (code, day, page, source, campaign)
          select ${chatCode.code}::text, ${day}::date, ${chatCode.page}::text, ${chatCode.source}::text, ${chatCode.campaign}::text
          from used where taken < ${CODE_LIMITS.perDay}::int
          on conflict do nothing returning code
        )
        select taken + (select count(*)::int from stored) as taken from used
      `.execute(db);
      state.taken = rows[0]?.taken ?? 0;
    } catch (error) {
      // The next visitor with this code tries again.
      kept.delete(chatCode.code);
      if (before === 0) added.delete(adder);
      throw error;
    }
  };
}

export const forgetChatCodes: Job = {
  name: 'forget-chat-codes',
  title: 'Forgetting the chat codes of over 30 days ago',
  dailyAt: 1,
  async run({ lowPriorityDb }) {
    await lowPriorityDb.deleteFrom('chatCodes').where('day', '<', oldestKeptDay()).execute();
  },
};
