import { sql } from 'kysely';
import { strToU8, zipSync } from 'fflate';

/** Sends a file as a browser would. */
export async function sendFile(
  client,
  path,
  content,
  { field = 'file', choices }: { field?: string; choices?: object } = {},
) {
  const form = new FormData();
  if (choices) form.set('choices', JSON.stringify(choices));
  form.set(field, new Blob([content]), 'leads');
  const request = new Response(form);
  const headers = { 'content-type': request.headers.get('content-type') };
  return client.post(path, Buffer.from(await request.arrayBuffer()), { headers });
}

export const importFile = (client, content, query = '', field = 'file') =>
  sendFile(client, `/api/leads/import${query}`, content, { field });

export const forgetLeads = (db) =>
  sql`truncate receipts cascade; alter table payments disable trigger append_only; delete from admissions; alter table payments enable trigger append_only; delete from enquiries; delete from leads; delete from imports; delete from import_layouts`.execute(
    db,
  );

/** What the tests of imports do again and again. */
export function importerOf(api) {
  const send = async (content, query?) => (await importFile(api.owner, content, query)).json();
  const enquiries = () => api.db.selectFrom('enquiries').selectAll().orderBy('serial').execute();
  const leads = () => api.db.selectFrom('leads').selectAll().orderBy('id').execute();
  const leadPath = async (at) => `/api/leads/${(await leads())[at].id}`;
  const recent = async () => (await api.owner.get('/api/imports')).json().items;
  const undo = (id, client = api.owner) => client.post(`/api/imports/${id}/undo`);
  const enquire = (fields) => api.visitor.post('/api/enquiries', fields);
  const preview = async (content, choices?) =>
    (await sendFile(api.owner, '/api/imports/preview', content, { choices })).json();

  /** As the admin does it. */
  async function begin(content, choices?) {
    const { id } = (await sendFile(api.owner, '/api/imports', content, { choices })).json();
    await api.runJobs();
    return id;
  }

  return { send, enquiries, leads, leadPath, recent, undo, enquire, preview, begin };
}

function cellXml(value, address) {
  if (value === null) return '';
  if (typeof value === 'number') return `<c r="${address}"><v>${value}</v></c>`;
  if (value.days) return `<c r="${address}" s="1"><v>${value.days}</v></c>`;
  if (value.xml) return `<c r="${address}" t="${value.type ?? 'n'}">${value.xml}</c>`;
  return `<c r="${value.address ?? address}" t="inlineStr"><is><t>${value.text ?? value}</t></is></c>`;
}

/**
 * A workbook whose cells are text, numbers, dates as `{ days }`, `{ text, address }` or `{ xml, type }`. As in Excel's,
 * an empty row is left out. `shared` is the XML of its shared texts.
 */
export function workbook(
  sheets: Record<string, unknown[][]>,
  { merged = [] as string[], properties = '', shared = '' } = {},
) {
  const relations = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => Object.keys(sheets).map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relations}"><workbookPr ${properties}/><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Id="t" Type="${relations}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${relations}/worksheet" Target="worksheets/sheet${at}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${shared}</sst>`,
  };
  const merges = `<mergeCells>${merged.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
  for (const [at, rows] of Object.values(sheets).entries()) {
    const xml = rows.map((cells, row) =>
      cells.length > 0
        ? `<row r="${row + 1}">${cells.map((value, column) => cellXml(value, `${'ABCDEFGH'[column]}${row + 1}`)).join('')}</row>`
        : '',
    );
    parts[`xl/worksheets/sheet${at}.xml`] =
      `<worksheet><sheetData>${xml.join('')}</sheetData>${merges}</worksheet>`;
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
