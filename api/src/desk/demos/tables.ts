import type { BookingNews, BookingStatus } from '@parkota/api-contract';
import type { ColumnType, Generated } from 'kysely';
import type { Mergeable } from '../../leads/tables';
import type { Told } from '../../messages/tables';

export interface DemoTables {
  /** A lead's place in an event, or on its waiting list. That of a lead under Spam counts for nothing. */
  bookings: Mergeable & {
    id: Generated<number>;
    leadId: number;
    /** The form by which a visitor made it. */
    enquiryId: string | null;
    eventId: number | null;
    status: BookingStatus;
    token: Generated<string>;
    /** Shows the booking and cannot change it. Anyone who sends the form with this person's phone gets it. */
    viewToken: Generated<string>;
    /** What they last heard. Whoever's class differs from it is still to be told. */
    told: ColumnType<Told, string, string | Told>;
    toldAt: Date;
    /** The message that brought them news or a reminder. If it fails, that is owed again. */
    toldBy: number | null;
    toldNews: BookingNews | null;
    /** When it last gave its lead a next step. Those changes of the lead have the same time. */
    steppedAt: Date | null;
    /** The order of the waiting list. */
    queuedAt: Generated<Date>;
    createdAt: Generated<Date>;
  };
}
