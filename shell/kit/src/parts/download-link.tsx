import type { ComponentProps, ReactNode } from 'react';
import styled from 'styled-components';
import { useWords } from '../words/words';
import { useHydrated } from './use-hydrated';
import { PART_WORDS } from './words';

const WayOut = styled.small`
  display: block;
  flex-basis: 100%;
  a {
    display: inline-block;
    padding-block: 12px;
  }
`;

/** A page inside an Android app, such as Instagram, is shown by that app, which may ignore downloads. */
function isInAndroidApp(): boolean {
  return /Android.*(; wv\)|Instagram|FB_IAB)/.test(navigator.userAgent);
}

/** The address by which Android hands a link to the phone's own browser. */
function inOwnBrowser(href: string): string {
  const { protocol, host, pathname, search } = new URL(href, location.href);
  return `intent://${host}${pathname}${search}#Intent;scheme=${protocol.slice(0, -1)};end`;
}

/** A link that saves a file. Inside an Android app it is a plain link, followed by a way out of the app. */
export function DownloadLink({
  download = true,
  children,
  ...link
}: ComponentProps<'a'> & { href: string }): ReactNode {
  const words = useWords(PART_WORDS);
  const isInApp = useHydrated() && isInAndroidApp();
  return (
    <>
      <a {...link} download={isInApp ? undefined : download}>
        {children}
      </a>
      {isInApp && (
        <WayOut>
          {words.unsaved} <a href={inOwnBrowser(link.href)}>{words.browser}</a>
        </WayOut>
      )}
    </>
  );
}
