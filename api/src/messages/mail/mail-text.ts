// What the mails have in common.

/** For a header, or a line of its own: a line break in what a visitor typed must not begin another. */
export function oneLine(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}

export function formatMoment(moment: Date | string, timeZone: string): string {
  return new Date(moment).toLocaleString('en-IN', { timeZone, dateStyle: 'medium', timeStyle: 'short' });
}

export function leadLink(siteUrl: string, leadId: number): string {
  return `${siteUrl}/admin?lead=${leadId}`;
}
