// What the policies said before the owner could edit them. Visitors agreed to these words, so never change them,
// but to disclose what the software has since begun to do.
import type { PolicyWords } from '../fields.server';
import { counting } from './privacy.server';

export const terms: PolicyWords = {
  title: 'Terms and Conditions',
  description: 'The terms on which you use this site, send us an enquiry and practise what we teach.',
  keyRules: [
    { gist: 'Asking is free', text: 'No form on this site takes a payment.' },
    { gist: 'Permission first', text: 'Test only the systems that you are allowed to.' },
  ],
  clauses: [
    {
      heading: 'What these terms cover',
      body: 'This site describes the courses, internships, events and security services of {name}. These terms apply to your use of the site. The fee, dates and scope of a course or a service are those that we agree with you.',
    },
    {
      heading: 'Enquiries and bookings',
      body: 'A form sends us a request. A seat, an internship or an engagement is yours once we have confirmed it. Give details that are your own, and keep passwords and other secrets out of your message.',
    },
    {
      heading: 'Using what you learn',
      body: "Our pages and courses describe how systems are attacked, so that they can be defended. Use those techniques only on systems that you own or have the owner's permission to test. Articles and bulletins are general information, not advice on your own systems.",
    },
    {
      heading: 'Cancellations and refunds',
      body: `The Cancellation Policy and the Refund Policy are part of these terms. In short:

- Cancel at least 7 days before the renewal date. We confirm within 3 business days.
- Only payments made within the last 30 days, for unused services, can be refunded.
- There are no partial refunds, and promotional plans are non-refundable.
- Approved refunds are processed in 7 to 14 business days, to the original payment method.`,
    },
    {
      heading: 'Other sites',
      body: 'Some links lead to other sites, such as WhatsApp, a social network or an event registration form. Their own terms apply there.',
    },
  ],
  contact: { heading: 'Questions', text: 'If a term is unclear, ask before you enrol or order.' },
};

export const privacy: PolicyWords = {
  title: 'Privacy Policy',
  description:
    'What we keep when you send an enquiry, who sees it, what stays in your browser, and how to have it erased.',
  keyRules: [
    { gist: 'No tracking cookies', text: 'And no advertising or analytics scripts.' },
    { gist: 'Offers by choice', text: 'Only if you tick the box, which starts empty.' },
    { gist: 'Erased on request', text: 'Ask, and we remove your enquiries.' },
  ],
  clauses: [
    {
      heading: 'What we keep when you send a form',
      body: `You can read this site without telling {name} who you are. When you send a form, we store:

- What you filled in: your name, email address, phone number, message and any other field of that form.
- What it is about, such as a course, a batch, an event, a service or an internship position.
- Which form it was, on which page, and when you sent it.
- How your visit began: the first page you opened, the address that linked to us, and any campaign tags in that link.
- Whether you asked for offers, and which version of the privacy notice the form showed.

Enquiries with the same phone number or email address are filed together, and our staff may add notes on their conversations with you.

Our server sees your IP address, as any server does, and uses it to limit floods of enquiries. It is not stored with your enquiry, though it may appear in server logs.`,
    },
    counting,
    {
      heading: 'What we use it for',
      body: `We use your details to answer you and to follow up on what you asked. We also count enquiries by subject and by source, to learn which courses are wanted and how people find us.

Each form has an optional box, "Tell me about future courses and offers". We answer you whether or not you tick it. If you tick it and later change your mind, tell us.`,
    },
    {
      heading: 'Who sees it',
      body: `Enquiries are kept in our database, where reading them takes a staff login. A copy may go to our team by email, or to another system that we use to handle enquiries.

If you follow a link to WhatsApp, a social network or an outside registration form, that site has its own policy.`,
      withEmailjs:
        'Your browser also sends what you filled in to EmailJS, an outside service that delivers it to our mailbox. EmailJS sees those details and your IP address. The form on the contact page does not use it.',
    },
    {
      heading: 'What stays in your browser',
      body: "This site sets no tracking cookies. It keeps a note of how your visit began in your tab's session storage (sessionStorage), and sends that note to us with a form, and for the count of visitors. The same storage holds small things that help pages work, such as how far you had scrolled. Your browser clears it when you close the tab.",
    },
    {
      heading: 'How long we keep it',
      body: 'An enquiry stays with us until we delete it or you ask us to. Erasing it does not alter backups made before then, so a copy remains in those until they are discarded. If you have asked us not to contact you, we keep a scrambled code made from your phone number and email address after erasing the rest. We use it only to stop an old list from adding you again.',
    },
  ],
  contact: {
    heading: 'How to see, correct or erase your details',
    text: 'Tell us what you want done, and give the phone number or email address that you used, so that we can find your enquiries.',
  },
};

export const cancellations: PolicyWords = {
  title: 'Cancellation Policy',
  description:
    'How to cancel before a renewal, how much notice to give, and when you will have our confirmation.',
  keyRules: [
    { gist: '7 days', text: 'The least notice before your renewal date.' },
    { gist: '3 business days', text: 'The longest you wait for our confirmation.' },
    { gist: 'No partial refunds', text: 'Cancelling does not return part of a payment.' },
  ],
  clauses: [
    {
      heading: 'When to cancel',
      body: 'Cancel at least 7 days before the renewal date. For a renewal on the 20th, tell us by the 13th.',
    },
    {
      heading: 'Our confirmation',
      body: 'We confirm a cancellation within 3 business days. If you have heard nothing by then, call us.',
    },
    {
      heading: 'What you have already paid',
      body: 'There are no partial refunds. If you paid for a service and have not used it, the Refund Policy says when the payment can be returned.',
    },
  ],
  contact: {
    heading: 'How to cancel',
    text: 'Give your name, the course or service, and its renewal date, so that we cancel the right one.',
  },
};

export const refund: PolicyWords = {
  title: 'Refund Policy',
  description: 'Which payments can be refunded, which cannot, and how long an approved refund takes.',
  keyRules: [
    { gist: '30 days', text: 'The limit, counted from the day you paid.' },
    { gist: 'Unused services', text: 'Only these can be refunded.' },
    { gist: '7 to 14 business days', text: 'To process an approved refund.' },
  ],
  clauses: [
    {
      heading: 'What can be refunded',
      body: 'Refunds are given only for payments made within the last 30 days, and only for unused services.',
    },
    {
      heading: 'What cannot',
      body: `- Promotional plans are non-refundable.
- There are no partial refunds.`,
    },
    {
      heading: 'How the money comes back',
      body: 'Approved refunds are processed in 7 to 14 business days, to the original payment method.',
    },
  ],
  contact: {
    heading: 'How to ask for a refund',
    text: 'Tell us what you paid for, on which date, and the reference on your receipt. Never send a card number, a PIN or a one-time password.',
  },
};
