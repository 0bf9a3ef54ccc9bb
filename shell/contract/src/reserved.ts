// Browsers run this too, so it stands apart from the other rules on addresses.

/** First segments that the shell and the API answer themselves. */
const RESERVED = [
  ['api', 'files', 'backend', 'login', 'posts', 'bulletins', 'trending-topics'],
  ['_parkota', 'assets', '.well-known', 'healthz', 'readyz', 'sitemap.xml', 'robots.txt', 'favicon.ico'],
].flat();

/** A first segment that is a parameter would take them all. */
export function isReserved(path: string): boolean {
  const [first = ''] = path.toLowerCase().split('/').filter(Boolean);
  return first.startsWith(':') || RESERVED.includes(first);
}
