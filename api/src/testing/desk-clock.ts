// Moves the desk's clock. A Postgres server's own cannot be moved, so what is stored goes back and the time zone forward.
import { sql } from 'kysely';

const TIMES = {
  leads: ['asked_at', 'plan_due_at', 'plan_tried_for', 'follow_up_at', 'last_enquiry_at', 'created_at'],
  enquiries: ['created_at'],
  lead_history: ['created_at'],
  messages: ['created_at', 'awaits_since'],
  deliveries: ['created_at', 'attempted_at'],
  jobs: ['run_at'],
};

export function clockOf(api) {
  let offset = 0;

  async function setOffset(hours: number) {
    offset = ((((hours + 11) % 24) + 24) % 24) - 11;
    // These zones are named by the opposite sign.
    const zone = JSON.stringify(`Etc/GMT${offset > 0 ? '-' : '+'}${Math.abs(offset)}`);
    await sql`update site_settings set value = ${sql.lit(zone)} where name = 'timeZone'`.execute(api.db);
  }

  return {
    /** It is now within this hour, and the desk opens from 9 to 19 every day. The hour may turn meanwhile, so leave one spare. */
    async begin(hour: number) {
      const hours = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, opens: '09:00', closes: '19:00' }));
      await api.owner.patch('/api/desk', { hours });
      await setOffset(hour - new Date().getUTCHours());
    },
    async pass(hours: number) {
      for (const [table, columns] of Object.entries(TIMES)) {
        const earlier = columns.map((column) => `${column} = ${column} - interval '${hours} hours'`);
        await sql.raw(`update ${table} set ${earlier.join()}`).execute(api.db);
      }
      await setOffset(offset + hours);
    },
  };
}
