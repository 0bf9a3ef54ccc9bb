import type { LeadPerson } from '@parkota/api-contract';
import { TextField } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { Confirm } from '../../../shared/ui/confirm';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Suggestions, TextButton } from '../../../shared/ui/parts';
import { ContactFields } from '../contact-fields';

const ROLES = ['Father', 'Mother', 'Guardian', 'Manager', 'HR', 'Accounts', 'IT head'];
const FIELDS = ['name', 'role', 'phone', 'email'] as const;

interface PersonDialogProps {
  leadId: number;
  /** As they were when it opened. None for a new one. */
  person?: LeadPerson;
  onClose: () => void;
}

export function PersonDialog({ leadId: id, person, onClose }: PersonDialogProps): ReactNode {
  const rolesId = useId();
  const [isRemoving, setIsRemoving] = useState(false);

  function save(typed: Record<string, string>): Promise<unknown> {
    if (!person) return call('POST /api/leads/{id}/people', { params: { id }, body: { name: '', ...typed } });
    // Only what was edited, so that a colleague's correction of another field stays.
    const edited = FIELDS.filter((field) => typed[field] !== (person[field] ?? ''));
    const body = Object.fromEntries(edited.map((field) => [field, typed[field]]));
    return call('PATCH /api/leads/{id}/people/{personId}', { params: { id, personId: person.id }, body });
  }

  if (person && isRemoving) {
    return (
      <Confirm
        title="Remove this contact?"
        action="Remove"
        onConfirm={() =>
          call('DELETE /api/leads/{id}/people/{personId}', { params: { id, personId: person.id } })
        }
        onClose={onClose}
      >
        {person.name} will no longer be a contact of this lead.
      </Confirm>
    );
  }
  return (
    <FormDialog
      title={person ? 'Edit contact' : 'Add a contact'}
      action={person ? 'Save' : 'Add'}
      onSubmit={save}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <ContactFields lead={person} faults={faults} />
          <TextField
            label="Role"
            name="role"
            hint="Such as Father or Manager."
            list={rolesId}
            defaultValue={person?.role ?? ''}
            error={faults.role}
            autoComplete="off"
          />
          <Suggestions id={rolesId} values={ROLES} />
          {person && (
            <TextButton style={{ marginBlock: -8 }} onClick={() => setIsRemoving(true)}>
              Remove this contact
            </TextButton>
          )}
        </>
      )}
    </FormDialog>
  );
}
