import {
  Actions,
  Band,
  BandHeader,
  ButtonLink,
  ExternalLink,
  SampleTag,
  Split,
  Stack,
  useSite,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Office = styled.li`
  margin-bottom: 16px;
  padding-left: 16px;
  border-left: 3px solid var(--accent);
  address {
    color: var(--soft);
  }
`;

const Figure = styled.figure`
  width: min(100%, 500px);
  margin-inline: auto;
  div {
    position: relative;
  }
  img {
    width: 100%;
    height: auto;
  }
  figcaption {
    margin-top: 12px;
    color: var(--soft);
    font-size: 13px;
  }
`;

/** 26.91° N, 75.79° E on the outline's Mercator grid. */
const Jaipur = styled.b`
  position: absolute;
  top: 36.2%;
  left: 26%;
  display: flex;
  align-items: center;
  gap: 14px;
  color: var(--ink);
  font: 700 20px var(--font-heading);
  transform: translate(-7px, -50%);
  &::before {
    content: '';
    width: 14px;
    height: 14px;
    border-radius: 50%;
    background: var(--sandstone);
    box-shadow:
      0 0 0 3px #fff,
      0 0 0 9px #b8452f40;
  }
`;

export function Presence(): ReactNode {
  const { addresses, samples } = useSite();
  return (
    <Band tone="white">
      <Split $align="center">
        <Stack>
          <BandHeader
            eyebrow="Our presence in India"
            title="At home in Jaipur"
            lede="The old city was planned with a wall around it and gates to let the right people through. We work on the same problem."
          />
          {addresses.length > 0 && (
            <ul>
              {addresses.map(({ label, address }) => (
                <Office key={label + address}>
                  <b>{label}</b> <SampleTag sample={samples.includes('addresses')} />
                  <address>{address}</address>
                </Office>
              ))}
            </ul>
          )}
          <Actions>
            <ButtonLink href="/contact">Plan a visit</ButtonLink>
            <ButtonLink $look="outline" href="/events">
              See events
            </ButtonLink>
          </Actions>
        </Stack>
        <Figure>
          <div>
            <img
              src="/company/india.svg"
              alt="Map of India, with Jaipur marked in the north-west"
              width={612}
              height={696}
              fetchPriority="low"
            />
            <Jaipur aria-hidden>Jaipur</Jaipur>
          </div>
          <figcaption>
            Simplified to one outline from a map by{' '}
            <ExternalLink href="https://mapsvg.com/maps/india">MapSVG</ExternalLink>, by way of Victor
            Cazanave's svg-maps, under{' '}
            <ExternalLink href="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</ExternalLink>.
          </figcaption>
        </Figure>
      </Split>
    </Band>
  );
}
