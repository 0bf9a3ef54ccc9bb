import {
  Column,
  ExternalLink,
  fillWords,
  Icon,
  media,
  onInk,
  SampleTag,
  telLink,
  useSite,
  useWords,
} from '@parkota/kit';
import { Mail } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { LAYOUT_WORDS } from '../words';

const Bar = styled.aside`
  ${onInk}
  background: var(--night);
  color: var(--soft);
  font-size: 13px;
  white-space: nowrap;
  > div {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: center;
    column-gap: 12px;
  }
  a {
    display: flex;
    justify-content: flex-end;
    align-items: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    color: #fff;
  }
  p,
  a span,
  a[target] {
    display: none;
  }
  ${media.wide} {
    > div {
      column-gap: 24px;
    }
    p {
      display: block;
      margin-right: auto;
    }
    a,
    a span {
      min-height: 36px;
      align-items: center;
    }
    a span {
      display: flex;
    }
  }
  @media (min-width: 1200px) {
    a[target] {
      display: flex;
    }
  }
`;

export function TopBar(): ReactNode {
  const { hours, phones, email, socialLinks, samples } = useSite();
  const words = useWords(LAYOUT_WORDS);
  const [weekdays] = hours;
  return (
    <Bar aria-label={words.contactDetails}>
      <Column>
        <p>
          {weekdays && `${weekdays.days}, ${weekdays.time}`}{' '}
          <SampleTag sample={hours.length > 0 && samples.includes('hours')} />
        </p>
        {phones.map((phone) => (
          <a key={phone} href={telLink(phone)}>
            {phone}
          </a>
        ))}
        <a href={`mailto:${email}`} aria-label={fillWords(words.email, { email })}>
          <Icon icon={Mail} size={16} />
          <span>{email}</span>
        </a>
        {socialLinks.map(({ label, url }) => (
          <ExternalLink key={label} href={url}>
            {label}
          </ExternalLink>
        ))}
      </Column>
    </Bar>
  );
}
