import { tellOfReleasedLeads } from './desk/hand-over';
import { assignByRules } from './desk/sharing/assignment';
import { startClocks, stopClocks } from './desk/sharing/late-leads';
import { sweepDiscardedAttachments } from './desk/deals/attachments';
import { ALERTS } from './messages/alerts';
import { tellOfMailPause } from './messages/mail/tell-of-pause';
import { tellOfExpiredDevices } from './messages/push/tell-of-expiry';
import { acknowledgeEnquiries } from './messages/to-leads/acknowledge';
import { removeErasedFiles } from './messages/whatsapp/private-files';
import { tellOfWhatsappTrouble } from './messages/whatsapp/troubles';
import type { Reaction } from './platform/outbox/events';
import { tellMetaOfLeads, tellMetaOfWins } from './results/advertisers/tell-meta';
import { tellOfFailingSources } from './senders/failing-sources';

/** Every reaction. Those to one event run in this order, and one that fails is tried again by itself. */
export const REACTIONS: Reaction[] = [
  assignByRules,
  stopClocks,
  startClocks,
  ...ALERTS,
  tellOfFailingSources,
  tellOfMailPause,
  tellOfExpiredDevices,
  tellOfWhatsappTrouble,
  removeErasedFiles,
  sweepDiscardedAttachments,
  tellOfReleasedLeads,
  acknowledgeEnquiries,
  tellMetaOfLeads,
  tellMetaOfWins,
];
