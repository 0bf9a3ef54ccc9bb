import { Band, BandHeader, Lede, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';
import { ReadingBand } from '../reading-band';
import { WholePicture } from '../whole-picture';

const Figure = styled.figure`
  img {
    margin-inline: auto;
  }
  figcaption {
    margin-top: 10px;
    color: var(--soft);
    font-size: 15px;
    text-align: center;
  }
`;

export function View({ block: { picture, caption, title, lede } }: BlockProps<'picture'>): ReactNode {
  const figure = (
    <Figure>
      <WholePicture picture={picture} sizes="(min-width: 900px) 760px, 100vw" />
      {caption && <figcaption>{caption}</figcaption>}
    </Figure>
  );
  if (!title && !lede) return <ReadingBand>{figure}</ReadingBand>;
  return (
    <Band>
      <Split $align="center">
        <div>{title ? <BandHeader title={title} lede={lede} /> : <Lede>{lede}</Lede>}</div>
        {figure}
      </Split>
    </Band>
  );
}
