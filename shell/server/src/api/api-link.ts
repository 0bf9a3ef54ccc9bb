import type { IncomingMessage, ServerResponse } from 'node:http';
import { withDeadline } from './deadline';

export interface ApiCall {
  method?: 'GET' | 'POST' | 'PUT' | 'DELETE';
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** The visitor's request, when the call is made for one, so that limits count their address. */
  onBehalfOf?: IncomingMessage;
  /** Sends the shell's secret. Never for a path that a visitor or a section has chosen. */
  asShell?: boolean;
}

export const WRONG_SECRET = "The API refuses this shell's SHELL_SECRET. Give both the same one.";

/** How the shell reaches the API, whether that is in this process or elsewhere. */
export interface ApiLink {
  /** Hands over a visitor's request, unread, and streams the answer back. */
  forward(request: IncomingMessage, response: ServerResponse): void;
  /** Rejects when the API cannot be reached. */
  call(path: string, options?: ApiCall): Promise<Response>;
}

export function withShellSecret(api: ApiLink, secret: string): ApiLink {
  const authorization = `Bearer ${secret}`;
  return {
    ...api,
    call: (path, options) =>
      api.call(
        path,
        options?.asShell ? { ...options, headers: { ...options.headers, authorization } } : options,
      ),
  };
}

/** False too when the API cannot be reached. */
export function isSecretRefused(api: ApiLink): Promise<boolean> {
  return withDeadline(api.call('/_shell/check', { asShell: true }), 3000, 'The API').then(
    ({ status }) => status === 401,
    () => false,
  );
}

/** What the API must know of a visitor's request when the shell makes a call for it. */
export function visitorHeaders(request: IncomingMessage | undefined): Record<string, string> {
  const names = ['x-forwarded-for', 'x-request-id', 'user-agent'].filter((name) => request?.headers[name]);
  return Object.fromEntries(names.map((name) => [name, String(request?.headers[name])]));
}
