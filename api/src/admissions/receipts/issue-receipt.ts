import type { Billing, Buyer } from '@parkota/api-contract';
import { paletteOf } from '@parkota/api-contract/rules/colours';
import { stateOfGstin } from '@parkota/api-contract/rules/gst';
import { sql, type SqlBool } from 'kysely';
import { readSettings } from '../../content/site/settings';
import { STAND_IN } from '../../leads/names';
import type { Db } from '../../platform/db/schema';
import type { Storage } from '../../platform/storage/storage';
import { describeSale, type SaleDescription } from '../describe-sale';
import type { PaymentRow } from '../tables';
import { readBilling } from './billing';
import { NO_BUYER, readBuyers } from './buyers';
import { creditLines } from './credit-lines';
import { keepLogo } from './keep-logo';
import { takeNumber } from './numbers';
import { inOrderOfCredit, linesFor, requireAddress } from './parties';
import type { Parties, Receipt, ReceiptFacts, ReceiptLine } from './tables';
import { sumOf, taxIn, taxOf } from './tax';

type Contents = Parties & Pick<ReceiptFacts, 'lines'>;

/** A lead without a name goes by a phone number, an email address or a sender's stand-in. */
const NOT_A_NAME = new RegExp(`${STAND_IN}|(\\d[ -]?){8}`, 'iu');

/** A class in a room is supplied where it is held, unless the buyer is registered. */
function placeOfSupplyOf(ownState: string, buyer: Buyer, sale: SaleDescription): string {
  return ((buyer.gstin || sale.isService || sale.isOnline) && buyer.state) || ownState;
}

function charge(billing: Billing, buyer: Buyer, sale: SaleDescription, total: number): Contents {
  const { legalName, address, gstin } = billing;
  const ownState = gstin && stateOfGstin(gstin);
  const placeOfSupply = ownState && placeOfSupplyOf(ownState, buyer, sale);
  const terms = { rate: gstin ? billing.taxRate : 0, isInterState: placeOfSupply !== ownState };
  const line: ReceiptLine = {
    ...terms,
    ...taxIn(total, terms),
    description: [sale.title || 'Fees', sale.batch].filter(Boolean).join(' · '),
    serviceCode: gstin && (sale.isService ? billing.servicesCode : billing.trainingCode),
    total,
    cites: null,
  };
  return { seller: { legalName, address, gstin }, buyer, placeOfSupply, lines: [line] };
}

/** A credit note is between the same parties as the invoice that it cites, whatever the settings are now. */
function credit(earlier: Receipt[], fresh: Contents, entry: PaymentRow): Contents {
  const lines = creditLines(earlier, sumOf(fresh.lines, 'total'), fresh.lines[0]?.description ?? '');
  const cited = earlier.filter(({ number }) => lines.some(({ cites }) => cites?.number === number));
  const original = cited.find(({ facts }) => facts.seller.gstin) ?? cited[0];
  const untaxed = { ...fresh, seller: { ...fresh.seller, gstin: null }, placeOfSupply: null };
  const parties = original?.facts ?? untaxed;
  return { ...parties, lines: linesFor(parties, lines, earlier, entry) };
}

/** Newest first, with those of any duplicate admission whose money was moved to this one. */
function receiptsOf(transaction: Db, admissionId: number): Promise<Receipt[]> {
  return transaction
    .selectFrom('receipts')
    .innerJoin('payments', 'payments.id', 'paymentId')
    .selectAll('receipts')
    .where(
      sql<SqlBool>`admission_id in (
        with recursive joined (id) as (
          select ${admissionId}::int
          union select other_admission_id from payments join joined on joined.id = admission_id where kind = 'transfer-in'
        ) select id from joined
      )`,
    )
    .orderBy('paymentId', 'desc')
    .execute();
}

/**
 * Gives an entry of the ledger its receipt or credit note. A receipt is never withdrawn:
 * reversing a payment issues a credit note, and reversing a refund issues a receipt. Opening balances and transfers
 * get none. Call it last in the entry's own transaction, with the admission locked.
 */
export async function issueReceipt(transaction: Db, storage: Storage, entry: PaymentRow): Promise<void> {
  if (entry.collected === 0 && entry.refunded === 0) return;
  const { name, ...admission } = await transaction
    .selectFrom('admissions')
    .leftJoin('leads', 'leads.id', 'admissions.leadId')
    .select(['interest', 'batchId', 'balance', 'name'])
    .where('admissions.id', '=', entry.admissionId)
    .executeTakeFirstOrThrow();
  const given = (await readBuyers(transaction, [entry.admissionId])).get(entry.admissionId) ?? NO_BUYER;
  const buyer = { ...given, name: given.name || (name && !NOT_A_NAME.test(name) ? name : '') };
  const sale = await describeSale(transaction, admission);
  const fresh = charge(await readBilling(transaction), buyer, sale, entry.amount * 100);
  if (entry.kind === 'payment') requireAddress(fresh, fresh.lines);

  const earlier = entry.kind === 'payment' ? [] : await receiptsOf(transaction, entry.admissionId);
  const reversed = earlier.find(({ paymentId }) => paymentId === entry.reversesId);
  const kind = entry.paidChange > 0 ? 'receipt' : 'credit-note';
  const contents =
    kind === 'credit-note'
      ? credit(inOrderOfCredit(earlier, entry, reversed), fresh, entry)
      : (reversed?.facts ?? fresh);

  const { colours } = await readSettings(transaction);
  const logoKey = await keepLogo(transaction, storage);
  const facts: ReceiptFacts = {
    ...contents,
    mode: reversed ? null : entry.mode,
    reference: reversed ? null : entry.reference,
    cancels: reversed?.number ?? null,
    balance: admission.balance,
    palette: paletteOf(colours),
  };
  const numbered = await takeNumber(transaction, kind, entry.paidOn);
  await transaction
    .insertInto('receipts')
    .values({
      ...numbered,
      paymentId: entry.id,
      kind,
      issuedOn: entry.paidOn,
      ...taxOf(facts.lines),
      logoKey,
      facts: JSON.stringify(facts),
    })
    .execute();
}
