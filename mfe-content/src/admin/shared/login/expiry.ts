// Why the API refused a login. It is in localStorage because one tab finds out, and every tab asks for the password.
import { payloadOf, storeToken } from '../../../session/session';

const KEY = 'parkota-login-ended';

export function expireLogin(token: string): void {
  const { exp = 0 } = payloadOf(token);
  try {
    localStorage.setItem(KEY, exp * 1000 > Date.now() ? 'early' : 'in-time');
  } finally {
    storeToken(null);
  }
}

export function forgetExpiry(): void {
  localStorage.removeItem(KEY);
}

/** A sentence for the login form. There is none after Logout, or for someone who was never logged in. */
export function whyLoginEnded(): string | undefined {
  try {
    const how = localStorage.getItem(KEY);
    if (!how) return undefined;
    return how === 'early'
      ? 'Your login has ended early, as it does when your password, your role or the site’s security settings change.'
      : 'Your login has expired: it lasts 12 hours.';
  } catch {
    return undefined;
  }
}
