import { previewRequest, prose } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import type { Routes } from '../../platform/context';
import { acceptForms } from '../media';
import { answerRoute } from './answer-route';
import { binRoutes } from './bin-routes';
import type { Kind } from './kind';
import { bulletins } from './kinds/bulletins';
import { posts } from './kinds/posts';
import { topics } from './kinds/topics';
import { renderMarkdown } from './markdown/render-markdown';
import { readingRoutes } from './reading-routes';
import { editorListRoutes } from './editor-list-routes';
import { topicOrderRoutes } from './topic-order';
import { writingRoutes } from './writing-routes';

const KINDS: Kind[] = [posts, bulletins, topics];

export const publishingRoutes: Routes = async (app, context) => {
  await acceptForms(app);
  for (const routes of [topicOrderRoutes, binRoutes, answerRoute]) await app.register(routes, context);
  for (const kind of KINDS) {
    for (const routes of [readingRoutes, writingRoutes, editorListRoutes])
      await app.register(routes(kind), context);
  }

  app.post(
    '/api/posts/preview',
    {
      config: { access: WRITERS, ignoresIdempotencyKey: true },
      schema: {
        summary: 'Render Markdown without storing it',
        body: previewRequest,
        response: { 200: prose },
      },
    },
    async ({ body }) =>
      JSON.parse((await renderMarkdown(context.db, body.content, context.config.siteUrl)).body),
  );
};
