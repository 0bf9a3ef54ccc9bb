import {
  ownPassword,
  recoveryCodes,
  totpConfirmation,
  totpEnabled,
  totpSetup,
  totpStatus,
} from '@parkota/api-contract';
import { sql } from 'kysely';
import { recordAudit } from '../platform/audit/audit';
import type { Routes } from '../platform/context';
import { NO_CONTENT } from '../platform/http/no-content';
import type { Db } from '../platform/db/schema';
import { HttpError } from '../platform/http/errors';
import type { Access } from './access';
import { confirmPassword, tokenFor } from './login';
import { changeAccount } from './people';
import { issueRecoveryCodes } from './recovery-codes';
import { confirmSecret, offerSecret, turnOffTotp } from './totp';

const config: { access: Access } = { access: ['counsellor', 'editor'] };

async function requireOn(transaction: Db, id: number): Promise<void> {
  const { totpSecret } = await transaction
    .selectFrom('accounts')
    .select('totpSecret')
    .where('id', '=', id)
    .forUpdate()
    .executeTakeFirstOrThrow();
  if (!totpSecret) throw new HttpError(409, 'Two-step login is off.');
}

export const totpRoutes: Routes = async (app, context) => {
  const { db } = context;

  app.get(
    '/api/me/totp',
    { config, schema: { summary: 'Whether your two-step login is on', response: { 200: totpStatus } } },
    ({ account }) =>
      db
        .selectFrom('accounts')
        .select([
          sql<boolean>`totp_secret is not null`.as('enabled'),
          sql<number>`(select count(*) from recovery_codes where account_id = accounts.id)`.as(
            'recoveryCodesLeft',
          ),
        ])
        .where('id', '=', account.id)
        .executeTakeFirstOrThrow(),
  );

  app.post(
    '/api/me/totp/setup',
    { config, schema: { summary: 'Get a secret for an authenticator app', response: { 200: totpSetup } } },
    ({ account }) => offerSecret(db, account, new URL(context.config.siteUrl).hostname),
  );

  app.post(
    '/api/me/totp',
    {
      config,
      schema: {
        summary: 'Turn on two-step login',
        description: 'Ends every login of the account, and answers with a new one and ten recovery codes.',
        body: totpConfirmation,
        response: { 200: totpEnabled },
      },
    },
    async (request) => {
      const { account, body } = request;
      await confirmPassword(context, request, 'password', body.password);
      return db.transaction().execute(async (transaction) => {
        await confirmSecret(transaction, account.id, body.code);
        await recordAudit(transaction, account, 'turned-on-two-step-login');
        return {
          recoveryCodes: await issueRecoveryCodes(transaction, account.id),
          ...tokenFor(app, await changeAccount(transaction, account.id, {})),
        };
      });
    },
  );

  app.post(
    '/api/me/totp/recovery-codes',
    {
      config,
      schema: { summary: 'Replace your recovery codes', body: ownPassword, response: { 200: recoveryCodes } },
    },
    async (request) => {
      const { account, body } = request;
      await confirmPassword(context, request, 'password', body.password);
      return db.transaction().execute(async (transaction) => {
        await requireOn(transaction, account.id);
        await recordAudit(transaction, account, 'replaced-recovery-codes');
        return { recoveryCodes: await issueRecoveryCodes(transaction, account.id) };
      });
    },
  );

  app.post(
    '/api/me/totp/off',
    { config, schema: { summary: 'Turn off two-step login', body: ownPassword, response: NO_CONTENT } },
    async (request, reply) => {
      const { account, body } = request;
      await confirmPassword(context, request, 'password', body.password);
      await db.transaction().execute(async (transaction) => {
        await requireOn(transaction, account.id);
        await turnOffTotp(transaction, account.id);
        await recordAudit(transaction, account, 'turned-off-two-step-login');
      });
      return reply.code(204).send();
    },
  );
};
