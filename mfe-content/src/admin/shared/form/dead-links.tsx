import type { ReactNode } from 'react';
import { useRead } from '../api/queries';
import { Fault } from './notes';

/** A link into this site, once its closing bracket is typed. */
const OWN_LINK = /\]\((\/[^\s()]{0,1000})\)/g;
const MOST_ASKED = 20;

function DeadLink({ href }: { href: string }): ReactNode {
  const fault = useRead('GET /api/documents/link', { query: { href } }).data?.fault;
  return fault && <Fault>{fault}</Fault>;
}

/** Says which links of a text in Markdown lead nowhere. */
export function DeadLinks({ markdown }: { markdown: string }): ReactNode {
  const hrefs = new Set(Array.from(markdown.matchAll(OWN_LINK), ([, href = '']) => href));
  const own = [...hrefs].filter((href) => !href.startsWith('/files/'));
  return own.slice(-MOST_ASKED).map((href) => <DeadLink key={href} href={href} />);
}
