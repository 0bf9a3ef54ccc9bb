import type { ListItem, PublicSite } from '@parkota/api-contract';

export type SiteEvent = ListItem<'events'>;

const isOnline = ({ location }: SiteEvent): boolean => /^(online\b|ऑनलाइन)/i.test(location.trim());

type Organiser = Pick<PublicSite, 'name' | 'url'>;

export interface Schedule {
  /** Soonest first. An event stays here through its own day. */
  upcoming: SiteEvent[];
  /** Latest first. */
  past: SiteEvent[];
}

export const pathOf = ({ id }: SiteEvent): string => `/events/${id}`;

/** For search engines, which count it only on the event's own page. */
export function describeEvent(event: SiteEvent, site: Organiser): object {
  const { title, date, location, description, link, picture } = event;
  const url = site.url + pathOf(event);
  return {
    '@type': 'Event',
    name: title,
    startDate: date,
    description,
    url,
    image: picture ? site.url + picture.src : undefined,
    eventStatus: 'https://schema.org/EventScheduled',
    eventAttendanceMode: `https://schema.org/${isOnline(event) ? 'Online' : 'Offline'}EventAttendanceMode`,
    location: isOnline(event)
      ? { '@type': 'VirtualLocation', url: link ?? url }
      : { '@type': 'Place', name: location, address: location },
    organizer: { '@type': 'Organization', name: site.name, url: site.url },
  };
}

/** `events` come in order of date. */
export function scheduleOn(today: string, events: SiteEvent[]): Schedule {
  return {
    upcoming: events.filter(({ date }) => date >= today),
    past: events.filter(({ date }) => date < today).reverse(),
  };
}
