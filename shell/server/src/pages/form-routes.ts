import type { IncomingMessage } from 'node:http';
import type { EnquiryReceipt, ErrorBody } from '@parkota/api-contract';
import {
  CHOICES_FIELD,
  FORM_ID_FIELD,
  touchOf,
  withChosenInterests,
} from '@parkota/api-contract/rules/enquiry';
import { excessOfFields } from '@parkota/api-contract/rules/request-limits';
import type { FormResult } from '@parkota/contract';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { ApiLink } from '../api/api-link';
import type { Routes } from '../context';
import { chooseSide } from '../trials/sides';
import { sendAnswer } from './answer';
import { isAboutVisit, thanksAddress } from './form-sent';
import { resolveAddress } from './pages';

const FORM_TYPE = 'application/x-www-form-urlencoded';
const MOST_KEPT = 200;
const FORM_PATHS = ['/api/enquiries', '/backend'];
const TOO_LARGE = 'Your message was not sent, because it is too long: a form may be at most 1 MB.';

/** A form that was sent without scripts. Its sender needs a page for an answer, which the API cannot give. */
export function isFormPost({ method, url = '', headers }: IncomingMessage): boolean {
  return (
    method === 'POST' &&
    FORM_PATHS.includes(url.split('?')[0] ?? '') &&
    Boolean(headers['content-type']?.startsWith(FORM_TYPE))
  );
}

async function submit(
  api: ApiLink,
  request: FastifyRequest,
  body: string,
): Promise<Partial<ErrorBody & EnquiryReceipt> & { status: number }> {
  const { referer, cookie } = request.headers;
  const headers = { 'content-type': FORM_TYPE, ...(referer && { referer }), ...(cookie && { cookie }) };
  try {
    const response = await api.call(request.url, { method: 'POST', headers, body, onBehalfOf: request.raw });
    const { message, fields, bookingUrl }: Partial<ErrorBody & EnquiryReceipt> = await response.json();
    return { status: response.status, message, fields, bookingUrl };
  } catch {
    return { status: 503, message: 'We could not store your enquiry. Please try again.' };
  }
}

/** How the visit began, and what was typed unless it is stored. The next post comes from the API's address, which no longer tells. */
function valuesToKeep(typed: URLSearchParams, from: URL | null, isStored: boolean): FormResult['values'] {
  const visit = from && !typed.has('landingPage') ? Object.entries(touchOf(from)) : [];
  const inputs = [...visit, ...typed].filter(([name]) => !isStored || isAboutVisit(name));
  const kept = new URLSearchParams(inputs.slice(0, MOST_KEPT));
  return Object.fromEntries([...kept.keys()].map((name) => [name, kept.getAll(name)]));
}

export const formRoutes: Routes = async (app, { api, pages, previews, site }) => {
  app.addContentTypeParser(FORM_TYPE, { parseAs: 'string' }, (_, body, done) => done(null, body));

  async function show(reply: FastifyReply, page: string | undefined, formResult: FormResult): Promise<void> {
    const answer = await previews.answer(reply.request, (edition) =>
      pages.answerForm(edition, page ?? '/contact', formResult),
    );
    await sendAnswer(reply, answer);
  }

  /** Only ever to a page of this site, whatever the post names. The browser keeps the fragment of the form's action. */
  async function thank(reply: FastifyReply, page = '/contact', formResult: FormResult): Promise<void> {
    const path = URL.parse(page, 'http://localhost')?.pathname ?? '';
    const { edition } = chooseSide(await site.current(), reply.request.raw, path);
    const isPage = resolveAddress(edition, path)?.route.kind === 'page';
    const address = isPage
      ? thanksAddress(path, formResult)
      : thanksAddress('/', { ...formResult, formId: '' });
    await reply.redirect(address, 303);
  }

  /** A body that was not read names no form, so the page's own notice tells of it. */
  function showUnread(reply: FastifyReply, status: number, message: string): Promise<void> {
    const page = URL.parse(reply.request.headers.referer ?? '')?.pathname;
    return show(reply, page, { status, message, formId: '', values: {} });
  }

  app.setErrorHandler(({ statusCode: status = 500, message: cause, stack }: FastifyError, request, reply) => {
    if (status >= 500) request.log.error({ stack }, `A form's post failed: ${cause}`);
    const message =
      status === 413 ? TOO_LARGE : 'Something went wrong, and your message may not have been sent.';
    return showUnread(reply, status, message);
  });

  for (const path of FORM_PATHS) {
    app.post<{ Body: string | undefined }>(path, async (request, reply) => {
      const tooMany = excessOfFields(request.body ?? '');
      const typed = new URLSearchParams(tooMany ? '' : request.body);
      const excess =
        tooMany ??
        typed
          .getAll(CHOICES_FIELD)
          .map((choices) => excessOfFields(choices))
          .find(Boolean);
      if (excess) return showUnread(reply, 413, `Your message was not sent. ${excess}`);
      const { bookingUrl, ...outcome } = await submit(
        api,
        request,
        new URLSearchParams(withChosenInterests([...typed])).toString(),
      );
      if (bookingUrl) return reply.redirect(new URL(bookingUrl).pathname, 303);
      const from = URL.parse(request.headers.referer ?? '');
      const formResult: FormResult = {
        ...outcome,
        formId: typed.get(FORM_ID_FIELD) ?? typed.get('form') ?? 'contact',
        values: valuesToKeep(typed, from, outcome.status < 300),
      };
      const isThanked = outcome.status < 300 && request.headers.accept?.includes('text/html');
      return (isThanked ? thank : show)(reply, typed.get('page') ?? from?.pathname, formResult);
    });
  }
};
