import { site } from './001-site';
import { accounts } from './002-accounts';
import { leads } from './003-leads';
import { releases } from './004-releases';
import { intake } from './005-intake';
import { media } from './006-media';
import { content } from './007-content';
import { audit } from './008-audit';
import { notifications } from './009-notifications';
import { renderedPosts } from './010-rendered-posts';
import { oneIntake } from './011-one-intake';
import { jobs } from './012-jobs';
import { idempotency } from './013-idempotency';
import { postAddresses } from './014-post-addresses';
import { documents } from './015-documents';
import { imports } from './016-imports';
import { consentNotice } from './017-consent-notice';
import { senders } from './018-senders';
import { searchAndMovingIn } from './019-search-and-moving-in';
import { formerPdfs } from './020-former-pdfs';
import { claims } from './021-claims';
import { messages } from './022-messages';
import { results } from './023-results';
import { releaseFailures } from './024-release-failures';
import { backups } from './025-backups';
import { ownBackups } from './026-own-backups';
import { trustedTokens } from './027-trusted-tokens';
import { retries } from './028-retries';
import { staffAndErasure } from './030-staff-and-erasure';
import { admissions } from './031-admissions';
import { linksAndMarks } from './032-links-and-marks';
import { leadChanges } from './033-lead-changes';
import { messageRecords } from './034-message-records';
import { liveKinds } from './035-live-kinds';
import { recentDeliveries } from './036-recent-deliveries';
import { fees } from './037-fees';
import { receipts } from './039-receipts';
import { studentPage } from './040-student-page';
import { feeReports } from './041-fee-reports';
import { oneContentModel } from './042-one-content-model';
import { library } from './044-library';
import { fileUses } from './045-file-uses';
import { linkedPages } from './046-linked-pages';
import { courseFacts } from './047-course-facts';
import { awaitedPages } from './048-awaited-pages';
import { launch } from './049-launch';
import { threads } from './050-threads';
import { whatsapp } from './051-whatsapp';
import { chatCodes } from './053-chat-codes';
import { watchedSources } from './054-watched-sources';
import { outgoing } from './055-outgoing';
import { waiting } from './056-waiting';
import { translations } from './060-translations';
import { search } from './062-search';
import { foundOnGoogle } from './063-found-on-google';
import { leadLanguages } from './064-lead-languages';
import { nextSteps } from './065-next-steps';
import { dueSteps } from './066-due-steps';
import { bookings } from './068-bookings';
import { chosenClasses } from './069-chosen-classes';
import { deals } from './071-deals';
import { companyKeys } from './072-company-keys';
import { renamedFields } from './075-renamed-fields';
import { releaseChecks } from './076-release-checks';
import { trials } from './077-trials';

/** Applied in the order of their names. A released migration is never edited: add another. Postgres 15 only. */
export const migrations: Record<string, string> = {
  '001-site': site,
  '002-accounts': accounts,
  '003-leads': leads,
  '004-releases': releases,
  '005-intake': intake,
  '006-media': media,
  '007-content': content,
  '008-audit': audit,
  '009-notifications': notifications,
  '010-rendered-posts': renderedPosts,
  '011-one-intake': oneIntake,
  '012-jobs': jobs,
  '013-idempotency': idempotency,
  '014-post-addresses': postAddresses,
  '015-documents': documents,
  '016-imports': imports,
  '017-consent-notice': consentNotice,
  '018-senders': senders,
  '019-search-and-moving-in': searchAndMovingIn,
  '020-former-pdfs': formerPdfs,
  '021-claims': claims,
  '022-messages': messages,
  '023-results': results,
  '024-release-failures': releaseFailures,
  '025-backups': backups,
  '026-own-backups': ownBackups,
  '027-trusted-tokens': trustedTokens,
  '028-retries': retries,
  '030-staff-and-erasure': staffAndErasure,
  '031-admissions': admissions,
  '032-links-and-marks': linksAndMarks,
  '033-lead-changes': leadChanges,
  '034-message-records': messageRecords,
  '035-live-kinds': liveKinds,
  '036-recent-deliveries': recentDeliveries,
  '037-fees': fees,
  '039-receipts': receipts,
  '040-student-page': studentPage,
  '041-fee-reports': feeReports,
  '042-one-content-model': oneContentModel,
  '044-library': library,
  '045-file-uses': fileUses,
  '046-linked-pages': linkedPages,
  '047-course-facts': courseFacts,
  '048-awaited-pages': awaitedPages,
  '049-launch': launch,
  '050-threads': threads,
  '051-whatsapp': whatsapp,
  '053-chat-codes': chatCodes,
  '054-watched-sources': watchedSources,
  '055-outgoing': outgoing,
  '056-waiting': waiting,
  '060-translations': translations,
  '062-search': search,
  '063-found-on-google': foundOnGoogle,
  '064-lead-languages': leadLanguages,
  '065-next-steps': nextSteps,
  '066-due-steps': dueSteps,
  '068-bookings': bookings,
  '069-chosen-classes': chosenClasses,
  '071-deals': deals,
  '072-company-keys': companyKeys,
  '075-renamed-fields': renamedFields,
  '076-release-checks': releaseChecks,
  '077-trials': trials,
};
