import { mailChange, mailPace, mailSettings } from '@parkota/api-contract';
import { recordAudit } from '../../platform/audit/audit';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { NO_CONTENT } from '../../platform/http/no-content';
import { retryChannelNow } from '../deliver';
import { choosePace } from './pace';
import { resume } from './pause';
import { describeMail, saveMail } from './settings';

export const mailRoutes: Routes = async (app, { config, db, jobs }) => {
  /** What was learned of the old settings says nothing of the new. */
  async function startAfresh(transaction: Db): Promise<void> {
    if (config.mail) return;
    await resume(transaction);
    await transaction
      .updateTable('channelStates')
      .set({ testedAt: null, testProblem: null })
      .where('channel', '=', 'mail')
      .execute();
    await retryChannelNow(transaction, jobs, 'mail');
  }

  app.get(
    '/api/mail',
    { schema: { summary: 'Read how mail is set up, without its password', response: { 200: mailSettings } } },
    () => describeMail({ config, db }),
  );

  app.put(
    '/api/mail',
    {
      schema: {
        summary: 'Set up mail',
        description:
          'Without a password, the stored one stays if the host and the username do. Where `SMTP_URL` is set, these are kept and not used.',
        body: mailChange,
        response: { 200: mailSettings },
      },
    },
    async ({ body, account }) => {
      await db.transaction().execute(async (transaction) => {
        // A pace that suited one provider could get the account blocked at the next.
        const { host } = await describeMail({ config, db: transaction });
        if (!config.mail && host !== body.host) await choosePace(transaction, null);
        await saveMail(transaction, body);
        await startAfresh(transaction);
        await recordAudit(transaction, account, 'changed-mail', body.host);
      });
      return describeMail({ config, db });
    },
  );

  app.put(
    '/api/mail/pace',
    {
      schema: {
        summary: 'Set how many mails may go to leads in an hour',
        body: mailPace,
        response: { 200: mailSettings },
      },
    },
    async ({ body }) => {
      await choosePace(db, body.perHour);
      return describeMail({ config, db });
    },
  );

  app.post(
    '/api/mail/resume',
    {
      schema: {
        summary: 'End a pause. Mail pauses again if the provider still refuses it',
        response: NO_CONTENT,
      },
    },
    async (_request, reply) => {
      await resume(db);
      await db
        .updateTable('channelStates')
        .set({ testedAt: null, testProblem: null })
        .where('channel', '=', 'mail')
        .execute();
      await retryChannelNow(db, jobs, 'mail');
      return reply.code(204).send();
    },
  );

  app.delete(
    '/api/mail',
    { schema: { summary: 'Forget what was set up here, with its password', response: NO_CONTENT } },
    async ({ account }, reply) => {
      await db.transaction().execute(async (transaction) => {
        await transaction.deleteFrom('mailSettings').execute();
        await startAfresh(transaction);
        await recordAudit(transaction, account, 'turned-off-mail');
      });
      return reply.code(204).send();
    },
  );
};
