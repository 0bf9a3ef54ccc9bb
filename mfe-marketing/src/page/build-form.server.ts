import { ANSWER_PREFIX } from '@parkota/api-contract/rules/enquiry';
import type { Site } from '@parkota/contract';
import { field, whatsappLink, type Field, type LeadFormSpec } from '@parkota/kit';
import type { OwnPage } from './fields.server';
import { WORDS, type Words } from './words.server';

type Form = OwnPage['form'];

/** A page's form, as the kit takes it. */
export interface PageForm {
  title: string;
  lede: string;
  spec: LeadFormSpec;
  topic: string;
  interests: string[];
  download?: { href: string; label: string };
  onward?: { href: string; label: string };
}

const CONTACTS: Record<Form['contact'], [kind: 'phone' | 'email', isOptional: boolean][]> = {
  phoneFirst: [
    ['phone', false],
    ['email', true],
  ],
  emailFirst: [
    ['email', false],
    ['phone', true],
  ],
  both: [
    ['phone', false],
    ['email', false],
  ],
  either: [
    ['phone', true],
    ['email', true],
  ],
  phone: [['phone', false]],
  email: [['email', false]],
};

/** More choices than this would push the button off a phone's screen, so they drop down. */
const MOST_IN_SIGHT = 6;

type Question = Form['questions'][number];

/** A page's form, or one of its questions, as the visitor reads it and as the desk is sent it. */
type Both<Value> = Record<'shown' | 'sent', Value>;

function choicesOf(question: Question, words: Words): string[] {
  if (question.type === 'text') return [];
  return question.type === 'yesNo' ? [words.yes, words.no] : question.options;
}

function controlOf(
  { shown: question, sent }: Both<Question>,
  { shown: words, sent: deskWords }: Both<Words>,
): Pick<Field, 'kind' | 'options' | 'placeholder'> {
  const labels = choicesOf(question, words);
  const values = choicesOf(sent, deskWords);
  const options = [...new Set(values.filter(Boolean))].map((value) => {
    const label = labels[values.indexOf(value)] ?? value;
    return label === value ? { label } : { label, value };
  });
  if (options.length === 0) return { kind: 'text' };
  if (question.type === 'several') return { kind: 'checklist', options };
  return options.length > MOST_IN_SIGHT
    ? { kind: 'select', options, placeholder: words.choose }
    : { kind: 'radios', options };
}

function questionFields(forms: Both<Form>, words: Both<Words>): Field[] {
  const taken = new Set<string>();
  return forms.sent.questions.flatMap((question, at) => {
    const shown = forms.shown.questions[at] ?? question;
    // A browser rewrites a line break in an input's name.
    const asked = question.words.replace(/\s+/g, ' ');
    if (!asked) return [];
    // An answer is kept under its question's words, so two with the same words would share one.
    let label = asked;
    for (let number = 2; taken.has(label); number++) label = `${asked} (${number})`;
    taken.add(label);
    const name = ANSWER_PREFIX + label;
    return {
      ...controlOf({ shown, sent: question }, words),
      name,
      label: shown.words === question.words ? label : shown.words,
      optional: !question.isRequired,
      missing: words.shown.unanswered,
    };
  });
}

function nextStepOf(
  { form, title }: OwnPage,
  site: Site,
  words: Words,
): Pick<PageForm, 'download' | 'onward'> {
  const [step] = form.nextSteps;
  if (step?.type === 'whatsapp') {
    const href = whatsappLink(site.whatsapp, step.message || `${words.greeting} “${title}”`);
    return { onward: { href, label: step.button || words.chat } };
  }
  if (step?.type === 'page' && step.href)
    return { onward: { href: step.href, label: step.button || words.onward } };
  if (step?.type === 'file' && step.file)
    return { download: { href: step.file.src, label: step.button || words.download } };
  return {};
}

/** `original` is the page as its owner first wrote it. Answers are kept under its words, whichever language asked. */
export function buildForm(page: OwnPage, original: OwnPage, site: Site): PageForm {
  const { form, lang } = page;
  const words = WORDS[lang];
  const fields = [
    field('name', { label: words.name }),
    ...CONTACTS[form.contact].map(([kind, optional]) => field(kind, { label: words[kind], optional })),
    ...questionFields({ shown: form, sent: original.form }, { shown: words, sent: WORDS[original.lang] }),
  ];
  if (form.message !== 'none')
    fields.push(field('message', { label: words.message, optional: form.message === 'optional' }));
  return {
    title: form.title || words.formTitle,
    lede: form.lede,
    spec: {
      form: `page-${page.slug}`,
      fields,
      submit: form.button || words.submit,
      messages: { success: form.thanks || words.thanks, failure: words.failure },
    },
    topic: original.title,
    interests: form.about ? [form.about.slug] : [],
    ...nextStepOf(page, site, words),
  };
}
