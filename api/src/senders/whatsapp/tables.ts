import type { MessageFile } from '@parkota/api-contract';
import type { Generated, Selectable } from 'kysely';
import type { Report } from '../../messages/whatsapp/statuses';
import type { Person } from '../../messages/whatsapp/tables';

/** The ad or the post from which a chat was opened. */
export interface Referral {
  isAd: boolean;
  id: string;
  headline: string;
  url: string;
  clickId: string;
}

/** What a person wrote, or (as an `echo`) what staff wrote in the WhatsApp Business app. */
export interface Said {
  kind: 'message' | 'echo';
  providerId: string;
  /** Of their profile. */
  name: string;
  text: string;
  file?: Pick<MessageFile, 'kind' | 'name'> & { mediaId: string };
  /** Meta's id of the message that it quotes or reacts to. */
  answers?: string;
  referral?: Referral;
  /** A reaction or a notice, which begins no lead. */
  isAside?: boolean;
}

export type Content = Said | ({ kind: 'status' } & Report) | { kind: 'preference'; isStopped: boolean };

export interface Update extends Person {
  numberId: string;
  content: Content;
  happenedAt: Date;
}

export interface WhatsappUpdateTables {
  /** What Meta has been thanked for, and is in no thread yet. */
  whatsappUpdates: Update & {
    id: Generated<string>;
    /** It has no job: it waits for its number to be connected, or for its person to become a lead. */
    isParked: Generated<boolean>;
    createdAt: Generated<Date>;
    /** The order in which they came. */
    serial: Generated<number>;
  };
}

export type StoredUpdate = Selectable<WhatsappUpdateTables['whatsappUpdates']>;
