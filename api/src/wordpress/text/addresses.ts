const STORED_KIND = /\.(jpe?g|png|gif|webp|avif|svg|pdf|mp4|webm)$/i;

/** Whole, and safe between Markdown's brackets. Undefined for one that a page would not link to. */
export function toAddress(given: string | undefined, base: URL | string): URL | undefined {
  const escaped = given?.trim().replace(/[() ]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  const url = escaped ? URL.parse(escaped, String(base)) : null;
  return url && /^(https?|mailto|tel):$/.test(url.protocol) ? url : undefined;
}

export const siteOf = ({ hostname }: URL): string => hostname.replace(/^www\./, '');

/** An upload of a kind that this site can hold. */
export const isStorable = ({ pathname }: URL): boolean =>
  pathname.includes('/uploads/') && STORED_KIND.test(pathname);

/** Any other file of the old site, such as a Word document. No redirect will serve it. */
export const isOtherFile = (url: URL, base: URL): boolean =>
  siteOf(url) === siteOf(base) && !isStorable(url) && /\/(wp-content|uploads)\//.test(url.pathname);

/** A link as it is written here: within its own post a fragment, and within its site a path, which a redirect serves. */
export function linkOf(href: string | undefined, base: URL): string | undefined {
  const url = toAddress(href, base);
  if (!url || siteOf(url) !== siteOf(base) || isStorable(url) || isOtherFile(url, base)) return url?.href;
  const sought = url.pathname === '/' && url.searchParams.get('s');
  if (sought) return `/search?${new URLSearchParams({ q: sought })}`;
  const isHere = url.pathname === base.pathname && url.search === base.search;
  return isHere && url.href.includes('#')
    ? url.hash || '#'
    : url.pathname.replace(/^\/+/, '/') + url.search + url.hash;
}
