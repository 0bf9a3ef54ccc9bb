import type { Lead } from '@parkota/api-contract';
import { formatRupees } from '@parkota/kit';

/** A lead's company, value and tags in one line. Empty for most. */
export const dealLineOf = ({ company, expectedValue, tags }: Lead): string =>
  [company, expectedValue !== null && formatRupees(expectedValue), tags.join(', ')]
    .filter(Boolean)
    .join(' · ');
