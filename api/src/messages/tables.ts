import type { Channel, DeliveryState } from '@parkota/api-contract';
import type { Generated } from 'kysely';

export interface NotificationTables {
  deliveries: {
    /** Also the id of the job that sends it. */
    id: Generated<string>;
    channel: Channel;
    enquiryId: string | null;
    /** In place of an enquiry: the day whose follow-ups it lists. */
    day: string | null;
    state: Generated<DeliveryState>;
    attempts: Generated<number>;
    problem: string | null;
    attemptedAt: Date | null;
    createdAt: Generated<Date>;
  };
}
