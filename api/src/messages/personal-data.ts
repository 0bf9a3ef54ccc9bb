import { sql } from 'kysely';
import type { PersonalData } from '../leads/personal-data';
import { listMessages } from './to-leads/thread';

export const messageData: PersonalData = {
  tables: ['messages', 'deliveries', 'summaryItems'],
  export: async (db, leadId) => ({ messages: await listMessages(db, leadId) }),
  async erase(transaction, { leadIds, enquiries, contacts }) {
    const enquiryIds = enquiries.map(({ id }) => id);
    // A message to someone else may have been queued while this enquiry was on their lead.
    await sql`
      update deliveries set enquiry_id = (select id from enquiries where lead_id = messages.lead_id order by serial desc limit 1)
      from messages where messages.id = message_id and messages.lead_id <> all(${leadIds}::int[])
        and deliveries.enquiry_id = any(${enquiryIds}::uuid[])
    `.execute(transaction);
    // The job that was to send a delivery has the same id.
    await sql`
      delete from jobs where id in (select id from deliveries where enquiry_id = any(${enquiryIds}::uuid[]))
    `.execute(transaction);
    // An address that a relative's lead has too stays, with its wish for no mail.
    await sql`
      delete from mail_recipients where address = any(${contacts}::text[]) and not exists (
        select from leads where contacts @> array[address] and merged_into is null and id <> all(${leadIds}::int[])
      )
    `.execute(transaction);
  },
};
