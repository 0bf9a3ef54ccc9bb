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

function controlOf(
  question: Form['questions'][number],
  words: Words,
): Pick<Field, 'kind' | 'options' | 'placeholder'> {
  if (question.type === 'text') return { kind: 'text' };
  const labels = question.type === 'yesNo' ? [words.yes, words.no] : question.options.filter(Boolean);
  const options = [...new Set(labels)].map((label) => ({ label }));
  if (options.length === 0) return { kind: 'text' };
  if (question.type === 'several') return { kind: 'checklist', options };
  return options.length > MOST_IN_SIGHT
    ? { kind: 'select', options, placeholder: words.choose }
    : { kind: 'radios', options };
}

function questionFields(questions: Form['questions'], words: Words): Field[] {
  const taken = new Set<string>();
  return questions.flatMap((question) => {
    // A browser rewrites a line break in an input's name.
    const asked = question.words.replace(/\s+/g, ' ');
    if (!asked) return [];
    // An answer is kept under its question's words, so two with the same words would share one.
    let label = asked;
    for (let number = 2; taken.has(label); number++) label = `${asked} (${number})`;
    taken.add(label);
    const name = ANSWER_PREFIX + label;
    return {
      ...controlOf(question, words),
      name,
      label,
      optional: !question.isRequired,
      missing: words.unanswered,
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

export function buildForm(page: OwnPage, site: Site): PageForm {
  const { form, lang } = page;
  const words = WORDS[lang];
  const fields = [
    field('name', { label: words.name }),
    ...CONTACTS[form.contact].map(([kind, optional]) => field(kind, { label: words[kind], optional })),
    ...questionFields(form.questions, words),
  ];
  if (form.message !== 'none')
    fields.push(field('message', { label: words.message, optional: form.message === 'optional' }));
  return {
    title: form.title || words.formTitle,
    lede: form.lede,
    spec: {
      form: `page-${page.slug}`,
      lang,
      fields,
      submit: form.button || words.submit,
      messages: { success: form.thanks || words.thanks, failure: words.failure },
    },
    topic: page.englishTitle ?? page.title,
    interests: form.about ? [form.about.slug] : [],
    ...nextStepOf(page, site, words),
  };
}
