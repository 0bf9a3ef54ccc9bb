import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { pageView, type PageView } from '@parkota/api-contract';
import { chatCodeOf } from '@parkota/api-contract/rules/chat-code';
import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';
import { createCodeKeeper } from '../../leads/chat-codes/keep-codes';
import { storable } from '../../leads/intake/read-enquiry';
import { sourceOf } from '../../leads/intake/source-names';
import type { Routes } from '../../platform/context';
import { acceptJson } from '../../platform/http/count-parts';
import { HttpError } from '../../platform/http/errors';
import { NO_CONTENT } from '../../platform/http/no-content';
import type { Hit } from './store-visits';
import type { VisitCounter } from './visit-counter';

/** A college or a mobile network is many people at one address. */
const MOST_PER_ADDRESS = 3000;
const MOST_BYTES = 16 * 1024;

const nameOf = (typed = ''): string => storable(typed.slice(0, 200));

function hitOf({ page, tap, landingPage, referrer, ...tags }: PageView, visitor: string): Hit {
  const utm = { source: nameOf(tags.utm_source) };
  const source = sourceOf({ utm, landingPage, referrer: referrer ?? null });
  return { at: new Date(), visitor, page, tap, source, campaign: nameOf(tags.utm_campaign).toLowerCase() };
}

/** Not a robot, nor a page that a browser only fetched ahead. */
function isVisitor({ headers }: FastifyRequest, browser: string): boolean {
  return browser !== '' && !isbot(browser) && !headers['sec-purpose'];
}

export function visitRoutes(counter: VisitCounter): Routes {
  return async (app, { config, lowPriorityDb }) => {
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
        const browser = headers['user-agent']?.slice(0, 300) ?? '';
        const hit = hitOf(body, `${ip} ${browser}`);
        const isCounted = !body.isStaff && isVisitor(request, browser);
        if (isCounted) counter.count(hit);

        // A view keeps the code too, so that it is known even if the phone loses the tap's beacon.
        const isTap = body.tap === 'whatsapp';
        if (isCounted || isTap) {
          const campaign = nameOf(body.utm_campaign) || null;
          await keepCode(
            { code: chatCodeOf(body), page: hit.page, source: hit.source, campaign },
            { address: normalizeIP(ip), isTap },
          ).catch((error: unknown) => log.warn(`A chat code was not kept: ${String(error)}`));
        }
        return reply.code(204).send();
      },
    );
  };
}
