import {
  Brand,
  Column,
  ExternalLink,
  media,
  onInk,
  SampleTag,
  telLink,
  useSite,
  useWords,
} from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';
import { useFrame, useFrameLanguage } from './frame';
import { MenuLinks } from './menu-links';

const Foot = styled.footer`
  ${onInk}
  padding-block: 56px var(--dock-height);
  background: var(--night);
  overflow-wrap: anywhere;
  h2 {
    margin-bottom: 8px;
    font-size: 18px;
  }
  ul,
  address {
    color: var(--soft);
  }
`;

const Columns = styled(Column)`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 32px 24px;
  ${media.wide} {
    grid-template-columns: minmax(0, 2fr) repeat(4, minmax(0, 1fr));
  }
`;

const Reach = styled.div`
  grid-column: 1 / -1;
  ${media.wide} {
    grid-area: auto / 1 / span 2;
    max-width: 340px;
  }
  address p {
    margin: 12px 0;
  }
  strong {
    color: #fff;
  }
  address a {
    display: flex;
    align-items: center;
    width: fit-content;
    min-height: 44px;
    color: #fff;
    text-decoration: none;
  }
`;

const LastLine = styled(Column)`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  column-gap: 24px;
  margin-top: 32px;
  padding-block: 16px;
  color: var(--soft);
  font-size: 14px;
  p {
    margin-right: auto;
  }
  a {
    padding-block: 11px;
    color: inherit;
  }
`;

export function Footer(): ReactNode {
  const { addresses, phones, email, socialLinks, reviewLink, sampleRows } = useSite();
  const { map, review } = useWords(LAYOUT_WORDS);
  const { footer, words } = useFrame();
  return (
    <Foot lang={useFrameLanguage()}>
      <Columns>
        <Reach>
          <Brand />
          <address>
            {addresses.map(({ label, address, mapLink }, at) => (
              <p key={label}>
                <strong>{label}</strong> <SampleTag sample={sampleRows.includes(`addresses.${at}`)} />
                <br />
                {address}
                {mapLink && <ExternalLink href={mapLink}>{map}</ExternalLink>}
              </p>
            ))}
            {phones.map((phone) => (
              <a key={phone} href={telLink(phone)}>
                {phone}
              </a>
            ))}
            <a href={`mailto:${email}`}>{email}</a>
          </address>
        </Reach>
        {footer.map(({ label, links }, at) => (
          <div key={at}>
            <h2>{label}</h2>
            <MenuLinks links={links} />
          </div>
        ))}
      </Columns>
      <LastLine>
        <p>{words.rights}</p>
        {reviewLink && <ExternalLink href={reviewLink}>{review}</ExternalLink>}
        {socialLinks.map(({ label, url }) => (
          <ExternalLink key={label} href={url}>
            {label}
          </ExternalLink>
        ))}
      </LastLine>
    </Foot>
  );
}
