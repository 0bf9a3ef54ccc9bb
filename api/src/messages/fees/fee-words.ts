import { formatDay } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import type { Language } from '@parkota/contract/language';
import { describeSale } from '../../admissions/describe-sale';
import type { Receipt } from '../../admissions/receipts/tables';
import { sumOf } from '../../admissions/receipts/tax';
import { titleOf } from '../../admissions/receipts/wording';
import type { NextDue } from '../../admissions/student/next-due';
import { studentUrl } from '../../admissions/student/student-link';
import type { AdmissionRow } from '../../admissions/tables';
import { readCatalogue } from '../../content/documents/find-documents';
import { translateDocument } from '../../content/languages';
import { readSettings } from '../../content/site/settings';
import { firstNameOf } from '../../leads/first-name';
import { LEAD_LANGUAGE } from '../../leads/language';
import type { LeadRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import type { Site } from '../channel';
import { oneLine } from '../mail/mail-text';
import type { Words } from '../to-leads/fill-in';
import { FEE_PHRASES } from './fee-phrases';

/** With neither a receipt nor a due, a message only gives the student their link. */
export interface FeeSubject {
  receipt?: Receipt;
  due?: NextDue;
  /** Of an automatic reminder. */
  stage?: 'before' | 'after';
}

function aboutReceipt(receipt: Receipt, course: string, language: Language): Words {
  const { kind, number, facts } = receipt;
  const amount = formatRupees(sumOf(facts.lines, 'total') / 100);
  const title = titleOf(receipt);
  const issued = { amount, course, title, number, isRefund: kind !== 'receipt', cancels: facts.cancels };
  return { subject: `${title} ${number}`, text: FEE_PHRASES[language].receipt(issued) };
}

function aboutDue({ amount, dueOn, isOverdue }: NextDue, course: string, language: Language): Words {
  return FEE_PHRASES[language].due({
    amount: formatRupees(amount),
    course,
    day: formatDay(dueOn, language),
    isOverdue,
  });
}

async function courseOf(db: Db, admission: AdmissionRow, language: Language): Promise<string> {
  const item =
    language === 'hi' && (await readCatalogue(db, true)).find(({ slug }) => slug === admission.interest);
  const hindi = item ? (await translateDocument(db, item.id, 'hi'))?.title : undefined;
  return typeof hindi === 'string' ? hindi : (await describeSale(db, admission)).title;
}

/** In the lead's language. */
export async function feeWords(
  { config, db }: Site,
  admission: AdmissionRow,
  lead: LeadRow,
  { receipt, due }: FeeSubject,
): Promise<Words> {
  const { name: company } = await readSettings(db);
  const { language } = await db
    .selectFrom('leads')
    .select(LEAD_LANGUAGE.as('language'))
    .where('id', '=', lead.id)
    .executeTakeFirstOrThrow();
  const course = await courseOf(db, admission, language);
  const phrases = FEE_PHRASES[language];
  const { subject, text } = receipt
    ? aboutReceipt(receipt, course, language)
    : due
      ? aboutDue(due, course, language)
      : phrases.link(course);
  const greeting = `${phrases.hello} ${firstNameOf(lead.name)}`.trim();
  return {
    subject: oneLine(`${company}: ${subject}`),
    text: `${greeting},\n\n${text}\n${studentUrl(config.siteUrl, admission.studentToken)}\n\n${company}`,
  };
}
