// The shell hands these two from the API to a section without looking inside. The kit fills in their fields
// (see its site.ts), so this contract stays the same when the site gains a setting or a list.
import type { OwnersForm, OwnersNotice } from './documents/forms';

/** The site's settings, its address and today's date. */
export interface Site {
  /** Set on a Hindi page. The kit's `useLanguage` reads this. */
  language?: 'hi';
  /** That language's fixed words, by the names of their tables. The kit's `useWords` reads this. */
  words?: Record<string, Record<string, string>>;
  /** Pages that the owner has moved, or (null) hidden, by their starting paths. The kit's `usePath` reads this. */
  changedPaths?: Record<string, string | null>;
  /** The forms that the owner has edited, by their `form`. The kit's `LeadForm` reads this and the next. */
  forms?: Record<string, OwnersForm>;
  /** The notice under every form, once the owner has edited it, and always on a Hindi page. */
  formNotice?: OwnersNotice & { noticeVersion: string };
}

/** The owner's lists: batches, events, testimonials and the rest. */
export interface SiteLists {}

/** What became of a form that was posted without scripts. */
export interface FormResult {
  /** The id of the form on its page, or else its `form`. Empty when the page no longer has it: the shell then answers. */
  formId: string;
  /** The API's answer: 200 or 201 when the enquiry is stored. */
  status: number;
  message?: string;
  fields?: Record<string, string>;
  /** By the inputs' names: how the visit began and, unless the enquiry is stored, what was typed. */
  values: Record<string, string[]>;
}
