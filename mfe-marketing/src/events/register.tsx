import { ButtonLink, ExternalButtonLink, formatDay, Icon, LeadPopup } from '@parkota/kit';
import { ArrowUpRight } from 'lucide';
import type { ReactNode } from 'react';
import { EVENT_FORM } from '../forms/specs';
import type { Events } from './kind.server';
import type { SiteEvent } from './schedule';

interface RegisterProps {
  words: Events;
  event: SiteEvent;
  look: 'solid' | 'outline';
}

/** Leads to the event's own form when it has one, and else opens ours. */
export function Register({ words: { upcoming, form }, event, look }: RegisterProps): ReactNode {
  const { id, title, date, link } = event;
  const button = { $look: look, 'aria-label': `${upcoming.button}: ${title}` };
  if (link) {
    return (
      <ExternalButtonLink {...button} href={link}>
        {upcoming.button} <Icon icon={ArrowUpRight} size={18} />
      </ExternalButtonLink>
    );
  }
  const topic = `${title}, ${formatDay(date)}`;
  return (
    <LeadPopup
      id={`register-${id}`}
      title={form.title}
      lede={form.lede ? `${topic}. ${form.lede}` : topic}
      spec={EVENT_FORM}
      topic={topic}
    >
      {(opener) => (
        <ButtonLink {...button} {...opener}>
          {upcoming.button}
        </ButtonLink>
      )}
    </LeadPopup>
  );
}
