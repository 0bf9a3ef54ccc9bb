import type { PolicyWords } from '../fields.server';

export const counting = {
  heading: 'What we count when you visit',
  body: `We count visitors ourselves, with no cookie and no outside service: which pages are opened, which site or campaign led here, how fast the pages were, how many visitors sent a form, and taps on Call and WhatsApp. Only totals are kept.

To count you once a day, our server turns your IP address and your browser’s name into a code, with a secret that changes daily. Your address is not stored. The codes and the secret are deleted when the day is over. When you send a form, we look up your code, only to add one to the total of visitors who sent a form. We do not store which code sent a form, or store a code with an enquiry.

While we try a new version of the site on some visitors, a cookie holds the number of that trial and which of the two versions you get. It holds nothing about you. It goes when you close your browser, or at your first page after the trial.

A WhatsApp button adds a short code to the message that it opens. It stands for the page, and the site or campaign that led here, and is the same for everyone who came that way. We keep its meaning for 30 days. You may delete it before you send.`,
};

// This describes what the software does. When an enquiry's fields or the browser's storage change, change it too.
export const privacy: PolicyWords = {
  title: 'Privacy Policy',
  description:
    'What we keep when you send an enquiry, who sees it, what stays in your browser, and how to have it erased.',
  keyRules: [
    { gist: 'No tracking cookies', text: 'And no advertiser’s or other company’s scripts.' },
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
- How your visit began: the first page you opened, the address that linked to us, and any campaign tags or advertisement’s click number in that link.
- Whether you asked for offers, and the words of the notice that the form showed.

Enquiries with the same phone number or email address are filed together, and our staff may add notes on their conversations with you, and on the batch that you join and its fee.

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

If you came by an advertisement on Google, Facebook or Instagram, ticked the box under a notice that says so, and then join us, we may tell that advertiser its own click number, the time and the fee. For Facebook and Instagram we also keep, and pass on, the name and version of your browser. If you agreed on their own form or in a chat that an advertisement opened, we may tell them the same, and how your enquiry is progressing. We never give it your name, phone number or email address. Tell us if you change your mind.

If you follow a link to WhatsApp, a social network or an outside registration form, that site has its own policy.`,
      withEmailjs:
        'Your browser also sends what you filled in to EmailJS, an outside service that delivers it to our mailbox. EmailJS sees those details and your IP address. The form on the contact page does not use it.',
    },
    {
      heading: 'If you are under 18',
      body: 'Ask a parent or guardian to send the form for you, with their own phone number and email address. If we learn that a child has sent us their details without that consent, we erase them. A parent or guardian may ask to see, correct or erase what we hold on their child.',
    },
    {
      heading: 'What stays in your browser',
      body: "This site sets no tracking cookies. It keeps a note of how your visit began in your tab's session storage (sessionStorage), and sends that note to us with a form, and for the count of visitors. The same storage holds small things that help pages work, such as how far you had scrolled, and what you have typed into a form and not yet sent. Your browser clears it when you close the tab.",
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
