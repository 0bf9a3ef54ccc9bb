import type { Item, Picture, Thumbnailed } from '@parkota/api-contract';
import { useSite } from '@parkota/kit';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { Article } from '../../../items/article';
import type { FormProps } from './spec';

/** An address for a file that is chosen and not yet uploaded. */
export function useLocalAddress(file: File | null | undefined): string | undefined {
  const address = useMemo(() => (file ? URL.createObjectURL(file) : undefined), [file]);
  useEffect(() => () => URL.revokeObjectURL(address ?? ''), [address]);
  return address;
}

/** The size is a guess, which the picture's own replaces as it loads. */
export function localPicture(src: string, alt = ''): Picture {
  return { src, alt, width: 1200, height: 640, sources: [] };
}

/** A post or a bulletin as its page would show what the form holds now. */
export function ArticlePreview({
  form,
  children,
}: FormProps<Item & Thumbnailed> & { children: ReactNode }): ReactNode {
  const { stored, values, files } = form;
  const { timeZone } = useSite();
  const [now] = useState(() => new Date().toISOString());
  const chosen = useLocalAddress(files.thumbnail);
  const kept = values.removeThumbnail ? null : (stored?.picture ?? null);
  const scheduled = values.status === 'scheduled' && values.publishAt && momentOf(values.publishAt, timeZone);
  const head = {
    title: values.title || 'Untitled',
    author: values.author || 'no one yet',
    createdAt: scheduled || (stored?.status === 'published' ? stored.createdAt : now),
    picture: chosen ? localPicture(chosen, values.thumbnailAlt) : kept,
    sample: false,
  };
  return (
    <Article head={head} heading="h2">
      {children}
    </Article>
  );
}
