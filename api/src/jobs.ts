import { nightlyBackupJob } from './backup/automatic/nightly-backup';
import { forgetOldAudit } from './platform/audit/audit';
import { readEarlierFiles } from './content/media/read-earlier-files';
import { sweepFiles } from './content/media/sweep';
import { advanceImports, forgetOldImports } from './spreadsheets/import/run-imports';
import { forgetChatCodes } from './leads/chat-codes/keep-codes';
import { fillWaitingLists } from './desk/demos/places';
import { remindOfClasses } from './desk/demos/reminders';
import { markLateLeads } from './desk/sharing/late-leads';
import { remindOfFollowUps } from './desk/sharing/reminders';
import { sendPlanSteps } from './desk/plans/send-steps';
import { closeAnsweredChats } from './desk/thread/waiting';
import { sweepAttachments } from './desk/deals/attachments';
import { fetchMetaLead } from './senders/fetch-meta-lead';
import { catchUpWithMeta } from './senders/catch-up-with-meta';
import { tellOfQuietSources } from './senders/quiet-sources';
import { forgetHeldCalls } from './senders/held-calls';
import { DELIVERY_JOBS } from './messages/deliver';
import { remindOfFees } from './messages/fees/automatic-reminders';
import { morningMail } from './messages/mail/morning-mail';
import { forgetOldDeliveries } from './messages/queue';
import { fetchPrivateFile, removeOrphanedFiles } from './messages/whatsapp/private-files';
import { applyUpdate, forgetWhatsappUpdates } from './senders/whatsapp/apply-update';
import { emptyBin } from './content/publishing/bin';
import { renderStoredPosts } from './content/publishing/markdown/stored-posts';
import { SEARCH_JOBS } from './content/search/indexing/jobs';
import { pruneReleases } from './releases/prune';
import { watchTrial } from './releases/trials/watch-trial';
import { forgetOldWrites } from './platform/http/idempotency/remembered-writes';
import { tellMeta } from './results/advertisers/tell-meta';
import { forgetVisitors } from './results/visits/store-visits';
import { weeklyMail } from './results/weekly-mail';
import { tellOfFailedWork } from './messages/tell-of-failed-work';
import { reactionJob } from './platform/outbox/react';
import { REACTIONS } from './reactions';
import type { Job } from './platform/jobs/job';

/** Every job. A daily one is `{ name, dailyAt: 3, run: ({ db }) => … }`; any other waits for `jobs.enqueue`. */
export const JOBS: Job[] = [
  ...DELIVERY_JOBS,
  ...REACTIONS.map(reactionJob),
  tellOfFailedWork(() => JOBS),
  forgetOldDeliveries,
  applyUpdate,
  forgetWhatsappUpdates,
  closeAnsweredChats,
  fetchPrivateFile,
  removeOrphanedFiles,
  morningMail,
  advanceImports,
  forgetOldImports,
  fetchMetaLead,
  catchUpWithMeta,
  tellOfQuietSources,
  forgetHeldCalls,
  markLateLeads,
  remindOfFollowUps,
  sendPlanSteps,
  remindOfFees,
  fillWaitingLists,
  remindOfClasses,
  forgetOldAudit,
  forgetOldWrites,
  emptyBin,
  pruneReleases,
  watchTrial,
  renderStoredPosts,
  ...SEARCH_JOBS,
  readEarlierFiles,
  sweepFiles,
  sweepAttachments,
  forgetVisitors,
  forgetChatCodes,
  tellMeta,
  weeklyMail,
  nightlyBackupJob,
];
