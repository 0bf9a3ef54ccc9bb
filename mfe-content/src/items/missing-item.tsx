import { ButtonLink, PageBanner, useWords } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { Around } from './read-words';
import { ARTICLE_WORDS } from './words';

interface MissingItemProps {
  title: string;
  status: 404 | 503;
  around: Around;
}

export function MissingItem({ title, status, around }: MissingItemProps): ReactNode {
  const words = useWords(ARTICLE_WORDS);
  return (
    <PageBanner title={title} lede={status === 404 ? words.gone : words.failed}>
      <ButtonLink href={around.parent.path}>{around.back}</ButtonLink>
    </PageBanner>
  );
}
