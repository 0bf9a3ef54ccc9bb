import { defineForms } from '@parkota/kit';
import { AWARENESS_FORM, categoryForm, COURSE_FORM, interestForm, requestForm, syllabusForm } from './forms';

/** Each course and category has its own. */
const OWN_MESSAGES = { success: '', failure: '' };

export const kind = defineForms('Training form', [
  { title: 'Form to enquire about a course', shownAt: '/diploma-course#enquire', spec: COURSE_FORM },
  {
    title: 'Form for a syllabus',
    shownAt: '/diploma-course#syllabus-general',
    spec: syllabusForm(OWN_MESSAGES),
  },
  { title: 'Form on the Explore page', shownAt: '/explore#course-interest', spec: interestForm([]) },
  {
    title: 'Form to request corporate training',
    shownAt: '/cotraining#course-request',
    spec: requestForm([]),
  },
  {
    title: 'Form under every training category',
    shownAt: '/oracle-trainings#contact',
    spec: categoryForm(OWN_MESSAGES),
  },
  {
    title: 'Form for the awareness session',
    shownAt: '/cybersecurity-awareness#register',
    spec: AWARENESS_FORM,
  },
]);
