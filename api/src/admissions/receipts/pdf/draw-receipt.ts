import { buffer } from 'node:stream/consumers';
import { formatDay } from '@parkota/api-contract/rules/days';
import { MODE_NAMES } from '@parkota/api-contract/rules/fees';
import { GST_STATES, stateOfGstin } from '@parkota/api-contract/rules/gst';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import PDFDocument from 'pdfkit';
import type { Receipt, ReceiptFacts, ReceiptLine } from '../tables';
import { sumOf } from '../tax';
import { formatPaise, reversalOf, rupeesInWords, titleOf } from '../wording';
import { PAGE, Sheet, type Column, type Style } from './sheet';

const TITLE: Style = { font: 'heading', size: 24, colour: 'sandstone' };
const LARGE: Style = { font: 'heading', size: 16, colour: 'ink' };
const STRONG: Style = { font: 'heading', size: 11, colour: 'ink' };
const PLAIN: Style = { font: 'body', size: 10, colour: 'ink' };
const QUIET: Style = { font: 'body', size: 9, colour: 'muted' };

/** Union territories without a legislature, where UTGST takes the place of SGST. */
const UNION_TERRITORIES = ['04', '26', '31', '35', '38', '97'];

const left = (...texts: Column['texts']): Column => ({ x: PAGE.left, width: 290, texts });
const right = (...texts: Column['texts']): Column => ({ x: 357, width: 190, alignsRight: true, texts });
const labelled = (label: string, value: string | null): string => (value ? `${label}: ${value}` : '');
const stateOf = (code: string | null): string => (code ? `${GST_STATES[code]} (${code})` : '');
const addressOf = (address: string): string => address.trim().replace(/[\s,]*\n[\s,]*/g, ', ');

/** The top of the city wall, upside down along the page's edge. */
function drawWall({ pdf, palette }: Sheet): void {
  pdf.rect(0, 0, PAGE.width, 12).fill(palette.sandstone);
  for (let x = 1.6; x < PAGE.width; x += 17)
    pdf.path(`M${x} 11h14v4c0 5 -5 5 -7 9c-2 -4 -7 -4 -7 -9z`).fill(palette.sandstone);
}

function drawParties(sheet: Sheet, receipt: Receipt): void {
  const { seller, buyer, placeOfSupply, mode, reference, cancels } = receipt.facts;
  const isCredit = receipt.kind === 'credit-note';
  sheet.row([
    left(
      [seller.legalName, LARGE],
      [addressOf(seller.address), QUIET],
      [labelled('GSTIN', seller.gstin), PLAIN],
      [labelled('State', stateOf(seller.gstin && stateOfGstin(seller.gstin))), QUIET],
    ),
    right([titleOf(receipt), TITLE], [`No. ${receipt.number}`, STRONG], [formatDay(receipt.issuedOn), PLAIN]),
  ]);
  sheet.y += 18;
  sheet.rule();
  sheet.row(
    [
      left(
        [isCredit || cancels ? 'Issued to' : 'Received from', QUIET],
        [buyer.name || 'Name not recorded', { ...STRONG, size: 13 }],
        [addressOf(buyer.address), PLAIN],
        [labelled('State', stateOf(buyer.state)), PLAIN],
        [labelled('GSTIN', buyer.gstin), PLAIN],
      ),
      right(
        [labelled(isCredit ? 'Refunded by' : 'Paid by', mode && MODE_NAMES[mode]), PLAIN],
        [labelled('Reference', reference), PLAIN],
        [reversalOf(receipt), STRONG],
        [labelled('Place of supply', stateOf(placeOfSupply)), PLAIN],
        [seller.gstin ? 'Reverse charge: No' : '', PLAIN],
      ),
    ],
    { padding: 18 },
  );
}

