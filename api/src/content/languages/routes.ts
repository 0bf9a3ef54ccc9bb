import {
  idParams,
  itemVersion,
  languageParams,
  publishedTranslations,
  translation,
  translationChange,
  translationList,
  translationParams as params,
  translationTexts,
  type Account,
  type Translation,
} from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { isLayer, type Data } from '@parkota/contract/documents';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { HttpError } from '../../platform/http/errors';
import { listVersions, readVersionWords } from '../publishing/versions';
import { listTranslations, publishDrafts } from './list-translations';
import { readOriginal } from './originals';
import { matchPair, readPair, toTranslation, type Pair } from './read-translation';
import { discardDraft, saveTranslation } from './save-translation';
import { sitePreviewKey, sitePreviewPath } from './site-preview';
import { TRANSLATIONS } from './tables';

const config = { access: WRITERS };
const response = { 200: translation };
const ONE = '/api/languages/:language/:subject/:id';

type Params = z.infer<typeof params>;

export const languageRoutes: Routes = async (app, context) => {
  const { db } = context;
  const open = async ({ subject, id }: Params): Promise<Pair> =>
    readPair(db, await readOriginal(db, subject, id));

  const previewKey = await sitePreviewKey(context);
  async function answer(pair: Pair): Promise<Translation> {
    const { subject, path } = pair.original;
    const whole = await toTranslation(db, pair);
    const isSiteWide = subject === 'lists' || subject === 'settings';
    return isSiteWide ? { ...whole, previewPath: sitePreviewPath(previewKey, path) } : whole;
  }

  function openForChange(asked: Params, { role }: Account): Promise<Pair> {
    if (asked.subject === 'settings' && role !== 'owner')
      throw new HttpError(403, 'Only the owner can change the settings, in any language.');
    return open(asked);
  }

  app.get(
    '/api/languages/:language',
    {
      config,
      schema: {
        summary: 'What can be translated, and how far each is',
        params: languageParams,
        response: { 200: translationList },
      },
    },
    async () => ({ items: await listTranslations(db) }),
  );

  app.post(
    '/api/languages/:language/publish',
    {
      config,
      schema: {
        summary: 'Publish every draft of a language, with those that came with the site',
        params: languageParams,
        response: { 200: publishedTranslations },
      },
    },
    ({ account }) => publishDrafts(context, account),
  );

  app.get(
    ONE,
    { config, schema: { summary: 'Each English text, with its translation', params, response } },
    async (request) => answer(await open(request.params)),
  );

  app.put(
    ONE,
    {
      config,
      schema: {
        summary: "Change a translation's texts or status",
        description:
          'A text that is left out stays as it is. A save without `draft` also publishes the draft.',
        params,
        body: translationChange,
        response,
      },
    },
    async ({ params: asked, body, account }) =>
      answer(await saveTranslation(context, await openForChange(asked, account), body, account)),
  );

  app.delete(
    `${ONE}/draft`,
    { config, schema: { summary: "Discard a translation's draft", params, response } },
    async ({ params: asked, account }) =>
      answer(await discardDraft(db, await openForChange(asked, account), account)),
  );

  app.get(
    `${ONE}/versions`,
    {
      config,
      schema: {
        summary: 'The publications of a translation, newest first',
        params,
        response: { 200: z.array(itemVersion) },
      },
    },
    async (request) => listVersions(db, TRANSLATIONS, (await open(request.params)).row?.id ?? 0),
  );

  app.get(
    `${ONE}/versions/:version`,
    {
      config,
      schema: {
        summary: "A version's texts for today's English. PUT them to restore that version",
        params: params.extend({ version: idParams.shape.id }),
        response: { 200: translationTexts },
      },
    },
    async (request) => {
      const pair = await open(request.params);
      const saved: Data = await readVersionWords(db, TRANSLATIONS, pair.row?.id ?? 0, request.params.version);
      const texts = matchPair(pair, isLayer(saved) ? saved : { texts: [] }).map(
        ({ key, english, translated }) => ({
          key,
          text: translated?.text ?? '',
          english: translated?.english ?? english,
        }),
      );
      return { texts };
    },
  );
};
