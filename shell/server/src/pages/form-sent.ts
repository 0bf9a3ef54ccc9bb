// The thanks for a form that was sent without scripts stand at an address of their own, so that Back and a reload
// find them and send nothing. The address names the form and how the visit began, and nothing that was typed.
import type { FormResult } from '@parkota/contract';

const PARAMETER = 'form-sent';

export const isAboutVisit = (name: string): boolean => /^(landingPage$|utm_)/.test(name);

export function thanksAddress(path: string, { formId, values }: FormResult): string {
  const visit = Object.entries(values).map(([name, [value = '']]) => [name, value.slice(0, 1000)]);
  return `${path}?${new URLSearchParams([[PARAMETER, formId.slice(0, 200)], ...visit.slice(0, 6)]).toString()}`;
}

export function sentFormOf(url: string): FormResult | undefined {
  if (!url.includes(`?${PARAMETER}=`)) return undefined;
  const query = new URLSearchParams(url.slice(url.indexOf('?')));
  const visit = [...query].filter(([name]) => isAboutVisit(name));
  return {
    formId: query.get(PARAMETER) ?? '',
    status: 200,
    values: Object.fromEntries(visit.map(([name, value]) => [name, [value]])),
  };
}
