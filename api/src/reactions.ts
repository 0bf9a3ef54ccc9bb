import { assignByRules } from './leads/sharing/assignment';
import { startClocks, stopClocks } from './leads/sharing/late-leads';
import { ALERTS } from './messages/alerts';
import { acknowledgeEnquiries } from './messages/to-leads/acknowledge';
import type { Reaction } from './platform/outbox/events';
import { tellMetaOfWins } from './results/advertisers/tell-meta';

/** Every reaction. Those to one event run in this order, and one that fails is tried again by itself. */
export const REACTIONS: Reaction[] = [
  assignByRules,
  stopClocks,
  startClocks,
  ...ALERTS,
  acknowledgeEnquiries,
  tellMetaOfWins,
];
