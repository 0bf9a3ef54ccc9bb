import { Dialog, Notice, Stack } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../../../../shared/api/call';
import { Confirm } from '../../../../shared/ui/confirm';
import { TextButton } from '../../../../shared/ui/parts';
import { Paste } from '../../../../shared/ui/paste';
import { SendButtons } from '../send-buttons';
import type { ChangeProps } from './props';

export function LinkDialog({ admission: { id, studentUrl }, onClose }: ChangeProps): ReactNode {
  const [firstUrl] = useState(studentUrl);
  const [isReplacing, setIsReplacing] = useState(false);
  const params = { id };
  return (
    <Dialog id={useId()} title="The student's link" open onOpenChange={onClose}>
      <Stack $gap={12} key={studentUrl}>
        <p>It shows their instalments and receipts, and how to pay. Anyone who has it can open it.</p>
        {studentUrl !== firstUrl && (
          <Notice tone="success">The old link no longer works. Send them this one.</Notice>
        )}
        <Paste label="link" value={studentUrl} />
        <SendButtons send={(body) => call('POST /api/admissions/{id}/link/send', { params, body })} />
      </Stack>
      <TextButton onClick={() => setIsReplacing(true)}>Replace the link</TextButton>
      {isReplacing && (
        <Confirm
          title="Replace the link?"
          action="Replace"
          onConfirm={() => call('POST /api/admissions/{id}/link', { params })}
          onClose={() => setIsReplacing(false)}
        >
          Do this if it has reached the wrong person. The old link stops working at once.
        </Confirm>
      )}
    </Dialog>
  );
}
