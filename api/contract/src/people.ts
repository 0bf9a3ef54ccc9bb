import { z } from 'zod';
import { account, role } from './auth';
import { emailAddress, requiredText, timestamp } from './common';

export const staffRole = z.enum([role.enum.counsellor, role.enum.editor], 'Choose counsellor or editor');
export type StaffRole = z.infer<typeof staffRole>;

const newPassword = z
  .string('Password is required')
  .min(8, 'The password must have at least 8 characters')
  .max(1000, 'The password must have at most 1,000 characters');

/** Where word of their own leads goes. */
export const ownEmail = z.object({ email: emailAddress.nullable() });

export const person = account.extend({
  email: z.string().nullable(),
  createdAt: timestamp,
  lastLoginAt: timestamp.nullable(),
  totp: z.boolean(),
  /** How many leads are assigned to them. */
  leads: z.int(),
});
export type Person = z.infer<typeof person>;

export const newPerson = z.object({
  username: requiredText('Username', 200).regex(/^\P{Cc}*$/u, 'Username must be on one line'),
  role: staffRole,
  password: newPassword,
  email: emailAddress.nullish(),
});
export type NewPerson = z.infer<typeof newPerson>;

export const personChange = z
  .object({ role: staffRole.optional(), password: newPassword.optional(), email: emailAddress.nullish() })
  .refine(
    (change) => change.role ?? change.password ?? change.email !== undefined,
    'Give a role, a password or an email',
  );
export type PersonChange = z.infer<typeof personChange>;

export const passwordChange = z.object({
  currentPassword: z.string('Enter your current password').max(1000),
  newPassword,
});

export const auditEntry = z.object({
  id: z.int(),
  /** Null for what was done from the command line. */
  username: z.string().nullable(),
  action: z.string(),
  detail: z.string(),
  createdAt: timestamp,
});
export type AuditEntry = z.infer<typeof auditEntry>;
