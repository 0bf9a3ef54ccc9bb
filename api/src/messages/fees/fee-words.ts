import { formatDay } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { describeSale } from '../../admissions/describe-sale';
import type { Receipt } from '../../admissions/receipts/tables';
import { sumOf } from '../../admissions/receipts/tax';
import { titleOf } from '../../admissions/receipts/wording';
import type { NextDue } from '../../admissions/student/next-due';
import { studentUrl } from '../../admissions/student/student-link';
import type { AdmissionRow } from '../../admissions/tables';
import { readSettings } from '../../content/site/settings';
import { firstNameOf } from '../../leads/first-name';
import type { Site } from '../channel';
import { oneLine } from '../mail/mail-text';
import type { Words } from '../to-leads/fill-in';

/** With neither a receipt nor a due, a message only gives the student their link. */
export interface FeeSubject {
  receipt?: Receipt;
  due?: NextDue;
  /** Of an automatic reminder. */
  stage?: 'before' | 'after';
}

function aboutReceipt(receipt: Receipt, forWhat: string): Words {
  const { kind, number, facts } = receipt;
  const amount = formatRupees(sumOf(facts.lines, 'total') / 100);
  const done = kind === 'receipt' ? `Thank you. We have received ${amount}` : `We have refunded ${amount}`;
  const news = facts.cancels
    ? `We have corrected an entry of ${amount}${forWhat}, which cancels ${facts.cancels}`
    : done + forWhat;
  return {
    subject: `${titleOf(receipt)} ${number}`,
    text: `${news}. Your ${titleOf(receipt).toLowerCase()} is ${number}. It is on your own page, with your balance:`,
  };
}

function aboutDue({ amount, dueOn, isOverdue }: NextDue, forWhat: string): Words {
  const due = `${isOverdue ? 'was' : 'is'} due by ${formatDay(dueOn)}`;
  return {
    subject: `${formatRupees(amount)} ${due}`,
    text: `A reminder that ${formatRupees(amount)}${forWhat} ${due}. Your own page shows how to pay. If you have paid already, you can tell us there:`,
  };
}

export async function feeWords(
  { config, db }: Site,
  admission: AdmissionRow,
  leadName: string,
  { receipt, due }: FeeSubject,
): Promise<Words> {
  const { name: company } = await readSettings(db);
  const { title } = await describeSale(db, admission);
  const forWhat = title && ` for ${title}`;
  const link = {
    subject: 'Your fees',
    text: `Your fees${forWhat}, your payments and your receipts are on your own page:`,
  };
  const { subject, text } = receipt ? aboutReceipt(receipt, forWhat) : due ? aboutDue(due, forWhat) : link;
  const greeting = `Hello ${firstNameOf(leadName)}`.trim();
  return {
    subject: oneLine(`${company}: ${subject}`),
    text: `${greeting},\n\n${text}\n${studentUrl(config.siteUrl, admission.studentToken)}\n\n${company}`,
  };
}
