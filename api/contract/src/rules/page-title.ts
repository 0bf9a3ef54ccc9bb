/** A page's title ends with the site's name, once. */
export function pageTitle(title: string, siteName: string): string {
  const endsWithName = title.endsWith(siteName) && /[|–-] $/.test(title.slice(0, -siteName.length));
  return endsWithName ? title : `${title} | ${siteName}`;
}
