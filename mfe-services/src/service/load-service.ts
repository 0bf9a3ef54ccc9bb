import type { LoaderArgs } from '@parkota/contract';
import type { Words } from '../words/kind.server';
import { readWords } from '../words/read-words';
import type { CategoryId } from '../categories';
import type { Service } from './fields.server';

/** Every band of the page is drawn from this. */
export interface ServiceData {
  service: Service;
  words: Omit<Words, 'categories'>;
  /** The first of its categories, which labels the page. */
  category: { id: CategoryId; label: string };
  hub: { name: string; path: string } | null;
}

export async function loadService({ documents }: LoaderArgs): Promise<ServiceData> {
  const [service, { categories, ...words }, [hub]] = await Promise.all([
    documents.own<Service>(),
    readWords(documents),
    documents.cards('service-hub'),
  ]);
  const [id = 'assessment-services'] = service.categories;
  return {
    service,
    words,
    category: { id, label: categories[id] },
    hub: hub ? { name: hub.title, path: hub.path } : null,
  };
}
