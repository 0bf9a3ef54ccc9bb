/** The admin, its logins and its editing pages. */
export const STAFF_PATH = /^\/(admin|(blog|bulletin|trending)\/(new|edit|login))([/?]|$)/i;

/**
 * With ADMIN_URL, public pages cannot see the login. This cookie tells them to draw links to the admin. It is no
 * secret and opens nothing.
 */
export const STAFF_HINT = 'parkota_staff';
/** Sets the hint on the origin that is asked, or with `?on=0` clears it. */
export const STAFF_HINT_PATH = '/_parkota/staff';

export const hasStaffHint = (cookies = ''): boolean => cookies.includes(`${STAFF_HINT}=1`);

/** It lasts as long as a login. */
export const staffHintCookie = (isOn: boolean): string =>
  `${STAFF_HINT}=1; Path=/; SameSite=Lax; Max-Age=${isOn ? 12 * 3600 : 0}`;

/** The section that has the admin, and the only one whose code runs on the admin's own origin. */
export const ADMIN_SECTION = 'content';
