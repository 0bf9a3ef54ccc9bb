import { hash } from '@node-rs/argon2';
import { account, loginRequest, loginResponse, ownEmail, passwordChange } from '@parkota/api-contract';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { confirmPassword, logIn, tokenFor } from './login';
import { changeAccount, changeEmail } from './people';
import { inLoginLine } from './login-line';

export const authRoutes: Routes = async (app, context) => {
  app.post(
    '/api/login',
    {
      config: { access: 'public', ignoresIdempotencyKey: true },
      schema: {
        summary: 'Log in, for 12 hours',
        description: 'A 401 with `fields.code` says that the password was right, and a code is needed too.',
        body: loginRequest,
        response: { 200: loginResponse },
      },
    },
    async ({ body, ip }) => tokenFor(app, await inLoginLine(ip, () => logIn(context, ip, body))),
  );

  app.get(
    '/api/me',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: { summary: 'The account that is logged in', response: { 200: account } },
    },
    (request) => request.account,
  );

  app.get(
    '/api/me/email',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: { summary: 'Read your own email', response: { 200: ownEmail } },
    },
    (request) =>
      context.db
        .selectFrom('accounts')
        .select('email')
        .where('id', '=', request.account.id)
        .executeTakeFirstOrThrow(),
  );

  app.put(
    '/api/me/email',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: { summary: 'Change your own email', body: ownEmail, response: { 200: ownEmail } },
    },
    async ({ account: me, body }) => {
      await changeEmail(context.db, me, me, body.email);
      return body;
    },
  );

  app.post(
    '/api/me/password',
    {
      config: { access: ['counsellor', 'editor'] },
      schema: {
        summary: 'Change your own password',
        description: 'Ends every login of the account, and answers with a new one.',
        body: passwordChange,
        response: { 200: loginResponse },
      },
    },
    async (request) => {
      const { account: me, body } = request;
      await confirmPassword(context, request, 'currentPassword', body.currentPassword);
      const passwordHash = await hash(body.newPassword);
      return context.db.transaction().execute(async (transaction) => {
        await recordAudit(transaction, me, 'changed-password');
        return tokenFor(app, await changeAccount(transaction, me.id, { passwordHash }));
      });
    },
  );
};
