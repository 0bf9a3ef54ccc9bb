import { hasStaffHint } from '@parkota/api-contract/rules/staff';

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

/** Counts the page that is on the screen, and taps on its Call and WhatsApp links until the result is called. */
export function countVisit(page: string, touch: Record<string, string>): () => void {
  function send(tap?: string): void {
    const isPreview = window !== top || document.getElementById('parkota-preview');
    if (!page || STAFF_PAGE.test(page) || isPreview || isStaff()) return;
    navigator.sendBeacon?.('/api/visits', JSON.stringify({ ...touch, page, tap }));
  }

  function noteTap({ target }: Event): void {
    const href = (target instanceof Element && target.closest('a')?.href) || '';
    if (href.startsWith('tel:')) send('call');
    // With a number: without one, the link shares the page.
    else if (/^https:\/\/wa\.me\/\d/.test(href)) send('whatsapp');
  }

  const stop = new AbortController();
  const { signal } = stop;
  // A browser may load a page, scripts and all, that it only expects to be asked for.
  if (Reflect.get(document, 'prerendering'))
    document.addEventListener('prerenderingchange', () => send(), { signal });
  else send();
  addEventListener('click', noteTap, { signal });
  return () => stop.abort();
}
