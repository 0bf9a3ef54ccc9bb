import { defineForms } from '@parkota/kit';
import { AWARENESS_FORM, categoryForm, COURSE_FORM, interestForm, requestForm, syllabusForm } from './forms';

/** Each course and category has its own. */
const OWN_MESSAGES = { success: '', failure: '' };
const WILL_CONTACT = 'धन्यवाद! आपकी जानकारी हमें मिल गई है। हम जल्द ही आपसे संपर्क करेंगे।';

export const kind = defineForms(
  'Training form',
  [
    {
      title: 'Form to enquire about a course',
      shownAt: '/diploma-course#enquire',
      spec: COURSE_FORM,
      hi: { button: 'मुझे फ़ोन करें', thanks: 'धन्यवाद! इस कोर्स के बारे में हम आपको फ़ोन करेंगे।' },
    },
    {
      title: 'Form for a syllabus',
      shownAt: '/diploma-course#syllabus-general',
      spec: syllabusForm(OWN_MESSAGES),
      hi: { button: 'भेजें और डाउनलोड करें' },
    },
    {
      title: 'Form on the Explore page',
      shownAt: '/explore#course-interest',
      spec: interestForm([]),
      hi: { button: 'भेजें', thanks: WILL_CONTACT },
    },
    {
      title: 'Form to request corporate training',
      shownAt: '/cotraining#course-request',
      spec: requestForm([]),
      hi: { button: 'रिक्वेस्ट भेजें', thanks: WILL_CONTACT },
    },
    {
      title: 'Form under every training category',
      shownAt: '/oracle-trainings#contact',
      spec: categoryForm(OWN_MESSAGES),
      hi: { button: 'सवाल भेजें' },
    },
    {
      title: 'Form for the awareness session',
      shownAt: '/cybersecurity-awareness#register',
      spec: AWARENESS_FORM,
      hi: { button: 'रजिस्टर करें', thanks: 'रजिस्टर करने के लिए धन्यवाद!' },
    },
  ],
  { isModelTranslated: true },
);
