// A page's text holds neither pictures nor tables, so an old page becomes a run of blocks.

export type PageBlock =
  | { type: 'text'; text: string }
  | { type: 'picture'; picture: { src: string; alt: string } };

/** Well inside a page's own limits. */
const MOST = { pictures: 80, letters: 50_000, alt: 300 };

const FENCE = /^\s*(`{3,})/;
const TABLE = /^\|.*\n\|( --- \|)+(\n|$)/;
const PICTURE = /!\[((?:\\.|[^\\[\]])*)\]\(([^()\s]+)\)/g;
/** What is left of a link, and of a line, that held only a picture. */
const EMPTY_LINK = /(?<!\\)\[\s*\]\([^()\s]*\)/g;
const EMPTY_LINE = /^ *(#+|-|\d+\.|\*{2,4}) *$/gm;

/** Paragraphs, and whole blocks of code. */
function partsOf(markdown: string): string[] {
  const parts: string[][] = [[]];
  let fence: string | undefined;
  for (const line of markdown.split('\n')) {
    if (!fence && !line.trim()) parts.push([]);
    else parts.at(-1)?.push(line);
    if (!fence) fence = FENCE.exec(line)?.[1];
    else if (line.trim() === fence) fence = undefined;
  }
  return parts.map((lines) => lines.join('\n')).filter(Boolean);
}

/** A row to a line, which reads well on a phone. */
function listOf(table: string): string {
  const [head = '', , ...rows] = table.split('\n');
  const cellsOf = (row: string): string[] => row.split(/(?<!\\)\|/).flatMap((cell) => cell.trim() || []);
  return [head, ...rows].map((row) => `- ${cellsOf(row).join(' · ')}`).join('\n');
}

/** `stored` are the addresses of the pictures that this site has. Any other is left as a link. */
export function blocksOf(markdown: string, stored: Set<string>): PageBlock[] {
  const blocks: PageBlock[] = [];
  let room = MOST.pictures;

  function addText(text: string): void {
    const last = blocks.at(-1);
    if (!text.trim()) return;
    if (last?.type === 'text' && last.text.length + text.length < MOST.letters) last.text += `\n\n${text}`;
    else blocks.push({ type: 'text', text });
  }

  for (const part of partsOf(markdown)) {
    if (FENCE.test(part)) {
      addText(part);
      continue;
    }
    const pictures: PageBlock[] = [];
    const text = (TABLE.test(part) ? listOf(part) : part).replace(
      PICTURE,
      (_, alt: string, src: string, at: number, whole: string) => {
        if (!stored.has(src) || room-- <= 0)
          return whole[at - 1] === '[' ? alt || src : `[${alt || src}](${src})`;
        pictures.push({
          type: 'picture',
          picture: { src, alt: alt.replace(/\\(.)/g, '$1').slice(0, MOST.alt) },
        });
        return '';
      },
    );
    const isFirst = /^\[?!\[/.test(part);
    if (isFirst) blocks.push(...pictures);
    addText(pictures.length > 0 ? text.replace(EMPTY_LINK, '').replace(EMPTY_LINE, '').trim() : text);
    if (!isFirst) blocks.push(...pictures);
  }
  return blocks;
}
