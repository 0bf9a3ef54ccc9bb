import { createRequire } from 'node:module';
import { FORM_ID_FIELD } from '@parkota/api-contract/rules/enquiry';
import type { Section } from '@parkota/contract';
import type { DataSource, PageJob, RenderedPage, Renderer } from '@parkota/contract/shell';
import { renderToString } from 'react-dom/server';
import { createPath } from 'react-router-dom';
import { ServerStyleSheet } from 'styled-components';
import { App, renderedLocation, type Services } from '../app';
import { headOf } from '../head';
import { createHost } from '../federation/host';
import { fallbackView, loaderArgs, loadView, pageRoute, type View } from '../view';
import { CompiledStyles } from './compiled-styles';
import { documentHtml } from './document';
import { withWords } from './hindi-words';
import { structuredData } from './structured-data';

interface ReleaseOnDisk {
  name: string;
  entryFile: string;
}

function onlyInBrowser(): never {
  throw new Error('This works only in the browser: call it from an effect or an event handler.');
}

const services: Services = {
  firstTouch: onlyInBrowser,
  refresh: onlyInBrowser,
  onFailure: onlyInBrowser,
  navigator: {
    createHref: (to) => (typeof to === 'string' ? to : createPath(to)),
    go: onlyInBrowser,
    push: onlyInBrowser,
    replace: onlyInBrowser,
  },
};

export function loadRelease({ name, entryFile }: ReleaseOnDisk): Promise<Section> {
  return createHost([{ name: 'from-disk', loadEntry: () => createRequire(entryFile)(entryFile) }])(
    name,
    entryFile,
  );
}

function hasForm(body: string, formId: string): boolean {
  return [FORM_ID_FIELD, 'form'].some((name) => body.includes(`name="${name}" value="${formId}"`));
}

/** The build has given each block's module the name of its own file. */
async function blockScripts({ page, data }: View, { blocks }: PageJob): Promise<string[]> {
  const modules = await Promise.all(page.loadBlocks?.(data) ?? []);
  return modules.flatMap((module) => ('sourceFile' in module && blocks?.[String(module.sourceFile)]) || []);
}

async function renderPage(section: Section, job: PageJob, source: DataSource): Promise<RenderedPage> {
  const { target, frame, formResult = null } = job.boot;
  const site = await withWords(job.boot.site, section);
  const loaded =
    typeof target === 'string' ? fallbackView(target, site) : await loadView(section, target, site, source);
  const view = { ...loaded, formResult };
  const head = headOf(view);
  const sheet = new ServerStyleSheet();
  const body = renderToString(
    sheet.collectStyles(
      <CompiledStyles>
        <App view={view} location={renderedLocation(view)} frame={frame} services={services} />
      </CompiledStyles>,
    ),
  );
  // The page was opened yesterday, and its batch has since begun; or this is a fallback, which has no forms.
  if (formResult?.formId && !hasForm(body, formResult.formId)) {
    return renderPage(
      section,
      { ...job, boot: { ...job.boot, formResult: { ...formResult, formId: '' } } },
      source,
    );
  }
  const html = documentHtml({
    ...job,
    boot: { ...job.boot, site, data: view.data },
    preload: [...new Set([...job.preload, ...(await blockScripts(view, job))])],
    head,
    jsonLd: structuredData(view, head.meta),
    styles: sheet.getStyleTags(),
    body,
  });
  return { status: head.meta.status ?? 200, html, meta: head.meta };
}

export async function createRenderer(release?: ReleaseOnDisk): Promise<Renderer> {
  const section = release ? await loadRelease(release) : { routes: [] };
  return {
    page: (job, source) => renderPage(section, job, source),

    async resource({ site, target }, source) {
      const route = section.routes.find(({ path }) => path === target.route);
      if (!route || !('resource' in route)) throw new Error(`The section has no resource ${target.route}.`);
      return (await route.resource()).resource(loaderArgs(target, site, source));
    },

    async sitemap({ site, target }, source) {
      return (await pageRoute(section, target).sitemap?.(loaderArgs(target, site, source))) ?? [];
    },
  };
}
