import { SelectField, Stack, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useCatalogue } from '../../shared/api/use-catalogue';
import { useForm } from '../../shared/form/form-context';
import { asText } from '../../shared/form/schema';

const ANOTHER = 'another-course';

function slugOf(course: string): string {
  const words = course
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 80) ?? ANOTHER;
}

/** One choice from the catalogue sets both a batch's course name and its slug. */
export function CourseField(): ReactNode {
  const { data, change, faults } = useForm();
  const { nameOf, options, lacks } = useCatalogue();
  const [isAnother, setIsAnother] = useState(false);
  const interest = asText(data.interest);
  const isTyped = isAnother || (interest !== '' && lacks(interest));

  function set(slug: string, name: string): void {
    change('interest', slug);
    change('course', name);
  }

  return (
    <Stack>
      <SelectField
        label="Course"
        required
        error={isTyped ? undefined : faults.course && 'Choose a course'}
        value={isTyped ? ANOTHER : interest}
        onChange={({ target: { value } }) => {
          set(value, value === ANOTHER ? '' : nameOf(value));
          setIsAnother(value === ANOTHER);
        }}
      >
        <option value="">Choose a course</option>
        {options}
        <option value={ANOTHER}>Another course</option>
      </SelectField>
      {isTyped && (
        <TextField
          label="Course name"
          required
          error={faults.course}
          value={asText(data.course)}
          onChange={({ target: { value } }) => {
            set(slugOf(value), value);
            setIsAnother(true);
          }}
        />
      )}
    </Stack>
  );
}
