import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { Band, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import { CategoryBrowser } from './category-browser';
import { loadHub, type HubData } from './load-hub';
import { StartingPoints } from './starting-points';

function Hub({ data: hub }: PageProps<HubData>): ReactNode {
  return (
    <>
      <PageBanner eyebrow={hub.eyebrow} title={hub.title} lede={hub.lede} />
      {hub.categories.length > 0 && (
        <Band>
          <CategoryBrowser {...hub} />
        </Band>
      )}
      {hub.start.points.length > 0 && <StartingPoints {...hub.start} />}
    </>
  );
}

export const page = definePage({
  load: loadHub,
  meta: (hub, site) => ({
    ...metaOf(hub),
    jsonLd: [
      {
        '@type': 'ItemList',
        itemListElement: hub.services.map(({ title, path }, index) => ({
          '@type': 'ListItem',
          position: index + 1,
          name: title,
          url: site.url + path,
        })),
      },
    ],
  }),
  Component: Hub,
});
