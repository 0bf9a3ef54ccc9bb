import { z } from 'zod';
import { requiredText, text } from './common';
import { faultOfGstin, GST_STATES, stateOfGstin } from './rules/gst';

const withoutGaps = (typed: string): string => typed.replace(/[\s\p{Cf}]/gu, '');

const gstin = text('The GSTIN', 50)
  .overwrite((typed) => withoutGaps(typed).replaceAll('-', '').toUpperCase())
  .superRefine((value, context) => {
    const fault = value && faultOfGstin(value);
    if (fault) context.addIssue(fault);
  });

const upiId = text('The UPI ID', 100)
  .overwrite(withoutGaps)
  .regex(/^([\w.-]{2,}@[a-z][a-z\d]+)?$/i, 'A UPI ID looks like school@okhdfcbank');

const serviceCode = text('The service code', 20)
  .overwrite(withoutGaps)
  .regex(/^99\d\d(\d\d)?$/, 'A service code has four or six digits, and begins with 99');

const RATE = 'Give the rate as a percentage from 0 to 40, such as 18';

/** Who issues the receipts. A change applies only to those that are issued after it. */
export const billing = z.object({
  legalName: z.string(),
  address: z.string(),
  gstin: z.string().nullable(),
  upiId: z.string().nullable(),
  trainingCode: z.string(),
  servicesCode: z.string(),
  taxRate: z.number(),
  sendsReminders: z.boolean(),
});
export type Billing = z.infer<typeof billing>;

export const billingChange = z
  .strictObject({
    legalName: requiredText('The legal name', 200),
    address: text('The address', 500),
    gstin: gstin.nullish().meta({ description: 'Without one, receipts show no tax.' }),
    upiId: upiId.nullish().meta({ description: "Without one, the student's page has no UPI link." }),
    trainingCode: serviceCode.optional(),
    servicesCode: serviceCode.optional(),
    taxRate: z.number(RATE).min(0, RATE).max(40, RATE).multipleOf(0.01, RATE).optional(),
    sendsReminders: z.boolean().optional(),
  })
  .refine((given) => !given.gstin || given.address, {
    path: ['address'],
    error: 'A tax invoice needs your address',
  })
  .meta({ description: 'The codes, the rate and the reminders stay as they are when left out.' });
export type BillingChange = z.infer<typeof billingChange>;

/** Whom an admission's receipts are made out to. What is not known is empty. */
export const buyer = z.object({
  name: z.string(),
  address: z.string(),
  /** Its code, such as 08. */
  state: z.string(),
  gstin: z.string(),
});
export type Buyer = z.infer<typeof buyer>;

export const newBuyer = z
  .strictObject({
    name: text('The name', 200).meta({ description: "The lead's own, unless given." }),
    address: text('The address', 500),
    state: z
      .string()
      .refine((code) => code === '' || Object.hasOwn(GST_STATES, code), "Give the state's code, such as 08"),
    gstin,
  })
  .partial()
  .superRefine((given, context) => {
    if (!given.gstin) return;
    const refuse = (field: keyof Buyer, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message });
    const state = stateOfGstin(given.gstin);
    if (!given.name) refuse('name', 'Give the name under which this GSTIN is registered');
    if (!given.address) refuse('address', 'An invoice with a GSTIN needs their address');
    if (given.state && given.state !== state) refuse('state', `This GSTIN is of ${GST_STATES[state]}`);
  });
export type NewBuyer = z.infer<typeof newBuyer>;

/** What a person's export says of a receipt or a credit note. */
export const issuedReceipt = z.object({
  paymentId: z.int(),
  number: z.string(),
  issuedOn: z.iso.date(),
  buyer,
});
