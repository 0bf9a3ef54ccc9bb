import {
  ButtonLink,
  ExternalButtonLink,
  formatDay,
  Icon,
  LeadPopup,
  useLanguage,
  useWords,
} from '@parkota/kit';
import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { EVENT_FORM } from '../forms/specs';
import type { Events } from './kind.server';
import type { SiteEvent } from './schedule';
import { EVENT_WORDS } from './words';

interface RegisterProps {
  words: Events;
  event: SiteEvent;
  look: 'solid' | 'outline';
}

/** Leads to the event's own form when it has one, and else opens ours. */
export function Register({ words: { upcoming, form }, event, look }: RegisterProps): ReactNode {
  const language = useLanguage();
  const { full } = useWords(EVENT_WORDS);
  const { id, title, date, link, places } = event;
  const button = { $look: look, 'aria-label': `${upcoming.button}: ${title}` };
  if (link) {
    return (
      <ExternalButtonLink {...button} href={link}>
        {upcoming.button} <Icon icon={ArrowUpRight} size={18} />
      </ExternalButtonLink>
    );
  }
  const name = `${title}, ${formatDay(date, language)}`;
  return (
    <LeadPopup
      id={`register-${id}`}
      title={form.title}
      lede={[name, places === 'full' ? full : form.lede].filter(Boolean).join('. ')}
      spec={EVENT_FORM}
      hidden={places && { eventId: String(id) }}
      topic={`${event.englishTitle ?? title}, ${formatDay(date)}`}
    >
      {(opener) => (
        <ButtonLink {...button} {...opener}>
          {upcoming.button}
        </ButtonLink>
      )}
    </LeadPopup>
  );
}
