import type { ListItem } from '@parkota/api-contract';
import { UserRound } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Grid } from '../layout/arrange';
import { Icon } from '../parts/icon';
import { SampleTag } from '../parts/tag';
import { Picture } from '../pictures/picture';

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
  return (
    <Grid>
      {testimonials.map(({ id, text, author, role, picture, sample }) => (
        <Quote key={id}>
          <svg role="img" aria-label="5 stars" width="106" height="18">
            <path d={STARS} />
          </svg>
          <blockquote>{text}</blockquote>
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
