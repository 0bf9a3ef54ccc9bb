import {
  advertisers,
  advertisersChange,
  type Advertisers,
  type AdvertisersChange,
} from '@parkota/api-contract';
import { sql } from 'kysely';
import { readSettings } from '../../content/site/settings';
import type { Routes } from '../../platform/context';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { consentingWins } from './consenting-wins';
import { dataManagerFile, uploadPageFile } from './google-file';
import { tellMeta } from './tell-meta';

async function readAdvertisers(db: Db): Promise<Advertisers> {
  const stored = await db.selectFrom('advertiserSettings').selectAll().executeTakeFirstOrThrow();
  const { toldAt } = await db
    .selectFrom('admissions')
    .select(
      sql<Date | null>`greatest(max(told_meta_at), (select max(told_at) from told_stages))`.as('toldAt'),
    )
    .executeTakeFirstOrThrow();
  return {
    metaDatasetId: stored.metaDatasetId,
    metaProblem: stored.metaProblem,
    metaToldAt: toldAt?.toISOString() ?? null,
    metaFormsAsk: stored.metaFormsAskSince !== null,
    metaChatsAsk: stored.metaChatsAskSince !== null,
    googleFormsAsk: stored.googleFormsAskSince !== null,
    googleWins: (await consentingWins(db, 'google')).length,
  };
}

function since(asks: boolean | undefined, was: Date | null): Date | null {
  if (asks === undefined) return was;
  return asks ? (was ?? new Date()) : null;
}

async function changeAdvertisers(transaction: Db, change: AdvertisersChange): Promise<void> {
  const was = await transaction
    .selectFrom('advertiserSettings')
    .selectAll()
    .forUpdate()
    .executeTakeFirstOrThrow();
  const { metaDatasetId = was.metaDatasetId, metaToken = was.metaToken } = change;
  if (metaDatasetId && !metaToken) throw invalid({ metaToken: 'The access token is required' });
  if (!metaDatasetId && change.metaToken) throw invalid({ metaDatasetId: 'The dataset ID is required' });
  await transaction
    .updateTable('advertiserSettings')
    .set({
      metaDatasetId,
      metaToken: metaDatasetId && metaToken,
      metaProblem: null,
      metaFormsAskSince: since(change.metaFormsAsk, was.metaFormsAskSince),
      metaChatsAskSince: since(change.metaChatsAsk, was.metaChatsAskSince),
      googleFormsAskSince: since(change.googleFormsAsk, was.googleFormsAskSince),
    })
    .execute();
}

export const advertiserRoutes: Routes = async (app, { db, jobs }) => {
  const response = { 200: advertisers };

  app.get(
    '/api/conversions',
    { schema: { summary: 'How advertisers are told of wins. It never holds the token', response } },
    () => readAdvertisers(db),
  );

  app.patch(
    '/api/conversions',
    { schema: { summary: 'Change how advertisers are told of wins', body: advertisersChange, response } },
    async ({ body }) => {
      await db.transaction().execute(async (transaction) => {
        await changeAdvertisers(transaction, body);
        await jobs.retryNow(transaction, tellMeta);
        await jobs.enqueue(transaction, tellMeta, {});
      });
      return readAdvertisers(db);
    },
  );

  for (const [path, name, write, where] of [
    ['google.csv', 'google-conversions.csv', uploadPageFile, 'the older upload page'],
    ['google-data-manager.csv', 'google-data-manager.csv', dataManagerFile, 'Data Manager'],
  ] as const) {
    app.get(
      `/api/conversions/${path}`,
      { schema: { summary: `The wins with consent and a Google click in the last 90 days, for ${where}` } },
      async (_request, reply) =>
        reply
          .type('text/csv; charset=utf-8')
          .header('content-disposition', `attachment; filename="${name}"`)
          .send(write(await consentingWins(db, 'google'), (await readSettings(db)).timeZone)),
    );
  }
};
