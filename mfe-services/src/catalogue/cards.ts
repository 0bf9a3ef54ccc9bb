import type { ListedService, ServiceCard } from './service';
import { slugOf } from './slug';

// As in section.ts, the query leaves all but this export out of the browser's build.
const FILES = import.meta.glob<ServiceCard>('../copy/*.ts', { eager: true, import: 'card', query: '?card' });

/** Import this only inside a loader: a first visit then gets the cards that it shows, and no script for them. */
export const SERVICES: ListedService[] = Object.entries(FILES)
  .map(([file, card]) => ({ ...card, slug: slugOf(file) }))
  .sort((a, b) => a.order - b.order);
