import type { EnquiryChannel, LeadEvent } from '@parkota/api-contract';

/** What the other rooms can react to. By then the lead may have been merged or erased, and the enquiry moved. */
declare module '../platform/outbox/events' {
  interface Events {
    /** An enquiry came in, or out of Spam. Not for a repeat, for spam or for an imported row. */
    'enquiry-received': {
      enquiryId: string;
      leadId: number;
      channel: EnquiryChannel;
      outcome: 'began' | 'joined' | 'reopened';
    };
    /** `recordHistory` wrote a line of a lead's history, or a mail to the lead has gone. */
    'lead-changed': Pick<LeadEvent, 'kind' | 'value' | 'detail' | 'authorId' | 'enquiryId'> & {
      leadId: number;
    };
    /** Nobody touched a lead within the owner's limit. Once for each wait. */
    'lead-late': { leadId: number };
    /** A counsellor added a walk-in whose lead is a colleague's, and is not theirs to open. */
    'walk-in-passed-on': { enquiryId: string };
    /** A counsellor was removed or made an editor, and so many open leads are now nobody's. */
    'leads-released': { accountId: number; username: string; count: number };
    /** The time of a follow-up has come. Once for each time that was set. */
    'follow-up-due': { leadId: number };
  }
}
