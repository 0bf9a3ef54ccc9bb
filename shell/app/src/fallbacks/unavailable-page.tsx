import { definePage } from '@parkota/contract';
import { useHost } from '@parkota/contract/host';
import { ButtonLink, ExternalButtonLink, PageBanner, telLink, useHydrated, whatsappLink } from '@parkota/kit';
import type { ReactNode } from 'react';

const TITLE = 'This page is not available right now';

function Unavailable(): ReactNode {
  const { site, formResult } = useHost();
  const [phone = site.whatsapp] = site.phones;
  const isAdmin = useHydrated() && location.pathname.startsWith('/admin');
  return (
    <PageBanner
      eyebrow="A fault on our side"
      title={TITLE}
      lede="The rest of the site works, and so do our phones. Try again in a moment, or ask us directly."
    >
      {/* An empty address is the page's own, whichever that is. */}
      {!formResult && <ButtonLink href="">Try again</ButtonLink>}
      {isAdmin && <ButtonLink href="/_parkota/rescue">Roll back a release</ButtonLink>}
      <ButtonLink $look="outline" href={telLink(phone)}>
        Call {phone}
      </ButtonLink>
      <ExternalButtonLink $look="outline" href={whatsappLink(site.whatsapp)}>
        Ask on WhatsApp
      </ExternalButtonLink>
    </PageBanner>
  );
}

export const unavailablePage = definePage({
  meta: () => ({ title: TITLE, description: 'Please try again in a moment.', status: 503 }),
  Component: Unavailable,
});
