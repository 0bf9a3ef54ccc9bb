import { TRAP_FIELD } from '@parkota/api-contract/rules/enquiry';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { visuallyHidden } from '../tokens';

const Unseen = styled.label`
  ${visuallyHidden}
`;

/** A password manager that filled it would turn a real enquiry into spam, and each has its own way to be told. */
export function SpamTrap({ label }: { label: string }): ReactNode {
  return (
    <Unseen aria-hidden>
      {label}
      <input
        name={TRAP_FIELD}
        tabIndex={-1}
        autoComplete="off"
        data-1p-ignore
        data-bwignore
        data-lpignore
        data-protonpass-ignore
        data-form-type="other"
      />
    </Unseen>
  );
}
