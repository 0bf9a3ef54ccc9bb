import type { Person } from '@parkota/api-contract';
import { SelectField, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { FormDialog } from '../../shared/ui/form-dialog';
import { handOver, HandOverField } from './hand-over';
import { NewPasswordField } from './password-field';
import { ROLES } from './roles';

const STAFF_ROLES = ['counsellor', 'editor'] as const;

interface PersonDialogProps {
  /** Without one, it adds a person. */
  person?: Person;
  onDone: (news: string) => void;
  onClose: () => void;
}

export function PersonDialog({ person, onDone, onClose }: PersonDialogProps): ReactNode {
  const [isEditor, setIsEditor] = useState(person?.role === 'editor');

  async function save({ username = '', password = '', ...chosen }: Record<string, string>): Promise<void> {
    const role = STAFF_ROLES.find((name) => name === chosen.role) ?? 'counsellor';
    const email = chosen.email?.trim() || null;
    if (person) {
      const body = {
        role: role === person.role ? undefined : role,
        password: password || undefined,
        email: email === person.email ? undefined : email,
      };
      const endsLogins = Boolean(body.role ?? body.password);
      if (endsLogins || body.email !== undefined) {
        await handOver(person, chosen.takerId);
        await call('PATCH /api/people/{id}', { params: { id: person.id }, body });
        onDone(endsLogins ? `Saved. ${person.username} has to log in again.` : 'Saved.');
      }
    } else {
      const added = await call('POST /api/people', { body: { username, password, role, email } });
      onDone(`${added.username} can now log in at ${location.host}/admin with the password that you chose.`);
    }
  }

  return (
    <FormDialog
      title={person ? `Change ${person.username}` : 'Add a person'}
      action={person ? 'Save' : 'Add'}
      onSubmit={save}
      onClose={onClose}
    >
      {(faults) => (
        <>
          {person ? (
            <p>A new role or password logs them out everywhere. Leave the password empty to keep it.</p>
          ) : (
            <TextField
              label="Username"
              name="username"
              autoComplete="off"
              autoCapitalize="none"
              required
              error={faults.username}
            />
          )}
          <TextField
            label="Email (optional)"
            name="email"
            inputMode="email"
            autoComplete="off"
            defaultValue={person?.email ?? ''}
            hint="For word of their own leads and follow-ups."
            error={faults.email}
          />
          <SelectField
            label="Role"
            name="role"
            defaultValue={person?.role}
            error={faults.role}
            onChange={({ target }) => setIsEditor(target.value === 'editor')}
          >
            {STAFF_ROLES.map((role) => (
              <option key={role} value={role}>
                {ROLES[role].name}: {ROLES[role].reach.toLowerCase()}
              </option>
            ))}
          </SelectField>
          {person && isEditor && <HandOverField person={person} />}
          <NewPasswordField
            label={person ? 'New password' : 'Password'}
            name="password"
            required={!person}
            error={faults.password}
          />
        </>
      )}
    </FormDialog>
  );
}
