import type { Picture } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import { Article } from '../../../../items/article';
import { isAttachment } from '../../../shared/form/attachments';
import { asText } from '../../../shared/form/schema';
import type { PreviewProps } from './item-spec';

/** The size is a guess, which the picture's own replaces as it loads. */
export function pictureOf(value: unknown): Picture | null {
  if (!isAttachment(value) || value.kind !== 'image') return null;
  return { src: value.src, alt: value.alt, width: 1200, height: 640, sources: [] };
}

/** A post or a bulletin as its page would show what the form holds now. */
export function ArticlePreview({ data, date, children }: PreviewProps & { children: ReactNode }): ReactNode {
  const head = {
    title: asText(data.title) || 'Untitled',
    author: asText(data.author) || 'no one yet',
    createdAt: date,
    picture: pictureOf(data.thumbnail),
    sample: false,
  };
  return (
    <Article head={head} heading="h2">
      {children}
    </Article>
  );
}
