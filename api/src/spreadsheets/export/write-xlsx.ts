// The libraries that write XLSX hold the sheet in memory, or outrun a slow reader. A sheet of text is little
// enough XML to write here, and fflate zips it piece by piece.
import { escapeMarkup } from '@parkota/api-contract/rules/escape-markup';
import { Zip, ZipDeflate } from 'fflate';
import { columnLetters } from '../formats/sheet';

/** Text, a number, or a date as a sheet counts it. */
export type SheetCell = string | number | { days: number };

export const XLSX_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';
export const MOST_XLSX_ROWS = 1_048_575;

const PROLOG = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

function relationships(targets: Record<string, string>): string {
  const entries = Object.entries(targets).map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

const contentType = (part: string, type: string): string =>
  `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;

/** Style 1 is text (format 49), so that a phone stays one when its cell is edited. Style 2 is the same in bold, and 3 a date. */
const fixedParts = (sheetName: string): Record<string, string> => ({
  '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types">
    <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
    <Default Extension="xml" ContentType="application/xml"/>
    ${contentType('workbook', 'sheet.main')}${contentType('worksheets/sheet1', 'worksheet')}${contentType('styles', 'styles')}
  </Types>`,
  '_rels/.rels': relationships({ officeDocument: 'xl/workbook.xml' }),
  'xl/_rels/workbook.xml.rels': relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' }),
  'xl/workbook.xml': `<workbook ${MAIN} xmlns:r="${RELATIONS}">
    <bookViews><workbookView/></bookViews>
    <sheets><sheet name="${sheetName}" sheetId="1" r:id="worksheet"/></sheets>
  </workbook>`,
  'xl/styles.xml': `<styleSheet ${MAIN}>
    <numFmts count="1"><numFmt numFmtId="164" formatCode="dd\\ mmm\\ yyyy\\ hh:mm"/></numFmts>
    <fonts count="2">
      <font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font>
    </fonts>
    <fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
    <borders count="1"><border/></borders>
    <cellStyleXfs count="1"><xf/></cellStyleXfs>
    <cellXfs count="4">
      <xf numFmtId="0" xfId="0"/>
      <xf numFmtId="49" xfId="0" applyNumberFormat="1"/>
      <xf numFmtId="49" xfId="0" fontId="1" applyNumberFormat="1" applyFont="1"/>
      <xf numFmtId="164" xfId="0" applyNumberFormat="1"/>
    </cellXfs>
    <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
  </styleSheet>`,
});

const SHEET_START = `${PROLOG}<worksheet ${MAIN}>
  <sheetViews><sheetView workbookViewId="0"><pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
  <sheetFormatPr defaultColWidth="24" defaultRowHeight="15"/>
  <sheetData>`;

/** What XML cannot hold is written `_xHHHH_`, and so is the underscore of text that looks like that already. */
function cellXml(text: string): string {
  return escapeMarkup(text).replace(
    /[^\P{Cc}\t\n]|[\uFFFE\uFFFF]|_(?=x[\da-f]{4})/giu,
    (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

function rowXml(cells: SheetCell[], row: number): string {
  const filled = cells.map((cell, index) => {
    const start = `<c r="${columnLetters(index)}${row}"`;
    if (typeof cell === 'number') return `${start}><v>${cell}</v></c>`;
    if (typeof cell !== 'string') return `${start} s="3"><v>${cell.days}</v></c>`;
    return (
      cell &&
      `${start} s="${row === 1 ? 2 : 1}" t="inlineStr"><is><t xml:space="preserve">${cellXml(cell)}</t></is></c>`
    );
  });
  return `<row r="${row}">${filled.join('')}</row>`;
}

/** One sheet whose first row is its headings. No cell can be a formula. */
export async function* writeXlsx(
  batches: AsyncIterable<SheetCell[][]>,
  sheetName: string,
): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  function begin(name: string): ZipDeflate {
    const part = new ZipDeflate(name, { level: 3 });
    zip.add(part);
    return part;
  }

  for (const [name, xml] of Object.entries(fixedParts(sheetName)))
    begin(name).push(Buffer.from(PROLOG + xml), true);
  const sheet = begin('xl/worksheets/sheet1.xml');
  sheet.push(Buffer.from(SHEET_START));
  let row = 0;
  for await (const rows of batches) {
    sheet.push(Buffer.from(rows.map((cells) => rowXml(cells, ++row)).join('')));
    yield* ready.splice(0);
  }
  sheet.push(Buffer.from('</sheetData></worksheet>'), true);
  zip.end();
  yield* ready;
}
