// The owner's say over the lead forms. A kind with a `role` has these fields, and the shell gives them to every page.

export const CHOSEN_FIELDS = ['email', 'phone', 'message'] as const;

/** A document of a kind whose role is `form`. Its slug is the enquiry's `form`. */
export interface OwnersForm {
  /** Left out of a form that the owner has only translated. */
  requires?: Record<(typeof CHOSEN_FIELDS)[number], boolean>;
  labels: Record<(typeof CHOSEN_FIELDS)[number] | 'name', string>;
  button: string;
  /** Empty where each page has its own. */
  thanks: string;
  /** Set on a Hindi page, if the form's Hindi is published. */
  language?: 'hi';
}

/** The document of the kind whose role is `notice`. */
export interface OwnersNotice {
  notice: string;
  /** That advertisers may be told of a win. The shell adds it to `notice`; without it, none is told. */
  advertisers?: string;
  policy: string;
  offers: string;
}
