import {
  ENQUIRY_FIELDS,
  NAME_PARTS,
  namesIn,
  type FieldNames,
} from '@parkota/api-contract/rules/enquiry-fields';
import { COLUMNS, WHY_REJECTED } from '../columns';

/** What a file's column can be, with its name in the preview. */
export const MEANINGS = {
  ...COLUMNS,
  firstName: NAME_PARTS.firstName.label,
  middleName: 'Middle name',
  lastName: NAME_PARTS.lastName.label,
  countryCode: 'Country code',
  time: 'Time received',
  followUpTime: 'Follow-up time',
  indiamartId: "IndiaMART's ID",
  // Any CRM has a "Lead ID", so these two are never guessed.
  googleId: "Google Ads' ID",
  justdialId: "Justdial's ID",
  other: 'Keep as text',
  ignored: 'Left out',
};
export type Meaning = keyof typeof MEANINGS;

export const isMeaning = (name: string): name is Meaning => Object.hasOwn(MEANINGS, name);

/** Other lists' headings for what is not in the table of an enquiry's fields. */
const OTHER_HEADINGS: Partial<Record<Meaning, string>> = {
  middleName: 'Additional name',
  countryCode:
    'Dial code, Dialling code, Dialing code, ISD, ISD code, Calling code, Phone code, Phone country code',
  createdAt: `Created at, Created, Created on, Created time, Created date, Create date, Date created, Enquiry date,
    Date of enquiry, Submitted at, Submitted on, Submission date, Timestamp, Query time, Date, Date and time, Date time,
    दिनांक, तारीख`,
  time: 'Time',
  status: 'Lead status, Stage, Disposition',
  lostReason: 'Reason lost, Loss reason',
  followUpAt: 'Follow-up date, Next follow-up, Next follow-up date, Call back on',
  followUpTime: 'Next follow-up time, Call back time',
  assignee: 'Assignee, Counsellor, Counselor, Lead owner',
  doNotContact: `DND, DNC, DNC mobile, Do not call, Don't call, Don't contact, Do not disturb, Do not email, Do not mail,
    Do not SMS, DND status, Opt out, Opted out, Email opt out, SMS opt out, WhatsApp opt out, Unsubscribe, Unsubscribed`,
  source: 'Lead source, Came from, Platform',
  utm_campaign: 'Campaign, Campaign name',
  offers: 'Offers',
  id: 'Enquiry ID',
  indiamartId: 'Unique query ID',
  ignored: `S No, Sr No, Sl No, Serial No, #, ${WHY_REJECTED}`,
};

const FIELDS: Partial<Record<Meaning, FieldNames>> = { ...ENQUIRY_FIELDS, ...NAME_PARTS };

/** It is one of an enquiry's fields, and neither a phone nor an email. */
export const holdsWords = (meaning: Meaning): boolean =>
  meaning in FIELDS && meaning !== 'phone' && meaning !== 'email';

/** The surest first. `headings.ts` also finds these among words such as "Student" and "No." */
export const headingsFor = (meaning: Meaning): string[] =>
  namesIn(MEANINGS[meaning], FIELDS[meaning]?.aliases, FIELDS[meaning]?.inFiles, OTHER_HEADINGS[meaning]);
