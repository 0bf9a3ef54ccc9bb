import type { Site } from '@parkota/contract';
import { monthsOf, type Diploma, type Track } from '../diploma';
import { drawName } from './fonts';
import { COLOURS, COLUMN, gap, PAGE, together, type PageLayout } from './page-layout';

export interface Edition {
  diploma: Diploma;
  track: Track;
  site: Site;
  pageUrl: string;
}

const WALL_TOP = 520;
const WALL_BOTTOM = 770;

function drawArch(
  pdf: PDFKit.PDFDocument,
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
): void {
  const scale = width / 102;
  const outline = `M0 ${height / scale}V58C0 24 38 22 51 0C64 22 102 24 102 58V${height / scale}Z`;
  pdf.save().translate(x, y).scale(scale).path(outline).fill(colour).restore();
}

/** The city wall, with an arch for each month. */
function drawMonths(layout: PageLayout, diploma: Diploma): void {
  const { pdf } = layout;
  for (let x = 2; x < PAGE.width; x += 22) drawArch(pdf, x, WALL_TOP - 17, 18, 18, COLOURS.brick);
  pdf.rect(0, WALL_TOP, PAGE.width, WALL_BOTTOM - WALL_TOP).fill(COLOURS.brick);

  const months = monthsOf(diploma);
  const perRow = Math.min(months.length, 6);
  const rows = Math.ceil(months.length / perRow);
  const pitch = (COLUMN + 10) / perRow;
  const width = Math.min(pitch - 10, 120);
  const height = rows > 1 ? 102 : width * 1.2 + 50;
  for (const [index, { number, label }] of months.entries()) {
    const indentBy = (index % perRow) * pitch + (pitch - 10 - width) / 2;
    const top = WALL_BOTTOM - (rows - Math.floor(index / perRow)) * (height + 14) + 14;
    drawArch(pdf, PAGE.margin + indentBy, top, width, height + 0.5, COLOURS.sand);
    const centred = { indentBy: indentBy + 4, width: width - 8, align: 'center' } as const;
    together(
      layout.text(String(number), { font: 'heading', size: width / 3, colour: COLOURS.sandstone }, centred),
      layout.text(label, { font: 'body', size: 9, colour: COLOURS.ink }, centred),
    ).draw(top + height * 0.36);
  }
}

/** The first phone number, marked while it is still the sample that the site starts with. */
export function phoneOf({ phones, samples }: Site): string {
  return `${phones[0]}${samples.includes('phones') ? ' (sample)' : ''}`;
}

export function drawCover(layout: PageLayout, { diploma, track, site, pageUrl }: Edition): void {
  const { pdf } = layout;
  pdf.addPage().rect(0, 0, PAGE.width, PAGE.height).fill(COLOURS.ink);
  pdf.rect(0, WALL_BOTTOM, PAGE.width, PAGE.height).fill(COLOURS.sand);
  drawArch(pdf, PAGE.margin, 56, 26, 30, COLOURS.sandstone);
  drawArch(pdf, PAGE.margin + 7.5, 68, 11, 18, COLOURS.marigold);
  pdf.fillColor(COLOURS.white);
  drawName(pdf, site.name, { x: PAGE.margin + 36, baseline: 80, size: 20, maxWidth: COLUMN - 36 });

  const facts = `SYLLABUS · ${monthsOf(diploma).length} MONTHS · ${diploma.level.toUpperCase()}`;
  const subtitle = layout.text('with the Threat Expert track', {
    font: 'heading',
    size: 24,
    colour: COLOURS.blush,
  });
  together(
    layout.text(facts, { font: 'heading', size: 11, colour: COLOURS.marigold }, { characterSpacing: 1 }),
    gap(12),
    layout.text(
      diploma.title,
      { font: 'heading', size: 44, colour: COLOURS.white },
      { lineGap: -6, width: 460 },
    ),
    gap(10),
    ...(track === 'threat-expert' ? [subtitle] : []),
    gap(16),
    layout.text(diploma.lede, { font: 'body', size: 13, colour: COLOURS.white }, { width: 410, lineGap: 3 }),
  ).draw(190);

  drawMonths(layout, diploma);
  layout.text(phoneOf(site), { font: 'heading', size: 13, colour: COLOURS.ink }).draw(790);
  layout.text(pageUrl, { font: 'body', size: 9.5, colour: COLOURS.muted }, { link: pageUrl }).draw(808);
}
