import { definePage } from '@parkota/contract';
import { ButtonLink, PageBanner, usePath, useWords, wordsOf } from '@parkota/kit';
import type { ReactNode } from 'react';
import { FALLBACK_WORDS } from '../words';
import { SearchBox } from './search-box';
import { SiteIndex } from './site-index';

function NotFound(): ReactNode {
  const words = useWords(FALLBACK_WORDS);
  return (
    <>
      <PageBanner eyebrow={words.missingEyebrow} title={words.missing} lede={words.missingLede}>
        <SearchBox />
        <ButtonLink $look="outline" href={usePath('/') ?? '/'}>
          {words.home}
        </ButtonLink>
      </PageBanner>
      <SiteIndex />
    </>
  );
}

export const notFoundPage = definePage({
  meta(_, site) {
    const words = wordsOf(FALLBACK_WORDS, site);
    return { title: words.missing, description: words.missingDescription, status: 404 };
  },
  Component: NotFound,
});
