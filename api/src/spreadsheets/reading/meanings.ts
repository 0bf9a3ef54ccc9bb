import { COLUMNS, WHY_REJECTED } from '../columns';

/** What a file's column can be, with its name in the preview. */
export const MEANINGS = {
  ...COLUMNS,
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  countryCode: 'Country code',
  time: 'Time received',
  indiamartId: "IndiaMART's ID",
  // Any CRM has a "Lead ID", so these two are never guessed.
  googleId: "Google Ads' ID",
  justdialId: "Justdial's ID",
  other: 'Keep as text',
  ignored: 'Left out',
};
export type Meaning = keyof typeof MEANINGS;

export const isMeaning = (name: string): name is Meaning => Object.hasOwn(MEANINGS, name);

/** Other lists' headings, the surest first. `headings.ts` also finds these among words such as "Student" and "No." */
export const OTHER_HEADINGS: Partial<Record<Meaning, string>> = {
  name: `Full name, Student name, Candidate name, Lead name, Customer name, Client name, Contact name, Contact person,
    Your name, Name of student, Name of the student, Name of candidate, Participant name, Applicant name, Student,
    Candidate, Customer, Display name, नाम, पूरा नाम`,
  firstName: 'Given name, Fname',
  middleName: 'Additional name',
  lastName: 'Surname, Family name, Lname, उपनाम',
  phone: `Mobile, Mobile phone, Mob, Cell, Cell phone, Student mobile, मोबाइल, Phone, Ph, Student phone, Phone mobile,
    Mobile WhatsApp, WhatsApp, Contact, फोन, फ़ोन, Telephone, Tel, Landline`,
  countryCode:
    'Dial code, Dialling code, Dialing code, ISD, ISD code, Calling code, Phone code, Phone country code',
  email: 'Email address, Email ID, Mail, Mail ID, Your email, Student email, Gmail, ईमेल',
  topic: `Course, Course name, Course interest, Course interested, Interested in, Interest, Enquiry for, Asked about,
    Product name, Product, Subject, Service, Program, Programme, कोर्स, विषय, Form name`,
  message: 'Query, Enquiry, Inquiry, Requirement, Comments, Comment, Remarks, Remark, Notes, Note, संदेश',
  createdAt: `Created at, Created, Created on, Created time, Created date, Create date, Date created, Enquiry date,
    Date of enquiry, Submitted at, Submitted on, Submission date, Timestamp, Query time, Date, Date and time, Date time,
    दिनांक, तारीख`,
  time: 'Time',
  status: 'Lead status, Stage, Disposition',
  lostReason: 'Reason lost, Loss reason',
  followUpAt: 'Follow-up date, Next follow-up, Next follow-up date, Call back on',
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
