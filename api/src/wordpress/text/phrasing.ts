// HTML lets marks overlap, nest twice and begin with a space, and Markdown does not. So a paragraph is first read as a
// flat row of runs, and its marks are then nested afresh.
import type { PhrasingContent } from 'mdast';
import { parser } from '../../content/publishing/markdown/markdown-task';

export interface Style {
  link?: string;
  strong?: true;
  emphasis?: true;
  delete?: true;
}

export interface Run {
  node: Extract<PhrasingContent, { type: 'text' | 'inlineCode' | 'image' | 'break' }>;
  style: Style;
}

/** From the outermost to the innermost. */
const MARKS = ['link', 'strong', 'emphasis', 'delete'] as const;

const SPACE = ' ';
const isSpace = ({ node }: Run): boolean => node.type === 'text' && node.value === SPACE;
const isGap = (run: Run): boolean => isSpace(run) || run.node.type === 'break';

/** Spaces at either end are runs of their own. So are emoji, beside which a mark may not be read as one. */
export function runsOf(text: string, style: Style, isCode: boolean): Run[] {
  return text
    .replace(/\s+/g, SPACE)
    .split(isCode ? /(^ | $)/ : /(^ | $| ?(?:(?![\0-\uffff])[\p{S}\p{P}] ?)+)/u)
    .flatMap((part) => part.split(/(^ | $)/))
    .filter(Boolean)
    .map((value) => ({
      node: { type: isCode && value !== SPACE ? 'inlineCode' : 'text', value },
      style: !isCode && /^(?![\0-\uffff])[\p{S}\p{P}]/u.test(value) ? { link: style.link } : style,
    }));
}

/** One space or break between two runs, and none at the ends. A space has the marks that both its neighbours have. */
function closeGaps(runs: Run[]): Run[] {
  const kept: Run[] = [];
  let gap: Run | undefined;
  for (const run of runs) {
    if (isGap(run)) {
      if (!gap || !isSpace(run)) gap = run;
      continue;
    }
    const last = kept.at(-1);
    if (gap && last) {
      const shared = isSpace(gap) ? MARKS.filter((mark) => last.style[mark] === run.style[mark]) : [];
      kept.push({ node: gap.node, style: Object.fromEntries(shared.map((mark) => [mark, run.style[mark]])) });
    }
    kept.push(run);
    gap = undefined;
  }
  return kept;
}

function joinTexts(runs: Run[]): PhrasingContent[] {
  const nodes: Run['node'][] = [];
  for (const { node } of runs) {
    const last = nodes.at(-1);
    if (last?.type === node.type && 'value' in last && 'value' in node) last.value += node.value;
    else nodes.push({ ...node });
  }
  return nodes;
}

/** The renderer would link a bare address too, but with the backslashes that protect its underscores. */
function linkAddresses(
  node: PhrasingContent,
  linkOf: (href: string) => string | undefined,
): PhrasingContent[] {
  if (node.type !== 'text') return [node];
  const nodes: PhrasingContent[] = [];
  let at = 0;
  for (const { index, lastIndex, raw, url: bare } of parser.linkify.match(node.value) ?? []) {
    const url = linkOf(bare);
    if (!url) continue;
    nodes.push(
      { type: 'text', value: node.value.slice(at, index) },
      { type: 'link', url, children: [{ type: 'text', value: raw }] },
    );
    at = lastIndex;
  }
  nodes.push({ type: 'text', value: node.value.slice(at) });
  return nodes.filter((one) => one.type !== 'text' || one.value);
}

export function phrasingOf(runs: Run[], linkOf: (href: string) => string | undefined): PhrasingContent[] {
  function nest(some: Run[], depth: number): PhrasingContent[] {
    const mark = MARKS[depth];
    if (!mark)
      return some[0]?.style.link
        ? joinTexts(some)
        : joinTexts(some).flatMap((node) => linkAddresses(node, linkOf));
    const groups: Run[][] = [];
    for (const run of some) {
      const group = groups.at(-1);
      if (group && group[0]?.style[mark] === run.style[mark]) group.push(run);
      else groups.push([run]);
    }
    return groups.flatMap((group): PhrasingContent[] => {
      const style = group[0]?.style ?? {};
      const children = nest(group, depth + 1);
      if (!style[mark]) return children;
      return [mark === 'link' ? { type: mark, url: style.link ?? '', children } : { type: mark, children }];
    });
  }
  return nest(closeGaps(runs), 0);
}

/** What a reader would read. */
export function wordsIn(nodes: PhrasingContent[]): string {
  return nodes
    .map((node) => ('value' in node ? node.value : 'children' in node ? wordsIn(node.children) : ' '))
    .join('');
}
