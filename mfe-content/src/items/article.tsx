import type { Picture as UploadedPicture } from '@parkota/api-contract';
import { fillWords, Icon, Picture, Prose, SampleTag, useWords } from '@parkota/kit';
import { ArrowLeft } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ItemDate } from './item-date';
import { ARTICLE_WORDS } from './words';

/** The narrow column of something to read. */
export const Reading = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 24px;
  max-width: calc(760px + 2 * var(--gutter));
  margin-inline: auto;
  padding: clamp(16px, 4vw, 56px) var(--gutter) clamp(48px, 7vw, 96px);
`;

const Body = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: clamp(24px, 3vw, 36px);
  > header {
    padding-bottom: clamp(32px, 4vw, 44px);
    background: var(--battlement) left bottom / 13px 12px repeat-x;
  }
  > header > :first-child {
    font-size: clamp(30px, 4.4vw, 52px);
    line-height: 1.1;
  }
  > header p {
    margin-top: 16px;
    color: var(--soft);
  }
  > img {
    aspect-ratio: revert-layer;
    max-height: 520px;
    object-fit: contain;
  }
`;

const Back = styled.a`
  display: inline-flex;
  justify-self: start;
  align-items: center;
  gap: 6px;
  min-height: 44px;
  font-weight: 600;
  text-decoration: none;
`;

export function BackLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <Back href={href}>
      <Icon icon={ArrowLeft} size={18} />
      {children}
    </Back>
  );
}

/** Text as it was typed, with its line breaks. */
export const PlainText = styled(Prose)`
  max-width: none;
  font-size: clamp(17px, 1.4vw, 19px);
  white-space: pre-wrap;
`;

export const ARTICLE_SIZES = '(min-width: 900px) 760px, 100vw';

export interface ArticleHead {
  title: string;
  author: string;
  createdAt: string;
  picture: UploadedPicture | null;
  sample: boolean;
}

interface ArticleProps {
  head: ArticleHead;
  /** A preview stands on a page that has its h1 already. */
  heading?: 'h1' | 'h2';
  children: ReactNode;
}

export function Article({ head, heading: Heading = 'h1', children }: ArticleProps): ReactNode {
  const words = useWords(ARTICLE_WORDS);
  return (
    <Body>
      <header>
        <Heading>{head.title}</Heading>
        <p>
          {fillWords(words.byline, { author: head.author })} <ItemDate moment={head.createdAt} />{' '}
          <SampleTag sample={head.sample} />
        </p>
      </header>
      {head.picture && (
        <Picture picture={head.picture} sizes={ARTICLE_SIZES} loading="eager" fetchPriority="high" />
      )}
      {children}
    </Body>
  );
}
