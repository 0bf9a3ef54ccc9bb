import { field, type Field, type LeadFormSpec } from '@parkota/kit';

type Messages = LeadFormSpec['messages'];
type Offered = { title: string; slug: string; englishTitle?: string };

const USUAL_FIELDS = [field('name'), field('email'), field('phone'), field('message', { optional: true })];

/** A choice among courses is left out while there is none to choose. */
function choice(courses: Offered[], asked: Field): Field[] {
  const options = courses.map(({ title, englishTitle, slug }) => ({
    label: title,
    value: englishTitle,
    interest: slug,
  }));
  return options.length > 0 ? [{ ...asked, options }] : [];
}

export const COURSE_FORM: LeadFormSpec = {
  form: 'course',
  fields: [
    field('name'),
    field('phone'),
    field('email', { optional: true }),
    field('message', { optional: true }),
  ],
  submit: 'Request a call',
  messages: {
    success: 'Thank you! We will call you about this course.',
    failure: 'Failed to send your request. Please try again.',
  },
};

export const syllabusForm = (messages: Messages): LeadFormSpec => ({
  form: 'syllabus',
  fields: USUAL_FIELDS,
  submit: 'Send and Download',
  messages,
});

export const interestForm = (courses: Offered[], label = ''): LeadFormSpec => ({
  form: 'course-interest',
  fields: [
    field('name', { name: 'full_name' }),
    field('phone'),
    field('email', { label: 'Email' }),
    ...choice(courses, {
      kind: 'checklist',
      name: 'courses',
      label,
      missing: 'Please select at least one course.',
    }),
  ],
  submit: 'Submit',
  sending: 'Submitting...',
  messages: {
    success: "Form submitted successfully! We'll contact you soon.",
    failure: 'Failed to send. Please try again.',
    incomplete: 'Please fill in all personal details.',
  },
  emailjs: 'interest',
});

export const requestForm = (categories: Offered[]): LeadFormSpec => ({
  form: 'course-request',
  fields: [
    field('name', { name: 'fullName' }),
    field('email'),
    field('phone'),
    ...choice(categories, {
      kind: 'select',
      name: 'courseInterest',
      label: 'Course Interest',
      placeholder: 'Select a Program',
    }),
  ],
  submit: 'Submit Request',
  messages: {
    success: 'Thank you for your interest! Our team will contact you shortly with more information.',
    failure: 'Something went wrong. Please try again.',
  },
});

export const categoryForm = (words: Messages & { isPhoneOptional?: boolean }): LeadFormSpec => ({
  form: 'category',
  fields: [
    field('name', { name: 'fullName' }),
    field('email'),
    field('phone', { optional: words.isPhoneOptional }),
    field('message'),
  ],
  submit: 'Send Inquiry',
  messages: words,
  emailjs: 'send',
});

export const AWARENESS_FORM: LeadFormSpec = {
  form: 'awareness',
  fields: USUAL_FIELDS,
  submit: 'Register Now',
  messages: {
    success: 'Thanks for registering!',
    failure: 'Failed to send registration. Please try again later.',
  },
};
