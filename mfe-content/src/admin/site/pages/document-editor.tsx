import type { DocumentKind, WholeDocument } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { hasWords, type Data } from '@parkota/contract/documents';
import { Button, Icon, IconButton, Stack, useSite } from '@parkota/kit';
import { EllipsisVertical, Eye, History, Link, Pencil } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { readAgain, useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { DraftNotice } from '../../shared/editor/draft-notice';
import type { Subject, Write } from '../../shared/editor/editing';
import { Editor, type EditorHandle } from '../../shared/editor/editor';
import { useDraft } from '../../shared/editor/use-draft';
import { useEditing } from '../../shared/editor/use-editing';
import { VersionsDialog } from '../../shared/editor/versions-dialog';
import { asFormField } from '../../shared/form/schema';
import { HindiLink, HindiNotice } from '../hindi/hindi-link';
import { FindBox } from './find-box';
import { fieldShowing, findWords } from './find-words';
import { LivePreview } from './live-preview';
import { PageMenu } from './page-menu';
import { ShareDialog } from './share-dialog';
import { noteEdited } from './use-open-groups';
import { Workbench } from './workbench';

const writeDraft: Write<WholeDocument> = (data, { id, version }, key) =>
  call('PUT /api/documents/{id}', { key, params: { id }, body: { version, data, draft: true } });

/** A hidden page stays hidden: showing it is a step of its own. */
const publish: Write<WholeDocument> = (data, { id, version, status }, key) =>
  call('PUT /api/documents/{id}', {
    key,
    params: { id },
    body: { version, data, status: status === 'draft' ? 'published' : undefined },
  });

/** A form must not take in words under another release's names: its own fields would go blank. It opens anew instead. */
function dataFor(kind: DocumentKind, { schemaKey, data }: WholeDocument): Data {
  if (schemaKey === kind.schemaKey) return data;
  void readAgain();
  throw new ApiError(0, 'A new release has changed this form. Your words are kept. Reload the page.');
}

function standingOf({ status, hasDraft, data: { endsOn } }: WholeDocument, today: string): string {
  if (typeof endsOn === 'string' && endsOn && endsOn < today)
    return 'Its last day has passed, so visitors are sent on.';
  if (status === 'hidden')
    return `Hidden from visitors.${hasDraft ? ' Your changes are kept as a draft.' : ''}`;
  if (status === 'draft' || hasDraft) return 'Draft saved. Visitors see it once you publish.';
  return 'Published. Visitors see this.';
}

export function DocumentEditor({ kind, loaded }: { kind: DocumentKind; loaded: WholeDocument }): ReactNode {
  const params = { id: loaded.id };
  const schema = asFormField(kind.schema);
  const subject: Subject<WholeDocument> = {
    name: `documents/${loaded.id}`,
    schema,
    dataOf: (document) => dataFor(kind, document),
    read: () => call('GET /api/documents/{id}', { params }),
    restore: () => call('POST /api/documents/{id}/restore', { params }),
    isUnfinished: ({ hasDraft, status }) => hasDraft && status !== 'hidden',
  };
  const [editing, { data, stored }] = useEditing(subject, loaded);
  const { failure, flush } = useDraft(editing, writeDraft);
  const [publishedVersion, setPublishedVersion] = useState<number>();
  const refreshSite = useSiteRefresh();
  const { today } = useSite();
  const editor = useRef<EditorHandle>(null);
  const [isPreviewing, setIsPreviewing] = useState(false);
  const [dialog, setDialog] = useState<'menu' | 'versions' | 'share'>();
  const close = (): void => setDialog(undefined);
  const versions = useRead('GET /api/documents/{id}/versions', { params, enabled: dialog === 'versions' });
  useEffect(() => noteEdited(loaded.id), [loaded.id]);
  useEffect(() => editing.follow(loaded, (held) => loaded.version > held.version), [editing, loaded]);

  async function save(): Promise<void> {
    setPublishedVersion((await editing.save(publish, { publishes: true })).version);
    await refreshSite();
  }

  function goTo(path: string | undefined): void {
    if (!path) return;
    setIsPreviewing(false);
    editor.current?.goTo(path);
  }
  const [wanted] = useState(() => {
    const query = new URLSearchParams(location.search);
    return query.get('field') ?? findWords(schema, data, query.get('q') ?? '')[0]?.path;
  });
  useEffect(() => {
    if (wanted) editor.current?.goTo(wanted);
  }, [wanted]);

  const hindi = hasWords(schema) && stored.data.lang !== 'hi' && { subject: 'documents' as const, ...params };
  const notice = (
    <>
      <DraftNotice {...{ editing, failure }} standing={standingOf(stored, today)} />
      {hindi && stored.version === publishedVersion && <HindiNotice {...hindi} />}
    </>
  );
  const actions = (
    <>
      <Button data-narrow $look="outline" onClick={() => setIsPreviewing(true)}>
        <Icon icon={Eye} /> Preview
      </Button>
      <IconButton
        aria-label="More"
        title="More"
        onClick={() => void flush().then((isSaved) => isSaved && setDialog('menu'))}
      >
        <Icon icon={EllipsisVertical} />
      </IconButton>
    </>
  );
  const more = [
    { label: 'Share a preview', icon: Link, act: () => setDialog('share') },
    { label: 'Versions', icon: History, act: () => setDialog('versions') },
  ];

  return (
    <Workbench data-previewing={isPreviewing}>
      <Stack>
        {hindi && <HindiLink {...hindi} />}
        <FindBox {...{ schema, data, goTo }} />
        <Editor
          ref={editor}
          {...{ editing, notice, actions }}
          samples={stored.claims}
          submit={stored.status === 'hidden' ? 'Save' : 'Publish'}
          onSubmit={save}
        />
      </Stack>
      <aside aria-label="Preview">
        <LivePreview
          address={stored.previewPath}
          listedAt={data.isIndexed === false ? null : stored.path}
          version={stored.version}
          onPoint={(words) => goTo(fieldShowing(schema, editing.state.data, words)?.path)}
        />
        <Button data-narrow onClick={() => setIsPreviewing(false)}>
          <Icon icon={Pencil} /> Back to the form
        </Button>
      </aside>
      {dialog === 'menu' && <PageMenu item={stored} kind={kind} more={more} onClose={close} />}
      {dialog === 'share' && <ShareDialog previewPath={stored.previewPath} onClose={close} />}
      {dialog === 'versions' && (
        <VersionsDialog
          {...{ editing, versions }}
          read={(version) =>
            call('GET /api/documents/{id}/versions/{version}', { params: { ...params, version } })
          }
          onClose={close}
        />
      )}
    </Workbench>
  );
}
