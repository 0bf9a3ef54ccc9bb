import type { Site } from '@parkota/contract';
import type { Course } from '../fields.server';
import { modulesOf, type Syllabus } from '../outline';
import { COLUMN, gap, PAGE, together, type PageLayout } from './page-layout';

/** All that one PDF is made from. */
export interface Sources {
  course: Course;
  syllabus: Syllabus;
  site: Site;
  /** A PNG. */
  logo?: Buffer;
}

const MOST_ARCHES = 12;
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

/** The city wall, with an arch for each module. */
function drawModules(layout: PageLayout, course: Course): void {
  const { pdf, colours } = layout;
  for (let x = 2; x < PAGE.width; x += 22) drawArch(pdf, x, WALL_TOP - 17, 18, 18, colours.brick);
  pdf.rect(0, WALL_TOP, PAGE.width, WALL_BOTTOM - WALL_TOP).fill(colours.brick);

  const modules = modulesOf(course).slice(0, MOST_ARCHES);
  const perRow = Math.min(modules.length, 6);
  const rows = Math.ceil(modules.length / perRow);
  const pitch = (COLUMN + 10) / perRow;
  const width = Math.min(pitch - 10, 120);
  const height = rows > 1 ? 102 : width * 1.2 + 50;
  for (const [index, { number, label }] of modules.entries()) {
    const indentBy = (index % perRow) * pitch + (pitch - 10 - width) / 2;
    const top = WALL_BOTTOM - (rows - Math.floor(index / perRow)) * (height + 14) + 14;
    drawArch(pdf, PAGE.margin + indentBy, top, width, height + 0.5, colours.sand);
    const centred = { indentBy: indentBy + 4, width: width - 8, align: 0.5 };
    together(
      layout.text(String(number), { font: 'heading', size: width / 3, colour: 'sandstone' }, centred),
      layout.text(label, { font: 'body', size: 9, colour: 'ink' }, centred),
    ).draw(top + height * 0.36);
  }
}

/** The first phone number, marked while it is still the sample that the site starts with. */
export function phoneOf({ phones, sampleRows }: Site): string {
  return `${phones[0]}${sampleRows.includes('phones.0') ? ' (sample)' : ''}`;
}

function drawBrand(layout: PageLayout, { site, logo }: Sources): void {
  const { pdf, colours } = layout;
  const width = logo && site.logo ? Math.min(200, (36 * site.logo.width) / site.logo.height) + 16 : 26;
  if (logo) {
    // A dark logo would vanish into the cover.
    if (!site.logoIsLight) pdf.roundedRect(PAGE.margin, 46, width, 52, 8).fill(colours.white);
    pdf.image(logo, PAGE.margin + 8, 54, { fit: [width - 16, 36], valign: 'center' });
  } else {
    drawArch(pdf, PAGE.margin, 56, 26, 30, colours.sandstone);
    drawArch(pdf, PAGE.margin + 7.5, 68, 11, 18, colours.marigold);
  }
  if (logo && site.logoStandsAlone) return;
  const place = { indentBy: width + 12, width: COLUMN - width - 12 };
  layout.fitted(site.name, { font: 'heading', size: 20, colour: 'white' }, place).draw(60);
}

export function drawCover(layout: PageLayout, sources: Sources): void {
  const { pdf, colours } = layout;
  const { course, syllabus, site } = sources;
  pdf.addPage().rect(0, 0, PAGE.width, PAGE.height).fill(colours.ink);
  pdf.rect(0, WALL_BOTTOM, PAGE.width, PAGE.height).fill(colours.sand);
  drawBrand(layout, sources);

  const facts = [course.duration, course.level].filter(Boolean).join(' · ').toUpperCase();
  const words = together(
    layout.text(facts, { font: 'heading', size: 11, colour: 'marigold' }),
    gap(8),
    layout.text(course.title, { font: 'heading', size: course.title.length > 40 ? 24 : 44, colour: 'white' }),
    gap(6),
    layout.fitted(syllabus.name, { font: 'heading', size: 24, colour: 'blush' }, { width: COLUMN }),
    gap(16),
    layout.text(course.lede, { font: 'body', size: 13, colour: 'white' }, { width: 410 }),
  );
  words.draw(Math.min(190, WALL_TOP - 32 - words.height));

  drawModules(layout, course);
  const address = site.url + course.path;
  layout.text(phoneOf(site), { font: 'heading', size: 13, colour: 'ink' }).draw(788);
  layout.fitted(address, { font: 'body', size: 9.5, colour: 'muted' }, { width: COLUMN }).draw(808);
  pdf.link(PAGE.margin, 806, COLUMN, 16, address);
}
