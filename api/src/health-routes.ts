import { sql } from 'kysely';
import { z } from 'zod';
import type { Routes } from './platform/context';
import { HttpError } from './platform/http/errors';

const response = { 200: z.object({ ok: z.literal(true) }) };
const OK = { ok: true } as const;

export const healthRoutes: Routes = async (app, { db }) => {
  app.get('/healthz', { config: { access: 'public' }, schema: { summary: 'Alive', response } }, () => OK);

  app.get(
    '/readyz',
    {
      config: { access: 'public' },
      schema: { summary: 'Able to serve every section and store a lead', response },
    },
    async () => {
      // Unlike a read, this fails on a database that has become read-only.
      await sql`delete from enquiries where false`.execute(db).catch((cause: unknown) => {
        throw new HttpError(503, 'The database cannot store a lead.', undefined, { cause });
      });
      return OK;
    },
  );
};
