export interface Option {
  label: string;
  /** A smaller line under the label of a checkbox or a radio button. */
  note?: string;
  /** What the desk is sent, if that is not the label. On a Hindi page, give the English. */
  value?: string;
  /** The slug of a course or a service. Choosing the option adds it to the enquiry's interests. */
  interest?: string;
}

export interface Field {
  /** The input's name. The API knows spellings such as `fullName`, and keeps other names as they are. */
  name: string;
  kind: 'name' | 'email' | 'phone' | 'message' | 'text' | 'select' | 'checklist' | 'radios';
  label: string;
  optional?: boolean;
  hint?: string;
  options?: readonly Option[];
  /** What a select shows before a choice is made. */
  placeholder?: string;
  /** What to say when it is left empty. */
  missing?: string;
}

/** All that makes one of the site's forms differ from the others. */
export interface LeadFormSpec {
  /** The enquiry's `form`. */
  form: string;
  fields: readonly Field[];
  submit: string;
  /** The button's text while it sends. */
  sending?: string;
  messages: {
    success: string;
    failure: string;
    /** For a request that never arrived, when that has words of its own. */
    network?: string;
    /** Said once for the whole form when a required field is empty. */
    incomplete?: string;
  };
  /** Posts there, and never to EmailJS. */
  action?: '/backend';
  /** Which EmailJS call follows the API's: `send-form` unless this says otherwise. `interest` is the second template. */
  emailjs?: 'send-form' | 'send' | 'interest' | 'none';
}

const LABELS = { name: 'Full Name', email: 'Email Address', phone: 'Phone Number', message: 'Message' };

/** One of the four fields that nearly every form has. `field('name', { name: 'fullName' })` spells it otherwise. */
export function field(kind: keyof typeof LABELS, options: Partial<Field> = {}): Field {
  return { kind, name: kind, label: LABELS[kind], ...options };
}
