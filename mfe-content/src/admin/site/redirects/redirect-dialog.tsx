import type { Redirect, WaitingPage } from '@parkota/api-contract';
import { TextField } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { FormDialog } from '../../shared/ui/form-dialog';
import { readable } from './readable';

const ADDRESS = { required: true, autoCapitalize: 'none', spellCheck: false, inputMode: 'url' } as const;

/** What the dialog is opened for: an address, perhaps with the draft that has it, or a redirect to change. */
export interface RedirectSubject {
  from: string;
  draft?: WaitingPage;
  stored?: Redirect;
}

/** For a missing address, the page that its words find is offered as where it should lead. */
export function RedirectDialog({
  from,
  draft,
  stored,
  onClose,
}: RedirectSubject & { onClose: () => void }): ReactNode {
  const listId = useId();
  const q = readable(from)
    .replace(/\.\w+$/, '')
    .replace(/^.*\//, '')
    .slice(0, 100);
  const found = useRead('GET /api/search', { query: { q }, enabled: q !== '' }).data;
  const likely = found?.items ?? [];
  const [typed, setTyped] = useState(stored && readable(stored.to));
  const best = found?.isPartial ? undefined : likely[0];

  return (
    <FormDialog
      title={stored ? 'Change this redirect' : 'Add a redirect'}
      action={stored ? 'Save' : 'Add redirect'}
      onClose={onClose}
      onSubmit={({ from: old = '', to = '' }) =>
        stored
          ? call('PUT /api/redirects/{id}', { params: { id: stored.id }, body: { to } })
          : call('POST /api/redirects', { body: { from: old, to, replacesDraft: Boolean(draft) } })
      }
    >
      {(faults) => (
        <>
          <TextField
            {...ADDRESS}
            label="Old address"
            hint={
              draft
                ? `The draft “${draft.title}” has it now, and will go to the bin.`
                : 'Such as /old-page, or /old/* for all that is below /old'
            }
            readOnly={Boolean(draft ?? stored)}
            name="from"
            defaultValue={readable(from)}
            error={faults.from}
          />
          <TextField
            {...ADDRESS}
            label="New address"
            hint={
              typed === undefined && best
                ? `A guess: “${best.title}”`
                : 'Such as /courses, or a page of another site'
            }
            name="to"
            list={listId}
            value={typed ?? readable(best?.path ?? '')}
            onChange={({ target }) => setTyped(target.value)}
            error={faults.to}
          />
          <datalist id={listId}>
            {likely.map(({ path, title }) => (
              <option key={path} value={readable(path)}>
                {title}
              </option>
            ))}
          </datalist>
        </>
      )}
    </FormDialog>
  );
}
