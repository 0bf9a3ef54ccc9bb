import type { FontName } from './fonts';

/** A4, in points. */
export const PAGE = { width: 595.28, height: 841.89, margin: 56, bottom: 770 };
export const COLUMN = PAGE.width - 2 * PAGE.margin;

/** A PDF cannot read the site's CSS variables, so it has the theme's colours itself. */
export const COLOURS = {
  ink: '#151a33',
  muted: '#565b73',
  sand: '#fbf5ee',
  edge: '#eadfd2',
  sandstone: '#b8452f',
  brick: '#8e3423',
  blush: '#f0a792',
  marigold: '#f2a922',
  teal: '#0f5f5a',
  mint: '#d7f0e8',
  white: '#ffffff',
};

export interface Style {
  font: FontName;
  size: number;
  colour: string;
}

export const STYLES = {
  section: { font: 'heading', size: 22, colour: COLOURS.ink },
  title: { font: 'heading', size: 16, colour: COLOURS.ink },
  term: { font: 'heading', size: 10.5, colour: COLOURS.ink },
  label: { font: 'heading', size: 9.5, colour: COLOURS.sandstone },
  body: { font: 'body', size: 10, colour: COLOURS.ink },
  soft: { font: 'body', size: 10, colour: COLOURS.muted },
} satisfies Record<string, Style>;

/** Something that knows its height before it is drawn, so that no page ends in the middle of it. */
export interface Block {
  height: number;
  draw(top: number): void;
}

export const gap = (height: number): Block => ({ height, draw: () => {} });

export function together(...blocks: Block[]): Block {
  return {
    height: blocks.reduce((sum, { height }) => sum + height, 0),
    draw(top) {
      let y = top;
      for (const block of blocks) {
        block.draw(y);
        y += block.height;
      }
    },
  };
}

export function sideBySide(...blocks: Block[]): Block {
  return {
    height: Math.max(...blocks.map(({ height }) => height)),
    draw: (top) => blocks.forEach((block) => block.draw(top)),
  };
}

interface TextOptions extends PDFKit.Mixins.TextOptions {
  /** From the left margin. */
  indentBy?: number;
}

const TERM_WIDTH = 112;

/** Makes the blocks of one document, and lays them on its pages. */
export class PageLayout {
  readonly pdf: PDFKit.PDFDocument;

  constructor(pdf: PDFKit.PDFDocument) {
    this.pdf = pdf;
  }

  text(words: string, { font, size, colour }: Style, { indentBy = 0, ...rest }: TextOptions = {}): Block {
    const options = { width: COLUMN - indentBy, lineGap: 1, ...rest };
    return {
      height: this.pdf.font(font, size).heightOfString(words, options),
      draw: (top) =>
        void this.pdf
          .font(font, size)
          .fillColor(colour)
          .text(words, PAGE.margin + indentBy, top, options),
    };
  }

  rule(): Block {
    return {
      height: 1,
      draw: (top) => void this.pdf.rect(PAGE.margin, top, COLUMN, 0.75).fill(COLOURS.edge),
    };
  }

  /** A name in the margin column, and its text beside it. */
  row(name: string, words: string, nameStyle: Style = STYLES.term): Block {
    return sideBySide(
      together(gap(1), this.text(name, nameStyle, { width: TERM_WIDTH - 12, indentBy: 12 })),
      this.text(words, STYLES.body, { indentBy: TERM_WIDTH + 12, width: COLUMN - TERM_WIDTH - 24 }),
    );
  }

  bullet(words: string): Block {
    const dot: Block = {
      height: 0,
      draw: (top) => void this.pdf.circle(PAGE.margin + 15, top + 7.5, 2).fill(COLOURS.sandstone),
    };
    return together(dot, this.text(words, STYLES.body, { indentBy: 26 }), gap(5));
  }

  panel(colour: string, content: Block): Block {
    const padded = together(gap(8), content, gap(8));
    const ground: Block = {
      height: 0,
      draw: (top) => void this.pdf.roundedRect(PAGE.margin, top, COLUMN, padded.height, 6).fill(colour),
    };
    return together(ground, padded);
  }

  /** Starts a page, and another whenever the next block does not fit. */
  flow(blocks: Block[]): void {
    let top = Infinity;
    for (const block of blocks) {
      if (top + block.height > PAGE.bottom) {
        this.pdf.addPage();
        top = PAGE.margin;
      }
      block.draw(top);
      top += block.height;
    }
  }
}
