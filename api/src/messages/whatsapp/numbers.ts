import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';

/** A number of ours that the owner has connected, as a source of kind `whatsapp`. */
export interface OwnNumber {
  id: number;
  name: string;
  appSecret: string;
  accessToken: string;
  phoneNumberId: string;
  businessAccountId: string;
}

export const NOT_CONNECTED = 'WhatsApp is not connected. The owner can do that under Lead sources.';

/** The newest first. */
export function listNumbers(db: Db): Promise<OwnNumber[]> {
  return db
    .selectFrom('sources')
    .select(['id', 'name', 'appSecret', 'accessToken', 'phoneNumberId', 'businessAccountId'])
    .where('kind', '=', 'whatsapp')
    .$narrowType<OwnNumber>()
    .orderBy('id', 'desc')
    .execute();
}

export async function findNumber(db: Db, numberId: string | null): Promise<OwnNumber | undefined> {
  return (await listNumbers(db)).find(({ phoneNumberId }) => phoneNumberId === numberId);
}

/** A second source for one number would hide the first, whose token would then be changed in vain. */
export async function refuseIfConnected(db: Db, numberId: string, sourceId?: number): Promise<void> {
  const known = await findNumber(db, numberId);
  if (known && known.id !== sourceId)
    throw new HttpError(
      409,
      `This number is connected already, as “${known.name}”. You can change its token on that card.`,
    );
}

/** Templates belong to its account, and go from it. */
export async function requireNewestNumber(db: Db): Promise<OwnNumber> {
  const [newest] = await listNumbers(db);
  if (!newest) throw new HttpError(409, NOT_CONNECTED);
  return newest;
}
