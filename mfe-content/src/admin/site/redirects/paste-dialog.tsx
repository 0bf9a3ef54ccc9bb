import type { RedirectListReport } from '@parkota/api-contract';
import { Dialog, Notice, TextArea, TextField } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { ActionForm } from '../../shared/ui/action-form';
import { counted } from '../../shared/ui/words';

const FAULTS_SHOWN = 20;

interface PasteDialogProps {
  onDone: (news: string) => void;
  onClose: () => void;
}

/** The lines that are refused stay in the box, to be mended and sent again. */
export function PasteDialog({ onDone, onClose }: PasteDialogProps): ReactNode {
  const [list, setList] = useState('');
  const [file, setFile] = useState<File>();
  const [rejected, setRejected] = useState<RedirectListReport['rejected']>([]);
  const [added, setAdded] = useState(0);

  async function send(): Promise<void> {
    const body = new FormData();
    if (file) body.set('file', file);
    const report = await (file
      ? call('POST /api/redirects/file', { body })
      : call('POST /api/redirects/list', { body: { list } }));
    setFile(undefined);
    const total = added + report.added;
    const { skipped, madePermanent } = report;
    const news = [
      `Added ${counted(total, 'redirect')}.`,
      skipped > 0 && `${skipped} had been added before.`,
      madePermanent.length > 0 &&
        `The list had ${madePermanent.length} as temporary, such as ${madePermanent[0]}. Here every redirect is permanent, so remove those that have ended.`,
    ];
    onDone(news.filter(Boolean).join(' '));
    if (report.rejected.length === 0) return onClose();
    setAdded(total);
    setRejected(report.rejected);
    setList(report.rejected.map(({ text }) => text).join('\n'));
  }

  return (
    <Dialog id={useId()} title="Paste a list" open onOpenChange={onClose}>
      <ActionForm action="Add redirects" onSubmit={send} onCancel={onClose}>
        {(faults) => (
          <>
            <TextArea
              label="Redirects"
              hint="A line for each: the old address, a space, and the new one. Columns of a spreadsheet work too."
              placeholder="/old-page /courses"
              required={!file}
              disabled={Boolean(file)}
              rows={8}
              spellCheck={false}
              value={list}
              onChange={({ target }) => setList(target.value)}
              error={file ? undefined : faults.list}
            />
            <TextField
              type="file"
              label="Or choose a file"
              hint="A CSV or text file, such as a WordPress plugin saves."
              accept=".csv,.tsv,.txt,text/*"
              onChange={({ target }) => setFile(target.files?.[0])}
              error={file && (faults.file ?? faults.list)}
            />
            {rejected.length > 0 && (
              <Notice tone="error">
                <p>
                  Added {added}. The box now holds the {counted(rejected.length, 'line')} that could not be
                  added:
                </p>
                {rejected.slice(0, FAULTS_SHOWN).map(({ line, message }, index) => (
                  <p key={line}>
                    Line {index + 1}: {message}
                  </p>
                ))}
              </Notice>
            )}
          </>
        )}
      </ActionForm>
    </Dialog>
  );
}
