import { buffer } from 'node:stream/consumers';
import type { Term } from '../../parts/terms';
import { monthsOf, type NumberedMonth, type Track } from '../diploma';
import { drawCover, phoneOf, type Edition } from './cover';
import { drawName, registerFonts } from './fonts';
import PDFDocument from './pdfkit.cjs';
import { COLOURS, COLUMN, gap, PAGE, PageLayout, STYLES, together, type Block } from './page-layout';

/** A heading stays with the first block under it, and is listed in the reader's bookmarks. */
function chapter(layout: PageLayout, title: string, [first = gap(0), ...rest]: Block[]): Block[] {
  const bookmark: Block = { height: 0, draw: () => void layout.pdf.outline.addItem(title) };
  return [together(bookmark, layout.text(title, STYLES.section), gap(10), first), ...rest];
}

function termRows(layout: PageLayout, terms: Term[]): Block[] {
  return terms.map(({ title, text }) => together(layout.rule(), gap(7), layout.row(title, text), gap(7)));
}

function monthBlock(layout: PageLayout, month: NumberedMonth, track: Track): Block {
  const { title, text } = month.threatModule;
  const threatRow = layout.row('Threat Expert', `${title}. ${text}`, {
    ...STYLES.label,
    colour: COLOURS.teal,
  });
  const quiet = { ...STYLES.label, colour: COLOURS.muted };
  return together(
    layout.text(`Month ${month.number} · ${month.stageTitle}`, STYLES.label),
    layout.text(month.title, STYLES.title),
    gap(5),
    layout.rule(),
    gap(6),
    ...month.weeks.map((week, index) => together(layout.row(`Week ${index + 1}`, week, quiet), gap(2))),
    layout.row('Tools', month.tools.join(', '), quiet),
    gap(6),
    layout.panel(COLOURS.sand, layout.row('You hand in', month.project, STYLES.label)),
    ...(track === 'threat-expert' ? [gap(4), layout.panel(COLOURS.mint, threatRow)] : []),
    gap(18),
  );
}

function drawChapters(layout: PageLayout, { diploma, track, site, pageUrl }: Edition): void {
  const paragraph = (words: string): Block => together(layout.text(words, STYLES.soft), gap(12));
  const bullets = (items: string[]): Block[] => items.map((item) => layout.bullet(item));
  const audience = [...diploma.audience, { title: 'What you need', text: diploma.prerequisites }];
  const plan = [diploma.curriculumLede, ...(track === 'threat-expert' ? [diploma.threatExpertLede] : [])];
  const contact = together(
    layout.row('Call us', phoneOf(site)),
    gap(4),
    layout.row('Dates and booking', pageUrl),
  );

  layout.flow([
    ...chapter(layout, 'Who it is for', termRows(layout, audience)),
    gap(28),
    ...chapter(layout, 'What you will be able to do', bullets(diploma.outcomes)),
    gap(28),
    ...chapter(layout, 'How it is arranged', plan.map(paragraph)),
    ...termRows(
      layout,
      diploma.stages.map(({ title, months }) => ({
        title,
        text: months.map((month) => month.title).join('; '),
      })),
    ),
  ]);
  const months = monthsOf(diploma).map((month) => monthBlock(layout, month, track));
  const kali = [paragraph(diploma.kali.text), ...bullets(diploma.kali.skills)];
  layout.flow([
    ...chapter(layout, 'Month by month', months),
    together(gap(8), ...chapter(layout, diploma.kali.title, kali), gap(24)),
    together(
      ...chapter(layout, 'Membership perks', termRows(layout, diploma.perks)),
      gap(24),
      ...chapter(layout, 'How to join', [layout.panel(COLOURS.sand, contact)]),
    ),
  ]);
}

function drawFooters(layout: PageLayout, { site }: Edition): void {
  const { count } = layout.pdf.bufferedPageRange();
  for (let index = 1; index < count; index++) {
    layout.pdf.switchToPage(index);
    layout.rule().draw(790);
    layout.pdf.fillColor(COLOURS.ink);
    drawName(layout.pdf, site.name, { x: PAGE.margin, baseline: 809, size: 9.5, maxWidth: COLUMN / 2 });
    const words = `${phoneOf(site)}  ·  Page ${index + 1} of ${count}`;
    layout.text(words, { ...STYLES.soft, size: 8.5 }, { align: 'right' }).draw(800);
  }
}

export function writeSyllabus(edition: Edition): Promise<Uint8Array> {
  const { diploma, track, site } = edition;
  const pdf = new PDFDocument({
    size: 'A4',
    margin: 0,
    autoFirstPage: false,
    bufferPages: true,
    // No default font: pdfkit would look for Helvetica in its own folder, which a release does not have.
    font: '',
    lang: 'en-IN',
    displayTitle: true,
    info: {
      Title: `${diploma.title}: ${diploma.syllabi[track].name}`,
      Author: site.name,
      // Not the clock, so that every server makes the same file.
      CreationDate: new Date(site.today),
    },
  });
  registerFonts(pdf);
  const layout = new PageLayout(pdf);
  drawCover(layout, edition);
  drawChapters(layout, edition);
  drawFooters(layout, edition);
  pdf.end();
  return buffer(pdf);
}
