// Reads what a built checkout offers to other programs, so that a release's can be compared with today's.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { run } from '../support/site';

/** By a field's path, what it may be: JSON types, `=value` for each of a closed set, and `absent`. */
export type Fields = Record<string, string[]>;

function alternativesOf(schema, document) {
  if (schema.$ref)
    return alternativesOf(document.components.schemas[schema.$ref.split('/').at(-1)], document);
  const several = schema.anyOf ?? schema.oneOf;
  return several ? several.flatMap((one) => alternativesOf(one, document)) : [schema];
}

function addFields(fields: Fields, path: string, schema, isRequired: boolean, document) {
  const kinds = new Set([...(fields[path] ?? []), ...(isRequired ? [] : ['absent'])]);
  for (const one of alternativesOf(schema, document)) {
    const values = one.enum ?? ('const' in one ? [one.const] : undefined);
    for (const kind of values?.map((value) => `=${value}`) ?? [one.type ?? 'any'].flat()) kinds.add(kind);
    if (path.split('.').length > 8) continue;
    if (one.items) addFields(fields, `${path}[]`, one.items, true, document);
    for (const [name, inner] of Object.entries(one.properties ?? {})) {
      addFields(fields, `${path}.${name}`, inner, one.required?.includes(name) ?? false, document);
    }
  }
  fields[path] = [...kinds];
}

function readOperation(operation, document) {
  const [takes, gives]: Fields[] = [{}, {}];
  for (const { in: place, name, schema, required } of operation.parameters ?? []) {
    if (place !== 'path') addFields(takes, `${place}.${name}`, schema, required, document);
  }
  const content = operation.requestBody?.content ?? {};
  const body = (content['application/json'] ?? content['multipart/form-data'])?.schema;
  if (body) addFields(takes, 'body', body, true, document);
  // A form without a schema lists its fields in its description.
  for (const [, names] of (operation.description ?? '').matchAll(/(?:Fields|Files): ([\w, ]+)/g)) {
    for (const name of names.split(', ')) takes[`body.${name}`] ??= [];
  }
  for (const [status, response] of Object.entries(operation.responses)) {
    const schema = Object(response).content?.['application/json']?.schema;
    if (schema && status !== 'default') addFields(gives, status, schema, true, document);
  }
  return { roles: operation['x-roles'] ?? ['public'], takes, gives };
}

export async function readOperations(siteUrl: string) {
  const document = await (await fetch(`${siteUrl}/api/openapi.json`)).json();
  return Object.fromEntries(
    Object.entries(document.paths).flatMap(([path, methods]) =>
      Object.entries(Object(methods)).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/\{.*?\}/g, '{}')}`,
        readOperation(operation, document),
      ]),
    ),
  );
}

/** Each command with its arguments, and with each of its flags: `parkota deploy --dry-run`. */
async function readCommands(checkout: string, words: string[] = []): Promise<string[]> {
  const main = join(checkout, 'dist/server/main.js');
  const { stdout } = await run(process.execPath, [main, ...words, '--help']).exited;
  const [own, others = ''] = stdout.split('\nCommands:');
  const name = ['parkota', ...words].join(' ');
  const required = own.split('\n')[0].match(/<.*?>/g)?.length ?? 0;
  const found = [
    `${name}, with ${required} required arguments`,
    ...[...own.matchAll(/^ {2}(?:-\w, )?(--[\w-]+)/gm)].map(([, flag]) => `${name} ${flag}`),
  ];
  for (const [, next] of others.matchAll(/^ {2}(?!help)([\w-]+)/gm)) {
    found.push(...(await readCommands(checkout, [...words, next])));
  }
  return found;
}

async function readSource(checkout: string, folder: string) {
  const names = await readdir(join(checkout, folder), { recursive: true });
  const files = names.filter((name) => /(?<!\.test)\.tsx?$/.test(name));
  return (await Promise.all(files.map((name) => readFile(join(checkout, folder, name), 'utf8')))).join('\n');
}

async function readExports(checkout: string, file: string) {
  const source = await readFile(join(checkout, file), 'utf8');
  return [...source.matchAll(/^export (?:type )?\{([^}]*)\}|^export (?:function|interface) (\w+)/gm)].flatMap(
    ([, list, declared]) => declared ?? list.match(/\w+(?=\s*(,|$))/g),
  );
}

const unique = (source: string, pattern: RegExp) => [...new Set(source.match(pattern))].toSorted();

export async function readNames(checkout: string): Promise<Record<string, string[]>> {
  return {
    commands: await readCommands(checkout),
    settings: unique(await readSource(checkout, 'shell/cli/src/settings'), /(?<=^ {2})[A-Z][A-Z\d_]+(?=:)/gm),
    kit: await readExports(checkout, 'shell/kit/src/index.ts'),
    contract: [
      ...(await readExports(checkout, 'shell/contract/src/index.ts')),
      ...(await readExports(checkout, 'shell/contract/src/host.ts')),
    ],
    cssVariables: unique(await readSource(checkout, 'shell/app/src/server'), /--[a-z-]+(?=:)/g),
  };
}
