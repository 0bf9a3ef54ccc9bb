import { z } from 'zod';
import { palette } from './colours';
import { documentData, documentPreview, documentRecord, fieldRename, newRedirect } from './documents';
import { shapesOf } from './field-shapes';
import { listName, publicLists } from './lists';
import { STARTING_COLOURS, STARTING_PALETTE } from './rules/colours';
import { SETTING_FIELDS } from './setting-fields';
import { runningTrial } from './trials';

export const siteSettings = z.object(shapesOf(SETTING_FIELDS, { fillsDefaults: true }));
export type SiteSettings = z.infer<typeof siteSettings>;
export const settingName = siteSettings.keyof();
export type SettingName = z.infer<typeof settingName>;

const emailjsTemplate = z.object({ serviceId: z.string(), templateId: z.string() });

export const emailjsConfig = z.object({
  publicKey: z.string(),
  origin: z.string(),
  enquiry: emailjsTemplate.nullable(),
  interest: emailjsTemplate.nullable(),
});
export type EmailjsConfig = z.infer<typeof emailjsConfig>;

const sampleRows = z
  .array(z.string())
  .default([])
  .meta({ description: 'The invented rows of those that are lists, such as `addresses.1`.' });

/** What a site has until the owner chooses otherwise. An upgraded site has no rows for these. */
export const STARTING_LOOK = { logoStandsAlone: false, colours: STARTING_COLOURS };

export const publicSite = siteSettings.extend({
  /** Every shade of the site, as `#rrggbb`, by the name of its CSS variable. */
  palette: palette.default(STARTING_PALETTE),
  /** It would vanish on a light surface, so it is given a dark one. */
  logoIsLight: z.boolean().default(false),
  /** Of the first address. A shell fills it in for its pages. */
  city: z.string().optional(),
  /** The site's address, with no trailing slash. */
  url: z.string(),
  /** The admin's address, where it has one of its own. */
  adminUrl: z.string().optional(),
  /** The date in the site's time zone. Pages use it and never the clock, so a cached page is never stale. */
  today: z.iso.date(),
  /** The settings that still hold their sample value. They show a tag and stay out of structured data. */
  samples: z.array(settingName),
  sampleRows,
  emailjs: emailjsConfig.nullable(),
});
export type PublicSite = z.infer<typeof publicSite>;

/** What is published in Hindi. */
export const hindiContent = z.object({
  settings: siteSettings,
  lists: publicLists,
  /** The documents that have Hindi. A shell fetches the words of each revision apart. */
  documents: z.array(z.object({ id: z.string(), revision: z.string().regex(/^\w+$/) })),
  /** The English addresses of the posts, bulletins and events that have Hindi. */
  itemPaths: z.array(z.string()),
});
export type HindiContent = z.infer<typeof hindiContent>;

/** A draft's preview in Hindi. Each of `layers` takes the place of its document's published Hindi. */
export const hindiPreview = hindiContent.pick({ settings: true, lists: true }).extend({
  document: documentPreview.optional(),
  layers: z.record(z.string(), documentData),
});
export type HindiPreview = z.infer<typeof hindiPreview>;

const dates = z.record(z.string(), z.string());

/** All that a shell needs to serve pages. `version` changes whenever a public page could. */
export const siteSnapshot = z.object({
  version: z.string(),
  site: publicSite,
  lists: publicLists,
  releases: z.array(z.object({ section: z.string(), version: z.string() })),
  trial: runningTrial.optional(),
  documents: z.array(documentRecord).default([]),
  redirects: z.array(newRedirect).default([]),
  renames: z.array(fieldRename).default([]),
  /** When each live release was made, and each edited document was last published, by their names. */
  changedAt: z.object({ sections: dates, en: dates, hi: dates }).optional(),
  hindi: hindiContent.optional(),
});
export type SiteSnapshot = z.infer<typeof siteSnapshot>;

/** Only the settings that are named change, so that two people's changes to different ones both hold. */
export const settingsChange = z.strictObject({
  ...z.object(shapesOf(SETTING_FIELDS, { keepsRowKeys: true })).partial().shape,
  version: z
    .int('version must be a whole number')
    .optional()
    .meta({ description: 'The version that was edited. A stale one gets 409.' }),
  basedOn: z
    .record(z.string(), z.unknown())
    .optional()
    .meta({ description: 'Settings as they were read. If one has changed since, the answer is 409.' }),
});
export type SettingsChange = z.infer<typeof settingsChange>;

export const storedSettings = z.object({
  ...shapesOf(SETTING_FIELDS, { fillsDefaults: true, keepsRowKeys: true }),
  version: z.int(),
  samples: z.array(settingName),
  sampleRows,
});
export type StoredSettings = z.infer<typeof storedSettings>;

export const sampleKind = z.enum([...listName.options, 'posts', 'bulletins', 'topics']);
export type SampleKind = z.infer<typeof sampleKind>;

export const serverSettingName = z.enum(['SITE_URL', 'SMTP_URL']);
export type ServerSettingName = z.infer<typeof serverSettingName>;

/** What remains to be done before the site is shown to the public. */
export const launchChecklist = z.object({
  sampleContent: z.array(z.object({ kind: sampleKind, count: z.int() })),
  sampleSettings: z.array(settingName),
  hasRemovableSamples: z.boolean(),
  /** Published documents with fields that the owner has neither changed nor confirmed. */
  claims: z.array(
    z.object({
      id: z.string(),
      title: z.string(),
      path: z.string().nullable(),
      group: z.string(),
      isReadWhole: z.boolean(),
      fields: z.array(z.object({ label: z.string(), words: z.string() })),
    }),
  ),
  /** Edited items that still offer a sample PDF. */
  sampleFiles: z.array(z.object({ kind: z.enum(['bulletins', 'topics']), id: z.int(), title: z.string() })),
  /** Documents that keep their wording from before an upgrade, although a newer one has come. */
  newWording: z.array(z.object({ id: z.string(), title: z.string() })),
  /** The site works without these. */
  unsetSettings: z.array(settingName),
  unsetServerSettings: z.array(serverSettingName),
});
export type LaunchChecklist = z.infer<typeof launchChecklist>;

export const confirmation = z.object({
  documents: z.array(z.string()).max(5000).default([]),
  settings: z.array(settingName.extract(['figures', 'hours'])).default([]),
});
export type Confirmation = z.infer<typeof confirmation>;
