import type { Account, OwnDesk } from '@parkota/api-contract';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import { readOwnDesk } from './desk-settings';

/** Someone on the staff, with what the owner allows them. Nothing loads a lead without one. */
export type Viewer = Account & Omit<OwnDesk, 'isAway'>;

/** For what the site does by itself. */
export type Actor = Viewer | 'system';

const EVERYTHING = { mayExport: true, seesAllLeads: true, seesResults: true, seesAllResults: true };

export async function viewerOf(db: Db, account: Account): Promise<Viewer> {
  return { ...account, ...(account.role === 'owner' ? EVERYTHING : await readOwnDesk(db, account)) };
}

export function mayOpen(actor: Actor, lead: { assigneeId: number | null }): boolean {
  return actor === 'system' || actor.seesAllLeads || lead.assigneeId === actor.id;
}

export function notTheirs(): HttpError {
  return new HttpError(403, 'This lead is not assigned to you. Ask the owner.');
}

export async function exporterOf(db: Db, account: Account): Promise<Viewer> {
  const viewer = await viewerOf(db, account);
  if (!viewer.mayExport) throw new HttpError(403, 'Only the owner can export leads.');
  return viewer;
}
