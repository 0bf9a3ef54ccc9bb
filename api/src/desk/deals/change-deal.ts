import type { DealChange } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { recordHistory } from '../../leads/history';
import { dealLinesOf } from '../../leads/deals/deal-lines';
import { lockLead } from '../../leads/load-leads';
import { changeState } from '../../leads/state/change-state';
import { summariseSearch } from '../../leads/summarise-leads';
import type { Viewer } from '../../leads/viewer';
import type { Db } from '../../platform/db/schema';
import { HttpError } from '../../platform/http/errors';

function changedMeanwhile(what: string, now: string | null): HttpError {
  const became = now === null ? 'been cleared' : `become ${now}`;
  return new HttpError(
    409,
    `The ${what} has ${became} since you saw it, so nothing was saved. Save again to replace it.`,
  );
}

/** A company that staff have set or cleared stays, whatever later enquiries say. */
export async function changeDeal(
  transaction: Db,
  id: number,
  change: DealChange,
  viewer: Viewer,
): Promise<void> {
  const lead = await lockLead(transaction, id, viewer);
  const { company = lead.company, expectedValue = lead.expectedValue } = change;
  const seen = { ...lead, ...change.basedOn };
  const isNewCompany = (company || null) !== lead.company;
  if (isNewCompany && seen.company !== lead.company) throw changedMeanwhile('company', lead.company);
  if (expectedValue !== lead.expectedValue && seen.expectedValue !== lead.expectedValue)
    throw changedMeanwhile(
      'expected value',
      lead.expectedValue === null ? null : formatRupees(lead.expectedValue),
    );

  const state = { id, expectedValue, ...(isNewCompany && { chosenCompany: company ?? '' }) };
  await changeState(transaction, [state], { cause: 'staff' });
  await recordHistory(transaction, viewer, dealLinesOf(lead, state));
  if (isNewCompany) await summariseSearch(transaction, [id]);
}
