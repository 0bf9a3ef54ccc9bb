import type { Catalogue } from '@parkota/api-contract';
import { SelectField, Stack, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useCatalogue } from '../../shared/api/use-catalogue';
import { useForm } from '../../shared/form/form-context';
import { asText, type FormField } from '../../shared/form/schema';
import { tellApart } from '../../shared/ui/tell-apart';

const ANOTHER = 'another-course';

function slugOf(course: string): string {
  const words = course
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, 80) ?? ANOTHER;
}

/** A batch's course, and its own name. A course that has no page is known by that name alone. */
function CourseField({ label: labelField }: { label: FormField }): ReactNode {
  const { data, change, faults } = useForm();
  const { nameOf, options, lacks } = useCatalogue();
  const [isAnother, setIsAnother] = useState(false);
  const [interest, label] = [asText(data.interest), asText(data.label)];
  const isUnlisted = interest !== '' && lacks(interest);
  const isTyped = isAnother || (isUnlisted && label !== '');

  return (
    <Stack>
      <SelectField
        label="Course"
        required
        error={faults.interest}
        value={isTyped ? ANOTHER : interest}
        onChange={({ target: { value } }) => {
          change('interest', value);
          change('label', '');
          setIsAnother(value === ANOTHER);
        }}
      >
        <option value="">Choose a course</option>
        {options}
        {isUnlisted && !isTyped && <option value={interest}>{nameOf(interest)}</option>}
        <option value={ANOTHER}>Another course</option>
      </SelectField>
      <TextField
        label={isTyped ? 'Course name' : labelField.title}
        hint={isTyped ? undefined : labelField.description}
        required={isTyped}
        error={faults.label}
        value={label}
        onChange={({ target: { value } }) => {
          change('label', value);
          if (isAnother) change('interest', slugOf(value));
        }}
      />
    </Stack>
  );
}

/** One control draws both fields, and a merge never parts them. */
export function withCourseField(schema: FormField, courses: Catalogue['items']): FormField {
  const { interest, label } = schema.properties ?? {};
  if (!interest || !label) return schema;
  const course = {
    interest: {
      ...interest,
      labels: Object.fromEntries(courses.map((one) => [one.slug, tellApart(one, courses)])),
      takesAlong: ['label'],
      Control: () => <CourseField label={label} />,
    },
    label: { ...label, Control: () => null },
  };
  return { ...schema, properties: { ...schema.properties, ...course } };
}
