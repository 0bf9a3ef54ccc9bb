import { definePage } from '@parkota/contract';
import { useHost } from '@parkota/contract/host';
import {
  ButtonLink,
  ExternalButtonLink,
  fillWords,
  PageBanner,
  telLink,
  useHydrated,
  useWords,
  whatsappLink,
  wordsOf,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import { FALLBACK_WORDS, LAYOUT_WORDS } from '../words';

function Unavailable(): ReactNode {
  const { site, formResult } = useHost();
  const [{ tryAgain }, words] = [useWords(LAYOUT_WORDS), useWords(FALLBACK_WORDS)];
  const [phone = site.whatsapp] = site.phones;
  const isAdmin = useHydrated() && location.pathname.startsWith('/admin');
  return (
    <PageBanner eyebrow={words.faultEyebrow} title={words.fault} lede={words.faultLede}>
      {/* An empty address is the page's own, whichever that is. */}
      {!formResult && <ButtonLink href="">{tryAgain}</ButtonLink>}
      {isAdmin && <ButtonLink href="/_parkota/rescue">Roll back a release</ButtonLink>}
      <ButtonLink $look="outline" href={telLink(phone)}>
        {fillWords(words.call, { phone })}
      </ButtonLink>
      <ExternalButtonLink $look="outline" href={whatsappLink(site.whatsapp)}>
        {words.ask}
      </ExternalButtonLink>
    </PageBanner>
  );
}

export const unavailablePage = definePage({
  meta(_, site) {
    const words = wordsOf(FALLBACK_WORDS, site);
    return { title: words.fault, description: words.faultDescription, status: 503 };
  },
  Component: Unavailable,
});
