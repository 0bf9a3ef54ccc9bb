import type { LabelMeaning, ReleasedCalls, Source } from '@parkota/api-contract';
import { LABELLED_FIELDS, LABELLED_NAMES } from '@parkota/api-contract/rules/enquiry-fields';
import { SelectField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Aside } from '../../shared/ui/parts';
import { Empty, Loaded } from '../../shared/ui/states';
import { counted } from '../../shared/ui/words';

export function releasedInWords({ cameIn, stillHeld }: ReleasedCalls): string {
  const came = cameIn > 0 ? `${counted(cameIn, 'held call has', 'held calls have')} come in.` : '';
  const left = stillHeld > 0 ? `${counted(stillHeld, 'call')} still cannot be read.` : '';
  return `Saved for its next leads. ${came} ${left}`.trim();
}

interface LabelsDialogProps {
  source: Source;
  onSaved: (released: ReleasedCalls) => void;
  onClose: () => void;
}

/** The owner says once what each of a sender's fields is. */
export function LabelsDialog({ source, onSaved, onClose }: LabelsDialogProps): ReactNode {
  const params = { id: source.id };
  const query = useRead('GET /api/sources/{id}/labels', { params });
  // Only what the owner changes is saved, so that the rest goes on being read by itself.
  const [changed, setChanged] = useState(new Map<string, LabelMeaning>());

  function choose(label: string, chosen: string): void {
    setChanged(new Map(changed).set(label, LABELLED_NAMES.find((name) => name === chosen) ?? 'other'));
  }
  function save(): Promise<void> {
    const labels = [...changed].map(([label, meaning]) => ({ label, meaning }));
    return call('PUT /api/sources/{id}/labels', { params, body: { labels } }).then(onSaved);
  }

  return (
    <FormDialog title="Match its fields" action="Save" onSubmit={save} onClose={onClose}>
      {() => (
        <Loaded query={query}>
          {({ items }) =>
            items.length === 0 ? (
              <Empty>Its fields are listed here once it has sent its next lead.</Empty>
            ) : (
              <>
                <Aside>
                  Say what each of this sender's fields is. The calls that it holds are then read again.
                </Aside>
                {items.map(({ label, meaning, example }) => (
                  <SelectField
                    key={label}
                    label={label}
                    hint={example ? `For example: ${example}` : undefined}
                    value={changed.get(label) ?? meaning}
                    onChange={({ target }) => choose(label, target.value)}
                  >
                    <option value="other">Keep as an answer</option>
                    {LABELLED_NAMES.map((name) => (
                      <option key={name} value={name}>
                        {LABELLED_FIELDS[name].label}
                      </option>
                    ))}
                  </SelectField>
                ))}
              </>
            )
          }
        </Loaded>
      )}
    </FormDialog>
  );
}
