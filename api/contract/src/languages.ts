import { z } from 'zod';

export const languageParams = z.object({ language: z.literal('hi', 'The only other language is hi') });

export const languageQuery = z.object({
  language: z
    .enum(['en', 'hi'], 'language must be en or hi')
    .optional()
    .meta({ description: 'English, if left out.' }),
});

export const translatedSubject = z.enum(['documents', 'posts', 'bulletins', 'topics', 'lists', 'settings']);
export type TranslatedSubject = z.infer<typeof translatedSubject>;

export const translationParams = languageParams.extend({
  subject: translatedSubject,
  id: z.string().max(200).meta({ description: "The settings' is 1." }),
});

const named = z.object({ subject: translatedSubject, id: z.string(), title: z.string() });

export const translationItem = named.extend({
  group: z.string().meta({ description: 'The name of its kind of document, its list, or its subject.' }),
  status: z.enum(['none', 'draft', 'published', 'hidden']),
  hasDraft: z.boolean().meta({ description: 'It has words that visitors do not see yet.' }),
  isByModel: z.boolean().meta({ description: 'Some of its texts are still as a model wrote them.' }),
  path: z.string().nullable().meta({ description: 'Its address in this language.' }),
  counts: z.object({ total: z.int(), missing: z.int(), outdated: z.int() }).nullable(),
});
export type TranslationItem = z.infer<typeof translationItem>;

export const translationList = z.object({ items: z.array(translationItem) });

export const translationText = z.object({
  key: z.string().meta({ description: 'Stays the same when its row moves.' }),
  path: z.string().meta({ description: 'Where the English stands, such as stages.0.title.' }),
  labels: z.array(z.string()),
  widget: z.enum(['text', 'longText', 'richText']),
  maxLength: z.int(),
  english: z.string(),
  text: z.string(),
  fallback: z.string().meta({ description: 'Shown while `text` is empty. Without one, the English is.' }),
  state: z.enum(['missing', 'outdated', 'translated']),
  was: z.string().nullable().meta({ description: 'The English that an outdated text translates.' }),
  isWithheld: z
    .boolean()
    .meta({ description: 'It is so outdated that pages show the English in its place.' }),
  isByModel: z.boolean(),
});
export type TranslationText = z.infer<typeof translationText>;

export const translation = translationItem.extend({
  version: z.int(),
  previewPath: z.string().nullable(),
  warning: z.string().nullable().meta({ description: 'Why visitors would not see it.' }),
  texts: z.array(translationText),
});
export type Translation = z.infer<typeof translation>;

const MOST_TEXTS = 20_000;

export const translationTexts = z.object({
  texts: z
    .array(
      z.object({
        key: z.string().max(1000),
        text: z.string('A text must be text').meta({ description: 'Empty to remove it.' }),
        english: z.string().optional().meta({
          description: "What it translates. Without it, a changed text translates today's English.",
        }),
      }),
    )
    .max(MOST_TEXTS, `A save may have at most ${MOST_TEXTS.toLocaleString('en')} texts`),
});
export type TranslationTexts = z.infer<typeof translationTexts>;

export const translationChange = translationTexts.partial().extend({
  version: z.int('Give the version that was edited'),
  draft: z.boolean().default(false).meta({ description: 'Only the preview changes.' }),
  status: z.enum(['published', 'hidden'], 'status must be published or hidden').optional(),
});
export type TranslationChange = z.input<typeof translationChange>;

export const publishedTranslations = z.object({
  published: z.int(),
  skipped: z.array(named.extend({ reason: z.string() })),
});
export type PublishedTranslations = z.infer<typeof publishedTranslations>;

/** Set on an item that was asked for in Hindi, and has it. */
export const inLanguage = {
  englishTitle: z.string().optional().meta({ description: 'In a Hindi answer, what the English calls it.' }),
  language: z.literal('hi').optional(),
};

/** Among the bodies that a shell fetches, a document's Hindi has this before its id. */
export const HINDI_BODY = 'hi:';
