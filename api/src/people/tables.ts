import type { Role } from '@parkota/api-contract';
import type { Generated, Selectable } from 'kysely';

export interface AuthTables {
  secrets: { name: string; value: string };
  accounts: {
    id: Generated<number>;
    username: string;
    passwordHash: string;
    role: Role;
    email: string | null;
    /** A token carries the value it was issued under, so raising it ends every login at once. */
    loginGeneration: Generated<number>;
    /** Two-step login is on while there is one. */
    totpSecret: string | null;
    /** Shown as a QR code, and not yet confirmed. */
    totpOfferedSecret: string | null;
    /** The time step of the last code that was accepted. No code of it, or before it, works again. */
    totpLastStep: number | null;
    /** The rules give them no new leads meanwhile. */
    isAway: Generated<boolean>;
    lastLoginAt: Date | null;
    createdAt: Generated<Date>;
  };
  recoveryCodes: { accountId: number; hash: string };
  loginAttempts: { key: string; count: number; startedAt: Generated<Date> };
}

export type StoredAccount = Selectable<AuthTables['accounts']>;
