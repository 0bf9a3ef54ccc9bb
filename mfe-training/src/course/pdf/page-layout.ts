import { STARTING_PALETTE, type Palette } from '@parkota/api-contract/rules/colours';
import { runsOf, wrap } from '@parkota/api-contract/rules/typeset';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89, margin: 56, bottom: 770 };
export const COLUMN = PAGE.width - 2 * PAGE.margin;

type Colours = Palette & { white: string };

export interface Style {
  font: 'heading' | 'body';
  size: number;
  colour: keyof Colours;
}

export const STYLES = {
  section: { font: 'heading', size: 22, colour: 'ink' },
  title: { font: 'heading', size: 16, colour: 'ink' },
  term: { font: 'heading', size: 10.5, colour: 'ink' },
  label: { font: 'heading', size: 9.5, colour: 'sandstone' },
  body: { font: 'body', size: 10, colour: 'ink' },
  soft: { font: 'body', size: 10, colour: 'muted' },
} satisfies Record<string, Style>;

/** Something that knows its height before it is drawn, so that no page ends in the middle of it. */
export interface Block {
  height: number;
  draw(top: number): void;
  /** What it may be cut into, if it is taller than a page. */
  parts?: Block[];
}

export const gap = (height: number): Block => ({ height, draw: () => {} });

export function together(...blocks: Block[]): Block {
  return {
    height: blocks.reduce((sum, { height }) => sum + height, 0),
    parts: blocks,
    draw(top) {
      let y = top;
      for (const block of blocks) {
        block.draw(y);
        y += block.height;
      }
    },
  };
}

function cutToFit(block: Block): Block[] {
  return block.parts && block.height > PAGE.bottom - PAGE.margin ? block.parts.flatMap(cutToFit) : [block];
}

function sideBySide(...blocks: Block[]): Block {
  return {
    height: Math.max(...blocks.map(({ height }) => height)),
    draw: (top) => blocks.forEach((block) => block.draw(top)),
  };
}

interface TextOptions {
  /** From the left margin. */
  indentBy?: number;
  width?: number;
  /** 0 is flush left, 0.5 centred and 1 flush right. */
  align?: number;
}

const TERM_WIDTH = 112;

/** Makes the blocks of one document, and lays them on its pages. */
export class PageLayout {
  readonly pdf: PDFKit.PDFDocument;
  readonly colours: Colours;

  constructor(pdf: PDFKit.PDFDocument, palette = STARTING_PALETTE) {
    this.pdf = pdf;
    this.colours = { ...palette, white: '#ffffff' };
  }

  widthOf(words: string, { font, size }: Style): number {
    return runsOf(words).reduce(
      (sum, { text, script }) => sum + this.pdf.font(font + script, size).widthOfString(text),
      0,
    );
  }

  text(
    words: string,
    style: Style,
    { indentBy = 0, width = COLUMN - indentBy, align = 0 }: TextOptions = {},
  ): Block {
    const { font, size, colour } = style;
    const lines = wrap(words, width, (piece) => this.widthOf(piece, style)).map((line): Block => ({
      height: size * (font === 'body' ? 1.46 : 1.2),
      draw: (top) => {
        let left = PAGE.margin + indentBy + (width - this.widthOf(line, style)) * align;
        for (const { text, script } of runsOf(line)) {
          this.pdf.font(font + script, size).fillColor(this.colours[colour]);
          this.pdf.text(text, left, top + size, { lineBreak: false, baseline: 'alphabetic' });
          left += this.pdf.widthOfString(text);
        }
      },
    }));
    return together(...lines);
  }

  /** One line, smaller if the words are long. */
  fitted(words: string, style: Style, options: TextOptions & { width: number }): Block {
    const size = style.size * Math.min(1, (options.width - 1) / this.widthOf(words, style));
    return together(gap((style.size - size) * 0.7), this.text(words, { ...style, size }, options));
  }

  rule(): Block {
    return {
      height: 1,
      draw: (top) => void this.pdf.rect(PAGE.margin, top, COLUMN, 0.75).fill(this.colours.edge),
    };
  }

  /** A name in the margin column, and its text beside it. */
  row(name: string, words: string, nameStyle: Style = STYLES.term): Block {
    return sideBySide(
      this.text(name, nameStyle, { width: TERM_WIDTH - 12, indentBy: 12 }),
      this.text(words, STYLES.body, { indentBy: TERM_WIDTH + 12, width: COLUMN - TERM_WIDTH - 24 }),
    );
  }

  bullet(words: string): Block {
    const dot: Block = {
      height: 0,
      draw: (top) => void this.pdf.circle(PAGE.margin + 15, top + 6.5, 2).fill(this.colours.sandstone),
    };
    return together(dot, this.text(words, STYLES.body, { indentBy: 26 }), gap(5));
  }

  panel(colour: keyof Colours, content: Block): Block {
    const padded = together(gap(8), content, gap(8));
    const ground: Block = {
      height: 0,
      draw: (top) =>
        void this.pdf.roundedRect(PAGE.margin, top, COLUMN, padded.height, 6).fill(this.colours[colour]),
    };
    return together(ground, padded);
  }

  /** Starts a page, and another whenever the next block does not fit. */
  flow(blocks: Block[]): void {
    let top = Infinity;
    for (const block of blocks.flatMap(cutToFit)) {
      if (top + block.height > PAGE.bottom) {
        this.pdf.addPage();
        top = PAGE.margin;
      }
      block.draw(top);
      top += block.height;
    }
  }
}
