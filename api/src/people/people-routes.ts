import { idParams, newPerson, person, personChange } from '@parkota/api-contract';
import { z } from 'zod';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import { addPerson, changePerson, listPeople, removePerson, turnOffTotpOf } from './people';

export const peopleRoutes: Routes = async (app, { db }) => {
  app.get(
    '/api/people',
    { schema: { summary: 'List the owner and the staff', response: { 200: z.array(person) } } },
    () => listPeople(db),
  );

  app.post(
    '/api/people',
    { schema: { summary: 'Add a counsellor or an editor', body: newPerson, response: { 201: person } } },
    async ({ account, body }, reply) => reply.code(201).send(await addPerson(db, account, body)),
  );

  app.patch(
    '/api/people/:id',
    {
      schema: {
        summary: "Change a person's email, role or password. The last two end their logins",
        params: idParams,
        body: personChange,
        response: { 200: person },
      },
    },
    ({ account, params, body }) => changePerson(db, account, params.id, body),
  );

  app.delete(
    '/api/people/:id/totp',
    {
      schema: {
        summary: "Turn off a person's two-step login, which ends their logins",
        params: idParams,
        response: NO_CONTENT,
      },
    },
    async ({ account, params }, reply) => {
      await turnOffTotpOf(db, account, params.id);
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/people/:id',
    {
      schema: { summary: 'Remove a person, which ends their logins', params: idParams, response: NO_CONTENT },
    },
    async ({ account, params }, reply) => {
      await removePerson(db, account, params.id);
      return reply.code(204).send();
    },
  );
};
