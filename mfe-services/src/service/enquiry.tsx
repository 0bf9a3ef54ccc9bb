import {
  ArchArt,
  Band,
  ButtonLink,
  Eyebrow,
  fillWords,
  FormCard,
  LeadForm,
  Lede,
  media,
  Split,
  useWords,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { PALETTES } from '../categories';
import { serviceForm } from './form';
import type { ServiceData } from './load-service';
import { SERVICE_WORDS } from './words';

export const ENQUIRY_ID = 'enquiry';

const Art = styled(ArchArt)`
  margin-top: 40px;
  ${media.belowWide} {
    display: none;
  }
`;

/** Rides at the foot of the screen, clear of the site's call and chat buttons, until the form comes into view. */
const WithinReach = styled.div`
  position: sticky;
  bottom: var(--dock-height);
  z-index: 10;
  a {
    position: absolute;
    right: 12px;
    bottom: 12px;
    box-shadow:
      0 0 0 2px #fff,
      var(--shadow);
  }
  ${media.medium} {
    a {
      right: 76px;
      bottom: 18px;
    }
  }
`;

export function Enquiry({ service, words, category }: ServiceData): ReactNode {
  const { about } = useWords(SERVICE_WORDS);
  const { title, slug, icon, pitch } = service;
  return (
    <>
      <WithinReach>
        <ButtonLink href={`#${ENQUIRY_ID}`}>{words.buttons.enquire}</ButtonLink>
      </WithinReach>
      <Band>
        <Split $align="center">
          <div>
            <Eyebrow>{words.headings.pitch}</Eyebrow>
            <h2>{pitch.title}</h2>
            <Lede>{pitch.text}</Lede>
            <Art icon={icon} palette={PALETTES[category.id]} />
          </div>
          <FormCard heading="h3" title={words.headings.form} lede={fillWords(about, { title })}>
            <LeadForm
              id={ENQUIRY_ID}
              spec={serviceForm(words.messageHint)}
              topic={service.englishTitle ?? title}
              interests={[slug]}
            />
          </FormCard>
        </Split>
      </Band>
    </>
  );
}
