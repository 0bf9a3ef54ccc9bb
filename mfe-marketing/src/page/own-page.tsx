import { definePage, type PageProps } from '@parkota/contract';
import type { ReactNode } from 'react';
import { lazy, SHARED_VIEWS, type BlockProps, type LazyView } from './block-views';
import { Banner } from './blocks/banner';
import type { PageData } from './load-page.server';
import type { Blocks } from './show-block.server';

const VIEWS: { [Type in keyof Blocks]: LazyView<BlockProps<Type, PageData>> } = {
  ...SHARED_VIEWS,
  // Every page has one, and the other blocks then find most of their parts here.
  banner: { View: Banner },
  batches: lazy(() => import('./blocks/batches-block')),
  demos: lazy(() => import('./blocks/demos-block')),
  form: lazy(() => import('./blocks/form-block')),
};

function BlockView<Type extends keyof Blocks>(props: BlockProps<Type, PageData>): ReactNode {
  const { View } = VIEWS[props.type];
  return View && <View {...props} />;
}

function OwnPage({ data }: PageProps<PageData>): ReactNode {
  return data.blocks.map((placed, at) => <BlockView key={at} {...placed} page={data} />);
}

export const page = definePage<PageData>({
  load: async (args) => (await import('./load-page.server')).loadPage(args),
  loadBlocks: ({ blocks }) => blocks.flatMap(({ type }) => VIEWS[type].load?.() ?? []),
  meta: ({ meta }) => meta,
  Component: OwnPage,
});
