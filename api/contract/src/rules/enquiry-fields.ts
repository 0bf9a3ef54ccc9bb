// What a person tells us in an enquiry. Forms, walk-ins, senders, files, the staff's mail and the desk all follow this
// table: docs/developer/enquiries.md has the recipe for a new field.
import { ENQUIRY_LIMITS } from './enquiry';

/** What a field is called. Each list is separated by commas, with the surest name first. */
export interface FieldNames {
  /** Shown to staff, and the heading of its column in an export. */
  label: string;
  /** Senders and files may call it any of these, in any case and with any punctuation. */
  aliases?: string;
  /** The exact names that a form may use for it. Senders may use them too. A form's other fields are its own answers. */
  formNames?: string;
  /** Only in a file, where staff see in the preview how each column is read. A sender's "Student" may be a yes or no. */
  inFiles?: string;
  /** Only from a sender. Justdial's "Category" is a topic, and a college list's is not. */
  fromSenders?: string;
}

export interface EnquiryField extends FieldNames {
  /** It is text of at most so many characters. */
  max: number;
}

export const ENQUIRY_FIELDS = {
  name: {
    label: 'Name',
    max: ENQUIRY_LIMITS.name,
    aliases: `Full name, Student name, Candidate name, Lead name, Customer name, Client name, Contact name,
      Contact person, Name of student, Name of the student, Name of candidate, Participant name,
      Applicant name, नाम, पूरा नाम`,
    formNames: 'fullName, full_name, user_name, from_name',
    inFiles: 'Your name, Student, Candidate, Customer, Display name',
  },
  phone: {
    label: 'Phone',
    max: 200,
    // The label is listed again, so that a mobile comes before it.
    aliases: `Mobile, Mobile phone, Mob, Cell, Cell phone, Student mobile, मोबाइल, Phone, Ph, Student phone, Phone mobile,
      Mobile WhatsApp, WhatsApp, Contact, फोन, फ़ोन, व्हाट्सएप, व्हाट्सऐप, संपर्क, Telephone, Tel, Landline`,
    formNames: 'user_phone',
    fromSenders: `WhatsApp mobile, WhatsApp phone, Work mobile, Work phone, Work number, Other mobile, Other phone,
      Other number, Alternate mobile, Alternate phone, Alternate number`,
  },
  email: {
    label: 'Email',
    max: ENQUIRY_LIMITS.email,
    aliases: 'Email address, Email ID, Mail, Mail ID, Student email, Gmail, ईमेल',
    formNames: 'user_email, from_email',
    inFiles: 'Your email',
    fromSenders: 'Work email, Other email, Alternate email',
  },
  topic: {
    label: 'Topic',
    max: ENQUIRY_LIMITS.topic,
    aliases: `Course, Course name, Course interest, Course interested, Interested in, Interest, Enquiry for, Asked about,
      Product name, Product, Subject, Service, Program, Programme, कोर्स, विषय`,
    formNames: 'subject, course, courseInterest, courses',
    inFiles: 'Form name',
    fromSenders: 'Category',
  },
  message: {
    label: 'Message',
    max: ENQUIRY_LIMITS.message,
    aliases: 'Query, Enquiry, Inquiry, Requirement, Comments, Comment, Remarks, Remark, Notes, Note, संदेश',
  },
} satisfies Record<string, EnquiryField>;

/** A sender or a file may give the name and the phone in parts. */
export const FIELD_PARTS = {
  firstName: { label: 'First name', aliases: 'Given name, Fname' },
  middleName: { label: 'Middle name', aliases: 'Additional name' },
  lastName: { label: 'Last name', aliases: 'Surname, Family name, Lname, उपनाम' },
  countryCode: {
    label: 'Country code',
    aliases:
      'Dial code, Dialling code, Dialing code, ISD, ISD code, Calling code, Phone code, Phone country code',
  },
} satisfies Record<string, FieldNames>;

/** All that a sender's label or a file's heading can say of a person. */
export const LABELLED_FIELDS = { ...ENQUIRY_FIELDS, ...FIELD_PARTS };
export type LabelledField = keyof typeof LABELLED_FIELDS;
export const LABELLED_NAMES = Object.keys(LABELLED_FIELDS).filter(
  (name): name is LabelledField => name in LABELLED_FIELDS,
);

export type FieldName = keyof typeof ENQUIRY_FIELDS;

const CONTACT_FIELDS = ['name', 'phone', 'email'] as const;
const LAID_OUT_FIELDS = [...CONTACT_FIELDS, 'topic', 'message'] as const;

/** Optional, and stored as it was typed: all but the name, the phone and the email, which have rules of their own. */
export type TextField = Exclude<FieldName, (typeof CONTACT_FIELDS)[number]>;
/** A text field for which no screen or mail has a place of its own, so it is listed under its label. */
export type ListedField = Exclude<FieldName, (typeof LAID_OUT_FIELDS)[number]>;

const isAmong = (names: readonly string[], name: string): boolean => names.includes(name);

export const FIELD_NAMES = Object.keys(ENQUIRY_FIELDS).filter(
  (name): name is FieldName => name in ENQUIRY_FIELDS,
);
export const TEXT_FIELDS = FIELD_NAMES.filter((name): name is TextField => !isAmong(CONTACT_FIELDS, name));
export const LISTED_FIELDS = FIELD_NAMES.filter(
  (name): name is ListedField => !isAmong(LAID_OUT_FIELDS, name),
);

export const fieldOf = (name: FieldName): EnquiryField => ENQUIRY_FIELDS[name];

/** The names in these lists, in order. */
export const namesIn = (...lists: (string | undefined)[]): string[] =>
  lists.flatMap((list) => list?.split(/,\s+/) ?? []);

/** An object with a value for each of these fields. */
export function mapFields<Name extends FieldName, Value>(
  names: Name[],
  valueOf: (field: EnquiryField, name: FieldName) => Value,
): Record<Name, Value>;
export function mapFields(
  names: FieldName[],
  valueOf: (field: EnquiryField, name: FieldName) => unknown,
): object {
  return Object.fromEntries(names.map((name) => [name, valueOf(fieldOf(name), name)]));
}

/** The listed fields that an enquiry has, each with its label. */
export function listedValues(enquiry: Record<FieldName, string | null>): [label: string, value: string][] {
  return LISTED_FIELDS.flatMap((name: FieldName): [string, string][] => {
    const value = enquiry[name];
    return value ? [[fieldOf(name).label, value]] : [];
  });
}
