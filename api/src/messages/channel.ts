import type { ChannelHealth, ChannelName, LeadMessage } from '@parkota/api-contract';
import type { Expression, SqlBool } from 'kysely';
import type { LeadRow } from '../leads/tables';
import type { Context } from '../platform/context';
import type { Db } from '../platform/db/schema';
import type { Outcome } from './outcome';
import type { StoredDelivery } from './tables';

/** `db` may be a transaction. */
export type Site = Pick<Context, 'config' | 'db'>;

export interface ChannelSetup {
  /** Where it goes, in words for the owner. Null while the channel is off. */
  destination: string | null;
  warning?: string | null;
  /** What the channel knows that its deliveries do not show. */
  problem?: string | null;
  lastSentAt?: Date | null;
}

/** Each has a queue of its own, so that none holds up the one before it: to staff, to one lead, and to many. */
export type Lane = 'usual' | 'toLeads' | 'bulk';

export const laneOf = ({ messageId, isBulk }: Pick<StoredDelivery, 'messageId' | 'isBulk'>): Lane =>
  messageId === null ? 'usual' : isBulk ? 'bulk' : 'toLeads';

/** One way to send things out. To add one, write its file in `channels/`, and name it there and in `channelName`. */
export interface Channel {
  name: ChannelName;
  /** What the admin says of it. */
  words: ChannelHealth['words'];
  /** What the owner reads when its work fails. It has a job for each: `toLeads` if it carries messages to leads. */
  jobTitles: Partial<Record<Lane, string>>;
  timeoutSeconds: number;
  /** Everything goes through one server, so one success is a reason to try the whole backlog at once. */
  hasOneServer: boolean;
  /** Its sent deliveries are deleted after a week. */
  isShortLived?: true;
  /** Most sites never have it, so Notifications lists it only once it is set up. */
  isHiddenWhileOff?: true;

  /** No alert is queued for it otherwise. */
  isSetUp(site: Site): Promise<boolean>;
  describe(site: Site): Promise<ChannelSetup>;
  /** Reads what there is to say as it is now, and sends it. Undefined when there is no longer anything, or anyone. */
  send(context: Context, delivery: StoredDelivery): Promise<Outcome | undefined>;
  sendTest(context: Context, accountId: number): Promise<Outcome>;
  /** Runs in the transaction that marks the delivery as sent. */
  onSent?(transaction: Db, delivery: StoredDelivery): Promise<void>;
  /** For a channel that pauses or paces itself: nothing in this lane is tried meanwhile. */
  mustWait?(site: Site, lane: Lane): Promise<boolean>;
  /** For a channel that pauses itself: someone has asked for another try, or the site has started. */
  allowNextTry?(db: Db): Promise<void>;

  /** For a channel to staff: whether the row of `accounts` in hand has an address or a device of its own on it. */
  reachesAccount?: Expression<SqlBool>;
  /** For a channel with an inbox that the team shares: the ids of the accounts that are known to read it. */
  teamInboxReaders?(site: Site): Promise<number[]>;
  /** For a channel to another program, which gets each enquiry on its own and never a summary. */
  getsEveryEnquiry?: true;
}

/** How staff can write to a lead on a channel, whether the desk sends it or only opens their own program. */
export interface WayToLeads {
  /** What the desk's calls and a lead's history call it. */
  name: LeadMessage['channel'];
  addressOf(lead: Pick<LeadRow, 'id' | 'phone' | 'email'>): string | null;
  /** Why a lead without one is left out. */
  whenNoAddress: string;
  /** Unsubscribing stops offers on every channel. On this one it stops answers too. */
  endsOnUnsubscribing: boolean;
}
