export interface SharingTables {
  assignmentRules: {
    place: number;
    interests: string[] | null;
    sources: string[] | null;
    people: number[];
    /** Whose turn it last was. */
    lastPerson: number | null;
  };
  /** The leads whose clock is running. A table of its own, so that starting one does not write the lead again. */
  waitingLeads: { leadId: number; since: Date };
}
