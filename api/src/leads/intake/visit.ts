import type { EnquiryInput, Utm } from '@parkota/api-contract';
import { UTM_FIELDS } from '@parkota/api-contract/rules/enquiry';

/** Where an enquiry was sent from, and how its visit began. */
export interface Visit {
  page: string | null;
  landingPage: string | null;
  referrer: string | null;
  utm: Utm;
}

function cut(value: string | null | undefined): string | null {
  return value ? Array.from(value.replaceAll('\0', '')).slice(0, 2000).join('') : null;
}

/** With scripts the browser states its first touch. Without them, the address of the form's page is all there is. */
export function readVisit(input: EnquiryInput, refererHeader: string | undefined): Visit {
  const from = refererHeader ? URL.parse(refererHeader) : null;
  const fallback = input.landingPage ? null : from;
  const campaign = UTM_FIELDS.flatMap((field) => {
    const value = cut(input[field] ?? fallback?.searchParams.get(field));
    return value ? [[field.replace('utm_', ''), value]] : [];
  });
  return {
    page: cut(input.page ?? from?.pathname),
    landingPage: cut(input.landingPage ?? (from && from.pathname + from.search)),
    referrer: cut(input.referrer),
    utm: Object.fromEntries(campaign),
  };
}
