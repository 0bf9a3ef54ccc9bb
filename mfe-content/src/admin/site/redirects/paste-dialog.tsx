import type { RedirectListReport } from '@parkota/api-contract';
import { Dialog, Notice, TextArea } from '@parkota/kit';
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
  const [rejected, setRejected] = useState<RedirectListReport['rejected']>([]);
  const [added, setAdded] = useState(0);

  async function send(): Promise<void> {
    const report = await call('POST /api/redirects/list', { body: { list } });
    const total = added + report.added;
    onDone(
      `Added ${counted(total, 'redirect')}.${report.skipped ? ` ${report.skipped} had been added before.` : ''}`,
    );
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
              hint="A line for each: the old address, a space, and the new one. Two columns of a spreadsheet work too."
              placeholder="/old-page /courses"
              required
              rows={8}
              spellCheck={false}
              value={list}
              onChange={({ target }) => setList(target.value)}
              error={faults.list}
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
