import type { ListItem } from '@parkota/api-contract';
import { CirclePlay, UserRound } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Grid } from '../layout/arrange';
import { Icon } from '../parts/icon';
import { SampleTag } from '../parts/tag';
import { Picture } from '../pictures/picture';
import { fillWords, useWords } from '../words/words';
import { QUOTE_WORDS } from './words';

const Quote = styled.figure`
  display: flex;
  flex-direction: column;
  gap: 14px;
  padding: 24px 16px 8px 0;
  border-top: 2px solid var(--text);
  blockquote {
    font-size: 18px;
    white-space: pre-line;
  }
  summary,
  > a {
    display: flex;
    align-items: center;
    gap: 8px;
    width: fit-content;
    min-height: 44px;
    margin-block: -7px;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
  video {
    display: block;
    width: 100%;
    aspect-ratio: 1;
    margin-top: 7px;
    border-radius: var(--radius-control);
    background: #000;
  }
  > svg {
    fill: var(--accent);
  }
  figcaption {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-top: auto;
    color: var(--soft);
    line-height: 1.4;
  }
  figcaption > :first-child {
    display: grid;
    flex: none;
    place-items: center;
    width: 48px;
    height: 52px;
    border-radius: 24px 24px 6px 6px;
    background: var(--teal);
    color: #fff;
  }
  figcaption > :last-child {
    min-width: 0;
  }
  b {
    color: var(--text);
  }
`;

const STARS = [0, 22, 44, 66, 88]
  .map((x) => `M${x + 9} 0l2.6 6 6.4.6-4.8 4.4 1.4 6.4-5.6-3.4-5.6 3.4 1.4-6.4-4.8-4.4 6.4-.6z`)
  .join('');

export function Testimonials({ testimonials }: { testimonials: ListItem<'testimonials'>[] }): ReactNode {
  const words = useWords(QUOTE_WORDS);
  return (
    <Grid>
      {testimonials.map(({ id, text, author, role, picture, video, reviewLink, sample }) => (
        <Quote key={id}>
          <svg role="img" aria-label={words.stars} width="106" height="18">
            <path d={STARS} />
          </svg>
          <blockquote>{text}</blockquote>
          {video && (
            <details suppressHydrationWarning>
              <summary aria-label={fillWords(words.watchOf, { author })}>
                <Icon icon={CirclePlay} /> {words.watch}
              </summary>
              {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- the person's words stand above it */}
              <video controls playsInline preload="none" src={video.src} />
            </details>
          )}
          {reviewLink && (
            <a
              href={reviewLink}
              target="_blank"
              rel="noreferrer"
              aria-label={fillWords(words.readBy, { author })}
            >
              {words.read}
            </a>
          )}
          <figcaption>
            {picture ? (
              <Picture picture={picture} sizes="48px" alt="" />
            ) : (
              <span>
                <Icon icon={UserRound} size={24} />
              </span>
            )}
            <span>
              <b>{author}</b> <SampleTag sample={sample} />
              <br />
              {role}
            </span>
          </figcaption>
        </Quote>
      ))}
    </Grid>
  );
}
