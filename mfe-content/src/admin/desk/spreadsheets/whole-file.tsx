import { SelectField, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { useCatalogue } from '../../shared/api/use-catalogue';
import { Fields, type ChoicesProps } from './file-choices';
import { Folded } from './folded';

/** What a list leaves unsaid because it is true of every row. */
export function WholeFile({
  choices: { source = '', topic, interests, assigneeId },
  onChange,
}: ChoicesProps): ReactNode {
  const catalogue = useCatalogue();
  const assignees = useRead('GET /api/leads/assignees').data ?? [];
  const chosen = [source, topic, assignees.find(({ id }) => id === assigneeId)?.username].filter(Boolean);
  return (
    <Folded
      title="For the whole file"
      gist={chosen.join(', ') || 'source, course, counsellor'}
      needsLook={Boolean(source || topic || assigneeId)}
    >
      <p>These go to the rows that name none of their own.</p>
      <Fields>
        <TextField
          label="Source"
          placeholder="Such as college fair"
          maxLength={200}
          autoComplete="off"
          value={source}
          onChange={({ target }) => onChange({ source: target.value })}
        />
        <SelectField
          label="Course or service"
          value={interests?.[0] ?? ''}
          onChange={({ target: { value } }) =>
            onChange({ topic: value && catalogue.titleOf(value), interests: value ? [value] : [] })
          }
        >
          <option value="">Not known</option>
          {catalogue.options}
        </SelectField>
        <SelectField
          label="Counsellor"
          value={assigneeId ?? ''}
          onChange={({ target }) => onChange({ assigneeId: Number(target.value) || null })}
        >
          <option value="">Nobody yet</option>
          {assignees.map(({ id, username }) => (
            <option key={id} value={id}>
              {username}
            </option>
          ))}
        </SelectField>
      </Fields>
    </Folded>
  );
}
