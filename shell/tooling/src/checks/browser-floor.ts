import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, relative } from 'node:path';

/** The oldest browsers in which every script must run. Android's WebView has Chrome's numbers. */
export const BROWSER_FLOOR = 'ios_saf 15.4, chrome 95, firefox 115';

type Rule = [pattern: RegExp, advice: string];

/** `es-check` knows the language, but not what is inside a regular expression, nor the browser's own objects. */
const SCRIPT_RULES: Rule[] = [
  [/\(\?<[=!]/, 'a lookbehind needs iOS 16.4: capture what comes before'],
  [/\(\?-?[ims]+:/, "a group's own flags need Chrome 125"],
  [/\bIntl\.Segmenter\(/, 'it needs Firefox 125: use cutText()'],
  [/\bIntl\.(DurationFormat|supportedValuesOf)\(/, 'too new: call it with ?.()'],
  [/\bAbortSignal\.(timeout|any)\(|\.throwIfAborted\(/, 'too new: use an AbortController'],
  [/\bURL\.(canParse|parse)\(/, 'too new: use new URL() and catch'],
  [/\bstructuredClone\(/, 'it needs Chrome 98: copy what changes by spreading'],
  [/\bResponse\.json\(/, 'it needs iOS 17: use new Response()'],
  [/\brequestIdleCallback\(/, 'iOS has none: use a timer'],
  // Not where words follow: React names one in a message.
  [
    /\.(requestSubmit|checkVisibility|showPicker|(show|hide|toggle)Popover)\((?!\) \w)/,
    'too new: call it with ?.()',
  ],
  [/\.(isSubsetOf|isSupersetOf|isDisjointFrom|symmetricDifference)\(/, 'it needs Chrome 122: use has()'],
];

/** Styles are strings in the scripts. What only adds polish, such as `text-wrap`, needs no rule. */
const STYLE_RULES: Rule[] = [
  [/[{;"`]\s*(translate|rotate|scale): ?(none|-?[\d.]+(px|%|deg| ))/, 'it needs Chrome 104: use transform'],
  [
    /(?<!vh[^;]*;\s*)(?<=[{;"`]\s*)[a-z-]+:[^;{}"]*\d[dsl]vh/,
    'it needs Chrome 108: put a line with vh before it',
  ],
  [
    /(?<=[{};"`])[^{};"`()]+,[^{};"`()]*(:not\()?:has\(|:has\(([^()]|\([^()]*\))*\)[^{};"`()]*,[^{};"`]*\{/,
    'without :has() the whole rule is dropped: give that selector its own',
  ],
  [/::backdrop ?\{[^}]*var\([\w-]+\)/, 'a backdrop inherits nothing before Chrome 122: give a fallback'],
  [/dialog:modal/, 'it needs Chrome 105: use dialog[open]'],
  [/\b(color-mix|oklch|light-dark)\(|@(container|layer) [\w(]|:\s?subgrid/, 'it needs Chrome 99 or later'],
  [/@media ?\((width|height) ?[<>]/, 'it needs iOS 16.4: use min-width'],
];

interface EsCheck {
  runChecks: (configs: object[]) => { errors: { err: Error; file: string }[] };
}

function languageFaults(files: string[]): [file: string, fault: string][] {
  const { runChecks }: EsCheck = createRequire(import.meta.url)('es-check');
  const config = { files, checkBrowser: true, browserslistQuery: BROWSER_FLOOR, checkFeatures: true };
  return runChecks([{ ...config, ecmaVersion: 'checkBrowser' }]).errors.map(({ file, err }) => [
    file,
    err.message,
  ]);
}

function patternFaults(file: string): [file: string, fault: string][] {
  const script = readFileSync(file, 'utf8');
  return [...SCRIPT_RULES, ...STYLE_RULES].flatMap(([pattern, advice]) => {
    const found = pattern.exec(script);
    return found ? [[file, `${script.slice(found.index, found.index + 60)} (${advice})`]] : [];
  });
}

/** What the scripts in these folders, with the libraries that are bundled in them, use that the floor lacks. */
export function checkBrowserFloor(folders: string[]): string[] {
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(folder, name)),
  );
  return [...languageFaults(files), ...files.flatMap(patternFaults)].map(
    ([file, fault]) => `${relative('.', file)}: ${fault}`,
  );
}
