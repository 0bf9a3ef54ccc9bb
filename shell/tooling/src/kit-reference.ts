// Writes docs/team/kit.md from the kit's exports, their types and comments, and shell/kit/src/examples.tsx.
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
// The tooling has a TypeScript 5 of its own: version 7 has no API to read types with.
import ts from 'typescript';
import { ROOT } from './workspace';

const KIT = join(ROOT, 'shell/kit/src');
const REFERENCE = join(ROOT, 'docs/team/kit.md');
const GROUPS: Record<string, string> = {
  layout: 'Layout',
  parts: 'Parts',
  pictures: 'Pictures',
  content: "The owner's content",
  form: 'Forms',
  '': 'The site, text and styles',
};

const INTRODUCTION = `# The kit

All that \`@parkota/kit\` exports. [The section contract](sections.md#the-kit) says what is promised of it. This page is
made from the kit's source by \`npm run kit-reference\`, and the compiler checks its [examples](#examples).`;

interface Example {
  title: string;
  code: string;
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
const cell = (text: string): string => oneLine(text).replaceAll('|', String.raw`\|`);
const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^a-z ]/g, '')
    .replaceAll(' ', '-');
const isKits = (node: ts.Node): boolean => node.getSourceFile().fileName.startsWith(KIT);

function readExamples(): Example[] {
  const parts = readFileSync(join(KIT, 'examples.tsx'), 'utf8')
    .split(/^\/\*\* (.*) \*\/\n/m)
    .slice(1);
  return parts.flatMap((title, at) => (at % 2 ? [] : { title, code: (parts[at + 1] ?? '').trim() }));
}

/** Those that the kit declares. The rest are an element's own. */
function propsOf(checker: ts.TypeChecker, type: ts.Type): string[] {
  const all = checker.getPropertiesOfType(type);
  const rows = all.flatMap((property) => {
    const declaration = property.declarations?.find(isKits);
    if (!declaration || !ts.isPropertySignature(declaration)) return [];
    const name = property.name + (declaration.questionToken ? '?' : '');
    const resolved = checker.getNonNullableType(checker.getTypeOfSymbol(property));
    const choices = resolved.isUnion() ? resolved.types : undefined;
    const written = choices?.every((one) => one.isStringLiteral())
      ? choices
          .map((one) => `'${one.value}'`)
          .toSorted()
          .join(' | ')
      : (declaration.type?.getText() ?? '');
    const comment = ts.displayPartsToString(property.getDocumentationComment(checker));
    return `| \`${name}\` | \`${cell(written)}\` | ${cell(comment)} |`;
  });
  const table = rows.length > 0 ? [['| Name | Type | |', '|---|---|---|', ...rows].join('\n')] : [];
  return all.some(({ name }) => name === 'onClick')
    ? [...table, "It takes its element's attributes."]
    : table;
}

function shapeOf(checker: ts.TypeChecker, symbol: ts.Symbol, declaration: ts.Declaration): string[] {
  if (ts.isInterfaceDeclaration(declaration))
    return propsOf(checker, checker.getDeclaredTypeOfSymbol(symbol));
  const call = checker.getTypeOfSymbol(symbol).getCallSignatures().at(-1);
  if (call && /^[A-Z]/.test(symbol.name)) {
    const [props] = call.parameters;
    return props ? propsOf(checker, checker.getTypeOfSymbol(props)) : [];
  }
  if (call && ts.isFunctionDeclaration(declaration)) {
    const parameters = declaration.parameters.map((one) => oneLine(one.getText())).join(', ');
    const result = call.getReturnType();
    const isOwnShape = result.symbol?.declarations?.every(isKits) && !result.symbol.name.startsWith('Field');
    return [
      `\`${symbol.name}(${parameters}): ${declaration.type?.getText()}\``,
      ...(isOwnShape ? propsOf(checker, result) : []),
    ];
  }
  const type = checker.getTypeAtLocation(declaration);
  if (type.isUnion())
    return [
      `One of ${type.types
        .map((one) => `\`${checker.typeToString(one)}\``)
        .toSorted()
        .join(', ')}.`,
    ];
  return [];
}

function kitReference(): string {
  const { options } = ts.convertCompilerOptionsFromJson(
    JSON.parse(readFileSync(join(ROOT, 'tsconfig.base.json'), 'utf8')).compilerOptions,
    ROOT,
  );
  const program = ts.createProgram([join(KIT, 'index.ts')], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const index = program.getSourceFile(join(KIT, 'index.ts'));
  const module = index && checker.getSymbolAtLocation(index);
  const examples = readExamples();

  const entries = (module ? checker.getExportsOfModule(module) : []).flatMap((alias) => {
    const symbol = checker.getAliasedSymbol(alias);
    const [declaration] = symbol.declarations ?? [];
    if (!declaration) return [];
    const folder = basename(join(declaration.getSourceFile().fileName, '..'));
    const example = examples.find(({ code }) => new RegExp(`(?<![\\w/-])${alias.name}(?![\\w-])`).test(code));
    const words = [
      oneLine(ts.displayPartsToString(symbol.getDocumentationComment(checker))),
      example ? `[Example](#${anchorOf(example.title)}).` : '',
    ];
    const text = [`### ${alias.name}`, words.join(' ').trim(), ...shapeOf(checker, symbol, declaration)];
    return { group: folder in GROUPS ? folder : '', text: text.filter(Boolean).join('\n\n') };
  });

  return `${[
    INTRODUCTION,
    ...Object.entries(GROUPS).flatMap(([folder, title]) => [
      `## ${title}`,
      ...entries.filter(({ group }) => group === folder).map(({ text }) => text),
    ]),
    '## Examples',
    ...examples.map(({ title, code }) => `### ${title}\n\n\`\`\`tsx\n${code}\n\`\`\``),
  ].join('\n\n')}\n`;
}

export const writeKitReference = (): void => writeFileSync(REFERENCE, kitReference());

export const isKitReferenceCurrent = (): boolean => readFileSync(REFERENCE, 'utf8') === kitReference();
