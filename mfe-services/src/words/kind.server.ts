import { defineKind, group, text, type DocumentOf, type Field } from '@parkota/contract/fields';
import { CATEGORY_LABELS, type CategoryId } from '../categories';

const said = (words: string, hi: string): Field<string | undefined, string> =>
  text(words, { default: words, hi });
const category = (id: CategoryId, hi: string): Field<string | undefined, string> =>
  said(CATEGORY_LABELS[id], hi);

const fields = {
  categories: group('Categories', {
    'assessment-services': category('assessment-services', 'सिक्योरिटी जाँच'),
    'digital-forensics': category('digital-forensics', 'डिजिटल फ़ॉरेंसिक्स'),
    'compliance-management': category('compliance-management', 'कंप्लायंस मैनेजमेंट'),
    'managed-security': category('managed-security', 'मैनेज्ड सिक्योरिटी'),
    'incident-response': category('incident-response', 'इंसिडेंट रिस्पॉन्स'),
    'simulations-and-drills': category('simulations-and-drills', 'सिमुलेशन और ड्रिल'),
  }),
  buttons: group('Buttons', {
    talk: said('Talk to us', 'हमसे बात करें'),
    method: said('See the method', 'तरीका देखें'),
    emergency: said('Emergency', 'इमरजेंसी'),
    enquire: said('Enquire now', 'जानकारी लें'),
    report: said('Download a sample report', 'रिपोर्ट का नमूना डाउनलोड करें'),
    all: said('All services', 'सभी सेवाएँ'),
  }),
  headings: group('Headings', {
    price: said('Indicative price', 'अंदाज़न कीमत'),
    credentials: said('Our credentials', 'हमारी मान्यताएँ'),
    overview: said('Overview', 'एक नज़र में'),
    benefits: said('Benefits', 'फ़ायदे'),
    scope: said('Scope', 'दायरा'),
    method: said('Method', 'तरीका'),
    youReceive: said('What you receive', 'आपको क्या मिलता है'),
    youProvide: said('What we need from you', 'हमें आपसे क्या चाहिए'),
    caseStudies: said('Case studies', 'केस स्टडी'),
    consultant: said('Your consultant', 'आपके कंसल्टेंट'),
    standards: said('Standards', 'स्टैंडर्ड'),
    standardsTitle: said('What the work follows', 'काम किन स्टैंडर्ड पर होता है'),
    limit: said('Before you decide', 'फ़ैसले से पहले'),
    related: said('Related services', 'इससे जुड़ी सेवाएँ'),
    pitch: said('Next step', 'अगला कदम'),
    form: said('Send an enquiry', 'अपना सवाल भेजें'),
  }),
  scheduleNote: said('Yours depends on the scope.', 'आपका शेड्यूल काम के दायरे से तय होगा।'),
  messageHint: said(
    'Please send no secrets: no passwords, keys, card numbers or evidence.',
    'कृपया कोई गोपनीय चीज़ न भेजें, जैसे पासवर्ड, कार्ड नंबर या सबूत।',
  ),
};

export type Words = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Words on every service page',
  shownAt: '/application-security',
  translated: true,
  isModelTranslated: true,
  fields,
  documents: [{ slug: 'shared', data: {}, hi: {} }],
});
