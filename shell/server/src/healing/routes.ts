import { BROWSER_ERRORS_PATH } from '@parkota/contract/shell';
import { z } from 'zod';
import type { Routes } from '../context';
import { resolveAddress } from '../pages/pages';
import { chooseSide } from '../trials/sides';
import { describeFailure } from './describe-failure';

const MOST_BYTES = 16 * 1024;
const SECTION_SCRIPT = /\/assets\/([a-z][a-z0-9-]{0,39})\/([0-9a-f]{16})\//;
/** How browsers, webpack and the API's client say that the visitor's line dropped. */
const LINE_DROPPED = /^(Failed to fetch|Load failed|Network ?error|Loading (css )?chunk)|aborted/i;

/** `sections` are the releases that the tab began with, which need not be the live ones. */
const browserReport = z.object({
  url: z.string(),
  message: z.string(),
  stack: z.string(),
  sections: z.array(z.object({ name: z.string().max(40), version: z.string().regex(/^[0-9a-f]{16}$/) })),
});

function parseReport(body: unknown): z.infer<typeof browserReport> | undefined {
  try {
    return browserReport.parse(JSON.parse(String(body)));
  } catch {
    return undefined;
  }
}

export const browserErrorRoutes: Routes = async (app, { healer, site }) => {
  app.post(BROWSER_ERRORS_PATH, { bodyLimit: MOST_BYTES }, async ({ body, raw }, reply) => {
    const report = parseReport(body);
    if (!report) return reply.code(400).send({ message: 'This is not the report of an error.' });
    if (LINE_DROPPED.test(report.message)) return reply.code(204).send();
    const seen = describeFailure(report);
    const { edition } = chooseSide(await site.current(), raw, seen.address);
    const onPage = resolveAddress(edition, seen.address)?.target.section;
    const own = seen.stack.includes('/assets/shell/')
      ? report.sections.find(({ name }) => name === onPage)
      : undefined;
    // An error in no script of ours is an extension's.
    const [, section = own?.name, version = own?.version] = SECTION_SCRIPT.exec(seen.stack) ?? [];
    const isInSection = SECTION_SCRIPT.test(seen.stack);
    if (section && version)
      healer?.failures.note({ section, version, place: 'browser', count: 1, isInSection, ...seen });
    return reply.code(204).send();
  });
};
