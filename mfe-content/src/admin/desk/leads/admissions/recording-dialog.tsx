import type { Admission } from '@parkota/api-contract';
import { Dialog, Stack } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { Aside } from '../../../shared/ui/parts';
import { Loaded } from '../../../shared/ui/states';
import { POLL_MS } from '../parts';
import { Recorded } from './recorded';
import { useTitleOf } from './words';

function Whose({ admission }: { admission: Admission }): ReactNode {
  const { course } = useTitleOf(admission);
  const { leadId } = admission;
  const lead = useRead('GET /api/leads/{id}', { params: { id: leadId ?? 0 }, enabled: leadId !== null });
  return <Aside style={{ marginTop: -8 }}>{[lead.data?.name, course].filter(Boolean).join(' · ')}</Aside>;
}

interface RecordingDialogProps {
  title: string;
  admissionId: number;
  onClose: () => void;
  /** The form. It calls `onRecorded` with the entry that it made. */
  children: (admission: Admission, onRecorded: (entry: { id: number }) => void) => ReactNode;
}

/** Reads an admission afresh, takes one entry for its ledger, and ends on that entry's receipt. */
export function RecordingDialog({ title, admissionId, onClose, children }: RecordingDialogProps): ReactNode {
  const query = useRead('GET /api/admissions/{id}', { params: { id: admissionId }, everyMs: POLL_MS });
  const [entryId, setEntryId] = useState<number>();
  return (
    <Dialog id={useId()} title={title} open onOpenChange={onClose}>
      {/* Once the form is up, it tells of a lost connection itself. */}
      <Loaded query={{ ...query, error: query.data ? null : query.error }}>
        {(admission) => (
          <Stack $gap={12}>
            <Whose admission={admission} />
            {entryId === undefined ? (
              children(admission, ({ id }) => setEntryId(id))
            ) : (
              <Recorded admission={admission} entryId={entryId} onClose={onClose} />
            )}
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
