// Plain HTML that owes nothing to a section, a script or the renderer, since any of them may be what has failed.
import type { StoredRelease } from '@parkota/api-contract';
import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';

export const RESCUE_PATH = '/_parkota/rescue';

const STYLE = `
  * { box-sizing: border-box; }
  body { margin: 0; background: #faf6f0; color: #151a33; font: 17px/1.5 system-ui, sans-serif; }
  main { max-width: 560px; margin: auto; padding: 40px 20px; overflow-wrap: anywhere; }
  h1 { margin: 0; font-size: 32px; line-height: 1.2; }
  h2 { margin: 0; font-size: 21px; }
  form, section { display: grid; gap: 14px; }
  main > form, section { margin-top: 20px; padding: 20px; border: 1px solid #e2d8c8; border-radius: 12px; background: #fff; }
  section p { margin: 0; }
  label { display: block; margin-bottom: 4px; font-weight: 600; }
  small { display: block; color: #565b73; font-size: 14px; }
  input, button { width: 100%; min-height: 48px; padding: 0 14px; border-radius: 8px; font: inherit; }
  input { border: 1px solid #767b91; }
  button { border: 0; background: #151a33; color: #fff; font-weight: 600; cursor: pointer; }
  a { color: inherit; }
  [role] { padding: 12px 16px; border-radius: 8px; white-space: pre-line; }
  [role=alert] { background: #fdebe8; color: #a1231a; }
  [role=status] { background: #dff3ec; color: #0b5c4d; }
`.replace(/\s+/g, ' ');

export interface Note {
  role: 'alert' | 'status';
  text: string;
}

function page(lede: string, note: Note | undefined, body: string): string {
  return `<!doctype html><html lang="en-IN"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width,initial-scale=1"><title>Rescue</title>
    <link rel="icon" href="data:,"><style>${STYLE}</style></head>
    <body><main><h1>Rescue</h1><p>${lede}</p>
    ${note ? `<p role="${note.role}">${escapeMarkup(note.text)}</p>` : ''}${body}</main></body></html>`;
}

export function loginPage({ username = '', password = '' }, note?: Note): string {
  return page(
    'When the admin does not work, the owner can log in here and put any part of the site back to its previous release.',
    note,
    `<form method="post" action="${RESCUE_PATH}">
      <div><label for="username">Username</label>
      <input id="username" name="username" value="${escapeMarkup(username)}" autocomplete="username" autocapitalize="none" required></div>
      <div><label for="password">Password</label>
      <input id="password" name="password" value="${escapeMarkup(password)}" type="password" autocomplete="current-password" required></div>
      <div><label for="code">Code</label>
      <input id="code" name="code" autocomplete="one-time-code" autocapitalize="none" aria-describedby="hint">
      <small id="hint">Only with two-step login: six digits, or a recovery code.</small></div>
      <button>Log in</button>
    </form>`,
  );
}

function button(token: string, action: string, { section, version }: StoredRelease, label: string): string {
  const fields = Object.entries({ token, action, section, version }).map(
    ([name, value]) => `<input type="hidden" name="${name}" value="${escapeMarkup(value)}">`,
  );
  return `<form method="post" action="${RESCUE_PATH}">${fields.join('')}<button>${label}</button></form>`;
}

function card(token: string, live: StoredRelease, releases: StoredRelease[]): string {
  const { section, version, failures } = live;
  const previous = releases.find((release) => release.section === section && release.rollbackTarget);
  const bundled = releases.find((release) => release.section === section && release.heldBack);
  const [failure] = failures;
  return `<section aria-label="${section}"><h2>${section}</h2>
    <p>Live: <code>${version}</code>${section === 'content' ? '<small>The admin is part of this section.</small>' : ''}
    ${failure ? `<small>Last failure, at ${escapeMarkup(`${failure.address}: ${failure.message}`)}</small>` : ''}</p>
    ${previous ? button(token, 'rollback', previous, previous.live ? `End the trial of ${section}` : `Roll back ${section}`) : '<p>It has no earlier release that it can go back to.</p>'}
    ${bundled ? button(token, 'promote', bundled, `Use the ${section} that came with Parkota`) : ''}</section>`;
}

/** The login travels in the forms, so nothing of it stays in the browser. */
export function sectionsPage(token: string, releases: StoredRelease[], note?: Note): string {
  const cards = releases.filter(({ live }) => live).map((live) => card(token, live, releases));
  return page(
    'A rollback touches one section, and loses no words or leads.',
    note,
    `${cards.join('')}<p><a href="/admin">Open the admin</a></p>`,
  );
}
