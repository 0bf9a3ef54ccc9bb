// What a lead has besides the person: a company, a value, tags, further people and attachments.
import { z } from 'zod';
import { idParams, requiredText, rupees, text, timestamp } from './common';
import { DEAL_LIMITS } from './rules/deals';
import { ENQUIRY_LIMITS } from './rules/enquiry';

const oneLine = (words: string): string => words.replace(/\s+/g, ' ');

export const companyName = text('The company', DEAL_LIMITS.companyLength).overwrite(oneLine);

export const tagName = requiredText('A tag', DEAL_LIMITS.tagLength)
  .overwrite(oneLine)
  .refine((tag) => !/[,;]/.test(tag), 'A tag cannot have a comma or a semicolon');

/** What is left out stays as it is, and null clears. */
export const dealChange = z
  .strictObject({
    company: companyName.nullable(),
    expectedValue: rupees.nullable(),
    basedOn: z
      .strictObject({ company: z.string().nullable(), expectedValue: z.int().nullable() })
      .partial()
      .meta({
        description: 'What the caller last saw. If one that is to change is now another, the answer is 409.',
      }),
  })
  .partial();
export type DealChange = z.infer<typeof dealChange>;

const tagList = z
  .array(tagName)
  .max(DEAL_LIMITS.tags, `A lead may have at most ${DEAL_LIMITS.tags} tags`)
  .default([]);

export const tagChange = z.strictObject({
  ids: z
    .array(z.int().min(1).max(2_147_483_647))
    .min(1, 'Choose at least one lead')
    .max(200, 'Change at most 200 leads at once'),
  add: tagList,
  remove: tagList,
});
export type TagChange = z.infer<typeof tagChange>;

export const personInput = z.strictObject({
  name: requiredText('Name', ENQUIRY_LIMITS.name).overwrite(oneLine),
  role: text('The role', DEAL_LIMITS.roleLength).overwrite(oneLine).nullish(),
  phone: text('Phone', 200).nullish(),
  email: text('Email', ENQUIRY_LIMITS.email).nullish(),
});
export type PersonInput = z.infer<typeof personInput>;

/** Someone else to talk to about a lead, such as a parent or a manager. */
export const leadPerson = z.object({
  id: z.int(),
  name: z.string(),
  role: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  /** The lead has asked not to be contacted, or someone with this phone or email has. */
  doNotContact: z.boolean(),
});
export type LeadPerson = z.infer<typeof leadPerson>;

export const personParams = idParams.extend({ personId: idParams.shape.id });

export const leadAttachment = z.object({
  id: z.uuid(),
  name: z.string(),
  bytes: z.int(),
  author: z.string(),
  authorId: z.int().nullable(),
  createdAt: timestamp,
});
export type LeadAttachment = z.infer<typeof leadAttachment>;

export const attachmentParams = idParams.extend({ attachmentId: z.uuid() });

/** The sum of the expected values of the leads that are neither Won nor Lost, and how many have one. */
export const openValue = z.object({ value: z.int(), leads: z.int() });
export type OpenValue = z.infer<typeof openValue>;
