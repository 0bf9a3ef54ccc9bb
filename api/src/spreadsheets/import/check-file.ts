import type { ImportChoices } from '@parkota/api-contract';
import { readSettings } from '../../content/site/settings';
import type { Db } from '../../platform/db/schema';
import { invalid } from '../../platform/http/errors';
import { offThread } from '../../platform/off-thread/off-thread';
import { listAssignees } from '../../leads/assignees';
import { readDeskSettings } from '../../leads/desk-settings';
import { readFileTask, type FileReading } from '../reading/read-file';
import type { Upload } from './receive-file';

export interface CheckedFile extends FileReading {
  name: string;
  steps: Uint8Array[];
}

export type ReadableFile = CheckedFile & Required<Pick<FileReading, 'read'>>;

/**
 * Reads the whole file, and stores nothing. Last time's source, course and counsellor are only for a person who
 * will see them in a preview: the next list with these headings may be another campaign's.
 */
export async function checkFile(
  db: Db,
  { path, name, choices }: Upload,
  isSeen = false,
): Promise<CheckedFile> {
  const assignees = await listAssignees(db);
  const isStaff = (id: ImportChoices['assigneeId']): boolean => assignees.some((person) => person.id === id);
  if (choices.assigneeId && !isStaff(choices.assigneeId))
    throw invalid({ assigneeId: 'Choose the owner or a counsellor' });

  const layouts = await db.selectFrom('importLayouts').select(['key', 'choices']).execute();
  const remembered = layouts.map(
    ({ key, choices: { assigneeId, source, topic, interests, ...ofColumns } }) => {
      const ofFile = { source, topic, interests, assigneeId: isStaff(assigneeId) ? assigneeId : undefined };
      return [key, isSeen ? { ...ofColumns, ...ofFile } : ofColumns];
    },
  );
  const { timeZone } = await readSettings(db);
  const { hours } = await readDeskSettings(db);
  const steps: Uint8Array[] = [];
  const file = { path, choices, remembered: Object.fromEntries(remembered), timeZone, hours, assignees };
  // A copy, which lets go of the larger message that the step came in.
  const reading = await offThread(readFileTask, file, (step) => steps.push(Uint8Array.from(step)));
  const isTaught = isSeen || choices.columns || choices.statuses;
  return { ...reading, lesson: isTaught ? reading.lesson : undefined, name, steps };
}

/** Refuses a file about which something is still to be chosen. */
export function readable(file: CheckedFile): ReadableFile {
  const { read, preview } = file;
  if (read) return { ...file, read };
  const { about = 'columns', message = '' } = preview.question ?? {};
  throw invalid({ [about === 'columns' ? 'file' : about]: message });
}
