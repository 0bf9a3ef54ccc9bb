import { definePage, type PageProps } from '@parkota/contract';
import type { ReactNode } from 'react';
import { BlockView, VIEWS } from './block-views';
import type { PageData } from './load-page.server';

function OwnPage({ data }: PageProps<PageData>): ReactNode {
  return data.blocks.map((placed, at) => <BlockView key={at} {...placed} page={data} />);
}

export const page = definePage<PageData>({
  load: async (args) => (await import('./load-page.server')).loadPage(args),
  loadBlocks: ({ blocks }) => blocks.flatMap(({ type }) => VIEWS[type].load?.() ?? []),
  meta: ({ meta }) => meta,
  Component: OwnPage,
});
