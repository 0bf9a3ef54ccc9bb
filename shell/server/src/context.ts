import type { FastifyPluginAsync } from 'fastify';
import type { ApiLink } from './api/api-link';
import type { Healer } from './healing/healer';
import type { Metrics } from './metrics/metrics';
import type { Pages } from './pages/pages';
import type { Previews } from './preview/previews';
import type { ReleaseStore } from './releases/release-store';
import type { RenderFiles } from './render/section-worker';
import type { LiveSite } from './site/live-site';

/** What the shell's routes work with. */
export interface Context {
  api: ApiLink;
  /** The built app: its browser files and its renderer. */
  appFolder: string;
  renderFiles: RenderFiles;
  /** The version of each library that this shell gives to sections. */
  sharedVersions: Record<string, string>;
  releases: ReleaseStore;
  site: LiveSite;
  metrics: Metrics;
  pages: Pages;
  previews: Previews;
  /** None under `parkota dev`, whose failures are nobody else's business. */
  healer?: Healer;
  /** Under `parkota dev`, the site that serves the sections which are not watched. */
  otherSite?: string;
}

export type Routes = FastifyPluginAsync<Context>;
