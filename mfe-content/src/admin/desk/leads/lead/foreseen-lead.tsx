import type { MergePreview } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { When } from '../when';
import { inWords } from '../../../shared/ui/words';
import { formatPhone } from '../words';
import { Facts, type Fact } from './enquiry-facts';

/** A lead as it will be, once a merge or a move is confirmed. */
export function ForeseenLead({
  title,
  lead,
  more = [],
}: {
  title: string;
  lead: MergePreview;
  more?: Fact[];
}): ReactNode {
  return (
    <Stack $gap={6} role="status" aria-label={title}>
      <strong>{title}</strong>
      <Facts
        facts={[
          ['Name', lead.name],
          ['Status', inWords(lead.status) + (lead.doNotContact ? ', do not contact' : '')],
          ['Phone', lead.phone && formatPhone(lead.phone)],
          ['Email', lead.email],
          ['Also', lead.otherContacts.map(formatPhone).join(', ')],
          ['Assigned to', lead.assigneeName],
          ['Follow-up', lead.followUpAt && <When at={lead.followUpAt} />],
          [
            'Admissions',
            lead.wins
              .map(({ amount }) => (amount === null ? 'No amount yet' : formatRupees(amount)))
              .join(', '),
          ],
          ...more,
        ]}
      />
    </Stack>
  );
}
