import type { DocumentKind, WholeDocument } from '@parkota/api-contract';
import { Button, Icon, IconButton, Notice, Stack, useSite } from '@parkota/kit';
import { EllipsisVertical, Eye, History, Link, Pencil } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { describeUnread, type Subject, type Write } from '../../shared/editor/editing';
import { Editor, type EditorHandle } from '../../shared/editor/editor';
import { useEditing } from '../../shared/editor/use-editing';
import { VersionsDialog } from '../../shared/editor/versions-dialog';
import { Hint } from '../../shared/form/notes';
import { asFormField } from '../../shared/form/schema';
import { FindBox } from './find-box';
import { fieldShowing, findWords } from './find-words';
import { LivePreview } from './live-preview';
import { PageMenu } from './page-menu';
import { ShareDialog } from './share-dialog';
import { useDraft } from './use-draft';
import { noteEdited } from './use-open-groups';
import { Workbench } from './workbench';

/** A hidden page stays hidden: showing it is a step of its own. */
const publish: Write<WholeDocument> = (data, { id, version, status }, key) =>
  call('PUT /api/documents/{id}', {
    key,
    params: { id },
    body: { version, data, status: status === 'draft' ? 'published' : undefined },
  });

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
    dataOf: ({ data }) => data,
    read: () => call('GET /api/documents/{id}', { params }),
    restore: () => call('POST /api/documents/{id}/restore', { params }),
    isUnfinished: ({ hasDraft, status }) => hasDraft && status !== 'hidden',
  };
  const [editing, { data, stored, isChanged, conflicts, unread }] = useEditing(subject, loaded);
  const { failure, flush } = useDraft(editing);
  const refreshSite = useSiteRefresh();
  const { today } = useSite();
  const editor = useRef<EditorHandle>(null);
  const [isPreviewing, setIsPreviewing] = useState(false);
  const [dialog, setDialog] = useState<'menu' | 'versions' | 'share'>();
  const close = (): void => setDialog(undefined);
  const versions = useRead('GET /api/documents/{id}/versions', { params, enabled: dialog === 'versions' });
  useEffect(() => noteEdited(loaded.id), [loaded.id]);
  useEffect(() => editing.follow(loaded, (held) => loaded.version > held.version), [editing, loaded]);

  function goTo(path: string | undefined): void {
    if (!path) return;
    setIsPreviewing(false);
    editor.current?.goTo(path);
  }
  const [searched] = useState(
    () => findWords(schema, data, new URLSearchParams(location.search).get('q') ?? '')[0],
  );
  useEffect(() => searched && editor.current?.goTo(searched.path), [searched]);

  const standing = isChanged ? 'Saving the draft...' : standingOf(stored, today);
  const notice =
    failure || conflicts.length > 0 ? (
      <Notice tone="error">
        {conflicts.length > 0 ? (
          <a href="#conflicts">Someone else has changed the same fields. Choose what to keep.</a>
        ) : (
          `The draft is not saved. ${failure?.message}`
        )}
      </Notice>
    ) : (
      <Hint role="status">{unread?.length ? describeUnread(unread) : standing}</Hint>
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
        <FindBox {...{ schema, data, goTo }} />
        <Editor
          ref={editor}
          {...{ editing, notice, actions }}
          samples={stored.claims}
          submit={stored.status === 'hidden' ? 'Save' : 'Publish'}
          onSubmit={() => editing.save(publish, { publishes: true }).then(refreshSite)}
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
