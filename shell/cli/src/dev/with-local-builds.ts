import type { SiteSnapshot } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { ApiLink } from '@parkota/shell-server';

export interface LocalBuild {
  version: string;
  archive: Uint8Array;
}

/**
 * Shows a shell the API's site with `builds` as the live releases of their sections. The API itself never hears of
 * them, so a day of editing leaves no release behind, here or on the site that is worked against.
 */
export function withLocalBuilds(api: ApiLink, builds: ReadonlyMap<string, LocalBuild>): ApiLink {
  let site: SiteSnapshot | undefined;

  async function snapshot(knownTag?: string): Promise<Response> {
    const response = await api.call('/api/site', { headers: { 'if-none-match': `"${site?.version}"` } });
    if (!site || response.status !== 304) site = await readAnswer<SiteSnapshot>(response);
    const local = [...builds].map(([section, { version }]) => ({ section, version }));
    const version = [site.version, ...local.map((release) => release.version)].join('+');
    if (knownTag === `"${version}"`) return new Response(null, { status: 304 });
    const others = site.releases.filter(({ section }) => !builds.has(section));
    // An enquiry that is typed while developing must not be mailed to anyone from the browser.
    return Response.json({
      ...site,
      version,
      site: { ...site.site, emailjs: null, adminUrl: undefined },
      releases: [...others, ...local],
      trial: undefined,
    });
  }

  return {
    forward: (request, response) => api.forward(request, response),
    async call(path, options) {
      if (path === '/api/site') return snapshot(options?.headers?.['if-none-match']);
      const [, build] =
        [...builds].find(
          ([section, { version }]) => path === `/api/releases/${section}/${version}/archive`,
        ) ?? [];
      return build ? new Response(new Uint8Array(build.archive)) : api.call(path, options);
    },
  };
}
