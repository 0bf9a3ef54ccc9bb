// What the English editors show of their Hindi.
import { Actions, ButtonLink, Icon, Notice } from '@parkota/kit';
import { Languages } from 'lucide';
import { useId, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { counted } from '../../shared/ui/words';
import { HindiTags } from './hindi-tags';
import { hindiEditPath, paramsOf, type Named } from './places';

/** False where it cannot be asked, since the English is saved all the same. */
export const isHindiBehind = (named: Named): Promise<boolean> =>
  call('GET /api/languages/{language}/{subject}/{id}', { params: paramsOf(named) }).then(
    ({ counts }) => Boolean(counts?.outdated),
    () => false,
  );

export function HindiLink(named: Named): ReactNode {
  const hindi = useRead('GET /api/languages/{language}/{subject}/{id}', { params: paramsOf(named) }).data;
  return (
    <Actions style={{ gap: '4px 12px' }}>
      <ButtonLink $look="outline" href={hindiEditPath(named)}>
        <Icon icon={Languages} /> In Hindi
      </ButtonLink>
      <span>{hindi && <HindiTags item={{ ...hindi, isByModel: false }} />}</span>
    </Actions>
  );
}

/** Shown once the English is published, if that has left its Hindi behind. */
export function HindiNotice(named: Named): ReactNode {
  // A read that it shared with the link could have set out before the English was published.
  const { data } = useRead('GET /api/languages/{language}/{subject}/{id}', {
    params: paramsOf(named),
    owner: useId(),
  });
  if (!data) return null;
  const { counts, status } = data;
  const outdated = counts?.outdated ?? 0;
  const missing = status === 'published' ? (counts?.missing ?? 0) : 0;
  if (outdated + missing === 0) return null;
  const facts = [
    outdated > 0 && `${counted(outdated, 'text has', 'texts have')} changed in English`,
    missing > 0 && `${counted(missing, 'text is', 'texts are')} untranslated`,
  ];
  return (
    <Notice tone="info">
      The Hindi is behind: {facts.filter(Boolean).join(', and ')}.{' '}
      <a href={`${hindiEditPath(named)}?show=${outdated > 0 ? 'outdated' : 'missing'}`}>Update the Hindi</a>
    </Notice>
  );
}
