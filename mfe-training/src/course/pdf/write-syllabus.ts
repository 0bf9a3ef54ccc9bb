import { buffer } from 'node:stream/consumers';
import type { Term } from '../../parts/terms';
import { feesOf } from '../fees';
import { audienceOf, modulesOf, perksOf, prospectsOf, type NumberedModule } from '../outline';
import { drawCover, phoneOf, type Sources } from './cover';
import { registerFonts } from './fonts';
import { COLUMN, gap, PageLayout, STYLES, together, type Block } from './page-layout';
import PDFDocument from './pdfkit.cjs';

/** A heading stays with the first block under it, and is listed in the reader's bookmarks. With no block, it is left out. */
function chapter(layout: PageLayout, title: string, [first, ...rest]: Block[]): Block[] {
  if (!first) return [];
  const bookmark: Block = { height: 0, draw: () => void layout.pdf.outline.addItem(title) };
  return [together(bookmark, gap(20), layout.text(title, STYLES.section), gap(10), first), ...rest];
}

function moduleBlock(layout: PageLayout, each: NumberedModule, { course, syllabus }: Sources): Block {
  const { curriculum } = course;
  const { tools, project, trackModule } = each;
  const quiet = { ...STYLES.label, colour: 'muted' } as const;
  const added = layout.row(course.track.title, `${trackModule.title}. ${trackModule.text}`, {
    ...STYLES.label,
    colour: 'teal',
  });
  return together(
    layout.text(`${curriculum.module} ${each.number} · ${each.stageTitle}`, STYLES.label),
    layout.text(each.title, STYLES.title),
    gap(5),
    layout.rule(),
    gap(6),
    ...each.lessons.map((lesson, index) =>
      together(layout.row(`${curriculum.lesson} ${index + 1}`, lesson, quiet), gap(2)),
    ),
    ...(tools.length > 0 ? [layout.row(curriculum.tools, tools.join(', '), quiet)] : []),
    ...(project ? [gap(6), layout.panel('sand', layout.row(curriculum.project, project, STYLES.label))] : []),
    ...(syllabus.isTrack && trackModule.title ? [gap(4), layout.panel('mint', added)] : []),
    gap(18),
  );
}

function drawChapters(layout: PageLayout, sources: Sources): void {
  const { course, syllabus, site } = sources;
  const { labels, curriculum, workbench, trainer } = course;
  const paragraph = (words: string): Block[] =>
    words ? [together(layout.text(words, STYLES.soft), gap(12))] : [];
  const bullets = (items: string[]): Block[] => items.map((item) => layout.bullet(item));
  const rows = (terms: Term[]): Block[] =>
    terms.map(({ title, text }) => together(layout.rule(), gap(7), layout.row(title, text), gap(7)));
  const stages = course.stages.map(({ title, modules }) => ({
    title,
    text: modules.map((each) => each.title).join('; '),
  }));

  layout.flow([
    ...chapter(layout, labels.audience, rows(audienceOf(course))),
    ...chapter(layout, labels.outcomes, bullets(course.outcomes)),
    ...chapter(layout, labels.prospects, rows(prospectsOf(course))),
    ...chapter(
      layout,
      labels.trainer,
      trainer.name ? rows([{ title: trainer.name, text: trainer.about }]) : [],
    ),
    ...chapter(layout, labels.plan, [
      ...paragraph(curriculum.lede),
      ...paragraph(syllabus.isTrack ? course.track.lede : ''),
      ...rows(stages),
    ]),
  ]);
  layout.flow([
    ...chapter(
      layout,
      curriculum.title,
      modulesOf(course).map((each) => moduleBlock(layout, each, sources)),
    ),
    together(
      ...chapter(layout, workbench.title, [...paragraph(workbench.lede), ...bullets(workbench.skills)]),
    ),
    together(...chapter(layout, labels.perks, rows(perksOf(course, site)))),
    together(
      ...chapter(
        layout,
        labels.join,
        rows([
          ...feesOf(course),
          { title: 'Call us', text: phoneOf(site) },
          { title: labels.batches, text: site.url + course.path },
        ]),
      ),
    ),
  ]);
}

function drawFooters(layout: PageLayout, { site }: Sources): void {
  const { count } = layout.pdf.bufferedPageRange();
  for (let index = 1; index < count; index++) {
    layout.pdf.switchToPage(index);
    layout.rule().draw(790);
    layout.fitted(site.name, { ...STYLES.term, size: 9.5 }, { width: COLUMN / 2 }).draw(799);
    layout
      .text(`${phoneOf(site)} · Page ${index + 1} of ${count}`, { ...STYLES.soft, size: 8.5 }, { align: 1 })
      .draw(800);
  }
}

export function writeSyllabus(sources: Sources): Promise<Uint8Array> {
  const { course, syllabus, site } = sources;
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
      Title: `${course.title}: ${syllabus.name}`,
      Author: site.name,
      // Not the clock, so that every server makes the same file.
      CreationDate: new Date(site.today),
    },
  });
  registerFonts(pdf);
  const layout = new PageLayout(pdf, site.palette);
  drawCover(layout, sources);
  drawChapters(layout, sources);
  drawFooters(layout, sources);
  pdf.end();
  return buffer(pdf);
}
