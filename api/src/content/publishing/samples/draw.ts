import { buffer } from 'node:stream/consumers';
import type { SampleBulletin } from './bulletins';
import type { SampleTopic } from './topics';

const [INK, MUTED, SANDSTONE, MARIGOLD] = ['#151a33', '#565b73', '#b8452f', '#f2a922'];

export async function drawBulletin({ title, description, sections }: SampleBulletin): Promise<Buffer> {
  // It takes a moment to load, and only a first start needs it.
  const { default: PDFDocument } = await import('pdfkit');
  const pdf = new PDFDocument({ size: 'A4', margin: 56, lang: 'en-IN', info: { Title: title } });
  pdf.rect(0, 0, pdf.page.width, 160).fill(INK).rect(0, 160, pdf.page.width, 8).fill(SANDSTONE);
  pdf.font('Helvetica-Bold').fontSize(10).fillColor(MARIGOLD).text('SECURITY BULLETIN (SAMPLE)');
  pdf.moveDown().fontSize(24).fillColor('#fff').text(title);
  pdf.font('Helvetica').fontSize(13).fillColor(MUTED).text(description, 56, 200, { lineGap: 4 });
  for (const [heading, points] of Object.entries(sections)) {
    pdf.moveDown(1.5).font('Helvetica-Bold').fontSize(16).fillColor(SANDSTONE).text(heading).moveDown(0.5);
    pdf.font('Helvetica').fontSize(12).fillColor(INK);
    pdf.list(points, { bulletRadius: 2, textIndent: 14, lineGap: 3, paragraphGap: 6 });
  }
  pdf.end();
  return buffer(pdf);
}

const ARCH = 'M-51 0v-78c0-34 38-36 51-58 13 22 51 24 51 58V0z';

/** A row of gates, as an SVG. */
export function drawTopic({ colours: [wall, arch], mark }: SampleTopic): Buffer {
  const gate = (x: number, scale: number, opacity: number): string =>
    `<path d="${ARCH}" fill="${arch}" opacity="${opacity}" transform="translate(${x} 400) scale(${scale})"/>`;
  const sides = [-1, 1].map((side) => gate(600 + side * 250, 1.6, 0.3) + gate(600 + side * 450, 1.1, 0.16));
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="400">
    <rect width="1200" height="400" fill="${wall}"/>${sides.join('')}${gate(600, 2.6, 1)}
    <path d="${mark}" transform="translate(528 200) scale(6)" fill="none" stroke="${wall}" stroke-width="1.5"
      stroke-linecap="round" stroke-linejoin="round"/>
  </svg>`;
  return Buffer.from(svg);
}
