import { useHost } from '@parkota/contract/host';
import { Band, Notice, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import { LAYOUT_WORDS } from '../words';

/** A visitor without scripts must learn what became of their enquiry, even when its form is no longer there. */
export function PostedFormNotice(): ReactNode {
  const { formResult } = useHost();
  const { sent, goBack, unsent, tooLong } = useWords(LAYOUT_WORDS);
  if (formResult?.formId !== '') return null;
  return (
    <Band>
      {formResult.status < 300 ? (
        <Notice tone="success">{sent}</Notice>
      ) : (
        <Notice tone="error">
          {(formResult.status === 413 ? tooLong : unsent) || formResult.message} {goBack}
        </Notice>
      )}
    </Band>
  );
}
