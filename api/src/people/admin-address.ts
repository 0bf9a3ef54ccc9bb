import { recordAudit } from '../platform/audit/audit';
import type { Context } from '../platform/context';

const NAME = 'admin-url';

/**
 * Ends every login when ADMIN_URL is not what it was at the last start. Browsers still hold those logins on the old
 * origin, where other code may now run.
 */
export function endLoginsIfAdminMoved({ config: { adminUrl = '' }, db }: Context): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    const last = await transaction
      .selectFrom('secrets')
      .select('value')
      .where('name', '=', NAME)
      .executeTakeFirst();
    if (last?.value === adminUrl) return;
    await transaction
      .insertInto('secrets')
      .values({ name: NAME, value: adminUrl })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value: adminUrl }))
      .execute();
    // A first start has nothing to compare with, and staff's phones would lose their alerts along with the logins.
    if (!last) return;
    await transaction
      .updateTable('accounts')
      .set((eb) => ({ loginGeneration: eb('loginGeneration', '+', 1) }))
      .execute();
    await recordAudit(transaction, null, 'ended-all-logins', `ADMIN_URL is now ${adminUrl || 'not set'}`);
  });
}
