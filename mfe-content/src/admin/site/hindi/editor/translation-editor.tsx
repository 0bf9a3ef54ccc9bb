import type { Translation } from '@parkota/api-contract';
import { Button, ButtonLink, Icon, IconButton, Notice, Stack } from '@parkota/kit';
import { ArrowLeft, EllipsisVertical, Eye, Pencil } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { useSiteRefresh } from '../../../shared/api/use-site-refresh';
import { DraftNotice } from '../../../shared/editor/draft-notice';
import { Editor, type EditorHandle } from '../../../shared/editor/editor';
import { useDraft } from '../../../shared/editor/use-draft';
import { useEditing } from '../../../shared/editor/use-editing';
import { Screen } from '../../../shared/ui/screen';
import { counted } from '../../../shared/ui/words';
import { fieldShowing } from '../../pages/find-words';
import { Workbench } from '../../pages/workbench';
import { HindiTags } from '../hindi-tags';
import { englishEditPath, HINDI_PATH } from '../places';
import { ItemPreview } from './item-preview';
import { PagePreview } from './page-preview';
import { StrandedNotice } from './stranded-notice';
import { TextList } from './text-list';
import { TranslationMenu } from './translation-menu';
import { isNewer, translationSubject, writeWith } from './translation-subject';

function standingOf({ status, hasDraft, warning, texts }: Translation): string {
  if (status === 'none') return 'What you write is saved as a draft.';
  if (status === 'hidden')
    return `The Hindi is hidden.${hasDraft ? ' Your changes are kept as a draft.' : ''}`;
  if (hasDraft) return 'Draft saved. Visitors see it once you publish.';
  if (warning) return 'Published, but visitors do not see it yet.';
  const withheld = texts.filter(({ isWithheld }) => isWithheld).length;
  return withheld > 0
    ? `Published, but visitors see ${counted(withheld, 'changed text')} in English.`
    : 'Published. Visitors see this.';
}

export function TranslationEditor({ loaded }: { loaded: Translation }): ReactNode {
  const [editing, { stored }] = useEditing(translationSubject(loaded), loaded);
  const { subject, id, status, path, texts, previewPath, warning } = stored;
  const { failure, flush } = useDraft(editing, writeWith({ draft: true }));
  const refreshSite = useSiteRefresh();
  const post = useRead('GET /api/posts/{id}', { params: { id }, enabled: subject === 'posts' }).data;
  const editor = useRef<EditorHandle>(null);
  const [isPreviewing, setIsPreviewing] = useState(false);
  const [hasMenu, setHasMenu] = useState(false);
  useEffect(() => editing.follow(loaded, (held) => isNewer(loaded, held)), [editing, loaded]);

  function goToWords(words: string): void {
    const { schema } = editing.subject;
    const english = Object.fromEntries(texts.map((one) => [one.key, one.english]));
    const shown = Object.fromEntries(texts.map((one) => [one.key, one.text || one.fallback || one.english]));
    const found = fieldShowing(schema, shown, words) ?? fieldShowing(schema, english, words);
    if (!found) return;
    setIsPreviewing(false);
    editor.current?.goTo(found.path);
  }

  const links = (
    <div>
      <ButtonLink $look="quiet" href={HINDI_PATH}>
        <Icon icon={ArrowLeft} /> All Hindi
      </ButtonLink>
      <ButtonLink $look="quiet" href={englishEditPath(stored)}>
        <Icon icon={Pencil} /> Edit the English
      </ButtonLink>
    </div>
  );
  const lede = (
    <>
      {path && status === 'published' && !warning ? <a href={path}>{path}</a> : path}{' '}
      <HindiTags item={stored} />
    </>
  );
  const actions = (
    <>
      <Button data-narrow $look="outline" onClick={() => setIsPreviewing(true)}>
        <Icon icon={Eye} /> Preview
      </Button>
      <IconButton aria-label="More" title="More" onClick={() => void flush().then(setHasMenu)}>
        <Icon icon={EllipsisVertical} />
      </IconButton>
    </>
  );

  return (
    <Screen title={`${stored.title}, in Hindi`} lede={lede} actions={links}>
      {warning && <Notice tone="info">{warning}</Notice>}
      {stored.isByModel && status === 'draft' && (
        <Notice tone="info">
          An AI model wrote this Hindi, and no translator has checked it. Read it, then publish it{' '}
          <a href={HINDI_PATH}>with the menu and the other drafts</a>.
        </Notice>
      )}
      <Workbench data-previewing={isPreviewing}>
        <Stack>
          <Editor
            ref={editor}
            {...{ editing, actions }}
            isShort={false}
            fields={<TextList texts={texts} postFormat={post?.format} />}
            notice={
              <>
                <StrandedNotice editing={editing} />
                <DraftNotice {...{ editing, failure }} standing={standingOf(stored)} />
              </>
            }
            submit={status === 'hidden' ? 'Save' : 'Publish'}
            onSubmit={() => editing.save(writeWith({}), { publishes: true }).then(refreshSite)}
          />
        </Stack>
        <aside aria-label="Preview">
          {previewPath ? (
            <PagePreview hindi={stored} previewPath={previewPath} onPoint={goToWords} />
          ) : (
            <ItemPreview hindi={stored} />
          )}
          <Button data-narrow onClick={() => setIsPreviewing(false)}>
            <Icon icon={Pencil} /> Back to the form
          </Button>
        </aside>
      </Workbench>
      {hasMenu && <TranslationMenu editing={editing} onClose={() => setHasMenu(false)} />}
    </Screen>
  );
}
