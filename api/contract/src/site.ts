import { z } from 'zod';
import { colours, palette } from './colours';
import { pictureField, requiredText, text, webLink } from './common';
import { documentRecord, newRedirect } from './documents';
import { listName, publicLists } from './lists';
import { STARTING_COLOURS, STARTING_PALETTE } from './rules/colours';

const phone = z
  .string()
  .trim()
  .max(30, 'This is too long for a phone number')
  .regex(/^\+(?:[ ()-]*\d){7,15}$/, 'Enter the number with its country code, such as +91')
  .meta({ format: 'tel' });
const label = (name: string): z.ZodString => requiredText(name, 200);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const figure = (title: string): z.ZodString => text('A figure', 20).meta({ title });
const link = webLink.meta({ title: 'Link' });
const SITE = 'The site';
const CONTACT = 'Contact details';
const LINKS = 'Links';
const CLAIMS = 'Products and figures';

/**
 * What the owner changes day to day. Pages take these from here, and write them nowhere else. The admin draws its
 * form from this: `title` is a label, `description` a hint, and `section` the heading that a setting stands under.
 */
export const siteSettings = z.object({
  name: requiredText('Name', 60).meta({
    section: SITE,
    title: 'Site name',
    description: "In the header, and at the end of every page's title.",
  }),
  logo: pictureField('Logo', "Also the tab's icon, and on share cards and syllabuses.").meta({
    section: SITE,
  }),
  logoStandsAlone: z.boolean().meta({
    section: SITE,
    title: 'Show the logo without the name',
    description: 'For a wide logo that has the name in it.',
  }),
  colours: colours.meta({
    section: SITE,
    title: 'Colours',
    description: 'The pages, their pictures and this admin all follow.',
  }),
  timeZone: z.string().refine(isTimeZone, 'Choose a time zone such as Asia/Kolkata').meta({
    section: SITE,
    title: 'Time zone',
    format: 'time-zone',
    description: 'Every date on the site and in the admin is in this zone.',
  }),
  phones: z
    .array(phone.meta({ title: 'Phone' }))
    .min(1, 'Give at least one phone number')
    .max(2)
    .meta({ section: CONTACT, title: 'Phone numbers', description: 'The first is the main one.' }),
  whatsapp: phone.meta({
    section: CONTACT,
    title: 'WhatsApp number',
    description: 'The button on every page opens a chat with it.',
  }),
  email: z.email('Enter a valid email address').max(254).meta({ section: CONTACT, title: 'Email address' }),
  emergencyPhone: phone.nullable().meta({
    section: CONTACT,
    title: 'Emergency number',
    description: 'Optional. The incident pages show it, so give one that is always answered.',
  }),
  addresses: z
    .array(
      z.object({ label: label('Label'), address: requiredText('Address', 500) }).meta({ title: 'Address' }),
    )
    .max(6)
    .meta({ section: CONTACT, title: 'Addresses' }),
  hours: z
    .array(z.object({ days: label('Days'), time: label('Time') }).meta({ title: 'Line' }))
    .max(7)
    .meta({ section: CONTACT, title: 'Opening hours' }),
  socialLinks: z
    .array(z.object({ label: label('Network'), url: link }).meta({ title: 'Social link' }))
    .max(8)
    .meta({ section: LINKS, title: 'Social links' }),
  communityLink: webLink.nullable().meta({
    section: LINKS,
    title: 'Community link',
    description: 'Optional. Without it, the forum button opens the WhatsApp chat.',
  }),
  products: z
    .array(
      z
        .object({
          title: label('Title'),
          description: text('Description', 500),
          url: link.nullable().describe('Without one it is "Coming Soon".'),
        })
        .meta({ title: 'Product' }),
    )
    .max(8)
    .meta({ section: CLAIMS, title: 'Products' }),
  figures: z
    .object({
      students: figure('Students trained'),
      clients: figure('Corporate clients'),
      placement: figure('Placement rate'),
      labs: figure('Lab access'),
      rating: figure('Rating'),
      note: text('What the figures rest on', 500).describe(
        'Shown under them: who was counted, and over which period.',
      ),
    })
    .meta({ section: CLAIMS, title: 'Figures', description: 'An empty figure is left out of the site.' }),
});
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
  // With defaults, as a shell may start from what an earlier version saved.
  logoStandsAlone: z.boolean().default(false),
  colours: colours.default(STARTING_COLOURS),
  /** Every shade of the site, as `#rrggbb`, by the name of its CSS variable. */
  palette: palette.default(STARTING_PALETTE),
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

/** All that a shell needs to serve pages. `version` changes whenever a public page could. */
export const siteSnapshot = z.object({
  version: z.string(),
  site: publicSite,
  lists: publicLists,
  releases: z.array(z.object({ section: z.string(), version: z.string() })),
  documents: z.array(documentRecord).default([]),
  redirects: z.array(newRedirect).default([]),
});
export type SiteSnapshot = z.infer<typeof siteSnapshot>;

/** Only the settings that are named change, so that two people's changes to different ones both hold. */
export const settingsChange = z.strictObject({
  ...siteSettings.partial().shape,
  phones: z
    .array(z.string())
    .transform((typed) => typed.filter((one) => one.trim()))
    .pipe(siteSettings.shape.phones)
    .optional()
    .meta({ description: 'An empty one is left out.' }),
  basedOn: z
    .record(z.string(), z.unknown())
    .optional()
    .meta({ description: 'Settings as they were read. If one has changed since, the answer is 409.' }),
});
export type SettingsChange = z.infer<typeof settingsChange>;

export const storedSettings = siteSettings.extend({ samples: z.array(settingName), sampleRows });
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