function drawLines(sheet: Sheet, { kind, facts: { lines, seller } }: Receipt): void {
  const cells = (
    what: Column['texts'],
    style: Style,
    [code, rate, value]: [string, string, string],
  ): Column[] => [
    { x: PAGE.left + 12, width: seller.gstin ? 245 : 370, texts: what },
    { x: 315, width: 55, texts: [[seller.gstin ? code : '', style]] },
    { x: 370, width: 45, alignsRight: true, texts: [[seller.gstin ? rate : '', style]] },
    { x: 425, width: 110, alignsRight: true, texts: [[value, style]] },
  ];
  const headings = cells([['Description', QUIET]], QUIET, [
    'SAC',
    'GST',
    seller.gstin ? 'Taxable value' : 'Amount',
  ]);
  sheet.keepRoom(120);
  sheet.row(headings, { padding: 7, fill: 'sand' });
  for (const { description, cites, serviceCode, rate, taxable } of lines) {
    const against = cites ? `Against ${cites.number} of ${formatDay(cites.issuedOn)}` : '';
    const note = against || (kind === 'credit-note' ? 'Against an amount paid earlier' : '');
    const what: Column['texts'] = [
      [description, PLAIN],
      [note, QUIET],
      [cites?.issuedTo ? `Issued to ${cites.issuedTo}` : '', QUIET],
    ];
    sheet.row(cells(what, PLAIN, [serviceCode ?? '', `${rate}%`, formatPaise(taxable)]), { padding: 10 });
    sheet.rule();
  }
}

/** Each tax at each rate, once. */
function taxesOf({ lines, placeOfSupply }: ReceiptFacts): Map<string, number> {
  const stateTax = UNION_TERRITORIES.includes(placeOfSupply ?? '') ? 'UTGST' : 'SGST';
  const partsOf = ({ isInterState, rate, cgst, sgst, igst }: ReceiptLine): [string, number][] =>
    isInterState
      ? [[`IGST at ${rate}%`, igst]]
      : [
          [`CGST at ${rate / 2}%`, cgst],
          [`${stateTax} at ${rate / 2}%`, sgst],
        ];
  const taxes = new Map<string, number>();
  for (const [name, paise] of lines.filter(({ rate }) => rate > 0).flatMap(partsOf))
    taxes.set(name, (taxes.get(name) ?? 0) + paise);
  return taxes;
}

function drawTotals(sheet: Sheet, { facts, taxable }: Receipt): void {
  const figure = (...texts: Column['texts']): Column => ({ x: 365, width: 170, alignsRight: true, texts });
  const taxes = [...taxesOf(facts)];
  if (taxes.length > 0) taxes.unshift(['Taxable value', taxable]);
  sheet.y += 8;
  for (const [name, paise] of taxes)
    sheet.row([{ x: 315, width: 110, texts: [[name, PLAIN]] }, figure([formatPaise(paise), PLAIN])], {
      padding: 3,
    });
  sheet.y += 10;
  const total = sumOf(facts.lines, 'total');
  const inWords = left(['In words', QUIET], [rupeesInWords(total / 100), STRONG]);
  sheet.row([{ ...inWords, x: PAGE.left + 12 }, figure(['Total', QUIET], [formatPaise(total), LARGE])], {
    padding: 12,
    fill: 'sand',
  });
}

function drawSignature(sheet: Sheet, { facts: { balance, seller } }: Receipt): void {
  sheet.y += 20;
  sheet.keepRoom(80);
  sheet.row([
    left([balance === null ? '' : `Balance after this: ${formatRupees(balance)}`, PLAIN]),
    right([`For ${seller.legalName}`, PLAIN]),
  ]);
  sheet.y += 36;
  sheet.rule(417);
  sheet.row([right(['Authorised signatory', QUIET])], { padding: 4 });
}

/** The same receipt always gives the same bytes. `logo` is a PNG. */
export function drawReceipt(receipt: Receipt, logo?: Buffer): Promise<Buffer> {
  const name = `${titleOf(receipt)} ${receipt.number}`;
  const pdf = new PDFDocument({
    size: 'A4',
    margin: 0,
    bufferPages: true,
    lang: 'en-IN',
    info: { Title: name, Author: receipt.facts.seller.legalName, CreationDate: new Date(receipt.issuedOn) },
  });
  const sheet = new Sheet(pdf, receipt.facts.palette);
  drawWall(sheet);
  if (logo) {
    pdf.image(logo, PAGE.left, sheet.y, { fit: [200, 48], valign: 'center' });
    sheet.y += 60;
  }
  for (const draw of [drawParties, drawLines, drawTotals, drawSignature]) draw(sheet, receipt);
  const { count } = pdf.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    sheet.footer(`${name} · Page ${page + 1} of ${count}`, QUIET);
  }
  pdf.end();
  return buffer(pdf);
}
