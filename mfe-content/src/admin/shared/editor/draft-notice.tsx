import type { ApiError } from '@parkota/api-contract/client';
import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Hint } from '../form/notes';
import { describeUnread, type Editing } from './editing';

interface DraftNoticeProps<Stored> {
  editing: Editing<Stored>;
  /** From `useDraft`. */
  failure: ApiError | undefined;
  /** What to say once all is saved. */
  standing: string;
}

/** Says whether what was typed is in the draft. */
export function DraftNotice<Stored>({ editing, failure, standing }: DraftNoticeProps<Stored>): ReactNode {
  const { conflicts, isChanged, unread } = editing.state;
  if (conflicts.length > 0) {
    return (
      <Notice tone="error">
        <a href="#conflicts">Someone else has changed the same fields. Choose what to keep.</a>
      </Notice>
    );
  }
  if (failure) return <Notice tone="error">The draft is not saved. {failure.message}</Notice>;
  const saved = isChanged ? 'Saving the draft...' : standing;
  return <Hint role="status">{unread?.length ? describeUnread(unread) : saved}</Hint>;
}
