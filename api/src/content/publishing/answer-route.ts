import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { z } from 'zod';
import { callerOf } from '../../people/access';
import type { Routes } from '../../platform/context';
import { findAnswer, writeId } from '../../platform/http/idempotency/remembered-writes';

/** An editor that has lost a save's answer cannot always repeat the save: its words have changed, or its file is gone. */
export const answerRoute: Routes = async (app, { db }) => {
  app.get(
    '/api/answers/:key',
    {
      config: { access: WRITERS },
      schema: {
        summary: 'What your own write with this Idempotency-Key was answered, or null if it stored nothing',
        params: z.object({ key: z.string().max(100) }),
        response: { 200: z.object({ answer: z.unknown() }) },
      },
    },
    async (request) => {
      const answer = await findAnswer(db, writeId(callerOf(request), request.params.key));
      return { answer: answer ? JSON.parse(answer) : null };
    },
  );
};
