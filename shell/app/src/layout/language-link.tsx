import { media, useLanguage } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

/** In pixels, with its gap. The header's widths count on it. */
export const LANGUAGE_LINK_WIDTH = 64;

const Link = styled.a`
  display: grid;
  flex: none;
  place-items: center;
  width: ${LANGUAGE_LINK_WIDTH - 4}px;
  height: 44px;
  font-size: 14px;
  font-weight: 600;
  white-space: nowrap;
  &:lang(hi) {
    font-size: 17px;
  }
  ${media.wide} {
    order: 1;
  }
`;

/** Each language is named in its own script, for those who cannot read the other. */
export function LanguageLink({ href }: { href: string }): ReactNode {
  const [other, name] = useLanguage() === 'hi' ? ['en', 'English'] : ['hi', 'हिंदी'];
  return (
    <Link href={href} lang={other} hrefLang={other}>
      {name}
    </Link>
  );
}
