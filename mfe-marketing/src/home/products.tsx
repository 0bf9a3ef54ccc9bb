import { ArrowLink, Band, BandHeader, media, SampleTag, Tag, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Home } from './fields.server';

const Product = styled.li`
  display: grid;
  grid-template-columns: 48px minmax(0, 1fr);
  align-items: center;
  gap: 4px 8px;
  padding-block: 24px;
  border-top: 1px solid var(--line);
  > b {
    color: var(--marigold);
    font: 700 22px var(--font-heading);
  }
  > p {
    color: var(--soft);
  }
  > h3 ~ * {
    grid-column: 2;
    justify-self: start;
  }
  ${media.wide} {
    grid-template-columns: 56px minmax(0, 2fr) minmax(0, 3fr) 130px;
    column-gap: 24px;
    > h3 {
      font-size: 28px;
    }
    > h3 ~ * {
      grid-column: auto;
    }
    > :last-child {
      justify-self: end;
    }
  }
`;

export function Products({ words }: { words: Home['products'] }): ReactNode {
  const { products, samples } = useSite();
  if (products.length === 0) return null;
  return (
    <Band tone="ink">
      <BandHeader {...words}>
        <SampleTag sample={samples.includes('products')} />
      </BandHeader>
      <ol>
        {products.map(({ title, description, url }, index) => (
          <Product key={title}>
            <b aria-hidden>{`0${index + 1}`}</b>
            <h3>{title}</h3>
            <p>{description}</p>
            {url ? (
              <ArrowLink
                href={url}
                target="_blank"
                rel="noopener noreferrer"
                aria-label={`${words.link} ${title}`}
              >
                {words.link}
              </ArrowLink>
            ) : (
              <Tag>{words.soon}</Tag>
            )}
          </Product>
        ))}
      </ol>
    </Band>
  );
}
