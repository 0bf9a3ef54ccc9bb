import type { ListItem } from '@parkota/api-contract';

export type SiteEvent = ListItem<'events'>;

export interface Schedule {
  /** Soonest first. An event stays here through its own day. */
  upcoming: SiteEvent[];
  /** Latest first. */
  past: SiteEvent[];
}

export const pathOf = ({ id }: SiteEvent): string => `/events/${id}`;

/** `events` come in order of date. */
export function scheduleOn(today: string, events: SiteEvent[]): Schedule {
  return {
    upcoming: events.filter(({ date }) => date >= today),
    past: events.filter(({ date }) => date < today).reverse(),
  };
}
