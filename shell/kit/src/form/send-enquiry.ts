import type { EnquiryReceipt } from '@parkota/api-contract';
import { ApiError, callApi } from '@parkota/api-contract/client';
import { withChosenInterests } from '@parkota/api-contract/rules/enquiry';
import type { Host } from '@parkota/contract/host';
import { faultsOfAnswer, type Faults } from './check-filling';
import { sendByEmailjs } from './emailjs';
import { formWords } from './form-words';
import type { LeadFormSpec } from './spec';

const API_TIMEOUT_MS = 20_000;

/** One filling of a form. */
export interface Filling {
  /** Every input's value; a checklist's are joined by commas. */
  values: Record<string, string>;
  /** The names of the inputs that belong in a mail. */
  mailed: string[];
  /** The same for every try, so that the API knows a repeat. */
  key: string;
}

export function readValues(form: HTMLFormElement): Record<string, string> {
  const inputs = [...new FormData(form)].filter(
    (input): input is [string, string] => typeof input[1] === 'string',
  );
  const data = new URLSearchParams(withChosenInterests(inputs));
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join(', ').trim()]));
}

/** Not `randomUUID`, which a site on plain HTTP does not have. */
export function newKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join('');
}

/** The API first, then EmailJS. Resolves with nothing once either has the enquiry, else with what to show. */
export async function sendEnquiry(
  host: Host,
  spec: LeadFormSpec,
  filling: Filling,
): Promise<Faults | undefined> {
  const { values, mailed, key } = filling;
  const mail = (): Promise<boolean> =>
    sendByEmailjs(
      host.site.emailjs,
      spec,
      Object.fromEntries(mailed.map((name) => [name, values[name] ?? ''])),
      key,
    );

  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), API_TIMEOUT_MS);
  try {
    const body = { ...values, ...host.firstTouch(), key };
    const { bookingUrl } = await callApi<EnquiryReceipt>(spec.action ?? '/api/enquiries', {
      body,
      signal: stop.signal,
    });
    const mailing = mail();
    // A booking's own page confirms it. Leaving sooner would cut the mail off.
    if (bookingUrl) await mailing.then(() => location.assign(new URL(bookingUrl).pathname));
    return undefined;
  } catch (error) {
    const answer = error instanceof ApiError ? error : { status: 0 };
    const wasRefused = [400, 413, 429].includes(answer.status);
    return !wasRefused && (await mail()) ? undefined : faultsOfAnswer(spec, formWords(host.site), answer);
  } finally {
    clearTimeout(timer);
  }
}
