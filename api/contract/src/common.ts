import { z } from 'zod';
import { dropInvisible, EMAIL_MESSAGE, isEmail } from './rules/enquiry';
import { tidyText } from './rules/pasted-text';
import { readRupees } from './rules/rupees';
import { MAX_ALT_LENGTH } from './rules/uploads';

export const errorBody = z
  .object({ message: z.string(), fields: z.record(z.string(), z.string()).optional() })
  .meta({ description: 'What went wrong, fit to show to a person; `fields` names the inputs at fault.' });
export type ErrorBody = z.infer<typeof errorBody>;

export const timestamp = z.iso.datetime();

export const idParams = z.object({ id: z.coerce.number().int().min(1).max(2_147_483_647) });

/** Trimmed text of at most `max` characters. An emoji counts once, although JavaScript stores it as two. */
export function text(label: string, max: number): z.ZodString {
  return z
    .string({ error: (issue) => `${label} ${issue.input === undefined ? 'is required' : 'must be text'}` })
    .overwrite(tidyText)
    .refine(
      (value) => value.length <= max || Array.from(value).length <= max,
      `${label} must be at most ${max.toLocaleString('en')} characters`,
    )
    .meta({ maxLength: max, title: label });
}

export function requiredText(label: string, max: number): z.ZodString {
  return text(label, max).min(1, `${label} is required`);
}

export const emailAddress = z.string(EMAIL_MESSAGE).overwrite(dropInvisible).refine(isEmail, EMAIL_MESSAGE);

export const rupees = z
  .union([z.number(), z.string().max(50, 'The amount is too long')], 'Give the amount in rupees')
  .meta({ description: 'Whole rupees: a number, or text such as "₹1,20,000".' })
  .transform((typed, context) => {
    const amount = readRupees(typed);
    if (typeof amount === 'number') return amount;
    context.addIssue(amount.fault);
    return z.NEVER;
  });

export const cursorQuery = z.object({
  q: text('The search', 200).optional(),
  limit: z.coerce.number().int().min(1).max(200, 'limit must be at most 200').default(50),
  cursor: z.string().optional(),
});
export type CursorQuery = z.infer<typeof cursorQuery>;

export interface CursorPage<Item> {
  items: Item[];
  total: number;
  next: string | null;
}

export function cursorPage<Item extends z.ZodType>(item: Item): z.ZodType<CursorPage<z.output<Item>>> {
  return z.object({ items: z.array(item), total: z.int(), next: z.string().nullable() });
}

/** An uploaded picture, in the widths that it is served in. */
export const picture = z.object({
  src: z.string(),
  alt: text('Alt text', MAX_ALT_LENGTH),
  width: z.int(),
  height: z.int(),
  sources: z.array(z.object({ src: z.string(), width: z.int() })),
});
export type Picture = z.infer<typeof picture>;

export const formSchema = z
  .record(z.string(), z.unknown())
  .meta({ description: 'JSON Schema, with a `widget` on each field.' });
