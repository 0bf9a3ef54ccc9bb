// A lead's thread, and whether they wait for an answer.
import { z } from 'zod';
import { cursorQuery, idParams, requiredText } from './common';
import { leadMessage } from './messages';

const id = z.int().min(1).max(2_147_483_647);

export const threadQuery = cursorQuery.pick({ cursor: true }).extend({
  limit: cursorQuery.shape.limit.unwrap().default(100),
});
export type ThreadQuery = z.infer<typeof threadQuery>;

/** The latest messages, oldest first. `next` is the cursor of those before them. */
export const threadPage = z.object({ items: z.array(leadMessage), next: z.string().nullable() });
export type ThreadPage = z.infer<typeof threadPage>;

export const pastedReply = z.object({
  text: requiredText('The reply', 10_000),
  channel: leadMessage.shape.channel.default('whatsapp'),
});
export type PastedReply = z.infer<typeof pastedReply>;

export const messageMove = z.object({ leadId: id });

export const waitingChange = z.object({
  isWaiting: z.boolean(),
  seenId: id.optional().meta({
    description: 'The highest id among the messages that the caller has seen. A newer one still waits.',
  }),
});
export type WaitingChange = z.infer<typeof waitingChange>;

export const stampQuery = z.object({ leadId: idParams.shape.id.optional() });
