import type { LoginResponse } from '@parkota/api-contract';
import { ApiError, readAnswer } from '@parkota/api-contract/client';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Routes } from '../context';
import { callerOf } from '../deploys/caller';
import { promote, rollBack } from '../deploys/deploy';
import { Refusal } from '../deploys/refusal';
import { FILE_HEADERS } from '../pages/headers';
import { loginPage, RESCUE_PATH, sectionsPage, type Note } from './rescue-page';

const HEADERS = {
  ...FILE_HEADERS,
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy':
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  'x-frame-options': 'DENY',
  'cache-control': 'no-store, no-transform',
  'x-robots-tag': 'noindex',
};

type Form = Partial<Record<string, string>>;

const send = (reply: FastifyReply, status: number, html: string): FastifyReply =>
  reply.code(status).headers(HEADERS).send(html);

function troubleOf(error: unknown): { status: number; note: Note } {
  const [status, text] =
    error instanceof ApiError
      ? [error.status, error.status === 403 ? 'Only the owner can roll a section back.' : error.message]
      : error instanceof Refusal
        ? [error.statusCode, error.message]
        : [503, 'The server cannot be reached right now. Please try again.'];
  return { status, note: { role: 'alert', text } };
}

export const rescueRoutes: Routes = async (app, context) => {
  const { api } = context;

  async function logIn(request: FastifyRequest, { username, password, code }: Form): Promise<string> {
    const response = await api.call('/api/login', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ username, password, code: code || undefined }),
      onBehalfOf: request.raw,
    });
    return (await readAnswer<LoginResponse>(response)).token;
  }

  async function carryOut(
    request: FastifyRequest,
    { token, action, section = '', version = '' }: Form,
  ): Promise<Note> {
    const caller = callerOf(api, request, `Bearer ${token}`);
    const admitted = { caller, section, history: await caller.releases(section) };
    // A reload sends the form again.
    const isDone = admitted.history.some((release) => release.share === 100 && release.version === version);
    const answer = isDone
      ? undefined
      : await (action === 'promote' ? promote : rollBack)(context, admitted, version);
    const unread = answer?.unreadable?.length
      ? ` It cannot read these documents, whose words are kept for a later release: ${answer.unreadable.join(', ')}.`
      : '';
    return { role: 'status', text: `${section} ${version} is live.${unread}` };
  }

  app.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
    done(null, body),
  );

  app.get(RESCUE_PATH, (_, reply) => send(reply, 200, loginPage({})));

  app.post(RESCUE_PATH, { bodyLimit: 16 * 1024 }, async (request, reply) => {
    const form: Form = Object.fromEntries(
      new URLSearchParams(typeof request.body === 'string' ? request.body : ''),
    );
    try {
      const token = form.token ?? (await logIn(request, form));
      const { status, note } = form.token
        ? await carryOut(request, form).then((done) => ({ status: 200, note: done }), troubleOf)
        : { status: 200, note: undefined };
      const releases = await callerOf(api, request, `Bearer ${token}`).releases();
      return send(reply, status, sectionsPage(token, releases, note));
    } catch (error) {
      const { status, note } = troubleOf(error);
      const lacksOnlyCode = error instanceof ApiError && 'code' in error.fields;
      return send(reply, status, loginPage(lacksOnlyCode ? form : { username: form.username }, note));
    }
  });
};
