import { dayOf } from '@parkota/api-contract/rules/days';
import { useSite } from '@parkota/kit';
import { useNow } from '../when';

/** By the clock, since the desk may have been open since yesterday. */
export function useToday(): string {
  return dayOf(new Date(useNow()), useSite().timeZone);
}
