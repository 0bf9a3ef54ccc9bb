import type { DemoClass, StoredSettings } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { framePage } from '../../admissions/student/frame';
import { html, type Html } from '../../admissions/student/html';
import { PHRASES, type Heading } from './phrases';
import { BOOKING_PATH, type BookingRow } from './read-bookings';

export interface BookingView {
  booking: BookingRow;
  /** By which the page was opened. */
  token: string;
  hasBegun: boolean;
  /** The classes that they may move to. */
  others: DemoClass[];
  isRefused: boolean;
}

const STYLE = `
  .band dl { flex-direction: column }
  .band dl > :first-child dd { color: var(--marigold) } .band dl > :last-child dd { color: inherit }
  .slot { display: flex; align-items: center; gap: 12px; padding: 10px 12px; border: 1px solid var(--edge); border-radius: 10px; cursor: pointer }
  .slot input { flex: none; width: 22px; height: 22px; margin: 0; accent-color: var(--sandstone) }
  summary { padding-block: 10px; color: var(--sandstone); font-weight: 600; cursor: pointer }
  details form { margin-top: 4px }
`;

function headingOf({ booking: { status, state }, hasBegun }: BookingView): Heading {
  if (status === 'came') return 'came';
  if (status === 'cancelled') return 'withdrawn';
  if (status === 'absent') return 'over';
  if (state.isCancelled) return 'cancelled';
  return hasBegun ? 'over' : status;
}

function moveForm({ booking: { language }, others }: BookingView, heading: Heading): Html | false {
  const words = PHRASES[language];
  const slot = (event: DemoClass): Html =>
    html`<label class="slot">
      <input type="radio" name="eventId" value="${event.id}" required />
      <span>
        ${formatSlot(event, language)} <small>${event.title} · ${event.location}</small>
        ${event.isFull && html`<small class="late">${heading === 'booked' ? words.fullAndLose : words.full}</small>`}
      </span>
    </label>`;
  return (
    others.length > 0 &&
    html`<section>
      <h2>${words.others}</h2>
      <form method="post">
        ${others.map(slot)}
        <button class="button">
          ${heading === 'booked' || heading === 'waiting' ? words.move : words.book}
        </button>
      </form>
    </section>`
  );
}

/** It names nobody, so a link that is passed on gives nothing away. */
export function bookingPage(settings: StoredSettings, view: BookingView): string {
  const { booking, token, isRefused } = view;
  const { state, language } = booking;
  const words = PHRASES[language];
  const heading = headingOf(view);
  const [isBooked, isWaiting, mayChange] = [
    heading === 'booked',
    heading === 'waiting',
    token === booking.token,
  ];

  const band = html`
    <h1>${words.headings[heading]}</h1>
    <p>${state.title}</p>
    <dl>
      <div>
        <dt>${words.when}</dt>
        <dd>${formatSlot(state, language)}</dd>
      </div>
      <div>
        <dt>${words.where}</dt>
        <dd>${state.location}</dd>
      </div>
    </dl>
  `;
  const standing = html`<section>
    ${isBooked ? html`<a class="button" href="${BOOKING_PATH}/${token}/class.ics">${words.calendar}</a>` : html`<p>${words.waits}</p>`}
    <p class="quiet">${mayChange ? words.keep : words.viewOnly}</p>
  </section>`;
  const cancel = html`<section>
    <h2>${words.cannotCome}</h2>
    <details>
      <summary>${isBooked ? words.cancel : words.leave}</summary>
      <form method="post">
        ${isBooked && html`<p>${words.cancelHint}</p>`}
        <button class="button" name="status" value="cancelled">${words.confirm}</button>
      </form>
    </details>
  </section>`;
  const {
    phones: [phone = ''],
    whatsapp,
  } = settings;
  const cards = html`
    ${isRefused && html`<p class="notice bad" role="alert">${words.refused}</p>`}
    ${(isBooked || isWaiting) && standing} ${mayChange && heading !== 'came' && moveForm(view, heading)}
    ${mayChange && (isBooked || isWaiting) && cancel}
    <section>
      <h2>${words.questions}</h2>
      <ul>
        <li><a href="tel:${phone.replace(/[^+\d]/g, '')}">${words.call} ${phone}</a></li>
        <li><a href="https://wa.me/${whatsapp.replace(/\D/g, '')}" rel="noreferrer">${words.chat}</a></li>
      </ul>
    </section>
  `;
  return framePage(settings, { title: words.title, language, style: STYLE }, band, cards);
}
