import { z } from 'zod';
import { picture, requiredText, text, webLink } from './common';
import { documentRecord, newRedirect } from './documents';
import { listName, publicLists } from './lists';

const phone = z
  .string()
  .trim()
  .max(30, 'This is too long for a phone number')
  .regex(/^\+(?:[ ()-]*\d){7,15}$/, 'Enter the number with its country code, such as +91');
const label = (name: string): z.ZodString => requiredText(name, 200);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

const figure = text('A figure', 20);

/** What the owner changes day to day. Pages take these from here, and write them nowhere else. */
export const siteSettings = z.object({
  name: requiredText('Name', 60),
  logo: picture.nullable(),
  phones: z.array(phone).min(1, 'Give at least one phone number').max(2),
  whatsapp: phone,
  emergencyPhone: phone.nullable(),
  email: z.email('Enter a valid email address').max(254),
  addresses: z.array(z.object({ label: label('Label'), address: requiredText('Address', 500) })).max(6),
  hours: z.array(z.object({ days: label('Days'), time: label('Time') })).max(7),
  socialLinks: z.array(z.object({ label: label('Label'), url: webLink })).max(8),
  /** A product without a link is shown as "Coming Soon". */
  products: z
    .array(
      z.object({ title: label('Title'), description: text('Description', 500), url: webLink.nullable() }),
    )
    .max(8),
  communityLink: webLink.nullable(),
  timeZone: z.string().refine(isTimeZone, 'Choose a time zone such as Asia/Kolkata'),
  /** An empty figure is left out of the pages. `note` says what the figures rest on. */
  figures: z.object({
    students: figure,
    clients: figure,
    placement: figure,
    labs: figure,
    rating: figure,
    note: text('The note', 500),
  }),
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

export const publicSite = siteSettings.extend({
  /** The site's address, with no trailing slash. */
  url: z.string(),
  /** The date in the site's time zone. Pages use it and never the clock, so a cached page is never stale. */
  today: z.iso.date(),
  /** The settings that still hold their sample value. They show a tag and stay out of structured data. */
  samples: z.array(settingName),
  emailjs: emailjsConfig.nullable(),
});
export type PublicSite = z.infer<typeof publicSite>;

/** All that a shell needs to serve pages. `version` changes whenever a public page could. */
export const siteSnapshot = z.object({
  version: z.string(),
  site: publicSite,
  lists: publicLists,
  /** `kindsVersion` is the release whose kinds stand for the section: its own, unless that is of contract 1. */
  releases: z.array(
    z.object({ section: z.string(), version: z.string(), kindsVersion: z.string().nullish() }),
  ),
  documents: z.array(documentRecord).default([]),
  redirects: z.array(newRedirect).default([]),
});
export type SiteSnapshot = z.infer<typeof siteSnapshot>;

/** Only the settings that are named change, so that two people's changes to different ones both hold. */
export const settingsChange = z.strictObject(siteSettings.partial().shape);

export const storedSettings = siteSettings.extend({ samples: z.array(settingName) });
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
  /** The site works without these. */
  unsetSettings: z.array(settingName),
  unsetServerSettings: z.array(serverSettingName),
});
export type LaunchChecklist = z.infer<typeof launchChecklist>;
