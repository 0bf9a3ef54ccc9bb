import type { PublishedTranslations, TranslationItem } from '@parkota/api-contract';
import { Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Confirm } from '../../shared/ui/confirm';
import { counted, formatNumber } from '../../shared/ui/words';
import { hindiEditPath } from './places';

export const isWaiting = ({ hasDraft, status }: TranslationItem): boolean => hasDraft && status !== 'hidden';

function Outcome({ published, skipped }: PublishedTranslations): ReactNode {
  return (
    <>
      {published > 0 && (
        <Notice tone="success">{counted(published, 'draft is', 'drafts are')} published.</Notice>
      )}
      {skipped.length > 0 && (
        <Notice tone="error">
          <p>{counted(skipped.length, 'draft was', 'drafts were')} skipped:</p>
          <Stack as="ul" $gap={6} style={{ overflowWrap: 'anywhere' }}>
            {skipped.map((item) => (
              <li key={hindiEditPath(item)}>
                <a href={hindiEditPath(item)}>{item.title}</a>: {item.reason}
              </li>
            ))}
          </Stack>
        </Notice>
      )}
    </>
  );
}

/** Tells of the drafts that wait, and publishes them in one step. */
export function PublishDrafts({ items }: { items: TranslationItem[] }): ReactNode {
  const refreshSite = useSiteRefresh();
  const [isAsking, setIsAsking] = useState(false);
  const [outcome, setOutcome] = useState<PublishedTranslations>();
  const drafts = items.filter(isWaiting);
  const byModel = drafts.filter(({ isByModel }) => isByModel).length;
  const unfinished = drafts.filter(({ counts }) => counts?.missing).length;

  async function publish(): Promise<void> {
    setOutcome(await call('POST /api/languages/{language}/publish', { params: { language: 'hi' } }));
    await refreshSite();
  }

  return (
    <>
      {outcome && <Outcome {...outcome} />}
      {drafts.length > 0 && (
        <Notice tone="info">
          <p style={{ marginBottom: 10 }}>
            {counted(drafts.length, 'draft is', 'drafts are')} not on the site yet.{' '}
            {byModel > 0 &&
              `An AI model wrote ${byModel === drafts.length ? 'this Hindi' : `${formatNumber(byModel)} of them`}, and no translator has checked the words. Read them before you publish.`}
          </p>
          <Button onClick={() => setIsAsking(true)}>Publish all drafts</Button>
        </Notice>
      )}
      {isAsking && (
        <Confirm
          title="Publish all Hindi drafts?"
          action="Publish them"
          onConfirm={publish}
          onClose={() => setIsAsking(false)}
        >
          <Stack>
            <p>
              Visitors will see every Hindi draft at once, other people's too. The English does not change.
            </p>
            {unfinished > 0 && (
              <p>
                {counted(unfinished, 'draft has', 'drafts have')} untranslated texts, which will show in
                English.
              </p>
            )}
          </Stack>
        </Confirm>
      )}
    </>
  );
}
