import { definePage } from '@parkota/contract';
import { ButtonLink, PageBanner } from '@parkota/kit';
import type { ReactNode } from 'react';
import { SearchBox } from './search-box';
import { SiteIndex } from './site-index';

function NotFound(): ReactNode {
  return (
    <>
      <PageBanner
        eyebrow="Error 404"
        title="Page not found"
        lede="There is no gate in this part of the wall. The address may be mistyped, or the page may have moved."
      >
        <SearchBox />
        <ButtonLink $look="outline" href="/">
          Go to the home page
        </ButtonLink>
      </PageBanner>
      <SiteIndex />
    </>
  );
}

export const notFoundPage = definePage({
  meta: () => ({ title: 'Page not found', description: 'There is no page at this address.', status: 404 }),
  Component: NotFound,
});
