import {
  BOOT_ELEMENT_ID,
  LINKS_ELEMENT_ID,
  pathOf,
  searchOf,
  type Boot,
  type PageJob,
  type PageTarget,
} from '@parkota/contract/shell';
import type { JobInput, JobKind, JobResult, Runner } from '../render/messages';
import { fetchFromSite } from './other-site';

const embedded = (id: string): RegExp =>
  new RegExp(`(<script type="application/json" id="${id}">)(.*?)(</script>)`, 's');
const addressOf = (target: PageTarget): string => pathOf(target) + searchOf(target.query);

/** The site's page, but with this shell's releases behind its links, and with no way to mail an enquiry. */
function adoptPage(html: string, { boot: { sections }, app }: PageJob): string {
  const withOwnReleases = (_: string, open: string, json: string, close: string): string => {
    const boot: Boot = JSON.parse(json);
    const adopted = { ...boot, sections, site: { ...boot.site, emailjs: null, adminUrl: undefined } };
    return open + JSON.stringify(adopted).replaceAll('<', String.raw`\u003c`) + close;
  };
  return html
    .replace(embedded(LINKS_ELEMENT_ID), '')
    .replace(embedded(BOOT_ELEMENT_ID), withOwnReleases)
    .replace('</head>', `<script defer src="${app.devScript}"></script></head>`);
}

async function fetchPage(origin: string, job: PageJob): Promise<JobResult<'page'>> {
  const { target } = job.boot;
  if (typeof target === 'string') throw new Error(`The shell draws its "${target}" page itself.`);
  // A redirect is followed, as the admin's pages may have an origin of their own.
  const response = await fetchFromSite(origin + addressOf(target));
  const html = await response.text();
  if (!embedded(BOOT_ELEMENT_ID).test(html))
    throw new Error(`${response.url} answered ${response.status}, and not with a page.`);
  const title = /<title.*?>(.*?)<\/title>/s.exec(html)?.[1] ?? '';
  return { status: response.status, html: adoptPage(html, job), meta: { title } };
}

async function fetchResource(origin: string, target: PageTarget): Promise<JobResult<'resource'>> {
  const response = await fetchFromSite(origin + addressOf(target), 'manual');
  const { status, headers } = response;
  const [, fileName] = /filename\*=UTF-8''(.+)/.exec(headers.get('content-disposition') ?? '') ?? [];
  return {
    status,
    type: headers.get('content-type') ?? '',
    body: new Uint8Array(await response.arrayBuffer()),
    fileName: fileName && decodeURIComponent(fileName),
    redirect: headers.get('location') ?? undefined,
  };
}

/** Stands in for the worker of a release whose server code stays on the site that `parkota dev` works against. */
export function siteRunner(origin: string): Runner {
  const jobs: { [Kind in JobKind]: (input: JobInput<Kind>) => Promise<JobResult<Kind>> } = {
    page: (job) => fetchPage(origin, job),
    resource: ({ target }) => fetchResource(origin, target),
    // Its items are in the site's own sitemap.
    sitemap: async () => [],
  };
  return {
    ready: Promise.resolve(),
    fault: undefined,
    run: (kind, input) => jobs[kind](input),
    stop: async () => {},
  };
}
