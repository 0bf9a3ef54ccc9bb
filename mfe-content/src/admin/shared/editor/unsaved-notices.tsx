import { Actions, Button, cutText, Notice } from '@parkota/kit';
import { isSame, leavesOf } from '@parkota/contract/documents';
import type { ReactNode } from 'react';
import { valueAt } from '../form/schema';
import { wordsOf } from '../form/summary';
import { Moment } from '../ui/moment';
import type { Editing } from './editing';

export function UnsavedNotices<Stored>({ editing }: { editing: Editing<Stored> }): ReactNode {
  const { recovered, others, isKept, isChanged, wasMade } = editing.state;
  return (
    <>
      {!isKept && (
        <Notice tone="error">
          This browser has no room to keep your changes. Save before you close the tab.
        </Notice>
      )}
      {wasMade && (
        <Notice tone="info">
          <p>This was saved, although no answer came. If you save again, you change it.</p>
          <Button $look="quiet" onClick={() => editing.startAnother()}>
            Start another
          </Button>
        </Notice>
      )}
      {recovered && (
        <Notice tone="info">
          <p>
            {isChanged && 'Your unsaved changes are back. '}
            {recovered.length > 0 && `A browser keeps no files, so choose ${recovered.join(' and ')} again.`}
          </p>
          {isChanged && (
            <Button $look="quiet" onClick={() => editing.setAside()}>
              Set them aside
            </Button>
          )}
        </Notice>
      )}
      {others.map((work) => {
        const changed = [...leavesOf(editing.subject.schema, work.data)].find(
          ({ path, value }) => !isSame(value, valueAt(work.base, path)),
        );
        const words = changed && cutText(wordsOf(changed.schema, changed.value), 60);
        return (
          <Notice key={work.key} tone="info">
            <p style={{ overflowWrap: 'anywhere' }}>
              Changes that you made on <Moment at={work.keptAt} />, here or in another tab, are not saved
              {words ? `: “${words}”` : '.'}
            </p>
            <Actions>
              <Button $look="quiet" onClick={() => editing.bringBack(work)}>
                Bring them back
              </Button>
              <Button $look="quiet" onClick={() => editing.discardOther(work)}>
                Discard them
              </Button>
            </Actions>
          </Notice>
        );
      })}
    </>
  );
}
