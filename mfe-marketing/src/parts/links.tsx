import { ArrowLink, ButtonLink } from '@parkota/kit';
import type { ReactNode } from 'react';

export interface OwnersLink {
  label: string;
  /** Null while the page that it leads to is hidden. */
  href: string | null;
}

export function Onward({ link: { label, href } }: { link: OwnersLink }): ReactNode {
  return href && <ArrowLink href={href}>{label}</ArrowLink>;
}

/** The first is the main one. */
export function Buttons({ links }: { links: OwnersLink[] }): ReactNode {
  return links.map(
    ({ label, href }, place) =>
      href && (
        <ButtonLink key={label + href} $look={place === 0 ? 'solid' : 'outline'} href={href}>
          {label}
        </ButtonLink>
      ),
  );
}
