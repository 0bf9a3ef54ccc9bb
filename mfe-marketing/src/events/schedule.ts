import type { ListItem } from '@parkota/api-contract';

export type SiteEvent = ListItem<'events'>;

export interface Schedule {
  /** Soonest first. An event stays here through its own day. */
  upcoming: SiteEvent[];
  /** Latest first. A weekly demo class is listed once. */
  past: SiteEvent[];
}

export const pathOf = ({ id }: SiteEvent): string => `/events/${id}`;

/** `events` come in order of date. */
export function scheduleOn(today: string, events: SiteEvent[]): Schedule {
  const past = events.filter(({ date }) => date < today).reverse();
  return {
    upcoming: events.filter(({ date }) => date >= today),
    past: past.filter((event) => !event.isDemo || past.find(({ title }) => title === event.title) === event),
  };
}
