import { field, LeadPopup, type LeadFormSpec } from '@parkota/kit';
import type { ComponentProps, ReactNode } from 'react';
import { slugOf } from '../categories/categories';
import { FURTHER_AREAS, MAIN_CATEGORIES } from './catalogue';

const REQUEST_FORM: LeadFormSpec = {
  form: 'course-request',
  fields: [
    field('name', { name: 'fullName' }),
    field('email'),
    field('phone'),
    {
      kind: 'select',
      name: 'courseInterest',
      label: 'Course Interest',
      placeholder: 'Select a Program',
      options: [...MAIN_CATEGORIES, ...FURTHER_AREAS].map(({ title, path }) => ({
        label: title,
        interest: slugOf(path),
      })),
    },
  ],
  submit: 'Submit Request',
  messages: {
    success: 'Thank you for your interest! Our team will contact you shortly with more information.',
    failure: 'Something went wrong. Please try again.',
  },
};

/** Gives the props of a link that opens the request form, with `program` chosen in it. */
export type RequestOpener = (program?: string) => ComponentProps<'a'>;

export function CourseRequest({ children }: { children: (opener: RequestOpener) => ReactNode }): ReactNode {
  return (
    <LeadPopup id="course-request" title="Request Course Information" spec={REQUEST_FORM}>
      {(opener, _open, openerWith) =>
        children((program) => (program ? openerWith({ courseInterest: program }) : opener))
      }
    </LeadPopup>
  );
}
