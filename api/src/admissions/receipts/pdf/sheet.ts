import { createRequire } from 'node:module';
import type { Palette } from '@parkota/api-contract/rules/colours';
import { runsOf, wrap, type Run } from '@parkota/api-contract/rules/typeset';

export const PAGE = { width: 595.28, left: 48, right: 547, top: 56, bottom: 780 };

const FONTS = {
  heading: 'bricolage-grotesque/files/bricolage-grotesque-latin-700',
  headingExtended: 'bricolage-grotesque/files/bricolage-grotesque-latin-ext-700',
  headingDevanagari: 'noto-sans-devanagari/files/noto-sans-devanagari-devanagari-700',
  body: 'noto-sans/files/noto-sans-latin-400',
  bodyExtended: 'noto-sans/files/noto-sans-latin-ext-400',
  bodyDevanagari: 'noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400',
};

export interface Style {
  font: 'heading' | 'body';
  size: number;
  colour: keyof Palette;
}

/** Paragraphs one under the other. Empty ones are left out. */
export interface Column {
  x: number;
  width: number;
  alignsRight?: boolean;
  texts: [text: string, style: Style][];
}

const LEADING = 1.45;

/** Sets rows of columns down the page, and goes on to another page when a row does not fit. */
export class Sheet {
  y = PAGE.top;

  constructor(
    readonly pdf: PDFKit.PDFDocument,
    readonly palette: Palette,
  ) {
    const require = createRequire(import.meta.url);
    for (const [name, file] of Object.entries(FONTS))
      pdf.registerFont(name, require.resolve(`@fontsource/${file}-normal.woff`));
  }

  private widthOfRun({ text, script }: Run, { font, size }: Style): number {
    return this.pdf.font(font + script, size).widthOfString(text);
  }

  private widthOf(text: string, style: Style): number {
    return runsOf(text).reduce((sum, run) => sum + this.widthOfRun(run, style), 0);
  }

  private linesOf({ texts, width }: Column): Column['texts'] {
    return texts.flatMap(([text, style]) =>
      wrap(text, width, (piece) => this.widthOf(piece, style)).map((line): [string, Style] => [line, style]),
    );
  }

  /**
   * Devanagari's glyphs are not in the order of its letters, so copying and searching need the letters. Poppler places
   * them by the axes at the span's end, so the span ends with the page's y axis upwards, as PDFKit draws its text.
   */
  private withLetters(letters: string, draw: () => unknown): void {
    const flip = (): PDFKit.PDFDocument => this.pdf.save().transform(1, 0, 0, -1, 0, this.pdf.page.height);
    flip().markContent('Span', { actual: letters });
    flip();
    draw();
    this.pdf.restore().endMarkedContent().restore();
  }

  private drawLine(line: string, style: Style, left: number, baseline: number): void {
    let x = left;
    for (const run of runsOf(line)) {
      const width = this.widthOfRun(run, style);
      const draw = (): unknown =>
        this.pdf
          .fillColor(this.palette[style.colour])
          .text(run.text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
      if (/\p{Script=Devanagari}/u.test(run.text)) this.withLetters(run.text, draw);
      else draw();
      x += width;
    }
  }

  /** Goes on to a new page unless this much fits. */
  keepRoom(height: number): void {
    if (this.y + height <= PAGE.bottom) return;
    this.pdf.addPage();
    this.y = PAGE.top;
  }

  /** With `fill`, the row stands on a panel of that colour. */
  row(columns: Column[], { padding = 0, fill }: { padding?: number; fill?: keyof Palette } = {}): void {
    const set = columns.map((column) => ({ ...column, lines: this.linesOf(column) }));
    const heights = set.map(({ lines }) => lines.reduce((sum, [, { size }]) => sum + size * LEADING, 0));
    const height = Math.max(...heights) + 2 * padding;
    this.keepRoom(height);
    if (fill)
      this.pdf.roundedRect(PAGE.left, this.y, PAGE.right - PAGE.left, height, 6).fill(this.palette[fill]);
    for (const { x, width, alignsRight, lines } of set) {
      let top = this.y + padding;
      for (const [line, style] of lines) {
        const left = alignsRight ? x + width - this.widthOf(line, style) : x;
        this.drawLine(line, style, left, top + style.size * 1.08);
        top += style.size * LEADING;
      }
    }
    this.y += height;
  }

  rule(from = PAGE.left): void {
    this.pdf.rect(from, this.y, PAGE.right - from, 0.75).fill(this.palette.edge);
  }

  /** At the foot of the page that is open. */
  footer(text: string, style: Style): void {
    this.drawLine(text, style, PAGE.left, PAGE.bottom + 30);
  }
}
