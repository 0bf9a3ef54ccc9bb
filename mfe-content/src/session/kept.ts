// What the admin keeps in the browser, such as unsaved words, is one person's. It outlives an expired login, but
// nobody else who logs in here is shown it.
import { payloadOf, readToken, storeToken } from './session';

const PREFIX = 'parkota-kept';

/** A screen can stay open after its login has expired, and what it keeps then is still that person's. */
let person = '';

/** The key in `localStorage` or `sessionStorage` under which the person who is logged in keeps `name`. */
export function keptKey(name: string): string {
  const token = readToken();
  if (token) person = payloadOf(token).sub ?? '';
  return `${PREFIX}:${person}:${name}`;
}

export function forgetKept(name: string): void {
  for (const storage of [localStorage, sessionStorage]) storage.removeItem(keptKey(name));
}

/** Also takes this person's unsaved words out of the browser, which may be a shared one. */
export function logOut(): void {
  const own = keptKey('');
  for (const storage of [localStorage, sessionStorage]) {
    for (const key of Object.keys(storage)) if (key.startsWith(own)) storage.removeItem(key);
  }
  person = '';
  storeToken(null);
}
