// What is typed about a lead outlives a reload, an expired login, and a phone that drops the tab during a call.
import { keptKey } from '../../../../session/kept';
import type { Draft } from '../change-fields';

const keyOf = (leadId: number): string => keptKey(`lead:${leadId}`);

export function readDraft(leadId: number): Draft {
  const draft: Draft = JSON.parse(sessionStorage.getItem(keyOf(leadId)) ?? '{}');
  return draft;
}

export function storeDraft(leadId: number, draft: Draft): void {
  if (Object.keys(draft).length > 0) sessionStorage.setItem(keyOf(leadId), JSON.stringify(draft));
  else sessionStorage.removeItem(keyOf(leadId));
}
