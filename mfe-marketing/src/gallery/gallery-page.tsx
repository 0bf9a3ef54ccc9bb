import { definePage, metaOf, type PageProps, type SiteLists } from '@parkota/contract';
import { Band, BandHeader, Grid, PageBanner, SampleTag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Buttons, Onward } from '../parts/links';
import { GalleryPicture } from './gallery-picture';
import type { Gallery } from './kind.server';
import { Slideshow } from './slideshow';

type GalleryData = Pick<SiteLists, 'gallery'> & { words: Gallery };

const Print = styled.figure`
  div {
    aspect-ratio: 8 / 5;
    overflow: hidden;
    border-radius: var(--radius-card);
    background: var(--dune);
  }
  figcaption {
    margin-block: 10px 8px;
    font-weight: 600;
  }
`;

function GalleryPage({ data: { words, gallery } }: PageProps<GalleryData>): ReactNode {
  if (gallery.length === 0) {
    return (
      <PageBanner title={words.title} lede={words.whenEmpty.lede}>
        <Buttons links={words.whenEmpty.buttons} />
      </PageBanner>
    );
  }
  return (
    <>
      <Slideshow title={words.title} items={gallery} />
      {/* Also how a visitor without scripts sees them all. */}
      <Band>
        <BandHeader {...words.all}>
          <Onward link={words.all.link} />
        </BandHeader>
        <Grid>
          {gallery.map((item) => (
            <Print key={item.id}>
              <div>
                <GalleryPicture item={item} sizes="(min-width: 768px) 400px, 100vw" loading="lazy" />
              </div>
              <figcaption>
                {item.caption} <SampleTag sample={item.sample} />
              </figcaption>
            </Print>
          ))}
        </Grid>
      </Band>
    </>
  );
}

export const page = definePage<GalleryData>({
  load: async ({ documents, lists }) => ({
    words: await documents.own<Gallery>(),
    gallery: (await lists()).gallery,
  }),
  meta: ({ words }) => metaOf(words),
  Component: GalleryPage,
});
