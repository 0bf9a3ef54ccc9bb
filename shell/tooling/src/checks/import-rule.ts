import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { sectionNameOf } from '../section-name';
import { ROOT, sectionFolders } from '../workspace';

const CONTRACTS = ['shell/contract', 'api/contract'];
const PAGES = ['shell/kit', ...CONTRACTS];

/** Who may import what. A section is any `mfe-*`, and nothing may import one. */
const MAY_IMPORT: Record<string, string[]> = {
  'shell/contract': [],
  'api/contract': ['shell/contract'],
  'shell/kit': CONTRACTS,
  'shell/server': CONTRACTS,
  api: CONTRACTS,
  'shell/tooling': CONTRACTS,
  'shell/app': PAGES,
  'shell/cli': ['shell/server', 'shell/tooling', 'api', ...CONTRACTS],
  tests: [],
};

const FOLDERS: Record<string, string> = {
  'api-contract': 'api/contract',
  'shell-server': 'shell/server',
  api: 'api',
};
const IMPORT =
  /^(?:import|export)( type)? (?:[^'";=]*?from )?['"]([^'"]+)['"]|\bimport\(\s*['"]([^'"]+)['"]/gm;

/** The schemas bring zod with them. */
const SCHEMAS = /^@parkota\/(api-contract(?!\/(client|rules\/))|contract\/release)/;

function packageOf(path: string): string {
  return /^(shell\/[^/]+|api\/contract|[^/]+)/.exec(path)?.[0] ?? path;
}

function packageImported(file: string, request: string): string | undefined {
  if (request.startsWith('.')) return packageOf(relative(ROOT, resolve(ROOT, dirname(file), request)));
  const name = /^@parkota\/([^/]+)/.exec(request)?.[1];
  return name && (FOLDERS[name] ?? (name.startsWith('mfe-') ? name : `shell/${name}`));
}

/** The rooms of `api/src`. Each imports only those before it; the files at the top gather them all. */
const ROOMS = [
  'platform',
  'people',
  'content',
  'leads',
  'admissions',
  'messages',
  'desk',
  'senders',
  'spreadsheets',
  'fee-reports',
  'wordpress',
  'privacy',
  'results',
  'releases',
  'migrations',
  'backup',
  'operator',
];

function roomFaults(file: string, request: string): string[] {
  const own = /^api\/src\/([^/]+)\//.exec(file)?.[1];
  if (!own || own === 'testing' || file.endsWith('.test.ts') || !request.startsWith('.')) return [];
  if (!ROOMS.includes(own)) return [`${file} is in no room of the API; they are ${ROOMS.join(', ')}.`];
  const earlier = ROOMS.slice(0, ROOMS.indexOf(own));
  const other = join(dirname(file), request).split('/')[2] ?? '';
  if (other === own || earlier.includes(other)) return [];
  return [
    `${file} imports ${request}; ${own} may import ${earlier.join(', ') || 'no other room'}. A later room can react to an event.`,
  ];
}

const ADMIN_GROUP = /^mfe-content\/src\/admin\/([^/]+)\//;

/** The admin's folders match its menu, and each group of it imports only `shared`. */
function adminFaults(file: string, request: string): string[] {
  const own = ADMIN_GROUP.exec(file)?.[1];
  const other = request.startsWith('.') ? ADMIN_GROUP.exec(join(dirname(file), request))?.[1] : undefined;
  return own && other && other !== own && other !== 'shared'
    ? [
        `${file} imports ${request}; in the admin, ${own} may not import ${other}. Move what both need to shared.`,
      ]
    : [];
}

/** What the API's tests and the journeys share, such as stand-ins for outside services. It imports none of the API. */
const SHARED_BY_TESTS = /^api\/src\/testing\/(once-per-run|push-service|receivers|senders)$/;
const MIGRATION = /^api\/src\/migrations\/\d+-[^/.]+\.ts$/;

/** What a file, named from the workspace's root, imports and may not. */
export function importFaults(file: string, source: string): string[] {
  const own = packageOf(file);
  const allowed = MAY_IMPORT[own] ?? PAGES;
  const runsInBrowser = (allowed === PAGES || own === 'shell/kit') && !/\.(test|server)\.tsx?$/.test(file);

  return [...source.matchAll(IMPORT)].flatMap(([, isType, named, lazy]) => {
    const request = named ?? lazy ?? '';
    if (MIGRATION.test(file)) {
      return `${file} imports ${request}; a migration imports nothing, so that it never changes. Copy the values in.`;
    }
    if (own === 'tests' && SHARED_BY_TESTS.test(join(dirname(file), request))) return [];
    const other = packageImported(file, request);
    if (!other || other === own) return [...roomFaults(file, request), ...adminFaults(file, request)];
    if (!allowed.includes(other)) {
      return `${file} imports ${request}; ${own} may import ${allowed.join(', ') || 'no other workspace code'}.`;
    }
    if (request.startsWith('.')) return `${file} reaches into ${other}; import it by its package's name.`;
    const bringsZod = runsInBrowser && !isType && SCHEMAS.test(request);
    return bringsZod
      ? `${file} imports ${request}, which brings zod to the browser; use \`import type\`.`
      : [];
  });
}

function sourcesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  // A fixture is a section, and follows a section's rule by being built as one.
  return names.filter((name) => /\.tsx?$/.test(name) && !/node_modules|^fixtures\//.test(name));
}

/** A package that is only found in a folder above would be missing in a repository of the section's own. */
export function undeclaredImports(file: string, source: string, declared: string[]): string[] {
  if (/\.test\.tsx?$/.test(file)) return [];
  return [...source.matchAll(IMPORT)].flatMap(([, , named, lazy]) => {
    const name = /^(@[\w.-]+\/)?\w[\w.-]*(?=\/|$)/.exec(named ?? lazy ?? '')?.[0];
    return name && !declared.includes(name)
      ? `${file} imports ${name}, which its package.json does not declare.`
      : [];
  });
}

export function sectionImportFaults(folder: string): string[] {
  const manifest = join(folder, 'package.json');
  const own: Record<string, object> | false =
    existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8'));
  const declared = own && Object.keys({ ...own.dependencies, ...own.devDependencies });
  return sourcesIn(join(folder, 'src')).flatMap((name) => {
    const file = `mfe-${sectionNameOf(folder)}/src/${name}`;
    const source = readFileSync(join(folder, 'src', name), 'utf8');
    return [...importFaults(file, source), ...(declared ? undeclaredImports(file, source, declared) : [])];
  });
}

export function checkImports(): string[] {
  const folders = Object.keys(MAY_IMPORT).map((name) => (name === 'tests' ? name : `${name}/src`));
  const files = folders.flatMap((folder) => sourcesIn(join(ROOT, folder)).map((name) => `${folder}/${name}`));
  return [
    ...files.flatMap((file) => importFaults(file, readFileSync(join(ROOT, file), 'utf8'))),
    ...sectionFolders().flatMap(sectionImportFaults),
  ];
}
