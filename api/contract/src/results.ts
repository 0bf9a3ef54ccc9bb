import { z } from 'zod';
import { requiredText, rupees, timestamp } from './common';
import { day } from './enquiries';
import { feeSums } from './fee-reports';
import { leadStatus } from './leads';

/**
 * `leads` is the people who sent the `enquiries`. `won` is those of them with a win that stands and is credited to one
 * of these enquiries, and `revenue` is those wins' agreed fees. One enquiry has a win's credit, so a rupee counts once.
 */
const outcome = z.object({
  enquiries: z.int(),
  leads: z.int(),
  won: z.int(),
  revenue: z.int(),
  /** What those admissions, cancelled ones too, have paid so far, less refunds. Not for an editor. */
  collected: z.int().optional(),
});
export type Outcome = z.infer<typeof outcome>;

/** A null name stands for the enquiries that have none. */
const named = outcome.extend({ name: z.string().nullable() });

/** Most enquiries first. */
export type Breakdown = z.infer<typeof named>[];

const traffic = z.object({
  /** Each is counted once a day. */
  visitors: z.int(),
  views: z.int(),
  /** Visitors who tapped Call, and WhatsApp. */
  calls: z.int(),
  chats: z.int(),
  /** The share of the visitors who sent a form, from 0 to 1. Null when they are too few to tell. */
  rate: z.number().nullable(),
});
export type Traffic = z.infer<typeof traffic>;

const funnel = outcome.extend({ ...traffic.shape, contacted: z.int(), spend: z.int() });
export type Funnel = z.infer<typeof funnel>;

const period = z.object({ from: z.iso.date(), to: z.iso.date() });

/** About the visits and enquiries of a period, spam left out, and what has become of those since. */
export const results = period.extend({
  /** Only the caller's own leads and wins are counted, and no visitors or spend. */
  isOwnOnly: z.boolean(),
  total: funnel,
  /** As many days again, ending the day before. */
  previous: funnel.extend(period.shape),
  /** By the day on which each happened, whenever the person enquired. Not for an editor. */
  fees: feeSums.extend({ previous: feeSums }).optional(),
  /** The first day on which a visitor was counted. Rates leave out the enquiries before it. */
  countedSince: z.iso.date().nullable(),
  /** The length of each step of `overTime`. A week begins on Monday. */
  step: z.enum(['day', 'week', 'month']),
  overTime: z.array(outcome.extend({ day: z.iso.date(), visitors: z.int() })),
  /** A win counts under what it sold, or else under its enquiry's first interest. */
  byInterest: z.array(named),
  byCampaign: z.array(named.extend({ ...traffic.shape, spend: z.int() })),
  bySource: z.array(named.extend(traffic.shape)),
  /** Visitors who saw the page, and enquiries that were sent from it. */
  byPage: z.array(named.extend(traffic.shape)),
  /** Leads by whose they are now, and wins by whose they were then. A null id stands for nobody. */
  byPerson: z.array(
    named.extend({
      id: z.int().nullable(),
      contacted: z.int(),
      late: z.int(),
      medianMinutes: z.number().nullable(),
      withinFiveMinutes: z.int(),
    }),
  ),
  /** Where the period's leads stand now, but that `won` is as everywhere else. */
  byStatus: z.array(z.object({ status: leadStatus, leads: z.int() })),
  /** Leads that are Won through an enquiry of another period or, in one's own results, by a colleague. Not in `byStatus`. */
  wonInOtherPeriods: z.int(),
  lostReasons: z.array(z.object({ reason: z.string(), leads: z.int() })),
  /** Of the leads whose first enquiry is in the period, except those that staff added by hand. */
  firstContact: z.object({
    medianMinutes: z.number().nullable(),
    /** Each lead is in the first band that holds its wait. The last band has no limit. */
    bands: z.array(z.object({ withinMinutes: z.int().nullable(), leads: z.int() })),
    notContacted: z.int(),
  }),
});
export type Results = z.infer<typeof results>;

const vital = z.number().nonnegative().optional();

/** What a browser says of a page that it has shown, with how its visit began. */
export const pageView = z.object({
  page: z.string().regex(/^\/[^\s?#\p{C}]{0,299}$/u, 'page must be a path of at most 300 characters'),
  tap: z.enum(['call', 'whatsapp']).optional(),
  /** Then it is not counted, and only its chat code is kept. */
  isStaff: z.boolean().optional(),
  /** The release that drew the page. */
  section: z.string().max(40).optional(),
  version: z.string().max(16).optional(),
  /** Sent as the visitor leaves, in a beacon that is no further view. */
  vitals: z.object({ lcp: vital, inp: vital, cls: vital }).optional(),
  landingPage: z.string().optional(),
  referrer: z.string().optional(),
  utm_source: z.string().optional(),
  utm_campaign: z.string().optional(),
});
export type PageView = z.infer<typeof pageView>;

/** Spread evenly over its days, both included. */
export const newSpend = z.object({
  campaign: requiredText('The campaign', 200),
  from: day,
  to: day,
  amount: rupees,
});

export const spend = period.extend({ id: z.int(), campaign: z.string(), amount: z.int() });
export type Spend = z.infer<typeof spend>;

export const advertisers = z.object({
  /** Null until Meta's Conversions API is set up. */
  metaDatasetId: z.string().nullable(),
  /** Why the last try to tell Meta failed, if it did. */
  metaProblem: z.string().nullable(),
  metaToldAt: timestamp.nullable(),
  /** The owner says that their lead forms on Meta, or on Google, ask for this consent. It covers later leads only. */
  metaFormsAsk: z.boolean(),
  googleFormsAsk: z.boolean(),
  /** The same for the greeting of their ads that open a WhatsApp chat. */
  metaChatsAsk: z.boolean(),
  /** How many wins Google's file holds now. */
  googleWins: z.int(),
});
export type Advertisers = z.infer<typeof advertisers>;

/** What is left out stays as it is. A null `metaDatasetId` stops telling Meta, and forgets the token. */
export const advertisersChange = z
  .strictObject({
    metaDatasetId: z
      .string()
      .trim()
      .regex(/^\d{1,30}$/, 'The dataset ID is a number. Copy it from Events Manager.')
      .nullable(),
    metaToken: requiredText('The access token', 1000),
    metaFormsAsk: z.boolean(),
    metaChatsAsk: z.boolean(),
    googleFormsAsk: z.boolean(),
  })
  .partial();
export type AdvertisersChange = z.infer<typeof advertisersChange>;
