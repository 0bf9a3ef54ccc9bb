import { z } from 'zod';
import { pictureField, requiredText, text, webLink } from './common';
import { price } from './prices';

const title = (label: string): z.ZodString => requiredText(label, 200);
const optional = (label: string, description?: string): z.ZodDefault<z.ZodString> =>
  text(label, 200)
    .default('')
    .meta({ title: `${label} (optional)`, description });
const day = (label: string): z.ZodISODate => z.iso.date('Enter a date').meta({ title: label, minLength: 1 });
const photograph = pictureField('Photograph (optional)').default(null);
const logo = z.object({
  name: title('Name'),
  picture: pictureField('Logo (optional)', 'Without one, the name is shown.').default(null),
});

/**
 * The lists that the owner keeps. One table and one set of routes serve them all, and the admin draws their forms from
 * these: `title` is a field's label, `description` its hint, and `labels` names its choices.
 */
export const listFields = {
  batches: z.object({
    course: title('Course'),
    /** The course's slug, as in an enquiry's `interests`. */
    interest: z
      .string('Choose a course')
      .regex(/^[a-z0-9][a-z0-9-]{0,79}$/, 'Choose a course')
      .meta({ widget: 'reference' }),
    date: day('Start date'),
    capacity: z
      .int('Give the capacity as a whole number')
      .min(1, 'The capacity must be at least 1')
      .max(10_000, 'The capacity must be at most 10,000')
      .nullable()
      .default(null)
      .meta({
        title: 'Capacity (optional)',
        description: 'How many can join. Each win takes one, and the site says how many are left.',
      }),
    /** Visitors get the count in its place, when there is a capacity. */
    seats: text('Seats', 200)
      .default('')
      .meta({ title: 'Seats', description: 'Without a capacity, what visitors read: "12 seats left".' }),
    timing: optional('Timing', 'Such as "Weekday mornings".'),
    mode: optional('Mode', 'Such as "Classroom" or "Online".'),
    /** Visitors get the course's, where the batch has none. */
    price: price.nullable().default(null).meta({
      widget: 'price',
      title: 'Price (optional)',
      description: 'Only if it differs from the course’s price.',
    }),
    /** Visitors get the price in its place, when there is one. */
    fee: optional('Fee in words', 'Shown only while neither this batch nor its course has a price.'),
  }),
  events: z.object({
    title: title('Title'),
    date: day('Date'),
    location: title('Location'),
    description: requiredText('Description', 2000),
    link: webLink.nullable().default(null).meta({
      title: 'Registration link (optional)',
      description: 'Without one, people register on the site and appear under Leads.',
    }),
    picture: pictureField('Picture (optional)').default(null),
  }),
  testimonials: z.object({
    text: requiredText('Text', 2000),
    author: title('Author'),
    role: title('Role'),
    audience: z
      .enum(['student', 'corporate'])
      .default('student')
      .meta({ title: 'Written by', labels: { student: 'A student', corporate: 'A corporate client' } }),
    picture: photograph,
  }),
  faq: z.object({ question: title('Question'), answer: requiredText('Answer', 2000) }),
  leadership: z.object({
    name: title('Name'),
    position: title('Position'),
    bio: requiredText('Bio', 2000),
    kind: z
      .enum(['leader', 'investor'])
      .default('leader')
      .meta({ title: 'Shown as', labels: { leader: 'A leader', investor: 'An investor' } }),
    picture: photograph,
  }),
  partners: logo,
  employers: logo,
  gallery: z.object({
    picture: pictureField('Picture', 'Without one, the slide shows a drawing.').default(null),
    caption: title('Caption'),
  }),
};

export const listName = z.object(listFields).keyof();
export type ListName = z.infer<typeof listName>;
export type ListFields<Name extends ListName> = z.input<(typeof listFields)[Name]>;

const stored = { id: z.int(), sample: z.boolean() };

/** The lists as visitors see them: batches and events by date, with no batch that has begun. */
export const publicLists = z.object({
  batches: z.array(listFields.batches.extend(stored)),
  events: z.array(listFields.events.extend(stored)),
  testimonials: z.array(listFields.testimonials.extend(stored)),
  faq: z.array(listFields.faq.extend(stored)),
  leadership: z.array(listFields.leadership.extend(stored)),
  partners: z.array(listFields.partners.extend(stored)),
  employers: z.array(listFields.employers.extend(stored)),
  gallery: z.array(listFields.gallery.extend(stored)),
});
export type PublicLists = z.infer<typeof publicLists>;
export type ListItem<Name extends ListName> = PublicLists[Name][number];

/** An item of any list, as a write answers with it. */
export const anyListItem = z.looseObject(stored);

export const listOrder = z.object({ ids: z.array(z.int(), 'Give the ids of the items in their new order') });
