import type { DeskHours, DeskSettings } from '@parkota/api-contract';
import type { JSONColumnType } from 'kysely';

export interface SharingTables {
  assignmentRules: {
    place: number;
    interests: string[] | null;
    sources: string[] | null;
    people: number[];
    /** Whose turn it last was. */
    lastPerson: number | null;
  };
  /** One row. */
  deskSettings: Omit<DeskSettings, 'hours'> & { hours: JSONColumnType<DeskHours> };
  /** The leads whose clock is running. A table of its own, so that starting one does not write the lead again. */
  waitingLeads: { leadId: number; since: Date };
}
