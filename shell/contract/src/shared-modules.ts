/** The shell provides one copy of each, and no section bundles its own. */
export const SHARED_MODULES = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router-dom',
  'styled-components',
  '@parkota/contract/host',
] as const;

export type SharedModule = (typeof SHARED_MODULES)[number];

/** The part of the router that is shared: all of it would double its cost to every visitor. Only ever add. */
export const ROUTER_EXPORTS = ['Link', 'Navigate', 'useLocation', 'useNavigate', 'useSearchParams'] as const;

export const EXPOSED_MODULE = 'section';
export const WEB_ENTRY = 'remote-entry.js';
export const NODE_ENTRY = 'remote-entry.cjs';

/** In a render worker, the global that holds the path of its release's files. */
export const ASSET_PATH_GLOBAL = 'parkotaAssetPath';

export const isStylesheet = (file: string): boolean => file.endsWith('.css');

/** A section's name in Module Federation, which is also its global in the browser. */
export function containerName(section: string): string {
  return `parkota_${section.replaceAll('-', '_')}`;
}

export function assetPath(release: { name: string; version: string }, file: string): string {
  return `/assets/${release.name}/${release.version}/${file}`;
}
