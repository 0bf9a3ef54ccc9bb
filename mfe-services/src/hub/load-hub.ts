import type { LoaderArgs } from '@parkota/contract';
import type { ServiceCard } from '../service/fields.server';
import { readWords } from '../words/read-words';
import type { Hub } from './kind.server';

export type Category = Hub['categories'][number] & { label: string };

export interface HubData extends Hub {
  categories: Category[];
  services: ServiceCard[];
}

export async function loadHub({ documents }: LoaderArgs): Promise<HubData> {
  const [hub, services, words] = await Promise.all([
    documents.own<Hub>(),
    documents.cards<ServiceCard>('service'),
    readWords(documents),
  ]);
  const categories = hub.categories
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index)
    .filter(({ id }) => services.some((service) => service.categories.includes(id)))
    .map((category) => ({ ...category, label: words.categories[category.id] }));
  return { ...hub, categories, services };
}
