import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { Confirm } from '../../../../shared/ui/confirm';
import type { ChangeProps } from './props';

export function CombineDialog({ admission: { id, duplicateOf, paid }, onClose }: ChangeProps): ReactNode {
  const request = { params: { id: duplicateOf ?? id }, body: { otherId: id } };
  return (
    <Confirm
      title="Make them one admission?"
      action="Make them one"
      onConfirm={() => call('POST /api/admissions/{id}/combine', request)}
      onClose={onClose}
    >
      The earlier admission stays, with its fee and its plan, and this one is cancelled.
      {paid > 0 && ` The ${formatRupees(paid)} that was paid for this one counts towards it.`}
    </Confirm>
  );
}
