import type { Enquiry, SplitPreview } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Loaded } from '../../../shared/ui/states';
import { useInboxAddress } from '../url-state';
import type { Fact } from './enquiry-facts';
import { ForeseenLead } from './foreseen-lead';

const factsOf = ({ notes }: SplitPreview['moving']): Fact[] => [['Notes', notes > 0 && notes]];

export function MoveDialog({
  enquiry: { id },
  onClose,
}: {
  enquiry: Enquiry;
  onClose: () => void;
}): ReactNode {
  const { go } = useInboxAddress();
  const query = useRead('GET /api/enquiries/{id}/split', { params: { id } });

  async function move(): Promise<void> {
    go({ lead: (await call('POST /api/enquiries/{id}/split', { params: { id } })).id });
  }
  return (
    <FormDialog title="Move this enquiry?" action="Move" onSubmit={move} onClose={onClose}>
      {() => (
        <Loaded query={query}>
          {({ moving, staying }) => (
            <>
              <ForeseenLead title="The lead with this enquiry" lead={moving} more={factsOf(moving)} />
              <ForeseenLead title="The lead that stays" lead={staying} more={factsOf(staying)} />
            </>
          )}
        </Loaded>
      )}
    </FormDialog>
  );
}
