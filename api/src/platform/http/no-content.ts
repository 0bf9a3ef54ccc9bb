import { z } from 'zod';

/** The `response` of a route that answers with nothing. */
export const NO_CONTENT = { 204: z.undefined() };
