import swagger from '@fastify/swagger';
import { errorBody } from '@parkota/api-contract';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import type { z } from 'zod';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The fields of a route that reads its own form, and so can have no `body` schema. */
    form?: z.ZodType;
  }
}

function publicFile(summary: string, type: string): object {
  const responses = { 200: { description: summary, content: { [type]: {} } } };
  return { get: { summary, security: [], responses } };
}

/** The shell answers these, on the same port. */
const SHELL_FILES = {
  '/sitemap.xml': publicFile('Every page that search engines may index', 'application/xml'),
  '/robots.txt': publicFile('Rules for crawlers', 'text/plain'),
  '/.well-known/security.txt': publicFile('Where to report a vulnerability', 'text/plain'),
  '/blog/feed.xml': publicFile('The newest posts', 'application/rss+xml'),
  '/bulletin/feed.xml': publicFile('The newest bulletins', 'application/rss+xml'),
};

const EVERY_WRITE =
  'A write may carry the header `Idempotency-Key`. For 24 hours after a success, the same key and body from the same person change nothing and get the first answer again; another body gets a 409.';

/** Describes every route that is registered after it. `x-roles` lists who may call a private one. */
export async function describeRoutes(app: FastifyInstance): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Parkota', version: '1', description: EVERY_WRITE },
      paths: SHELL_FILES,
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    },
    transform(input) {
      const { access = [], form } = input.route.config ?? {};
      const body = form && { body: form, consumes: ['application/json', 'multipart/form-data'] };
      const response = Object.assign({ default: errorBody }, input.schema?.response);
      const { schema, url } = jsonSchemaTransform({
        ...input,
        schema: { ...input.schema, ...body, response },
      });
      const who =
        access === 'public'
          ? { security: [] }
          : { security: [{ token: [] }], 'x-roles': ['owner', ...access] };
      return { url, schema: { ...schema, ...who } };
    },
  });

  app.get('/api/openapi.json', { config: { access: 'public' }, schema: { summary: 'This document' } }, () =>
    app.swagger(),
  );
}
