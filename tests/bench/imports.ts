// What do visitors feel while the longest list is imported into the embedded database?
import { setTimeout as pause } from 'node:timers/promises';
import { strToU8, zipSync } from 'fflate';
import { startSite, type Site } from '../support/site';
import { during } from './during';
import { round } from './figures';
import { timed } from './growth';
import { AS_STARTED, familyResidentMb } from './processes';
import { personNumber } from './seed-leads';

const ROWS = 100_000;
const HEADINGS = ['Name', 'Mobile', 'Email', 'Course', 'Date', 'Status', 'City', 'Remarks'];

/** In no order of time, and one row in twenty is of a person who came before. */
function rowNumber(n: number) {
  const { name, phone, email } = personNumber(n % 20 === 19 ? n >> 1 : n);
  const date = new Date(Date.UTC(2023, 0, 1) + ((n * 7919) % ROWS) * 600_000).toISOString().slice(0, 16);
  const status = ['New', 'Contacted', 'Qualified', 'Won', 'Lost', '', ''][n % 7];
  return [
    name,
    phone,
    email,
    `Course ${n % 23}`,
    date,
    status,
    'Jaipur',
    `Asked about the weekend batch (${n})`,
  ];
}

/** As Excel saves it: each text once, in a part of its own. */
function workbookOf(rows: string[][]) {
  const texts = new Map<string, number>();
  const placeOf = (text: string) => texts.get(text) ?? texts.set(text, texts.size).size - 1;
  const cell = (text: string, address: string) => `<c r="${address}" t="s"><v>${placeOf(text)}</v></c>`;
  const sheet = rows.map(
    (cells, at) =>
      `<row r="${at + 1}">${cells.map((text, column) => cell(text, `${'ABCDEFGH'[column]}${at + 1}`)).join('')}</row>`,
  );
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><sheets><sheet name="Leads" sheetId="1" r:id="s"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="s" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="t" Type="${relations}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    'xl/worksheets/sheet1.xml': `<worksheet><sheetData>${sheet.join('')}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${[...texts.keys()].map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

async function peakMb(work: Promise<unknown>, pid: number) {
  const ended = work.then(() => true);
  let peak = 0;
  do peak = Math.max(peak, familyResidentMb(pid));
  while (!(await Promise.race([ended, pause(100, false)])));
  return peak;
}

async function measure(site: Site, file: Uint8Array<ArrayBuffer>) {
  let visitors = 0;
  const enquire = () =>
    fetch(`${site.url}/api/enquiries`, {
      method: 'POST',
      body: new URLSearchParams({ name: 'A visitor', phone: String(5e9 + visitors++) }),
    });
  // No search has been made before, so no page is cached.
  const search = () => fetch(`${site.url}/blog?q=word${visitors++}`);
  const warmUp = pause(5000);
  await Promise.all([during(warmUp, enquire), during(warmUp, search), site.token()]);
  const { pid } = site.process.child;
  const idle = familyResidentMb(pid);

  const form = new FormData();
  form.set('file', new Blob([file]), 'leads');
  const importing = timed(async () => {
    const { added, merged } = await site.api('/api/leads/import', form);
    if (added + merged !== ROWS) throw new Error(`Only ${added + merged} rows went in.`);
  });
  const [ms, enquiries, pages, peak] = await Promise.all([
    importing,
    during(importing, enquire),
    during(importing, search),
    peakMb(importing, pid),
  ]);
  return {
    'File, MB': round(file.length / 2 ** 20),
    'Time, s': round(ms / 1000),
    'Longest enquiry, ms': enquiries.longest,
    'Longest page, ms': pages.longest,
    Failed: enquiries.failed + pages.failed,
    'Memory above idle, MB': peak - idle,
  };
}

export async function benchImports() {
  const rows = [HEADINGS, ...Array.from({ length: ROWS }, (_, n) => rowNumber(n))];
  const files = { CSV: strToU8(rows.join('\r\n')), XLSX: workbookOf(rows) };
  const table = {};
  for (const [format, file] of Object.entries(files)) {
    const site = await startSite(AS_STARTED);
    table[format] = await measure(site, Uint8Array.from(file)).finally(() => site.close());
  }
  return { [`An import of ${ROWS.toLocaleString('en')} rows`]: table };
}
