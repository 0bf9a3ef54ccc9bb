import type { Answer, Given, Route } from '@parkota/api-contract/calls';
import { ApiError, readAnswer, UNEXPLAINED } from '@parkota/api-contract/client';
import { send, type Parts, type SendOptions } from './send';

/**
 * Calls the API as the person who is logged in: `call('PATCH /api/leads/{id}', { params: { id }, body })`.
 * Rejects with an ApiError.
 */
export function call<Name extends Route>(
  route: Name,
  ...given: Given<Name, SendOptions>
): Promise<Answer<Name>>;
export async function call(route: Route, parts?: Parts): Promise<unknown> {
  return readAnswer(await send(route, parts));
}

export function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(0, UNEXPLAINED);
}
