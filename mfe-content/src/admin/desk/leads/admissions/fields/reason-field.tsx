import { FEE_LIMITS } from '@parkota/api-contract/rules/fees';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { Faults } from './rupees-field';

/** Its form reads it as `reason`. */
export function ReasonField({ faults }: { faults: Faults }): ReactNode {
  return (
    <TextField
      label="Reason"
      name="reason"
      autoComplete="off"
      maxLength={FEE_LIMITS.reason}
      error={faults.reason}
    />
  );
}
