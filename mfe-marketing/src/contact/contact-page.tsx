import { definePage, metaOf, type PageProps } from '@parkota/contract';
import {
  Band,
  BandHeader,
  ExternalButtonLink,
  FormCard,
  Icon,
  LeadForm,
  media,
  PageBanner,
  Split,
  Stack,
  useChatLink,
  ButtonLink,
} from '@parkota/kit';
import { MessageCircle, Navigation } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CONTACT_FORM } from '../forms/specs';
import { ContactDetails } from './contact-details';
import type { Contact } from './fields.server';
import { Shortcuts } from './shortcuts';
import { SocialLinks } from './social-links';

const OverTheWall = styled.div`
  ${media.wide} {
    margin-top: -280px;
  }
`;

const Banner = styled.div`
  ${media.wide} {
    h1 + p {
      max-width: 44%;
    }
  }
`;

function ContactPage({ data: { banner, details, directions, form, advice } }: PageProps<Contact>): ReactNode {
  return (
    <>
      <Banner>
        <PageBanner {...banner}>
          <ButtonLink href="#message">{banner.write}</ButtonLink>
          <ExternalButtonLink $look="outline" href={useChatLink(banner.title)}>
            <Icon icon={MessageCircle} /> {banner.whatsapp}
          </ExternalButtonLink>
        </PageBanner>
      </Banner>
      <Band>
        <Split>
          <Stack $gap={32}>
            <div>
              <BandHeader {...details} />
              <ContactDetails labels={details.labels} />
            </div>
            {directions.href && (
              <div>
                <ExternalButtonLink $look="outline" href={directions.href}>
                  <Icon icon={Navigation} size={18} /> {directions.label}
                </ExternalButtonLink>
              </div>
            )}
            <SocialLinks title={details.follow} />
          </Stack>
          <OverTheWall>
            <FormCard {...form}>
              <LeadForm id="message" spec={CONTACT_FORM} />
            </FormCard>
          </OverTheWall>
        </Split>
      </Band>
      <Shortcuts words={advice} />
    </>
  );
}

export const page = definePage<Contact>({
  load: ({ documents }) => documents.own<Contact>(),
  meta: metaOf,
  Component: ContactPage,
});
