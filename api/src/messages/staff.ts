import type { ChannelName, Role } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import type { Channel } from './channel';
import { CHANNELS } from './channels';
import type { StoredDelivery } from './tables';

export interface StaffMember {
  id: number;
  role: Role;
  isAway: boolean;
  /** Those on which they have an address or a device of their own. */
  channels: ChannelName[];
}

/** One way to one inbox or one person's devices. Without an account, it leads to the team's inbox. */
export type Way = Pick<StoredDelivery, 'channel' | 'accountId'>;

/** Those who can open a lead. */
export function listStaff(db: Db): Promise<StaffMember[]> {
  const names = Object.values(CHANNELS).flatMap(({ name, reachesAccount }) =>
    reachesAccount ? sql`case when ${reachesAccount} then ${name}::text end` : [],
  );
  return db
    .selectFrom('accounts')
    .select(['id', 'role', 'isAway'])
    .select(sql<ChannelName[]>`array_remove(array[${sql.join(names)}], null)`.as('channels'))
    .where('role', 'in', ['owner', 'counsellor'])
    .execute();
}

export const hasTeamInbox = (channel: Channel): boolean => 'teamInboxReaders' in channel;

export const teamWay = ({ name }: Channel): Way => ({ channel: name, accountId: null });

export function ownWays(person: StaffMember, channels: Channel[]): Way[] {
  return channels
    .filter(({ name }) => person.channels.includes(name))
    .map(({ name }) => ({ channel: name, accountId: person.id }));
}

/** An owner who has given no address of their own reads the team's inbox. */
export function waysToReach(person: StaffMember, channels: Channel[]): Way[] {
  const shared = channels.filter(
    (channel) => person.role === 'owner' && hasTeamInbox(channel) && !person.channels.includes(channel.name),
  );
  return [...ownWays(person, channels), ...shared.map(teamWay)];
}

export function waysToOwners(staff: StaffMember[], channels: Channel[]): Way[] {
  return staff.filter(({ role }) => role === 'owner').flatMap((owner) => waysToReach(owner, channels));
}
