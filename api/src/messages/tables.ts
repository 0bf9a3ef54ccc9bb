import type {
  Acknowledgement,
  ChannelName,
  ClassFacts,
  DeliveryKind,
  DeliveryState,
  LeadMessage,
  MessageTemplate,
} from '@parkota/api-contract';
import type { Generated, JSONColumnType, Selectable } from 'kysely';
import type { Mergeable } from '../leads/tables';
import type { BlockCause } from './mail/blocks';

/** What staff are told of one lead. */
export type AlertKind = Extract<DeliveryKind, 'enquiry' | 'assigned' | 'late' | 'reminder' | 'payment-claim'>;

/** How a booking stands, as its person is told. */
export type Told = ClassFacts & { isWaiting: boolean };

export interface MessageTables {
  /** What was said to a lead, or by them. */
  messages: Omit<LeadMessage, 'id' | 'createdAt'> &
    Mergeable & {
      id: Generated<number>;
      leadId: number;
      authorId: number | null;
      /** By which the other side knows it, such as a mail's Message-ID. */
      providerId: string | null;
      /** When their message reached the desk. Null if it needs no answer, or got one long ago. */
      awaitsSince: Date | null;
      /** It went to many leads at once, so it answers nobody's question. */
      isToMany: Generated<boolean>;
      /** Of what went through Meta's Cloud API: its id of our number, and of the person. */
      numberId: string | null;
      userId: string | null;
      createdAt: Generated<Date>;
    };
  /** What a message about fees is about. */
  feeMessages: {
    messageId: number;
    admissionId: number;
    /** Of a receipt. */
    paymentId: number | null;
    /** Of a reminder: what was unpaid up to this day. */
    dueOn: string | null;
    amount: number | null;
    /** Of an automatic reminder. Each is sent once for a due. */
    stage: 'before' | 'after' | null;
  };
  /** What a message about a booking said. It is not sent once that is untrue, or the class has begun. */
  bookingMessages: {
    messageId: number;
    bookingId: number;
    told: JSONColumnType<Told>;
    calendar: string | null;
    expiresAt: Date;
  };
  deliveries: {
    /** Also the id of the job that sends it. */
    id: Generated<string>;
    channel: ChannelName;
    kind: DeliveryKind;
    /** Whatever concerns a lead names one of its enquiries, and so follows a merge and goes with an erasure. */
    enquiryId: string | null;
    /** The day whose follow-ups it lists. */
    day: string | null;
    noticeId: number | null;
    /** Who on the staff it is for. With neither this nor `messageId`, it goes to the team's inbox. */
    accountId: number | null;
    /** Of a mail to a lead: its row of `mailRecipients`. */
    address: string | null;
    /** Of whatever goes to a lead. */
    messageId: number | null;
    isBulk: Generated<boolean>;
    /** The devices that have a push already. */
    reached: Generated<number[]>;
    state: Generated<DeliveryState>;
    attempts: Generated<number>;
    problem: string | null;
    attemptedAt: Date | null;
    createdAt: Generated<Date>;
  };
  summaryItems: { deliveryId: string; enquiryId: string; kind: AlertKind };
  /** A channel has a row once it has been tested. Mail always has one, for its pause and its pace. */
  channelStates: {
    channel: ChannelName;
    testedAt: Date | null;
    testProblem: string | null;
    pausedAt: Date | null;
    pausedUntil: Date | null;
    pauseReason: string | null;
    pauseCause: BlockCause | null;
    pacedUntil: Date | null;
    /** The owner's choice of pace. */
    perHour: number | null;
  };
  notices: {
    id: Generated<number>;
    key: string;
    title: string;
    text: string;
    path: string;
    isTrouble: boolean;
    isDismissed: Generated<boolean>;
    createdAt: Generated<Date>;
  };
  /** A browser's subscription to pushes. */
  devices: {
    id: Generated<number>;
    accountId: number;
    /** Whatever ends the account's logins, as for a lost phone, ends its pushes too. */
    loginGeneration: number;
    name: string;
    endpoint: string;
    p256dh: string;
    auth: string;
    /** Its push service has ended the subscription. The row stays, so that it can be renewed. */
    expiredAt: Date | null;
    renewalKey: Generated<string>;
    lastSentAt: Date | null;
    problem: string | null;
  };
  /** At most one row. */
  mailSettings: {
    isOnly: Generated<boolean>;
    host: string;
    port: number;
    username: string | null;
    password: string | null;
    sender: string;
    recipients: string[];
  };
  /** Each address of a lead that has been mailed, in lower case. */
  mailRecipients: {
    address: string;
    /** The same for all the spellings that reach one inbox. */
    mailbox: string;
    token: Generated<string>;
    isStopped: Generated<boolean>;
    acknowledgedAt: Date | null;
  };
  messageTemplates: Omit<MessageTemplate, 'id'> & { id: Generated<number> };
  /** One row. */
  acknowledgement: Acknowledgement;
}

export type StoredDelivery = Selectable<MessageTables['deliveries']>;
export type StoredDevice = Selectable<MessageTables['devices']>;
