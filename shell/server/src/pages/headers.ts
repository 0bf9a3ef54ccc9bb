import type { PublicSite } from '@parkota/api-contract';

export const FILE_HEADERS = { 'x-content-type-options': 'nosniff' };

/** A cached page cannot have a nonce, so scripts come only from files of this origin, and none is inline. */
export function pageHeaders({ emailjs, url, adminUrl }: PublicSite): Record<string, string> {
  // The admin's origin frames drafts on the public one, tells it of a login, and sends searches there.
  const own = adminUrl ? `'self' ${url}` : "'self'";
  const policy = [
    "default-src 'self'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "media-src 'self' blob:",
    `connect-src ${own}${emailjs ? ` ${emailjs.origin}` : ''}`,
    "object-src 'none'",
    "base-uri 'none'",
    `form-action ${own}`,
    ...(adminUrl ? [`frame-src ${own}`] : []),
    "frame-ancestors 'none'",
  ];
  return {
    ...FILE_HEADERS,
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': policy.join('; '),
    // Within the site the whole address is sent: without scripts, it is how an enquiry learns its campaign.
    'referrer-policy': 'strict-origin-when-cross-origin',
    'x-frame-options': 'DENY',
    'cross-origin-opener-policy': 'same-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    ...(url.startsWith('https:') && { 'strict-transport-security': 'max-age=31536000' }),
  };
}
