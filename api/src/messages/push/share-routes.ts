import { ENQUIRY_LIMITS } from '@parkota/api-contract/rules/enquiry';
import { z } from 'zod';
import type { Routes } from '../../platform/context';
import { acceptHtmlForms } from '../../platform/http/count-parts';

/** Puts the installed desk in Android's Share menu. A post, because an address with someone's words would be logged. */
export const SHARE_TARGET = {
  action: '/api/app/share',
  method: 'POST',
  enctype: 'application/x-www-form-urlencoded',
  params: { text: 'text' },
};

/**
 * Stores nothing, and hands the words to the desk in a fragment, which browsers never send. It answers with a page,
 * because a long message in Hindi would not fit in the header of a redirect.
 */
export const shareRoutes: Routes = async (app) => {
  acceptHtmlForms(app);
  app.post(
    SHARE_TARGET.action,
    {
      bodyLimit: 256 * 1024,
      config: { access: 'public', ignoresIdempotencyKey: true },
      schema: { hide: true, body: z.object({ text: z.string().default('') }) },
    },
    ({ body }, reply) => {
      const shared = Array.from(body.text.replaceAll('\r\n', '\n')).slice(0, ENQUIRY_LIMITS.message).join('');
      return reply
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-store')
        .send(
          `<!doctype html><title>Add a lead</title><meta http-equiv="refresh" content="0;url=/admin#${new URLSearchParams({ shared })}">`,
        );
    },
  );
};
