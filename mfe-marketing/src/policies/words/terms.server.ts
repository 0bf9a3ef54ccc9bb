import type { PolicyWords } from '../fields.server';

export const terms: PolicyWords = {
  title: 'Terms and Conditions',
  description:
    'The terms on which you use this site, enrol in a batch, order a service and practise what we teach.',
  keyRules: [
    { gist: 'Asking is free', text: 'No form on this site takes a payment.' },
    { gist: 'Permission first', text: 'Test only the systems that you are allowed to.' },
    { gist: 'Under 18?', text: 'A parent or guardian enrols you.' },
  ],
  clauses: [
    {
      heading: 'What these terms cover',
      body: 'This site describes the courses, internships, events and security services of {name}. These terms apply when you use the site or enrol with us. A security service or a company’s training has a written agreement of its own, and where that differs from these terms, the agreement holds.',
    },
    {
      heading: 'Enquiries and enrolment',
      body: 'A form sends us a request. Your seat in a batch is yours once we have confirmed it in writing, with the fee, any instalments and the day on which the batch starts. Give details that are your own, and keep passwords and other secrets out of your message.',
    },
    {
      heading: 'Students under 18',
      body: 'If you are under 18, a parent or guardian must send the enquiry, agree to these terms and enrol you. We may ask for proof of your age and of their consent before you join a class.',
    },
    {
      heading: 'Classes, labs and material',
      body: `Your seat, your lab login and the course material are for your own study. Do not share a login, record a class or pass the material on without our permission. If a batch’s dates or timing change, we tell you.

A course teaches skills. It is no promise of a job, or of a pass in another body’s exam.`,
    },
    {
      heading: 'Using what you learn',
      body: `Our pages and courses describe how systems are attacked, so that they can be defended. Use those techniques only on systems that you own or have the owner's permission to test. Articles and bulletins are general information, not advice on your own systems.

A student who attacks any other system, from our labs or from elsewhere, may be removed from the batch.`,
    },
    {
      heading: 'Cancellations and refunds',
      body: `The [Cancellation Policy](/cancellations) and the [Refund Policy](/refund) are part of these terms. In short:

- Cancel at least 7 days before your batch starts. We confirm within 3 business days.
- Only a fee for unused classes or services can be refunded, and only within 30 days of the batch’s start.
- There are no partial refunds, and a promotional fee is non-refundable.
- Approved refunds are processed in 7 to 14 business days, to the original payment method.

Nothing here takes away a right that the law gives you as a consumer.`,
    },
    {
      heading: 'Other sites',
      body: 'Some links lead to other sites, such as WhatsApp, a social network or an event registration form. Their own terms apply there.',
    },
  ],
  contact: { heading: 'Questions', text: 'If a term is unclear, ask before you enrol or order.' },
};
