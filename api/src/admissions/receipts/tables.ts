import type { Billing, Buyer, PaymentMode } from '@parkota/api-contract';
import type { Palette } from '@parkota/api-contract/rules/colours';
import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Tax, TaxTerms } from './tax';

/** One line of an earlier receipt. */
export interface Citation {
  number: string;
  issuedOn: string;
  line: number;
  /** Only where the credit note is made out to another name. */
  issuedTo?: string;
}

export interface ReceiptLine extends Tax, TaxTerms {
  description: string;
  serviceCode: string | null;
  /** In paise, tax included. */
  total: number;
  /** What a credit note's line gives back. Null for money that never had a receipt. */
  cites: Citation | null;
}

export interface Parties {
  seller: Pick<Billing, 'legalName' | 'address' | 'gstin'>;
  buyer: Buyer;
  /** A state's code. Null without a GSTIN. */
  placeOfSupply: string | null;
}

/** All that is printed, copied as it was at the time. */
export interface ReceiptFacts extends Parties {
  lines: ReceiptLine[];
  mode: PaymentMode | null;
  reference: string | null;
  /** Of a reversal: the number of the receipt or credit note of the entry that it undoes. */
  cancels: string | null;
  /** In rupees, after this entry. */
  balance: number | null;
  palette: Palette;
}

export interface ReceiptTables {
  /** No row until the owner saves it. */
  billing: Billing & { isOnly: Generated<boolean> };
  buyers: Buyer & { admissionId: number };
  /** Copies in base64, since the uploaded file may be removed. */
  receiptLogos: { key: string; png: string };
  /** With the sums of its lines. The database refuses to change or delete one. */
  receipts: Tax & {
    paymentId: number;
    kind: 'receipt' | 'credit-note';
    /** The year of the April in which it begins. */
    financialYear: number;
    serial: number;
    number: string;
    issuedOn: string;
    logoKey: string | null;
    facts: ColumnType<ReceiptFacts, string, never>;
  };
}

export type Receipt = Selectable<ReceiptTables['receipts']>;
