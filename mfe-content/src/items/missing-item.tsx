import { ButtonLink, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import type { Around } from './read-words';

interface MissingItemProps {
  title: string;
  status: 404 | 503;
  around: Around;
}

const REASONS = {
  404: 'It may have been taken down, or the address may be mistyped.',
  503: 'It could not be loaded just now. Please try again in a moment.',
};

export function MissingItem({ title, status, around }: MissingItemProps): ReactNode {
  return (
    <PageBanner title={title} lede={REASONS[status]}>
      <ButtonLink href={around.parent.path}>{around.back}</ButtonLink>
    </PageBanner>
  );
}
