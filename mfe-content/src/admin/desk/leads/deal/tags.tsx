import type { LeadPage } from '@parkota/api-contract';
import { splitTags } from '@parkota/api-contract/rules/deals';
import { Checkbox, Icon, Notice, TextField } from '@parkota/kit';
import { Plus, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Pills } from '../../../shared/ui/parts';
import { counted } from '../../../shared/ui/words';
import { refuse } from '../admissions/fields/rupees-field';

/** As many as one call changes. */
const MOST_CHANGED = 200;
const MOST_OFFERED = 8;

/** The commonest first. */
export const useTags = (): string[] => useRead('GET /api/leads/tags').data?.items.map(({ tag }) => tag) ?? [];

export function LeadTags({ lead: { id, tags } }: { lead: LeadPage }): ReactNode {
  const { run, isBusy, error } = useAction();
  if (tags.length === 0) return null;
  return (
    <>
      <Pills role="group" aria-label="Tags">
        {tags.map((tag) => (
          <button
            key={tag}
            type="button"
            aria-label={`Remove the tag ${tag}`}
            disabled={isBusy}
            onClick={() => run(() => call('POST /api/leads/tags', { body: { ids: [id], remove: [tag] } }))}
          >
            {tag}
            <Icon icon={X} size={16} />
          </button>
        ))}
      </Pills>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

interface TagDialogProps {
  ids: number[];
  /** Given for one lead, whose panel takes tags off by itself. */
  own?: string[];
  onClose: () => void;
}

export function TagDialog({ ids, own, onClose }: TagDialogProps): ReactNode {
  const [typed, setTyped] = useState('');
  const [isRemoving, setIsRemoving] = useState(false);
  const known = useTags();
  const tags = splitTags(typed);
  const isChosen = (tag: string): boolean =>
    [...tags, ...(own ?? [])].some((one) => one.toLowerCase() === tag.toLowerCase());
  // What is still being typed narrows the offer, and a tap completes it.
  const last = typed.split(/[,;]/).at(-1)?.trim().toLowerCase() ?? '';
  const offered = known
    .filter((tag) => !isChosen(tag) && tag.toLowerCase().includes(last))
    .slice(0, MOST_OFFERED);
  const choose = (tag: string): void =>
    setTyped(`${[...(last ? tags.slice(0, -1) : tags), tag].join(', ')}, `);

  /** A tag is added only once, so after a failure it does no harm to send all the leads again. */
  async function apply(): Promise<void> {
    if (tags.length === 0) refuse('add', 'Type a tag');
    for (let from = 0; from < ids.length; from += MOST_CHANGED) {
      const body = { ids: ids.slice(from, from + MOST_CHANGED), [isRemoving ? 'remove' : 'add']: tags };
      await call('POST /api/leads/tags', { body });
    }
  }

  return (
    <FormDialog
      title={own ? 'Add tags' : `Tag ${counted(ids.length, 'lead')}`}
      action={isRemoving ? 'Take off' : 'Add'}
      onSubmit={apply}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <TextField
            label="Tags"
            hint="Your own words to filter by, such as College fair. Put a comma between two."
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
            error={Object.values(faults)[0]}
            autoComplete="off"
          />
          {offered.length > 0 && (
            <Pills role="group" aria-label="Tags in use">
              {offered.map((tag) => (
                <button key={tag} type="button" onClick={() => choose(tag)}>
                  <Icon icon={Plus} size={16} />
                  {tag}
                </button>
              ))}
            </Pills>
          )}
          {!own && (
            <Checkbox
              label="Take these tags off instead"
              checked={isRemoving}
              onChange={({ target }) => setIsRemoving(target.checked)}
            />
          )}
        </>
      )}
    </FormDialog>
  );
}
