import { z } from 'zod';

export const feeMessageRequest = z.strictObject({
  channel: z.enum(['email', 'whatsapp'], 'Choose email or whatsapp'),
});
export type FeeMessageRequest = z.infer<typeof feeMessageRequest>;

export const feeMessage = z.object({
  text: z.string(),
  whatsappUrl: z.string().nullable().meta({
    description:
      'Opens the chat with the words typed. Null when the message is on its way: a mail, or one from the connected WhatsApp number.',
  }),
});
export type FeeMessage = z.infer<typeof feeMessage>;
