// Mail to leads goes at a steady pace, after a few at once. `pacedUntil` is when the next of many may go, for all
// replicas. A mail to one lead may go a few turns ahead of that, and mail to staff never waits.
import { unescape } from 'node:querystring';
import type { MailSettings } from '@parkota/api-contract';
import { mailProviderOf } from '@parkota/api-contract/rules/mail-providers';
import { sql, type RawBuilder, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';
import type { Lane } from '../channel';

type Pace = MailSettings['pace'];

export const gapSecondsOf = ({ perHour }: Pace): number => 3600 / perHour;

const turns = (pace: Pace, count: number): RawBuilder<unknown> =>
  sql`make_interval(secs => ${count * gapSecondsOf(pace)})`;

/** A minute's worth, and at least five. */
const atOnce = ({ perHour }: Pace): number => Math.max(5, Math.floor(perHour / 60));

export async function readPace(db: Db, smtpUrl = ''): Promise<Pace> {
  const url = URL.parse(smtpUrl);
  const { perHour, perDay } = mailProviderOf(url?.hostname ?? '', unescape(url?.username ?? ''));
  const chosen = await db
    .selectFrom('channelStates')
    .select('perHour')
    .where('channel', '=', 'mail')
    .executeTakeFirstOrThrow();
  return { perHour: chosen.perHour ?? perHour, perDay, isChosen: chosen.perHour !== null };
}

function isTurn(pace: Pace, lane: Lane): RawBuilder<SqlBool> {
  const ahead = turns(pace, lane === 'bulk' ? 0 : atOnce(pace));
  const hasRoom =
    lane === 'bulk' && pace.perDay !== null
      ? sql`(
          select count(*) from deliveries
          where deliveries.channel = 'mail' and state = 'sent' and attempted_at > now() - interval '1 day'
        ) < ${pace.perDay}`
      : sql`true`;
  return sql`channel = 'mail' and (paced_until is null or paced_until <= now() + ${ahead}) and ${hasRoom}`;
}

export async function hasTurn(db: Db, pace: Pace, lane: Lane): Promise<boolean> {
  return Boolean(
    await db.selectFrom('channelStates').select('channel').where(isTurn(pace, lane)).executeTakeFirst(),
  );
}

/** False when another mail has had it. */
export async function takeTurn(db: Db, pace: Pace, lane: Lane): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('channelStates')
    .set({
      pacedUntil: sql`greatest(paced_until, now() - ${turns(pace, atOnce(pace) - 0.5)}) + ${turns(pace, 1)}`,
    })
    .where(isTurn(pace, lane))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** A wait that the old pace set does not outlast it. */
export async function choosePace(db: Db, perHour: number | null): Promise<void> {
  await db
    .updateTable('channelStates')
    .set({ perHour, pacedUntil: sql`case when paced_until > now() then now() else paced_until end` })
    .where('channel', '=', 'mail')
    .execute();
}
