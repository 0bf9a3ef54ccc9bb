import type { Instalment, PaymentKind, StoredSettings } from '@parkota/api-contract';
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { formatDay } from '@parkota/api-contract/rules/days';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { renderSVG } from 'uqr';
import type { HttpError } from '../../platform/http/errors';
import type { TypedClaim } from './claims';
import { framePage } from './frame';
import { html, Html } from './html';
import type { NextDue } from './next-due';
import type { Student } from './read-student';
import { STUDENT_PATH } from './student-link';

/** "I have paid" was refused, and is shown again as it was typed. */
export interface Refusal {
  typed: TypedClaim;
  error: HttpError;
}

const USUAL_UPI_LIMIT = 100_000;

const ENTRY_NAMES: Record<PaymentKind, string> = {
  payment: 'Payment',
  opening: 'Paid earlier',
  refund: 'Refund',
  'transfer-in': 'Moved from another admission',
  'transfer-out': 'Moved to another admission',
  reversal: 'Correction',
};

const pathOf = ({ admission }: Student): string => `${STUDENT_PATH}/${admission.studentToken}`;

function summary({ admission: { amount, paid, balance, cancelledAt }, firstName, sale }: Student): Html {
  const figure = (label: string, rupees: number | null): Html | false =>
    rupees !== null &&
    html`<div>
      <dt>${label}</dt>
      <dd>${formatRupees(rupees)}</dd>
    </div>`;
  return html`
    <h1>${firstName ? `${firstName}, your fees` : 'Your fees'}</h1>
    <p>${[sale.title, sale.batch].filter(Boolean).join(' · ')}</p>
    <dl>
      ${figure('Fee', amount)} ${figure('Paid', balance === null ? null : paid)}
      ${figure('Balance', cancelledAt ? null : balance)}
    </dl>
  `;
}

function notices({ admission: { balance, cancelledAt }, claims }: Student): Html[] {
  const notice = (words: string, tone = ''): Html =>
    html`<p class="notice ${tone}" role="status">${words}</p>`;
  const told = claims.map(({ amount, reference, status }) => {
    const which = `your payment of ${formatRupees(amount)}, with the reference ${reference}`;
    return status === 'waiting'
      ? notice(`Thank you. We are checking ${which}. Its receipt will appear here.`)
      : notice(`We could not find ${which}. Please check the reference, or talk to us.`, 'bad');
  });
  if (cancelledAt) return [...told, notice('This admission is cancelled. Nothing is due.')];
  if (balance === null) return [...told, notice('Your payments are not on this page yet.')];
  return balance === 0 ? [...told, notice('Your fees are paid in full. Thank you.')] : told;
}

function upiWays({ admission, payee }: Student, upiId: string, amount: number): Html {
  const [name, note] = [cutText(payee.legalName, 50, ''), `Fees ${admission.id}`].map(encodeURIComponent);
  const link = `upi://pay?pa=${upiId}&pn=${name}&am=${amount}.00&cu=INR&tn=${note}`;
  return html`
    <a class="button" href="${link}">Pay ${formatRupees(amount)} with a UPI app</a>
    <p class="quiet">If your app refuses, scan this code or a screenshot of it.</p>
    <div class="qr" role="img" aria-label="QR code to pay ${formatRupees(amount)} by UPI">
      ${new Html(renderSVG(link, { border: 4 }))}
    </div>
    <p class="quiet">Or copy this UPI ID, and pay ${payee.legalName} there.</p>
    <code>${upiId}</code>
    ${amount > USUAL_UPI_LIMIT && html`<p class="quiet">Your bank may limit a day's UPI payments. You can pay in parts.</p>`}
  `;
}

function payment(student: Student, { amount, dueOn, isOverdue }: NextDue): Html {
  const { upiId } = student.payee;
  const ways = upiId
    ? upiWays(student, upiId, amount)
    : html`<p>Pay at our desk, or ask us how to send it.</p>`;
  return html`<section>
    <h2>Next to pay: ${formatRupees(amount)}</h2>
    <p class="${isOverdue && 'late'}">${isOverdue ? 'Was due' : 'Due'} on ${formatDay(dueOn)}</p>
    ${ways}
  </section>`;
}

function claimForm(student: Student, refusal?: Refusal): Html {
  const typed = refusal?.typed ?? { amount: String(student.next?.amount ?? ''), reference: '' };
  const input = (name: keyof TypedClaim, label: Html, inputMode: string): Html => {
    const isAtFault = Boolean(refusal?.error.fields?.[name]);
    return html`<label>
      ${label}
      <input
        name="${name}"
        value="${typed[name]}"
        inputmode="${inputMode}"
        maxlength="80"
        autocomplete="off"
        required
        ${isAtFault && new Html('aria-invalid="true" aria-describedby="fault" autofocus')}
      />
    </label>`;
  };
  return html`<section>
    <h2>Have you paid?</h2>
    <p>Tell us, and we will check it with our bank. It counts once we have confirmed it.</p>
    <form method="post" action="${pathOf(student)}">
      ${refusal && html`<p class="fault" id="fault" role="alert">${refusal.error.message}</p>`}
      ${input('reference', html`Bank reference<small>In a UPI app, the 12 digits of the UTR or transaction ID.</small>`, 'text')}
      ${input('amount', html`Amount paid`, 'numeric')}
      <button class="button">I have paid</button>
    </form>
  </section>`;
}

function planRow({ dueOn, amount, unpaid }: Instalment, today: string): Html {
  const owed = `${formatRupees(unpaid)} ${dueOn < today ? 'overdue' : 'to pay'}`;
  const state =
    unpaid === 0
      ? html`<small class="done">Paid</small>`
      : html`<small class="${dueOn < today && 'late'}">${owed}</small>`;
  return html`<li>
    <span>${formatDay(dueOn)}</span><span><b>${formatRupees(amount)}</b>${state}</span>
  </li>`;
}

function entryRow(
  student: Student,
  { id, kind, paidChange, paidOn, mode, number }: Student['entries'][number],
): Html {
  const label = `${paidChange > 0 ? 'Receipt' : 'Credit note'} ${number}`;
  return html`<li>
    <div>
      ${ENTRY_NAMES[kind]}<small>${formatDay(paidOn)}${mode && ` · ${MODE_NAMES[mode]}`}</small>
      ${number && html`<a href="${pathOf(student)}/receipts/${id}.pdf">${label}</a>`}
    </div>
    <b>${paidChange < 0 && '−'}${formatRupees(Math.abs(paidChange))}</b>
  </li>`;
}

const list = (title: string, rows: Html[]): Html | false =>
  rows.length > 0 &&
  html`<section>
    <h2>${title}</h2>
    <ul>
      ${rows}
    </ul>
  </section>`;

export function studentPage(settings: StoredSettings, student: Student, refusal?: Refusal): string {
  const { admission, next, plan, entries, today } = student;
  const form = Boolean(admission.balance) && claimForm(student, refusal);
  return framePage(
    settings,
    { title: 'Your fees' },
    summary(student),
    html`
      ${refusal && form} ${notices(student)} ${next && payment(student, next)} ${!refusal && form}
      ${
        !admission.cancelledAt &&
        list(
          'Your plan',
          plan.map((instalment) => planRow(instalment, today)),
        )
      }
      ${list(
        'Payments and receipts',
        entries.map((entry) => entryRow(student, entry)),
      )}
      <p class="quiet">Anyone with this link can see this page, so keep it to yourself.</p>
    `,
  );
}
