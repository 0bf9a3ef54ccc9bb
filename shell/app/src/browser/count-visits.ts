import { chatCodeOf } from '@parkota/api-contract/rules/chat-code';
import { hasStaffHint } from '@parkota/api-contract/rules/staff';
import type { Boot } from '@parkota/contract/shell';
import { whatsappLink } from '@parkota/kit';
import { mayFetchAhead } from './fetch-ahead';
import { fetchScript } from './sections';

declare const VITALS_SCRIPT: string;

/** The admin, and its forms and logins in the site's layout. */
const STAFF_PAGE = /^\/(admin(\/|$)|(blog|bulletin|trending)\/(new|edit|login)(\/|$))/;

/** Staff are known by their login or, where the admin has an origin of its own, by its hint or its link. */
function isStaff(): boolean {
  try {
    if (hasStaffHint(document.cookie)) return true;
    if (location.hash === '#not-counted') localStorage.setItem('parkota:not-counted', '1');
    return !!(localStorage.getItem('blog_jwt') ?? localStorage.getItem('parkota:not-counted'));
  } catch {
    return false;
  }
}

const isPublic = (page: string): boolean =>
  !!page && !STAFF_PAGE.test(page) && window === top && !document.getElementById('parkota-preview');

/** Counts the page that has come on the screen. Its result is called when that page goes. */
export type CountPage = (page: string, section?: string) => () => void;

/** From now on, and so before the page is hydrated, taps on Call and WhatsApp are counted and a chat gets its code. */
export function watchVisit(firstPage: string, touch: Record<string, string>, { sections }: Boot): CountPage {
  let page = firstPage;
  let release: { section?: string; version?: string } | undefined;

  function send(tap?: string): void {
    const isOwn = isStaff();
    // The owner who tries the button is not counted, but must get a code that works.
    if (isPublic(page) && (!isOwn || tap === 'whatsapp'))
      navigator.sendBeacon?.(
        '/api/visits',
        JSON.stringify({ ...touch, ...release, page, tap, isStaff: isOwn }),
      );
  }

  addEventListener('click', ({ target }) => {
    const link = target instanceof Element && target.closest('a');
    if (!link || !isPublic(page)) return;
    if (link.protocol === 'tel:') send('call');
    // With a number: without one, the link shares the page.
    if (!/^https:\/\/wa\.me\/\d/.test(link.href)) return;
    // The browser reads the address after this, and follows it as it would any link.
    const sentence = new URLSearchParams(link.search).get('text')?.replace(/\(#\w{6}\)$/, '') ?? '';
    link.href = whatsappLink(link.pathname, `${sentence.trim()} (#${chatCodeOf({ ...touch, page })})`.trim());
    send('whatsapp');
  });

  return (shown, section) => {
    page = shown;
    release = { section, version: sections.find(({ name }) => name === section)?.version };
    // Whoever saves data is spared this too.
    if (isPublic(page) && !isStaff() && mayFetchAhead()) fetchScript(VITALS_SCRIPT).catch(() => {});
    const count = (): void => send();
    // A browser may load a page, scripts and all, that it only expects to be asked for.
    if (Reflect.get(document, 'prerendering')) document.addEventListener('prerenderingchange', count);
    else count();
    return () => document.removeEventListener('prerenderingchange', count);
  };
}
