// Compares the operations that a release offered with today's.
import { readOperations, type Fields } from './surface';

/** Between a shell and the API. OpenAPI may leave them out, but they must answer. */
const INTERNAL = [
  'GET /api/previews/{}',
  'GET /api/releases/{}/{}/archive',
  'POST /api/releases/{}',
  'PUT /api/releases/{}/live',
];

const isValue = (kind: string) => kind.startsWith('=');
const allows = (kinds: string[], kind: string) =>
  kinds.includes(kind) ||
  (kind !== 'absent' && kinds.includes('any')) ||
  (isValue(kind) && kinds.includes('string'));

function requestBreaks(then: Fields, now: Fields) {
  const refused = Object.entries(then).flatMap(([path, kinds]) => {
    if (!now[path]) return `no longer takes ${path}`;
    return kinds.filter((kind) => !allows(now[path], kind)).map((kind) => `refuses ${path} as ${kind}`);
  });
  const isNeeded = (path) => !then[path] && !now[path].includes('absent') && now[path].length > 0;
  const needed = Object.keys(now).filter((path) => {
    const parent = path.replace(/\[\]$|\.[^.[]+$/, '');
    return isNeeded(path) && (parent === 'query' || then[parent]);
  });
  return [...refused, ...needed.map((path) => `now needs ${path}`)];
}

/** A closed set may grow. */
function answerBreaks(then: Fields, now: Fields) {
  return Object.entries(then).flatMap(([path, kinds]) => {
    if (!now[path]) return `no longer gives ${path}`;
    const mayGrow = kinds.some(isValue);
    const isNew = (kind) => !allows(kinds, kind) && !(mayGrow && (isValue(kind) || kind === 'string'));
    return now[path].filter(isNew).map((kind) => `may give ${path} as ${kind}`);
  });
}

/** A sentence for each way in which a program written for those operations would now fail. */
export async function findBreaks(siteUrl: string, operations) {
  const today = await readOperations(siteUrl);
  const breaks = [];
  for (const [name, then] of Object.entries<(typeof today)[string]>(operations)) {
    const now = today[name];
    if (now) {
      const shutOut = then.roles.filter((role) => ![role, 'public'].some((one) => now.roles.includes(one)));
      const found = [...requestBreaks(then.takes, now.takes), ...answerBreaks(then.gives, now.gives)];
      breaks.push(
        ...[...found, ...shutOut.map((role) => `shuts out ${role}`)].map((one) => `${name} ${one}`),
      );
    } else {
      const [method, path] = name.replaceAll('{}', 'none').split(' ');
      const probe = INTERNAL.includes(name) && (await fetch(siteUrl + path, { method }));
      if (!probe || (await probe.text()).includes('no such route')) breaks.push(`${name} is gone`);
    }
  }
  return breaks;
}
