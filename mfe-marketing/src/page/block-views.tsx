// Each block's view is a script of its own, which only a page that shows it fetches.
import type { ReactNode } from 'react';
import type { PageData, Placed } from './load-page.server';
import type { Blocks } from './show-block.server';

/** The blocks that show a page's own form. The home page has none, and so offers only the others. */
export type FormBlock = 'banner' | 'batches' | 'demos' | 'form';
export type SharedBlock = Exclude<keyof Blocks, FormBlock>;

type Asking = Pick<PageData, 'askHref'>;
export type BlockProps<Type extends keyof Blocks, Page = Asking> = Placed<Type> & { page: Page };

export interface LazyView<Props> {
  load?: () => Promise<object>;
  View?: (props: Props) => ReactNode;
}

export function lazy<Props>(read: () => Promise<Required<Pick<LazyView<Props>, 'View'>>>): LazyView<Props> {
  const view: LazyView<Props> = {
    async load() {
      const module = await read();
      view.View = module.View;
      return module;
    },
  };
  return view;
}

export const SHARED_VIEWS: { [Type in SharedBlock]: LazyView<BlockProps<Type>> } = {
  text: lazy(() => import('./blocks/text-block')),
  picture: lazy(() => import('./blocks/picture-block')),
  photos: lazy(() => import('./blocks/photos-block')),
  video: lazy(() => import('./blocks/video-block')),
  pdf: lazy(() => import('./blocks/pdf-block')),
  benefits: lazy(() => import('./blocks/benefits-block')),
  steps: lazy(() => import('./blocks/steps-block')),
  figures: lazy(() => import('./blocks/figures-block')),
  catalogue: lazy(() => import('./blocks/catalogue-block')),
  fees: lazy(() => import('./blocks/fees-block')),
  testimonials: lazy(() => import('./blocks/testimonials-block')),
  logos: lazy(() => import('./blocks/logos-block')),
  faq: lazy(() => import('./blocks/faq-block')),
  action: lazy(() => import('./blocks/action-block')),
};

export function SharedBlockView<Type extends SharedBlock>(props: BlockProps<Type>): ReactNode {
  const { View } = SHARED_VIEWS[props.type];
  return View && <View {...props} />;
}
