import { Brand, Column, ExternalLink, media, onInk, SampleTag, telLink, useSite } from '@parkota/kit';
import { use, type ReactNode } from 'react';
import styled from 'styled-components';
import { MenuContext, type Group } from './menu';
import { MenuLinks } from './menu-links';

const ABOUT = [
  { label: 'Events', href: '/events' },
  { label: 'Contact', href: '/contact' },
];

const POLICIES = [
  { label: 'Terms', href: '/terms' },
  { label: 'Privacy', href: '/privacy' },
  { label: 'Cancellations', href: '/cancellations' },
  { label: 'Refunds', href: '/refund' },
];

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
    grid-column: auto;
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

function footerGroups(menu: Group[]): Group[] {
  const linksOf = (name: string): Group['links'] => menu.find(({ label }) => label === name)?.links ?? [];
  return [
    { label: 'Learn', links: linksOf('Programs') },
    { label: 'Work with us', links: [...linksOf('Services'), ...ABOUT] },
    { label: 'Get to know us', links: linksOf('Media') },
    { label: 'Policies', links: POLICIES },
  ];
}

export function Footer(): ReactNode {
  const { name, today, addresses, phones, email, socialLinks, sampleRows } = useSite();
  return (
    <Foot>
      <Columns>
        <Reach>
          <Brand />
          <address>
            {addresses.map(({ label, address }, at) => (
              <p key={label}>
                <strong>{label}</strong> <SampleTag sample={sampleRows.includes(`addresses.${at}`)} />
                <br />
                {address}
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
        {footerGroups(use(MenuContext)).map(({ label, links }) => (
          <div key={label}>
            <h2>{label}</h2>
            <MenuLinks links={links} />
          </div>
        ))}
      </Columns>
      <LastLine>
        <p>{`© ${today.slice(0, 4)} ${name}. All rights reserved.`}</p>
        {socialLinks.map(({ label, url }) => (
          <ExternalLink key={label} href={url}>
            {label}
          </ExternalLink>
        ))}
      </LastLine>
    </Foot>
  );
}
