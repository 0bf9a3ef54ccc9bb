import { idParams, whatsappTest } from '@parkota/api-contract';
import { checkNumber } from '../../messages/whatsapp/check-number';
import { listNumbers } from '../../messages/whatsapp/numbers';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { requireSending } from '../../platform/jobs/require-sending';
import { resumeNumber } from './apply-update';

export const whatsappSourceRoutes: Routes = async (app, context) => {
  const { config, db } = context;

  app.post(
    '/api/sources/:id/whatsapp-test',
    {
      config: { ignoresIdempotencyKey: true },
      schema: {
        summary: "Subscribe to a WhatsApp number's account, and test each step of its connection",
        params: idParams,
        response: { 200: whatsappTest },
      },
    },
    async ({ params }) => {
      const number = (await listNumbers(db)).find(({ id }) => id === params.id);
      if (!number) throw new HttpError(404, 'There is no such WhatsApp source. It may have been removed.');
      await requireSending(db);
      const source = await db
        .selectFrom('sources')
        .selectAll()
        .where('id', '=', number.id)
        .executeTakeFirstOrThrow();
      const test = await checkNumber(config, number, Boolean(source.lastTestAt ?? source.lastCallAt));
      if (test.number) await resumeNumber(context, source);
      return test;
    },
  );
};
