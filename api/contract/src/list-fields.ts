import {
  choice,
  date,
  file,
  flag,
  longText,
  number,
  orNull,
  picture,
  price,
  text,
} from '@parkota/contract/fields';

const LINE = { max: 200, translated: true };
const OPTIONAL = { ...LINE, optional: true } as const;
const PARAGRAPH = { max: 2000, translated: true };
const LINK = { format: 'uri', max: 2000 } as const;
const A_DATE = { refusal: 'Enter a date' };
const photograph = picture('Photograph (optional)');
const logo = {
  name: text('Name', { ...LINE, translated: false }),
  picture: picture('Logo (optional)', { hint: 'Without one, the name is shown.' }),
};

/** The lists that the owner keeps. One table, one set of routes and one form serve them all. */
export const LIST_FIELDS = {
  batches: {
    /** The course's slug, as in an enquiry's `interests`. */
    interest: { ...text('Course', { format: 'slug' }), refusal: 'Choose a course' },
    label: text('Name of this batch (optional)', {
      ...OPTIONAL,
      hint: "Left empty, the site shows the course's title, also after you rename the course.",
    }),
    date: { ...date('Start date'), ...A_DATE },
    capacity: orNull(
      number('Capacity (optional)', {
        min: 1,
        max: 10_000,
        hint: 'How many can join. Each win takes one, and the site says how many are left.',
      }),
    ),
    /** Visitors get the count in its place, when there is a capacity. */
    seats: text('Seats', { ...OPTIONAL, hint: 'Without a capacity, what visitors read: "12 seats left".' }),
    timing: text('Timing (optional)', { ...OPTIONAL, hint: 'Such as "Weekday mornings".' }),
    mode: text('Mode (optional)', { ...OPTIONAL, hint: 'Such as "Classroom" or "Online".' }),
    /** Visitors get the course's, where the batch has none. */
    price: price('Price (optional)', { hint: 'Only if it differs from the course’s price.' }),
    /** Visitors get the price in its place, when there is one. */
    fee: text('Fee in words (optional)', {
      ...OPTIONAL,
      hint: 'Shown only while neither this batch nor its course has a price.',
    }),
  },
  events: {
    title: text('Title', LINE),
    date: { ...date('Date'), ...A_DATE },
    time: orNull(text('Time (optional)', { format: 'time-of-day' })),
    isDemo: flag('This is a demo class', {
      hint: 'Until it begins, visitors can book it from Book A Demo and from every course’s page.',
    }),
    capacity: orNull(
      number('Capacity (optional)', {
        min: 1,
        max: 10_000,
        hint: 'How many can come. Once it is full, people join a waiting list.',
      }),
    ),
    location: { ...text('Location', LINE), isPlace: true },
    description: longText('Description', PARAGRAPH),
    link: orNull(
      text('Registration link (optional)', {
        ...LINK,
        hint: 'Without one, people register on the site and appear under Leads.',
      }),
    ),
    picture: picture('Picture (optional)', { translated: true }),
  },
  testimonials: {
    text: longText('Text', PARAGRAPH),
    author: text('Author', LINE),
    role: text('Role', LINE),
    audience: choice(
      'Written by',
      { student: 'A student', corporate: 'A corporate client' },
      { default: 'student' },
    ),
    picture: photograph,
    video: file('Video (optional)', {
      accepts: 'video',
      hint: 'Visitors download it only when they ask to watch it.',
    }),
    reviewLink: orNull(
      text('Link to the review (optional)', { ...LINK, hint: 'Where they wrote it, such as on Google.' }),
    ),
  },
  faq: { question: text('Question', LINE), answer: longText('Answer', PARAGRAPH) },
  leadership: {
    name: text('Name', LINE),
    position: text('Position', LINE),
    bio: longText('Bio', PARAGRAPH),
    kind: choice('Shown as', { leader: 'A leader', investor: 'An investor' }, { default: 'leader' }),
    picture: photograph,
  },
  partners: logo,
  employers: logo,
  gallery: {
    picture: picture('Picture', { hint: 'Without one, the slide shows a drawing.', translated: true }),
    caption: text('Caption', LINE),
  },
};
