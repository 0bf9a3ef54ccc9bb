import {
  FIELD_PARTS,
  LABELLED_FIELDS,
  namesIn,
  type FieldNames,
} from '@parkota/api-contract/rules/enquiry-fields';
import { COLUMNS, WHY_REJECTED } from '../columns';

/** What a file's column can be, with its name in the preview. */
export const MEANINGS = {
  ...COLUMNS,
  firstName: FIELD_PARTS.firstName.label,
  middleName: FIELD_PARTS.middleName.label,
  lastName: FIELD_PARTS.lastName.label,
  countryCode: FIELD_PARTS.countryCode.label,
  time: 'Time received',
  followUpTime: 'Follow-up time',
  fee: 'Agreed fee',
  discount: 'Discount',
  paid: 'Paid so far',
  balance: 'Balance',
  dueOn: 'Balance due on',
  indiamartId: "IndiaMART's ID",
  // Any CRM has a "Lead ID", so these two are never guessed.
  googleId: "Google Ads' ID",
  justdialId: "Justdial's ID",
  other: 'Keep as text',
  ignored: 'Left out',
};
export type Meaning = keyof typeof MEANINGS;

export const isMeaning = (name: string): name is Meaning => Object.hasOwn(MEANINGS, name);

/** `company_in` knows each of these, and reads the company from the enquiry's answers. */
export const COMPANY_HEADINGS = `Company, Company name, Name of company, Organisation, Organization, Organisation name,
  Organization name, Employer, Employer name, Firm, Firm name, Business name, Current company, Sender company, कंपनी, कम्पनी, कंपनी का नाम, संस्था`;

/** Other lists' headings for what is not in the table of an enquiry's fields. */
const OTHER_HEADINGS: Partial<Record<Meaning, string>> = {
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
  wonAt: 'Admission date, Date of admission, Admitted on, प्रवेश तिथि, प्रवेश दिनांक',
  fee: `Agreed fees, Fee agreed, Fees agreed, Agreed amount, Final fee, Final fees, Net fee, Net fees, Fee after discount,
    Discounted fee, Fee payable, Fees payable, Deal value, Deal amount, तय फीस, तय फ़ीस, तय शुल्क, तय राशि, सहमत शुल्क,
    Total fee, Total fees, Total course fee, Total amount, Course fee, Course fees, Fee amount, Fees amount, Fee, Fees,
    कुल फीस, कुल फ़ीस, कुल शुल्क, कुल राशि, कोर्स फीस, फीस, फ़ीस, शुल्क, Kul fees`,
  discount: 'Discount amount, Concession, Scholarship amount, छूट',
  paid: `Amount paid so far, Total paid, Total amount paid, Total fee paid, Total fees paid, Total received, Paid till date,
    Paid till now, Paid to date, अब तक जमा, कुल जमा, अब तक भुगतान, Amount paid, Paid amount, Paid amt, Amt paid, Fee paid,
    Fees paid, Paid fee, Paid fees, Amount received, Received amount, Fee received, Fees received, Payment received,
    Amount collected, Fee collected, Fees collected, Fee deposited, Fees deposited, Collected, Deposited, Paid, जमा राशि,
    जमा फीस, जमा फ़ीस, जमा शुल्क, फीस जमा, प्राप्त राशि, भुगतान राशि, भुगतान, जमा, Jama`,
  balance: `Balance amount, Balance fee, Balance fees, Fee balance, Balance due, Amount due, Due amount, Fee due, Fees due, Dues,
    Pending amount, Pending fee, Pending fees, Fee pending, Fees pending, Outstanding, Outstanding amount, Remaining fee,
    Remaining fees, Remaining amount, बकाया, बकाया राशि, बकाया फीस, शेष, शेष राशि, शेष फीस, बाकी, Baki, Bakaya`,
  dueOn:
    'Due date, Due on, Next due date, Fee due date, Balance due date, Next instalment date, Next installment date, देय तिथि',
  company: COMPANY_HEADINGS,
  expectedValue: 'Expected revenue, Expected amount, Estimated value, Opportunity value, Lead value',
  tags: 'Tag',
  source: 'Lead source, Came from, Platform',
  utm_campaign: 'Campaign, Campaign name',
  offers: 'Offers',
  id: 'Enquiry ID',
  indiamartId: 'Unique query ID',
  ignored: `S No, Sr No, Sl No, Serial No, #, ${WHY_REJECTED}`,
};

const FIELDS: Partial<Record<Meaning, FieldNames>> = LABELLED_FIELDS;

/** The surest first. `label-reader.ts` also finds these among words such as "Student" and "No." */
export const headingsFor = (meaning: Meaning): string[] =>
  namesIn(MEANINGS[meaning], FIELDS[meaning]?.aliases, FIELDS[meaning]?.inFiles, OTHER_HEADINGS[meaning]);
