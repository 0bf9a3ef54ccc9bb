import { sideOf } from '@parkota/api-contract/rules/trials';
import type { FastifyRequest } from 'fastify';
import { isbot } from 'isbot';
import type { Routes } from '../../platform/context';
import type { ReleaseHit } from './release-counts';

/** Undefined for a robot, and for a page that a browser only fetched ahead. */
export function visitorOf({ headers, ip }: Pick<FastifyRequest, 'headers' | 'ip'>): ReleaseHit | undefined {
  const browser = headers['user-agent']?.slice(0, 300) ?? '';
  if (browser === '' || isbot(browser) || headers['sec-purpose']) return undefined;
  return { at: new Date(), visitor: `${ip} ${browser}`, side: sideOf(headers.cookie) };
}

/** Counts each new enquiry of the intake's routes for the releases that its sender has seen. */
export function countsEnquirers(routes: Routes): Routes {
  return async (app, context) => {
    app.addHook<{ id: string }>('preSerialization', (request, reply, receipt, done) => {
      const visitor = reply.statusCode === 201 && visitorOf(request);
      if (visitor) app.visits.count({ ...visitor, enquiryId: receipt.id });
      done(null, receipt);
    });
    await app.register(routes, context);
  };
}
