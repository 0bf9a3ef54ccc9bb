import { classFacts } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { PersonalData } from '../../leads/personal-data';
import { findBookings } from './read-bookings';

export const bookingData: PersonalData = {
  tables: ['bookings'],
  async export(db, leadId) {
    const own = await findBookings(db, 'system', sql`leads.id = ${leadId}`);
    return {
      bookings: own.map(({ id, status, state, createdAt }) => ({
        id,
        status,
        event: classFacts.parse(state),
        createdAt: createdAt.toISOString(),
      })),
    };
  },
};
