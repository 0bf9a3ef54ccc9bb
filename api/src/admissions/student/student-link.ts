import { sql, type SqlBool } from 'kysely';
import type { Db } from '../../platform/db/schema';

/** Under `/api`, so that the shell passes it straight on: no section, cache or count of visits sees the token. */
export const STUDENT_PATH = '/api/student';

export const studentUrl = (siteUrl: string, token: string): string => `${siteUrl}${STUDENT_PATH}/${token}`;

/** The old links stop working, and the remembered answers that hold one are forgotten. Answers with the new tokens. */
export async function replaceTokens(transaction: Db, admissionIds: number[]): Promise<string[]> {
  await sql`
    update remembered_writes set answer = null from admissions
    where admissions.id = any(${admissionIds}::int[]) and strpos(answer, student_token) > 0
  `.execute(transaction);
  const changed = await transaction
    .updateTable('admissions')
    .set({ studentToken: sql`default` })
    .where(sql<SqlBool>`id = any(${admissionIds}::int[])`)
    .returning('studentToken')
    .execute();
  return changed.map(({ studentToken }) => studentToken);
}
