import { z } from 'zod';
import { text } from './common';
import { ENQUIRY_LIMITS } from './rules/enquiry';

export const chatCode = text('The message', ENQUIRY_LIMITS.message).meta({
  description: "The code at the end of a WhatsApp chat's first message, or that whole message.",
});

/** What a chat's first message tells. With a code that is not known, the page, the source and the campaign are null. */
export const chatOrigin = z.object({
  code: z.string().nullable(),
  page: z.string().nullable(),
  source: z.string().nullable(),
  campaign: z.string().nullable(),
  interests: z.array(z.string()),
  topic: z.string().nullable(),
  /** Set if it was written in Hindi, or begun on a Hindi page. */
  language: z.literal('hi').optional(),
});
export type ChatOrigin = z.infer<typeof chatOrigin>;
