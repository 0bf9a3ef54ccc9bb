import type { Fields, Stored } from '@parkota/contract/fields';
import { z } from 'zod';
import { shapesOf } from './field-shapes';
import { inLanguage } from './languages';
import { LIST_FIELDS } from './list-fields';

const shaped = <F extends Fields>(fields: F): z.ZodObject<ReturnType<typeof shapesOf<F>>> =>
  z.object(shapesOf(fields, { fillsDefaults: true }));

const { label: _, ...batch } = LIST_FIELDS.batches;

/** What an item of each list is read as. */
export const listFields = {
  batches: shaped(batch).extend({
    course: z.string().meta({ description: "The batch's own name, or else its course's title." }),
  }),
  events: shaped(LIST_FIELDS.events),
  testimonials: shaped(LIST_FIELDS.testimonials),
  faq: shaped(LIST_FIELDS.faq),
  leadership: shaped(LIST_FIELDS.leadership),
  partners: shaped(LIST_FIELDS.partners),
  employers: shaped(LIST_FIELDS.employers),
  gallery: shaped(LIST_FIELDS.gallery),
};

export const listName = z.object(listFields).keyof();
export type ListName = z.infer<typeof listName>;
export type ListFields<Name extends ListName> = Stored<(typeof LIST_FIELDS)[Name]>;

const stored = { id: z.int(), sample: z.boolean(), ...inLanguage };

/** The lists as visitors see them: batches and events by date, with no batch that has begun. */
export const publicLists = z.object({
  batches: z.array(listFields.batches.extend(stored)),
  events: z.array(
    listFields.events.extend({
      ...stored,
      places: z.enum(['free', 'full']).optional().meta({
        description: 'For visitors, while a demo class or an event with a capacity can be booked.',
      }),
    }),
  ),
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
export const anyListItem = z.looseObject({
  ...stored,
  version: z
    .int()
    .optional()
    .meta({ description: 'Only when the item is read alone, or a write names a version.' }),
});
export type AnyListItem = z.infer<typeof anyListItem>;

export const listItemChange = z
  .looseObject({
    version: z
      .int('version must be a whole number')
      .optional()
      .meta({ description: 'The version that was edited, or 0 for a new item. A stale one gets 409.' }),
  })
  .meta({ description: "The fields of this list's items, as in GET /api/lists." });
export type ListItemChange = z.infer<typeof listItemChange>;

export const listOrder = z.object({ ids: z.array(z.int(), 'Give the ids of the items in their new order') });
