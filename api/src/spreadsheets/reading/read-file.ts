import { readFile } from 'node:fs/promises';
import type {
  Assignee,
  DeskHours,
  ImportChoices,
  ImportPreview,
  ImportReport,
  StatusMeaning,
} from '@parkota/api-contract';
import type { Task } from '../../platform/off-thread/task';
import { WHY_REJECTED } from '../columns';
import { openSheets } from '../formats/open-sheets';
import { StepPacker } from '../steps';
import { namesPeople, type Heading } from './headings';
import { chooseSheet, layoutKey, readHeader, tiedHeadings, unreadSheets, withChosenMeanings } from './layout';
import { MEANINGS } from './meanings';
import { readRows, type RowsRead } from './read-rows';
import { usualMeaning } from './status-words';
import { survey } from './survey';

export interface FileToRead {
  path: string;
  choices: ImportChoices;
  /** What was chosen for earlier files, by the key of their headings. */
  remembered: Record<string, ImportChoices>;
  timeZone: string;
  hours: DeskHours;
  assignees: Assignee[];
}

export interface FileReading {
  preview: Omit<ImportPreview, 'report' | 'meanings'>;
  /** What to remember once the file is imported: only what differs from the guesses. */
  lesson?: { key: string; choices: ImportChoices };
  /** None while the preview has a question. */
  read?: RowsRead & Pick<ImportReport, 'columns' | 'notes'>;
}

const NO_HEADINGS =
  'No row of headings was found. The file needs a column headed Name, and one headed Phone or Email.';

function describe({ text, meaning }: Heading): ImportReport['columns'][number] {
  const isPartOfName = meaning === 'firstName' || meaning === 'middleName' || meaning === 'lastName';
  return { heading: text, readAs: meaning === 'other' ? null : MEANINGS[isPartOfName ? 'name' : meaning] };
}

async function read(file: FileToRead, send: (step: Uint8Array) => void): Promise<FileReading> {
  const among = chooseSheet(await openSheets(await readFile(file.path)), file.choices.sheet);
  const { sheet } = among;
  const rows = await sheet.read();
  const guessed = readHeader(sheet, rows, file.choices.headerRow);

  // A file of rejected rows has one column more than the list that they came from.
  const added = guessed.headings[0]?.text === WHY_REJECTED ? ['ignored'] : [];
  const key = layoutKey({ ...guessed, headings: guessed.headings.slice(added.length) });
  const earlier = (key && file.remembered[key]) || {};
  const chosen = { ...earlier, columns: earlier.columns && [...added, ...earlier.columns], ...file.choices };
  const said = new Map(Object.entries({ ...earlier.statuses, ...file.choices.statuses }));
  const meaningOf = (word: string): StatusMeaning => said.get(word) ?? usualMeaning(word);
  const headings = withChosenMeanings(guessed.headings, chosen);
  const found = survey(rows, { row: guessed.row, headings });

  const dateOrder = chosen.dateOrder ?? found.dateOrder.order;
  const questions = [
    { about: 'sheet', message: among.question },
    { about: 'columns', message: namesPeople(headings) ? undefined : NO_HEADINGS },
    { about: 'dateOrder', message: dateOrder ? undefined : found.dateOrder.question },
  ] as const;
  const [question = null] = questions.flatMap(({ about, message }) => (message ? { about, message } : []));
  const columns = headings.map(({ meaning }) => meaning);
  const statuses = Object.fromEntries([...found.statusWords.keys()].map((word) => [word, meaningOf(word)]));
  const preview: FileReading['preview'] = {
    sheets: among.filled.map(({ name }) => name).filter(Boolean),
    choices: {
      ...chosen,
      sheet: among.question ? undefined : sheet.name.trim(),
      headerRow: guessed.row,
      columns,
      statuses,
    },
    isRemembered: Object.keys(earlier).length > 0,
    columns: headings.map(({ text }, at) => ({ heading: text, examples: found.examples[at] ?? [] })),
    statusWords: [...found.statusWords].map(([word, count]) => ({ word, rows: count })),
    needsDateOrder: Boolean(found.dateOrder.question),
    question,
  };
  if (question) return { preview };

  const rules = {
    choices: chosen,
    dates: { order: dateOrder, timeZone: file.timeZone, dayZero: sheet.dayZero },
    meaningOf,
    assigneeIds: new Map(file.assignees.map(({ id, username }) => [username.toLowerCase(), id])),
    isFiller: found.sharing.isFiller,
    hours: file.hours,
  };
  const taught = [...said].filter(([word, meaning]) => meaning !== usualMeaning(word));
  const choices = {
    columns: headings.some((heading, at) => heading !== guessed.headings[at])
      ? columns.slice(added.length)
      : undefined,
    statuses: taught.length > 0 ? Object.fromEntries(taught) : undefined,
    source: chosen.source || undefined,
    topic: chosen.topic || undefined,
    interests: chosen.topic ? chosen.interests : undefined,
    assigneeId: chosen.assigneeId ?? undefined,
  };
  return {
    preview,
    lesson: key ? { key, choices } : undefined,
    read: {
      ...readRows(rows, found, rules, new StepPacker(send)),
      columns: headings.filter(({ text }) => text).map(describe),
      notes: [...sheet.notes, ...unreadSheets(among), ...tiedHeadings(headings)],
    },
  };
}

/** Checks a whole file, and hands over its rows as steps. Throws when it cannot be read at all. */
export const readFileTask: Task<FileToRead, FileReading, Uint8Array> = {
  name: 'spreadsheet',
  run: read,
  heapMb: 112,
  seconds: 180,
  tooHeavy:
    'The file is too much to read at once. Split it into parts, or copy the list alone into a new workbook.',
};
