import type { Item, ItemWords } from '@parkota/api-contract';
import { Actions, Button, ButtonLink, Card, Dialog, Icon, Notice } from '@parkota/kit';
import { Eye, History } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { ProgressBar } from '../../upload/progress-bar';
import { PLACES } from '../places';
import { Conflict } from './conflict';
import { Publication, SavedNotice } from './publication';
import type { EditorSpec, ItemForm } from './spec';
import { UnsavedNotice } from './unsaved-notice';
import { useEditor } from './use-editor';
import { Versions } from './versions';

const Sheet = styled(Card).attrs({ as: 'form' })`
  --pad: clamp(16px, 3vw, 32px);
  align-items: stretch;
  gap: 20px;
  label:has(+ :required)::after {
    content: '*';
    content: '*' / '';
    color: var(--accent);
  }
  small {
    color: var(--soft);
    font-size: 14px;
  }
`;

const WideDialog = styled(Dialog)`
  width: min(100% - 16px, 840px);
  background: var(--sand);
`;

function submitLabel<Stored extends Item>(
  spec: EditorSpec<Stored>,
  { stored, values, isBusy }: ItemForm<Stored>,
): string {
  const words = stored ? spec.editing : spec.creating;
  if (values.status === 'published') return isBusy ? words.submitting : words.submit;
  if (isBusy) return 'Saving...';
  return values.status === 'draft' ? 'Save Draft' : 'Schedule';
}

export function Editor<Stored extends Item>({
  spec,
  loaded,
}: {
  spec: EditorSpec<Stored>;
  loaded?: Stored;
}): ReactNode {
  const { form, unsaved, error, progress, wasSaved, save, adopt } = useEditor(spec, loaded);
  const { stored, isBusy } = form;
  const [dialog, setDialog] = useState<'preview' | 'versions'>();
  const close = (): void => setDialog(undefined);
  const errorBox = useRef<HTMLDivElement>(null);
  useEffect(() => errorBox.current?.focus(), [error]);

  function restore(words: ItemWords): void {
    unsaved.setAside();
    form.change(words);
    close();
  }

  return (
    <>
      {error && (
        <Notice ref={errorBox} tone="error" tabIndex={-1}>
          {error.message}
        </Notice>
      )}
      {error?.status === 409 && stored && (
        <Conflict spec={spec} id={stored.id} mine={unsaved.shown} onKeepMine={save} onTakeTheirs={adopt} />
      )}
      {wasSaved && stored && <SavedNotice key={stored.version} item={stored} />}
      <UnsavedNotice unsaved={unsaved} />
      <Sheet
        onSubmit={(event) => {
          event.preventDefault();
          save();
        }}
      >
        <spec.Fields form={form} />
        <Publication form={form} />
        {isBusy && Object.values(form.files).some(Boolean) && <ProgressBar share={progress} />}
        <Actions>
          <Button type="submit" disabled={isBusy}>
            {submitLabel(spec, form)}
          </Button>
          <ButtonLink $look="outline" href={PLACES[spec.kind].home} onClick={unsaved.setAside}>
            Cancel
          </ButtonLink>
          <Button $look="quiet" onClick={() => setDialog('preview')}>
            <Icon icon={Eye} />
            Preview
          </Button>
          {stored && (
            <Button $look="quiet" onClick={() => setDialog('versions')}>
              <Icon icon={History} />
              Versions
            </Button>
          )}
        </Actions>
        <small>What you type is kept in this browser until you save it.</small>
      </Sheet>
      {dialog === 'preview' && (
        <WideDialog id="preview" title="Preview" open onOpenChange={close}>
          <spec.Preview form={form} />
        </WideDialog>
      )}
      {dialog === 'versions' && stored && (
        <WideDialog id="versions" title="Versions" open onOpenChange={close}>
          <Versions kind={spec.kind} id={stored.id} onRestore={restore} />
        </WideDialog>
      )}
    </>
  );
}
