import type { LibraryFile } from '@parkota/api-contract';
import { Actions, Button, Dialog, ExternalButtonLink, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { ActionForm } from '../../shared/ui/action-form';
import { Confirm } from '../../shared/ui/confirm';
import { Moment } from '../../shared/ui/moment';
import { Aside } from '../../shared/ui/parts';
import { counted } from '../../shared/ui/words';
import { AltField } from '../../shared/upload/alt-field';
import { FileFace, measureOf } from '../../shared/upload/library-file';
import { Places } from './places';
import { ReplaceDialog } from './replace-dialog';

const Details = styled(Dialog)`
  && h2 {
    font-size: 20px;
    overflow-wrap: anywhere;
  }
  && h3 {
    font-size: 16px;
  }
  video {
    width: 100%;
    max-height: 280px;
    border-radius: 8px;
    background: #000;
  }
`;

interface FileDialogProps {
  file: LibraryFile;
  onChange: (file: LibraryFile) => void;
  onClose: () => void;
}

function AltForm({ file, onSaved }: { file: LibraryFile; onSaved: (file: LibraryFile) => void }): ReactNode {
  const [alt, setAlt] = useState(file.alt);
  const [saved, setSaved] = useState<string>();
  async function save(): Promise<void> {
    onSaved(await call('PATCH /api/media/{key}', { params: { key: file.key }, body: { alt } }));
    setSaved(alt);
  }
  return (
    <ActionForm action="Save alt text" onSubmit={save}>
      {() => (
        <>
          <AltField value={alt} onChange={setAlt} />
          {saved === alt && (
            <Notice tone="success">Saved. A place that was given other alt text keeps its own.</Notice>
          )}
        </>
      )}
    </ActionForm>
  );
}

function DeleteDialog({
  file,
  onDone,
  onClose,
}: {
  file: LibraryFile;
  onDone: () => void;
  onClose: () => void;
}): ReactNode {
  const { key, name, inVersionsOf } = file;
  const query = { despiteVersions: String(inVersionsOf.length > 0) };
  return (
    <Confirm
      title="Delete this file?"
      action="Delete for good"
      onConfirm={() => call('DELETE /api/media/{key}', { params: { key }, query }).then(onDone)}
      onClose={onClose}
    >
      <Stack $gap={10}>
        <p>{name} cannot be brought back, and links to it will stop working.</p>
        {inVersionsOf.length > 0 && (
          <>
            <p>Earlier versions of these have it. If you restore one, it will lack the file.</p>
            <Places uses={inVersionsOf} />
          </>
        )}
      </Stack>
    </Confirm>
  );
}

export function FileDialog({ file, onChange, onClose }: FileDialogProps): ReactNode {
  const [step, setStep] = useState<'replace' | 'delete'>();
  const [news, setNews] = useState<string>();
  const { name, kind, previewSrc, isServed, usedIn } = file;
  const back = (): void => setStep(undefined);

  function showReplaced(next: LibraryFile): void {
    onChange(next);
    setNews('Replaced everywhere.');
  }

  return (
    <>
      <Details id="library-file" title={name} open onOpenChange={onClose}>
        <Stack>
          {kind === 'image' && <FileFace file={file} width={640} />}
          {kind === 'video' && <video src={previewSrc} controls muted playsInline preload="metadata" />}
          <Aside>
            {measureOf(file)}. Uploaded <Moment at={file.createdAt} />.
          </Aside>
          {!isServed && (
            <Notice tone="info">
              Nothing outside the bin uses it. Its link gives the file that took its place, or else nothing.
            </Notice>
          )}
          <Actions>
            <Button $look="outline" onClick={() => setStep('replace')}>
              Replace
            </Button>
            <ExternalButtonLink $look="outline" href={previewSrc}>
              Open
            </ExternalButtonLink>
            {usedIn.length === 0 && (
              <Button $look="outline" onClick={() => setStep('delete')}>
                Delete
              </Button>
            )}
          </Actions>
          {news && <Notice tone="success">{news}</Notice>}
          <Stack as="section" $gap={4}>
            <h3>{usedIn.length > 0 ? `Used in ${counted(usedIn.length, 'place')}` : 'Not used anywhere'}</h3>
            {usedIn.length > 0 && (
              <>
                <Places uses={usedIn} />
                <Aside>It can be deleted once nothing uses it. What is in the bin counts too.</Aside>
              </>
            )}
          </Stack>
          {kind === 'image' && <AltForm key={file.key} file={file} onSaved={onChange} />}
        </Stack>
      </Details>
      {step === 'replace' && <ReplaceDialog file={file} onDone={showReplaced} onClose={back} />}
      {step === 'delete' && <DeleteDialog file={file} onDone={onClose} onClose={back} />}
    </>
  );
}
