import rateLimit from '@fastify/rate-limit';
import { enquiryInput, enquiryReceipt, type EnquiryReceipt } from '@parkota/api-contract';
import { PAGES_UNCHANGED } from '@parkota/api-contract/rules/api-paths';
import type { Context, Routes } from '../../platform/context';
import { acceptHtmlForms } from '../../platform/http/count-parts';
import { HttpError, invalid } from '../../platform/http/errors';
import { keepAdBrowser } from './ad-browser';
import { readEnquiry } from './read-enquiry';
import { findMissingFields } from './required-fields';
import { createGroupCommit } from './group-commit';
import type { Arrival, Taken } from './take-enquiries';

const MOST_PER_ADDRESS = 600;

function couldNotStore(cause: unknown): never {
  if (cause instanceof HttpError) throw cause;
  throw new HttpError(503, 'We could not store your enquiry. Please try again.', undefined, { cause });
}

/** Stores an enquiry that has chosen an event, together with its booking. */
export type TakeBooking = (
  context: Context,
  enquiry: Arrival['enquiry'],
  eventId: number,
) => Promise<Taken & { booking?: Omit<EnquiryReceipt, 'id'> }>;

export const intakeRoutes =
  (takeBooking: TakeBooking): Routes =>
  async (app, context) => {
    acceptHtmlForms(app);
    if (context.config.rateLimits) {
      await app.register(rateLimit, {
        max: MOST_PER_ADDRESS,
        timeWindow: '10 minutes',
        errorResponseBuilder: () =>
          new HttpError(
            429,
            `Too many enquiries from your address: the limit is ${MOST_PER_ADDRESS} in ten minutes.`,
          ),
      });
    }

    const take = createGroupCommit(context.urgentDb);
    for (const url of ['/api/enquiries', '/backend']) {
      app.post(
        url,
        {
          config: { access: 'public' },
          schema: {
            summary: 'Send an enquiry',
            description: 'Answers 201 once it is committed, and 200 with the same id to a repeat.',
            consumes: ['application/json', 'application/x-www-form-urlencoded'],
            body: enquiryInput.loose(),
            response: { 200: enquiryReceipt, 201: enquiryReceipt },
          },
          // readEnquiry applies the schema, once it has put the other spellings under their own names.
          validatorCompiler: () => (value) => ({ value }),
        },
        async (request, reply) => {
          const read = readEnquiry(request.body, request.headers.referer);
          const enquiry = { ...read, channel: 'form' as const, language: read.language ?? 'en' };
          const missing = await findMissingFields(context.urgentDb, enquiry).catch(couldNotStore);
          if (missing) throw invalid(missing);
          // Commit before answering: the visitor is told that we have it.
          const taking: ReturnType<TakeBooking> = enquiry.eventId
            ? takeBooking(context, enquiry, enquiry.eventId)
            : take({ enquiry });
          const { id, outcome, booking } = await taking.catch(couldNotStore);
          // The class may be full now.
          if (booking) reply.raw.removeHeader(PAGES_UNCHANGED);
          context.outbox.wake();
          // The enquiry is safe, whatever becomes of this.
          if (outcome !== 'opted-out') {
            await keepAdBrowser(context.urgentDb, id, enquiry, request.headers['user-agent']).catch(
              (error: unknown) => request.log.warn(`An enquiry's browser was not kept: ${String(error)}`),
            );
          }
          return reply.code(outcome === 'repeat' ? 200 : 201).send({ id, ...booking });
        },
      );
    }
  };
