import { z } from 'zod';
import { leadDetail } from './leads';

export const mergePreview = leadDetail.pick({
  wins: true,
  name: true,
  phone: true,
  email: true,
  otherContacts: true,
  status: true,
  assigneeName: true,
  followUpAt: true,
  doNotContact: true,
});
export type MergePreview = z.infer<typeof mergePreview>;

const part = mergePreview.extend({ notes: z.int() });

/** The two leads that moving an enquiry out would leave. */
export const splitPreview = z.object({ staying: part, moving: part });
export type SplitPreview = z.infer<typeof splitPreview>;
