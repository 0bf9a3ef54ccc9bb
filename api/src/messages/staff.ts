import type { Role } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../platform/db/schema';
import type { StoredDelivery } from './tables';

export interface StaffMember {
  id: number;
  role: Role;
  email: string | null;
  isAway: boolean;
  hasDevice: boolean;
}

/** One way to one inbox or one person's devices. */
export type Way = Pick<StoredDelivery, 'channel' | 'accountId'>;

export const TEAM_MAIL: Way = { channel: 'mail', accountId: null };

/** Those who can open a lead. */
export function listStaff(db: Db): Promise<StaffMember[]> {
  return db
    .selectFrom('accounts')
    .select(['id', 'role', 'email', 'isAway'])
    .select(
      sql<boolean>`exists (
        select from devices where account_id = accounts.id and login_generation = accounts.login_generation
      )`.as('hasDevice'),
    )
    .where('role', 'in', ['owner', 'counsellor'])
    .execute();
}

export function pushTo({ id, hasDevice }: StaffMember): Way[] {
  return hasDevice ? [{ channel: 'push', accountId: id }] : [];
}

export function mailTo({ id, email }: StaffMember): Way[] {
  return email ? [{ channel: 'mail', accountId: id }] : [];
}

/** An owner who has given no email of their own reads the team's. */
export function waysToReach(person: StaffMember): Way[] {
  return [...pushTo(person), ...(person.role === 'owner' && !person.email ? [TEAM_MAIL] : mailTo(person))];
}
