import type { Person } from '@parkota/api-contract';
import { SelectField } from '@parkota/kit';
import type { ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { counted } from '../../shared/ui/words';

const NOBODY = 'nobody';

/** Asks who takes the leads of someone who will no longer be a counsellor. Its field is `takerId`. */
export function HandOverField({ person }: { person: Person }): ReactNode {
  const others = useRead('GET /api/leads/assignees').data?.filter(({ id }) => id !== person.id) ?? [];
  if (person.leads === 0) return null;
  return (
    <SelectField label={`Who takes their ${counted(person.leads, 'lead')}?`} name="takerId" required>
      <option value="">Choose someone</option>
      {others.map(({ id, username }) => (
        <option key={id} value={id}>
          {username}
        </option>
      ))}
      <option value={NOBODY}>Nobody, for now</option>
    </SelectField>
  );
}

export async function handOver({ id }: Person, takerId = NOBODY): Promise<void> {
  if (takerId !== NOBODY)
    await call('POST /api/people/{id}/hand-over', { params: { id }, body: { toId: Number(takerId) } });
}
