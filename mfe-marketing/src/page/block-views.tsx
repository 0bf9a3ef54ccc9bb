// Each block's view is a script of its own, which only a page that shows it fetches.
import type { ComponentType, ReactNode } from 'react';
import { Banner } from './blocks/banner';
import type { PageData, Placed } from './load-page.server';
import type { Blocks } from './show-block.server';

export type BlockProps<Type extends keyof Blocks> = Placed<Type> & { page: PageData };

interface LazyView<Type extends keyof Blocks> {
  load?: () => Promise<object>;
  View?: ComponentType<BlockProps<Type>>;
}

function lazy<Type extends keyof Blocks>(
  read: () => Promise<{ View: ComponentType<BlockProps<Type>> }>,
): LazyView<Type> {
  const view: LazyView<Type> = {
    async load() {
      const module = await read();
      view.View = module.View;
      return module;
    },
  };
  return view;
}

export const VIEWS: { [Type in keyof Blocks]: LazyView<Type> } = {
  // Every page has one, and the other blocks then find most of their parts here.
  banner: { View: Banner },
  text: lazy(() => import('./blocks/text-block')),
  picture: lazy(() => import('./blocks/picture-block')),
  video: lazy(() => import('./blocks/video-block')),
  pdf: lazy(() => import('./blocks/pdf-block')),
  benefits: lazy(() => import('./blocks/benefits-block')),
  steps: lazy(() => import('./blocks/steps-block')),
  figures: lazy(() => import('./blocks/figures-block')),
  catalogue: lazy(() => import('./blocks/catalogue-block')),
  batches: lazy(() => import('./blocks/batches-block')),
  fees: lazy(() => import('./blocks/fees-block')),
  testimonials: lazy(() => import('./blocks/testimonials-block')),
  logos: lazy(() => import('./blocks/logos-block')),
  faq: lazy(() => import('./blocks/faq-block')),
  action: lazy(() => import('./blocks/action-block')),
  form: lazy(() => import('./blocks/form-block')),
};

export function BlockView<Type extends keyof Blocks>(props: BlockProps<Type>): ReactNode {
  const { View } = VIEWS[props.type];
  return View && <View {...props} />;
}
