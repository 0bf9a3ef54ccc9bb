import type { ReactNode } from 'react';
import { Faq } from '../../home/faq';
import type { BlockProps } from '../block-views';

export function View({ block, tone }: BlockProps<'faq'>): ReactNode {
  return <Faq words={block} faq={block.items} tone={tone} />;
}
