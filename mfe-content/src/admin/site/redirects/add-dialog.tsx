import { TextField } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { FormDialog } from '../../shared/ui/form-dialog';
import { readable } from './readable';

const ADDRESS = { required: true, autoCapitalize: 'none', spellCheck: false, inputMode: 'url' } as const;

/** For a missing address, the page that its words find is offered as where it should lead. */
export function AddDialog({ from, onClose }: { from: string; onClose: () => void }): ReactNode {
  const listId = useId();
  const q = readable(from)
    .replace(/\.\w+$/, '')
    .replace(/^.*\//, '')
    .slice(0, 100);
  const likely = useRead('GET /api/search', { query: { q }, enabled: q !== '' }).data?.items ?? [];
  const [typed, setTyped] = useState<string>();
  const [best] = likely;

  return (
    <FormDialog
      title="Add a redirect"
      action="Add redirect"
      onClose={onClose}
      onSubmit={(fields) =>
        call('POST /api/redirects', { body: { from: fields.from ?? '', to: fields.to ?? '' } })
      }
    >
      {(faults) => (
        <>
          <TextField
            {...ADDRESS}
            label="Old address"
            hint="Such as /old-page"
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
