import type { Generated } from 'kysely';

export interface AuditTables {
  auditLog: {
    id: Generated<number>;
    /** The name and not the account, so that an entry outlives the person's removal. Null when nobody logged in. */
    username: string | null;
    action: string;
    detail: string;
    createdAt: Generated<Date>;
  };
}
