import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { pageView, type PageView } from '@parkota/api-contract';
import { chatCodeOf } from '@parkota/api-contract/rules/chat-code';
import { createCodeKeeper } from '../../leads/chat-codes/keep-codes';
import { storable } from '../../leads/intake/read-enquiry';
import { sourceOf } from '../../leads/intake/source-names';
import type { Routes } from '../../platform/context';
import { acceptJson } from '../../platform/http/count-parts';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import type { Hit } from './store-visits';
import { visitorOf } from './visitor';

/** A college or a mobile network is many people at one address. */
const MOST_PER_ADDRESS = 3000;
const MOST_BYTES = 16 * 1024;

const nameOf = (typed = ''): string => storable(typed.slice(0, 200));

function originOf({ landingPage, referrer, ...tags }: PageView): Pick<Hit, 'source' | 'campaign'> {
  const utm = { source: nameOf(tags.utm_source) };
  const source = sourceOf({ utm, landingPage, referrer: referrer ?? null });
  return { source, campaign: nameOf(tags.utm_campaign).toLowerCase() };
}

export const visitRoutes: Routes = async (app, { config, lowPriorityDb }) => {
  const keepCode = createCodeKeeper(lowPriorityDb);
  // A browser's beacon is plain text.
  acceptJson(app, 'text/plain');
  app.setErrorHandler((error) => {
    const isTooLarge =
      error instanceof Error && 'code' in error && error.code === 'FST_ERR_CTP_BODY_TOO_LARGE';
    throw isTooLarge ? new HttpError(413, 'A page view may be at most 16 KB.') : error;
  });
  if (config.rateLimits) {
    await app.register(rateLimit, {
      max: MOST_PER_ADDRESS,
      timeWindow: '10 minutes',
      errorResponseBuilder: () =>
        new HttpError(
          429,
          `Too many page views from your address: the limit is ${MOST_PER_ADDRESS} in ten minutes.`,
        ),
    });
  }

  app.post(
    '/api/visits',
    {
      bodyLimit: MOST_BYTES,
      logLevel: 'warn',
      config: { access: 'public', ignoresIdempotencyKey: true },
      schema: { hide: true, body: pageView, response: NO_CONTENT },
    },
    async (request, reply) => {
      const { body, headers, ip, log } = request;
      if (headers['sec-fetch-site'] === 'cross-site') return reply.code(204).send();
      const { page, tap, vitals } = body;
      const visitor = body.isStaff ? undefined : visitorOf(request);
      const release = { section: nameOf(body.section), version: nameOf(body.version) };
      if (vitals) {
        if (visitor) app.visits.count({ ...visitor, ...release, vitals });
        return reply.code(204).send();
      }
      const origin = originOf(body);
      if (visitor) app.visits.count({ ...visitor, ...release, ...origin, page, tap });

      // A view keeps the code too, so that it is known even if the phone loses the tap's beacon.
      const isTap = tap === 'whatsapp';
      if (visitor || isTap) {
        const campaign = nameOf(body.utm_campaign) || null;
        await keepCode(
          { code: chatCodeOf(body), page, source: origin.source, campaign },
          { address: normalizeIP(ip), isTap },
        ).catch((error: unknown) => log.warn(`A chat code was not kept: ${String(error)}`));
      }
      return reply.code(204).send();
    },
  );
};
