import { dayOf, formatDay } from '@parkota/api-contract/rules/days';
import type { Language } from '@parkota/contract';

export { formatDay };

/** The date of a moment in the site's time zone, wherever the server and the reader are. */
export function formatDate(moment: string, timeZone: string, language?: Language): string {
  return formatDay(dayOf(moment, timeZone), language);
}
