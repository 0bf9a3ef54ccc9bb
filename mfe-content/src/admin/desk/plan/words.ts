import type { LeadPlan, PlanAction } from '@parkota/api-contract';
import { formatWhen } from '../leads/times';

export const ACTIONS: Record<PlanAction, string> = { call: 'Call', whatsapp: 'WhatsApp', email: 'Mail' };

/** "Tomorrow" or "12 Dec". A step is due for the whole of its day. */
const formatStepDay = (at: string, timeZone: string, now: number): string =>
  formatWhen(at, timeZone, now).replace(/,.*/, '');

/** "Call tomorrow", or "Mail on 12 Dec". */
export function describeStep({ action, dueAt }: LeadPlan, timeZone: string, now: number): string {
  const day = formatStepDay(dueAt, timeZone, now);
  return `${ACTIONS[action]} ${/^\d/.test(day) ? `on ${day}` : day.toLowerCase()}`;
}
