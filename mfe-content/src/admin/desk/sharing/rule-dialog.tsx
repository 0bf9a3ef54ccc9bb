import type { Assignee, AssignmentRule } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { Checkbox, Icon, SelectField, TextField } from '@parkota/kit';
import { X } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { Pills } from '../../shared/ui/parts';
import { FormDialog } from '../../shared/ui/form-dialog';

const USUAL_SOURCES = [
  'facebook',
  'instagram',
  'google-ads',
  'google',
  'indiamart',
  'justdial',
  'whatsapp',
  'direct',
];

interface SeveralProps {
  label: string;
  /** Names by their values. */
  choices: Map<string, string>;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

function Several({ label, choices, chosen, onChange }: SeveralProps): ReactNode {
  return (
    <>
      <SelectField label={label} value="" onChange={({ target }) => onChange([...chosen, target.value])}>
        <option value="">{chosen.length > 0 ? 'Add another' : 'Any'}</option>
        {[...choices]
          .filter(([value]) => !chosen.includes(value))
          .map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
      </SelectField>
      {chosen.length > 0 && (
        <Pills>
          {chosen.map((value) => (
            <button
              key={value}
              type="button"
              aria-label={`Remove ${choices.get(value) ?? value}`}
              onClick={() => onChange(chosen.filter((one) => one !== value))}
            >
              {choices.get(value) ?? value}
              <Icon icon={X} size={16} />
            </button>
          ))}
        </Pills>
      )}
    </>
  );
}

interface RuleDialogProps {
  rule?: AssignmentRule;
  staff: Assignee[];
  courses: Map<string, string>;
  onSave: (rule: AssignmentRule) => Promise<unknown>;
  onClose: () => void;
}

export function RuleDialog({ rule, staff, courses, onSave, onClose }: RuleDialogProps): ReactNode {
  const [interests, setInterests] = useState(rule?.interests ?? []);
  const [sources, setSources] = useState(rule?.sources ?? []);
  const seen = useRead('GET /api/leads/filters').data?.sources ?? [];
  // Any other sender's leads have its name as their source.
  const senders = (useRead('GET /api/sources').data?.items ?? []).filter(({ kind }) => kind === 'generic');
  const known = [...USUAL_SOURCES, ...senders.map(({ name }) => name.toLowerCase()), ...seen];

  async function save(fields: Record<string, string>): Promise<void> {
    const people = staff.map(({ id }) => id).filter((id) => `person-${id}` in fields);
    if (people.length === 0) throw new ApiError(400, 'Choose at least one person.');
    const typed = fields.source?.trim().toLowerCase();
    await onSave({ interests, sources: typed ? [...new Set([...sources, typed])] : sources, people });
  }

  return (
    <FormDialog
      title={rule ? 'Edit this rule' : 'Add a rule'}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {() => (
        <>
          <Several label="Course or service" choices={courses} chosen={interests} onChange={setInterests} />
          <Several
            label="Source"
            choices={new Map(known.map((name) => [name, name]))}
            chosen={sources}
            onChange={setSources}
          />
          <TextField
            label="One that is not listed"
            hint="A source that has brought no lead yet, as your links name it in utm_source."
            name="source"
            maxLength={200}
            autoComplete="off"
          />
          <fieldset>
            <legend>
              <strong>Share these leads in turn among</strong>
            </legend>
            {staff.map(({ id, username }) => (
              <Checkbox
                key={id}
                name={`person-${id}`}
                label={username}
                defaultChecked={rule?.people.includes(id)}
              />
            ))}
          </fieldset>
        </>
      )}
    </FormDialog>
  );
}
