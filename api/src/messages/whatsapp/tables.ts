import type { Generated, JSONColumnType } from 'kysely';

/** Someone on WhatsApp. Meta may give only one of the two. */
export interface Person {
  phone: string | null;
  userId: string | null;
}

export type ReportedStatus = 'sent' | 'delivered' | 'read' | 'failed';

export interface MetaError {
  code: number;
  words: string;
}

/** A template that Meta has approved, and that the desk can fill. */
export interface ApprovedTemplate {
  name: string;
  language: string;
  isOffer: boolean;
  takesFile: boolean;
  header: string;
  body: string;
  footer: string;
}

export interface FilledTemplate extends Pick<ApprovedTemplate, 'name' | 'language'> {
  /** Each blank's name, as Meta knows it, with its value. */
  header: [blank: string, value: string][];
  body: [blank: string, value: string][];
}

/** Meta fetches a public file from its link. A receipt is private, so it is drawn and uploaded as the message leaves. */
export type Attachment = { name: string } & ({ link: string } | { paymentId: number });

export interface WhatsappTables {
  /** How a message is to go through the Cloud API, and what is known of its latest try. */
  whatsappSends: {
    messageId: number;
    template: FilledTemplate | null;
    attachment: Attachment | null;
    /** Comes back in Meta's statuses, as `biz_opaque_callback_data`. */
    reference: string | null;
    /** Committed before Meta is called, and cleared only when the try is known to have failed. */
    mayHaveLeft: Generated<boolean>;
    triedAt: Date | null;
    errorCode: number | null;
  };
  /** Statuses that came before we knew their message's id. */
  earlyStatuses: {
    providerId: string;
    status: ReportedStatus;
    error: MetaError | null;
    createdAt: Generated<Date>;
  };
  /** A person's latest wish about offers. `contact` is a phone, or Meta's id of them. */
  whatsappStops: { contact: string; isStopped: boolean; decidedAt: Date };
  /** Meta's last answer, so that a template can be chosen during an outage. */
  whatsappTemplates: {
    businessAccountId: string;
    templates: JSONColumnType<ApprovedTemplate[]>;
    fetchedAt: Date;
  };
  /** A file that came in a message. A row without a message is a stored file that waits to be removed. */
  messageFiles: {
    /** Also the id of the job that fetches it. */
    id: Generated<string>;
    messageId: number | null;
    mediaId: string;
    /** Null until it is stored. */
    type: string | null;
    bytes: number | null;
  };
}
