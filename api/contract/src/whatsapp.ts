// WhatsApp through Meta's Cloud API.
import { z } from 'zod';
import { requiredText, text, timestamp } from './common';
import { filledMessage, messageToLeads } from './messages';

/** Whether, and for how long, the desk can write to a lead. */
export const whatsappChat = z.object({
  isConnected: z.boolean(),
  /** Why nothing at all can be sent, not even a template. */
  refusal: z.string().nullable(),
  /** Until then any words can be sent. Null once only a template can. */
  windowEndsAt: timestamp.nullable(),
  hasStoppedOffers: z.boolean(),
});
export type WhatsappChat = z.infer<typeof whatsappChat>;

export const whatsappAttachment = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('syllabus') }),
  z.object({ kind: z.literal('receipt'), paymentId: z.int().min(1).max(2_147_483_647) }),
]);
export type WhatsappAttachment = z.infer<typeof whatsappAttachment>;

/** A file that can be sent to a lead. */
export const whatsappFile = z.object({ name: z.string(), attach: whatsappAttachment });
export type WhatsappFile = z.infer<typeof whatsappFile>;

/** A template that Meta has approved. */
export const whatsappTemplate = z.object({
  name: z.string(),
  language: z.string(),
  /** Meta counts it as marketing, so it goes only to those who agreed to offers. */
  isOffer: z.boolean(),
  /** With its blanks, such as `{{first_name}}` or `{{2}}`. */
  text: z.string(),
  /** `value` is what fills a blank unless another is given: a placeholder such as `{name}`, or nothing. */
  blanks: z.array(z.object({ name: z.string(), value: z.string() })),
  /** It is sent with a syllabus or a receipt. */
  takesFile: z.boolean(),
});
export type WhatsappTemplate = z.infer<typeof whatsappTemplate>;

export const chosenTemplate = z.object({
  name: requiredText('The template', 512),
  language: text('The language', 20).optional(),
  orHindi: z.boolean().optional().meta({
    description:
      'Leads whose language is Hindi get the Hindi template of the same name, if there is one. So do they when no language is named.',
  }),
  /** By the blank's name. A value may hold placeholders. */
  values: z.record(z.string().max(100), text('A value', 1000)).optional(),
});
export type ChosenTemplate = z.infer<typeof chosenTemplate>;

export const newWhatsappMessage = z
  .object({
    channel: z.literal('whatsapp', 'The channel must be whatsapp'),
    text: text('The message', 4096).optional(),
    template: chosenTemplate.optional(),
    attach: whatsappAttachment.optional(),
  })
  .refine((message) => message.text || message.template || message.attach, {
    path: ['text'],
    error: 'The message is required',
  })
  .refine((message) => !(message.text && message.template), {
    path: ['text'],
    error: 'A template goes without words of your own',
  })
  .refine((message) => !message.attach || Array.from(message.text ?? '').length <= 1024, {
    path: ['text'],
    error: 'With a file, the message must be at most 1,024 characters',
  });
export type NewWhatsappMessage = z.infer<typeof newWhatsappMessage>;

export const templateToLeads = messageToLeads.pick({ ids: true }).extend({ template: chosenTemplate });
export type TemplateToLeads = z.infer<typeof templateToLeads>;

/** `count` is how many would be sent. `missing` names the blanks that nothing fills. */
export const templatePreview = z.object({ count: z.int(), items: z.array(filledMessage) });

/** Each step of a connection's test, with what is wrong at it. */
export const whatsappTest = z.object({
  /** As Meta shows it. */
  number: z.string().nullable(),
  checks: z.array(z.object({ name: z.string(), problem: z.string().nullable() })),
});
export type WhatsappTest = z.infer<typeof whatsappTest>;
