import type { KindShape } from '@parkota/contract/documents';
import {
  defineKind,
  flag,
  group,
  longText,
  text,
  type Stored,
  type Translated,
} from '@parkota/contract/fields';
import { HINDI_LABELS } from './hindi-labels';
import { field, type Field, type LeadFormSpec } from './spec';

const fields = {
  title: text('Name in the list of pages', { hint: 'Visitors do not see it.', translated: false }),
  requires: group(
    'What a visitor must fill in',
    { email: flag('Email address'), phone: flag('Phone number'), message: flag('Message') },
    {
      hint: 'A name, and an email address or a phone number, are always required. The less you ask, the more people send.',
    },
  ),
  thanks: longText('Thanks', {
    optional: true,
    max: 500,
    hint: 'Shown once it is sent. If it is empty, the page’s own words are.',
  }),
  button: text('Button', { max: 60 }),
  labels: group('Labels', {
    name: text('Of the name', { max: 80 }),
    email: text('Of the email address', { max: 80 }),
    phone: text('Of the phone number', { max: 80 }),
    message: text('Of the message', { max: 80 }),
  }),
};

interface EditableForm {
  /** By which the owner finds it. */
  title: string;
  /** A page that shows it, with `#id` for a popup. */
  shownAt: string;
  /** Give `success: ''` for a form whose thanks differ from page to page. */
  spec: LeadFormSpec;
  /** Its Hindi, as a draft for the owner to publish. A label that is left out gets the usual Hindi. */
  hi?: Translated<Pick<Stored<typeof fields>, 'button' | 'thanks' | 'labels'>>;
}

function wordsOf({ title, spec }: EditableForm): Stored<typeof fields> {
  const find = (kind: 'name' | 'email' | 'phone' | 'message'): Field =>
    spec.fields.find((one) => one.kind === kind) ?? field(kind, { optional: true });
  const [name, email, phone, message] = [find('name'), find('email'), find('phone'), find('message')];
  return {
    title,
    requires: { email: !email.optional, phone: !phone.optional, message: !message.optional },
    thanks: spec.messages.success,
    button: spec.submit,
    labels: { name: name.label, email: email.label, phone: phone.label, message: message.label },
  };
}

/** A kind that lets the owner edit a section's forms. Each starts as its spec has it. For a `*.server.ts` file. */
export function defineForms(
  label: string,
  forms: EditableForm[],
  options: Pick<KindShape, 'isModelTranslated'> = {},
): KindShape {
  const documents = forms.map((form) => ({
    slug: form.spec.form,
    shownAt: form.shownAt,
    data: wordsOf(form),
    hi: form.hi && { ...form.hi, labels: { ...HINDI_LABELS, ...form.hi.labels } },
  }));
  return defineKind({ label, role: 'form', translated: true, fields, documents, ...options });
}
