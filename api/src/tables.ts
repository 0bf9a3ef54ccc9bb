import type { BackupTables } from './backup/automatic/tables';
import type { AdmissionTables } from './admissions/tables';
import type { ReceiptTables } from './admissions/receipts/tables';
import type { StudentTables } from './admissions/student/tables';
import type { DemoTables } from './desk/demos/tables';
import type { SharingTables } from './desk/sharing/tables';
import type { SourceTables } from './senders/tables';
import type { DocumentTables } from './content/documents/tables';
import type { LanguageTables } from './content/languages/tables';
import type { MediaTables } from './content/media/tables';
import type { PublishingTables } from './content/publishing/tables';
import type { MissingAddressTables } from './content/redirects/missing-addresses';
import type { SearchTables } from './content/search/tables';
import type { SiteTables } from './content/site/tables';
import type { ImportTables } from './spreadsheets/import/tables';
import type { WordpressTables } from './wordpress/tables';
import type { FeeReportTables } from './fee-reports/tables';
import type { DealTables } from './leads/deals/tables';
import type { LeadTables } from './leads/tables';
import type { MessageTables } from './messages/tables';
import type { WhatsappTables } from './messages/whatsapp/tables';
import type { WhatsappUpdateTables } from './senders/whatsapp/tables';
import type { AuthTables } from './people/tables';
import type { AuditTables } from './platform/audit/tables';
import type { OutboxTables } from './platform/outbox/events';
import type { JobTables } from './platform/jobs/tables';
import type { IdempotencyTables } from './platform/http/idempotency/tables';
import type { ReleaseTables } from './releases/tables';
import type { ResultTables } from './results/tables';

declare module './platform/db/schema' {
  interface Tables
    extends
      AdmissionTables,
      AuditTables,
      AuthTables,
      BackupTables,
      DealTables,
      DemoTables,
      DocumentTables,
      FeeReportTables,
      OutboxTables,
      ImportTables,
      JobTables,
      IdempotencyTables,
      LanguageTables,
      LeadTables,
      MediaTables,
      MissingAddressTables,
      MessageTables,
      PublishingTables,
      ReceiptTables,
      ReleaseTables,
      ResultTables,
      SearchTables,
      SharingTables,
      SiteTables,
      SourceTables,
      StudentTables,
      WhatsappTables,
      WhatsappUpdateTables,
      WordpressTables {}
}
