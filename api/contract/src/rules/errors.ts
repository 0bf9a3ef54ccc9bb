/** An error of Node, Postgres or Fastify, with what they add to tell it apart. */
export interface CodedError extends Error {
  code?: string;
  constraint?: string;
  statusCode?: number;
}

/** Not `instanceof`, which misses the errors of another thread or realm. */
function isError(thrown: unknown): thrown is CodedError {
  return typeof thrown === 'object' && thrown !== null && 'message' in thrown;
}

export function asError(thrown: unknown): CodedError {
  return isError(thrown) ? thrown : new Error(String(thrown));
}
