import { SelectField, TextField } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { useCatalogue } from '../../../shared/api/use-catalogue';
import { useInboxAddress } from '../url-state';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Pair, Suggestions } from '../../../shared/ui/parts';
import { inWords } from '../../../shared/ui/words';
import { useTags } from '../deal/tags';
import { STATUSES } from '../words';

/** By the value that the filter takes. */
export function useAssigneeNames(enabled = true): Map<string, string> {
  const assignees = useRead('GET /api/leads/assignees', { enabled }).data ?? [];
  return new Map([
    ['nobody', 'Nobody'],
    ...assignees.map(({ id, username }) => [String(id), username] as const),
  ]);
}

function Choice({
  name,
  label = inWords(name),
  values = [],
  show = inWords,
}: {
  name: string;
  label?: string;
  values?: string[];
  show?: (value: string) => string;
}): ReactNode {
  const chosen = useInboxAddress().filters[name];
  return (
    <SelectField label={label} name={name} defaultValue={chosen}>
      <option value="">Any</option>
      {[...new Set(chosen ? [chosen, ...values] : values)].map((value) => (
        <option key={value} value={value}>
          {show(value)}
        </option>
      ))}
    </SelectField>
  );
}

/** A topic is words, which a course and a service can share. This finds the leads of one of them. */
function InterestChoice(): ReactNode {
  const [interest, setInterest] = useState(useInboxAddress().filters.interest ?? '');
  const { slugs, nameOf, options } = useCatalogue();
  return (
    <SelectField
      label="Course or service"
      name="interest"
      value={interest}
      onChange={({ target }) => setInterest(target.value)}
    >
      <option value="">Any</option>
      {interest && !slugs.includes(interest) && <option value={interest}>{nameOf(interest)}</option>}
      {options}
    </SelectField>
  );
}

export function FilterDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { view, filters, go } = useInboxAddress();
  const choices = useRead('GET /api/leads/filters').data;
  const assignees = useAssigneeNames();
  const tags = useTags();
  const topicsId = useId();
  return (
    <FormDialog title="Filter" action="Apply" onSubmit={async (fields) => go(fields)} onClose={onClose}>
      {() => (
        <>
          <Pair>
            <Choice name="form" values={choices?.forms} />
            <Choice name="source" values={choices?.sources} show={String} />
          </Pair>
          <InterestChoice />
          <TextField
            label="Topic"
            name="topic"
            list={topicsId}
            defaultValue={filters.topic}
            autoComplete="off"
          />
          <Suggestions id={topicsId} values={choices?.topics ?? []} />
          <Pair>
            <Choice name="campaign" values={choices?.campaigns} show={String} />
            <Choice name="batch" values={choices?.batches} show={String} />
          </Pair>
          {view !== 'spam' && (
            <Pair>
              <Choice name="status" values={STATUSES} />
              <Choice
                name="assignee"
                label="Counsellor"
                values={[...assignees.keys()]}
                show={(id) => assignees.get(id) ?? id}
              />
            </Pair>
          )}
          {view !== 'spam' && (
            <Pair>
              <Choice name="tag" values={tags} show={String} />
              <TextField label="Company" name="company" defaultValue={filters.company} autoComplete="off" />
            </Pair>
          )}
          <Pair>
            <TextField label="Enquired from" name="from" type="date" defaultValue={filters.from} />
            <TextField label="Enquired until" name="to" type="date" defaultValue={filters.to} />
          </Pair>
        </>
      )}
    </FormDialog>
  );
}
