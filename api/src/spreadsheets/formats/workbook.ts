// The libraries that read XLSX lay a whole sheet out in memory, or say nothing of merged cells and missing results.
import { posix } from 'node:path';
import { HttpError } from '../../platform/http/errors';
import { PackedList } from './packed-list';
import { refuseFile, USUAL_DAY_ZERO, type Sheet } from './sheet';
import { readStart, readWorksheet, RichText, type Lookups } from './worksheet';
import { openZippedXml, type ReadPart } from './zipped-xml';

const WORKBOOK = 'xl/workbook.xml';
const DAMAGED = 'The file is damaged, or is not an XLSX workbook. Save it again as XLSX or CSV.';

function asRefusal(error: unknown): never {
  throw error instanceof HttpError ? error : refuseFile(DAMAGED);
}

/** The paths of the workbook's parts, by their ids and also by their kinds. */
async function readPaths(readPart: ReadPart): Promise<Map<string | undefined, string>> {
  const paths = new Map<string | undefined, string>();
  await readPart('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target }) {
      if (!Target) return;
      const path = posix.resolve('/xl', Target).slice(1);
      paths.set(Id, path).set(`kind:${posix.basename(Type)}`, path);
    },
  });
  return paths;
}

function isDateFormat(id: number, code: string | undefined): boolean {
  if (code !== undefined) return /[dmyhs]/i.test(code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general/gi, ''));
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) || (id >= 50 && id <= 58);
}

/** Only its style tells a date from a number. */
async function readDateStyles(readPart: ReadPart, path: string | undefined): Promise<boolean[]> {
  const codes = new Map<number, string | undefined>();
  const styles: boolean[] = [];
  let list = '';
  await readPart(path, {
    open(name, { numFmtId, formatCode }) {
      const id = Number(numFmtId);
      if (['numFmts', 'cellStyleXfs', 'cellXfs', 'dxfs'].includes(name)) list = name;
      if (name === 'numFmt' && list === 'numFmts') codes.set(id, formatCode);
      if (name === 'xf' && list === 'cellXfs') styles.push(isDateFormat(id, codes.get(id)));
    },
  });
  return styles;
}

async function readSharedTexts(readPart: ReadPart, path: string | undefined): Promise<PackedList> {
  const [texts, rich] = [new PackedList(), new RichText()];
  await readPart(path, {
    open: (name) => rich.open(name),
    close: (name, text) => (name === 'si' ? texts.push(rich.take()) : rich.close(name, text)),
  });
  return texts;
}

async function listSheets(file: Buffer): Promise<Sheet[]> {
  const readPart = await openZippedXml(file);
  const paths = await readPaths(readPart);
  const listed: { name: string; path?: string }[] = [];
  let dayZero = USUAL_DAY_ZERO;
  await readPart(WORKBOOK, {
    open(element, { name = '', date1904, ...others }) {
      if (date1904 === '1' || date1904 === 'true') dayZero = Date.UTC(1904, 0, 1);
      const id = Object.entries(others).find(([attribute]) => attribute.endsWith(':id'))?.[1];
      if (element === 'sheet') listed.push({ name, path: paths.get(id) });
    },
  });
  if (listed.length === 0) throw refuseFile(DAMAGED);

  const lookups: Lookups = {
    dayZero,
    dateStyles: await readDateStyles(readPart, paths.get('kind:styles')),
    sharedTexts: await readSharedTexts(readPart, paths.get('kind:sharedStrings') ?? 'xl/sharedStrings.xml'),
  };
  const sheets: Sheet[] = [];
  for (const { name, path } of listed) {
    sheets.push({
      name,
      start: await readStart(readPart, path, lookups),
      read: () => readWorksheet(readPart, path, lookups).catch(asRefusal),
      dayZero,
      notes: [],
    });
  }
  return sheets;
}

export const openWorkbook = (file: Buffer): Promise<Sheet[]> => listSheets(file).catch(asRefusal);
