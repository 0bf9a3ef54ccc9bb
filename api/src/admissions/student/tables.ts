import type { Generated, GeneratedAlways } from 'kysely';

export interface StudentTables {
  /** "I have paid". None of these is money: confirming one records a payment. */
  paymentClaims: {
    id: Generated<number>;
    admissionId: number;
    amount: number;
    reference: string;
    /** As in `payments`. */
    referenceKey: GeneratedAlways<string>;
    paidOn: string;
    status: Generated<'waiting' | 'confirmed' | 'declined'>;
    createdAt: Generated<Date>;
  };
}

declare module '../../platform/outbox/events' {
  interface Events {
    /** A student said on their own page that they have paid. */
    'payment-claimed': { leadId: number };
  }
}
