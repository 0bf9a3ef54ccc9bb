import type { Boot, PageTarget } from './boot';
import type { LoaderArgs, PageMeta } from './page';
import type { Resource, SitemapEntry } from './section';

/** The shell's own files, as paths from the site's root. */
export interface AppFiles {
  script: string;
  font: string;
  /** Only under `parkota dev`: reloads the page after a rebuild. */
  devScript?: string;
}

export interface PageJob {
  boot: Boot;
  app: AppFiles;
  /** The section's scripts for this page, to be named in the HTML. */
  preload: string[];
  /** Those of each of the section's blocks, by its source file. */
  blocks?: Record<string, string[]>;
}

export interface RenderedPage {
  status: number;
  html: string;
  meta: PageMeta;
}

export interface DataJob {
  site: Boot['site'];
  target: PageTarget;
}

/** Where a loader's data comes from. Only a section's worker has documents. */
export type DataSource = Pick<LoaderArgs, 'lists' | 'fetchApi'> & Partial<Pick<LoaderArgs, 'documents'>>;

/** What a renderer can be asked. */
export interface Renderer {
  page(job: PageJob, source: DataSource): Promise<RenderedPage>;
  resource(job: DataJob, source: DataSource): Promise<Resource>;
  sitemap(job: DataJob, source: DataSource): Promise<SitemapEntry[]>;
}

/** The app's server build, which the shell's server loads from disk. */
export interface RenderModule {
  /** Without a release, the renderer draws only the shell's own pages. */
  createRenderer(release?: { name: string; entryFile: string }): Promise<Renderer>;
}
