import type { Buyer, LeadPage, Win } from '@parkota/api-contract';
import { keptKey } from '../../../../session/kept';
import type { Course } from './fields/course-fields';
import { FULL_PRICE, type FeeDraft } from './fields/fee-fields';
import type { PaymentDraft } from './fields/payment-fields';
import type { PlanRow } from './fields/plan';

export interface AdmitDraft {
  course: Course;
  fee: FeeDraft;
  /** Follows the price and the fee until someone changes it. */
  plan?: PlanRow[];
  /** There is none without a mode. Its amount is the first instalment's until someone changes it. */
  payment: Partial<PaymentDraft>;
  /** For one that is entered late. The plan and the first payment follow it. */
  admittedOn?: string;
  confirmedDay?: string;
  /** Folded away until it is asked for. */
  buyer?: Buyer;
  /** How many admissions the lead had when this was begun, or last refused. */
  seen: number;
  /** The win with no fee that this is to fill in. */
  bareId?: number;
}

const bareWinOf = ({ wins }: LeadPage): Win | undefined => wins.find(({ amount }) => amount === null);

/** What the lead last asked about is most likely what they bought. A second admission is never filled in for them. */
function likelyCourse(lead: LeadPage): Course {
  const { enquiries, wins } = lead;
  const bare = bareWinOf(lead);
  const asked = enquiries.flatMap(({ interests }) => interests)[0] ?? null;
  if (bare) return { interest: bare.interest ?? asked, batchId: bare.batchId };
  return { interest: wins.length > 0 ? null : asked, batchId: null };
}

// It outlives a reload and a dialog that is closed by mistake, as when the phone is used to look for a reference.
const keyOf = (leadId: number): string => keptKey(`admit:${leadId}`);

/** One that was kept is dropped if the lead has been admitted since, so that it is not sent a second time. */
export function readAdmitDraft(lead: LeadPage): AdmitDraft {
  const seen = lead.wins.length;
  const bareId = bareWinOf(lead)?.id;
  const kept: AdmitDraft | null = JSON.parse(sessionStorage.getItem(keyOf(lead.id)) ?? 'null');
  if (kept?.seen === seen && kept.bareId === bareId) return kept;
  return { course: likelyCourse(lead), fee: FULL_PRICE, payment: {}, seen, bareId };
}

export function storeAdmitDraft(leadId: number, draft: AdmitDraft | undefined): void {
  if (draft) sessionStorage.setItem(keyOf(leadId), JSON.stringify(draft));
  else sessionStorage.removeItem(keyOf(leadId));
}
