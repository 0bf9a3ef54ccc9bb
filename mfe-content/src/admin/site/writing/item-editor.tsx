import type { Item } from '@parkota/api-contract';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import type { Data } from '@parkota/contract/documents';
import { Button, ButtonLink, Icon, useSite } from '@parkota/kit';
import { Eye } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Editor } from '../../shared/editor/editor';
import { useEditing } from '../../shared/editor/use-editing';
import { VersionsButton } from '../../shared/editor/versions-button';
import { VersionsDialog, WideDialog } from '../../shared/editor/versions-dialog';
import { attachedFile } from '../../shared/form/attachments';
import { Hint } from '../../shared/form/notes';
import { asText } from '../../shared/form/schema';
import { ProgressBar } from '../../shared/upload/progress-bar';
import { HindiLink, HindiNotice, isHindiBehind } from '../hindi/hindi-link';
import { SUBJECTS } from '../hindi/places';
import { itemSubject, sendItem } from './item-subject';
import type { ItemSpec } from './kinds/item-spec';
import { PLACES } from './places';
import { SavedNotice } from './publication';

export function ItemEditor<Stored extends Item>({
  spec,
  loaded,
}: {
  spec: ItemSpec<Stored>;
  loaded?: Stored;
}): ReactNode {
  const { kind } = spec;
  const { home, editor } = PLACES[kind];
  const { timeZone } = useSite();
  const navigate = useNavigate();
  const refreshSite = useSiteRefresh();
  const [editing, { data, stored, isChanged }] = useEditing(itemSubject(spec, loaded?.id, timeZone), loaded);
  const arrival: { wasSaved?: boolean } | null = useLocation().state;
  const [wasSaved, setWasSaved] = useState(arrival?.wasSaved === true);
  const [progress, onProgress] = useState<number>();
  const [dialog, setDialog] = useState<'preview' | 'versions'>();
  const [now] = useState(() => new Date().toISOString());
  const close = (): void => setDialog(undefined);
  const id = stored?.id ?? 0;
  const versions = useRead(`GET /api/${kind}/{id}/versions`, {
    params: { id },
    enabled: dialog === 'versions',
  });

  const hindi = { subject: SUBJECTS[kind], id: String(id) };

  async function save(): Promise<void> {
    const saved = await editing
      .save((sent, over, key) => sendItem(spec, { data: sent, stored: over, timeZone, key, onProgress }))
      .finally(() => onProgress(undefined));
    if (saved?.status === 'published') {
      // A list that was fetched ahead, when its link was pointed at, would not have this save in it.
      await refreshSite();
      // The editor stays to tell of that.
      if (!loaded || !(await isHindiBehind(hindi))) return navigate(home);
    }
    setWasSaved(true);
    if (!loaded) void navigate(`${editor}/edit/${saved?.id}`, { replace: true, state: { wasSaved: true } });
  }

  /** A version holds every field as text, and no file. */
  async function readVersion(version: number): Promise<Data> {
    const words = await call(`GET /api/${kind}/{id}/versions/{version}`, { params: { id, version } });
    const typed = Object.entries(words).map(([name, text]) => [
      name,
      spec.fields[name]?.widget === 'number' ? Number(text) : text,
    ]);
    return Object.fromEntries(typed);
  }

  const { submit, submitting } =
    data.status === 'published'
      ? spec[loaded ? 'editing' : 'creating']
      : { submit: data.status === 'draft' ? 'Save Draft' : 'Schedule', submitting: undefined };
  const scheduled =
    data.status === 'scheduled' && data.publishAt ? momentOf(asText(data.publishAt), timeZone) : undefined;
  const actions = (
    <>
      <ButtonLink $look="outline" href={home} onClick={() => editing.setAside()}>
        Cancel
      </ButtonLink>
      <Button $look="quiet" onClick={() => setDialog('preview')}>
        <Icon icon={Eye} />
        Preview
      </Button>
      {stored && <VersionsButton onClick={() => setDialog('versions')} />}
    </>
  );

  return (
    <>
      {loaded && <HindiLink {...hindi} />}
      <Editor
        {...{ editing, submit, submitting, actions }}
        onSubmit={save}
        isPinned={false}
        notice={
          wasSaved &&
          stored &&
          !isChanged && (
            <>
              <SavedNotice item={stored} />
              <HindiNotice {...hindi} />
            </>
          )
        }
      >
        {progress !== undefined && Object.values(data).some(attachedFile) && <ProgressBar share={progress} />}
      </Editor>
      <Hint>What you type is kept in this browser until you save it.</Hint>
      {dialog === 'preview' && (
        <WideDialog id="preview" title="Preview" open onOpenChange={close}>
          <spec.Preview
            data={data}
            date={scheduled ?? (stored?.status === 'published' ? stored.createdAt : now)}
          />
        </WideDialog>
      )}
      {dialog === 'versions' && (
        <VersionsDialog {...{ editing, versions }} read={readVersion} onClose={close} />
      )}
    </>
  );
}
