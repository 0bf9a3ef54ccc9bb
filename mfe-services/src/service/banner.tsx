import { ArchArt, ButtonLink, Icon, media, PageBanner, Picture, telLink, useSite } from '@parkota/kit';
import { Phone } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { PALETTES } from '../categories';
import { ENQUIRY_ID } from './enquiry';
import type { ServiceData } from './load-service';

const CategoryLink = styled.a`
  padding-block: 14px;
  color: inherit;
  text-decoration-color: rgb(var(--marigold-rgb) / 40%);
  text-underline-offset: 6px;
`;

const Art = styled(ArchArt)`
  ${media.belowWide} {
    display: none;
  }
`;

const Price = styled.p`
  flex-basis: 100%;
  b {
    display: block;
    font: 700 22px/1.3 var(--font-heading);
  }
`;

export function Banner({ service, words: { buttons, headings }, category, hub }: ServiceData): ReactNode {
  const { emergencyPhone } = useSite();
  const emergency = service.categories.includes('incident-response') ? emergencyPhone : null;
  return (
    <PageBanner
      eyebrow={
        hub ? (
          <CategoryLink href={`${hub.path}#${category.id}`}>{category.label}</CategoryLink>
        ) : (
          category.label
        )
      }
      title={service.title}
      lede={service.lede}
      aside={
        service.photo ? (
          <Picture picture={service.photo} sizes="(min-width: 1024px) 380px, 100vw" loading="eager" />
        ) : (
          <Art icon={service.icon} palette={PALETTES[category.id]} />
        )
      }
    >
      {service.price && (
        <Price>
          {headings.price} <b>{service.price}</b>
        </Price>
      )}
      {emergency && (
        <ButtonLink href={telLink(emergency)}>
          <Icon icon={Phone} />
          {buttons.emergency}: {emergency}
        </ButtonLink>
      )}
      <ButtonLink href={`#${ENQUIRY_ID}`} $look={emergency ? 'outline' : 'solid'}>
        {buttons.talk}
      </ButtonLink>
      {!emergency && service.method.phases.length > 0 && (
        <ButtonLink href="#method" $look="outline">
          {buttons.method}
        </ButtonLink>
      )}
    </PageBanner>
  );
}
