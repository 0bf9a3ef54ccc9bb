import {
  choice,
  choices,
  file,
  group,
  icon,
  list,
  longText,
  number,
  pageFields,
  picture,
  reference,
  text,
} from '@parkota/contract/fields';
import type { CardOf, DocumentOf, StartingDocument, Stored } from '@parkota/contract/fields';
import { CATEGORY_LABELS } from '../categories';
import { ICONS } from '../icons.server';

const passage = { title: text('Heading'), text: longText('Text') };
/** The diagram of the method has room for this many steps on a phone. */
const STEPS = { min: 1, max: 12 };

export const card = {
  icon: icon('Icon', ICONS),
  photo: picture('Photograph', { hint: 'Shown in place of the icon, on its page and its card.' }),
  categories: choices('Categories', CATEGORY_LABELS, {
    min: 1,
    hint: 'The hub lists it under each. The first labels its page.',
  }),
};

export const fields = {
  ...pageFields,
  ...card,
  lede: longText('Opening line'),
  price: text('Indicative price', { optional: true, hint: 'Such as "From ₹40,000 for one application".' }),
  credentials: list('Credentials', text('Credential'), {
    optional: true,
    hint: 'What you hold for this work, such as CERT-In empanelment or a PCI assessor’s listing.',
  }),
  overview: group('Overview', {
    title: text('Heading', { default: 'What we do for you', hi: 'हम आपके लिए क्या करते हैं' }),
    paragraphs: list('Paragraphs', longText('Paragraph'), { min: 1 }),
  }),
  benefits: list('Benefits', group('Benefit', passage)),
  scope: group('Scope', {
    title: text('Heading', { default: 'What the work covers', hi: 'इस काम में क्या शामिल है' }),
    firstColumn: text('First column', { default: 'Area', hi: 'विषय' }),
    secondColumn: text('Second column', { default: 'What we do', hi: 'हम क्या करते हैं' }),
    rows: list('Rows', group('Row', passage)),
  }),
  method: group('Method', {
    title: text('Heading', { default: 'How the work is done', hi: 'काम कैसे होता है' }),
    unit: choice('Counted in', { day: 'Days', week: 'Weeks', month: 'Months' }),
    phases: list(
      'Phases',
      group('Phase', { ...passage, from: number('From', STEPS), to: number('To', STEPS) }),
    ),
  }),
  youReceive: list('What the client receives', text('Item', { max: 500 })),
  youProvide: list('What you need from the client', text('Item', { max: 500 })),
  sampleReport: file('Sample report', { copied: false }),
  caseStudies: list(
    'Case studies',
    group('Case study', { ...passage, client: text('Client', { optional: true }) }),
    { optional: true },
  ),
  consultant: group('Consultant', {
    name: text('Name', { optional: true, hint: 'Left out of the page while this is empty.' }),
    role: text('Role', { optional: true }),
    bio: longText('About them', { optional: true }),
    photo: picture('Photograph'),
  }),
  standards: list('Standards', group('Standard', passage)),
  limit: group(
    'Before you decide',
    { title: text('Heading', { optional: true }), text: longText('Text', { optional: true }) },
    { hint: 'What a buyer might assume and should not, such as who issues the certificate.' },
  ),
  related: list('Related services', reference<ServiceCard>('Service', { kinds: ['service'] })),
  pitch: group('Beside the form', {
    title: text('Heading', { default: 'Tell us what you need', hi: 'बताइए, आपको क्या चाहिए' }),
    text: longText('Text', {
      default: 'Leave your details, and we will get in touch.',
      hi: 'अपनी जानकारी दीजिए, हम आपसे संपर्क करेंगे।',
    }),
  }),
};

export type ServiceCard = CardOf<typeof card>;
export type Service = DocumentOf<typeof fields>;
export type StartingService = StartingDocument<Stored<typeof fields>>;
