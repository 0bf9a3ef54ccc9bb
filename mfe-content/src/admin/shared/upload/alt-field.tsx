import { MAX_ALT_LENGTH } from '@parkota/api-contract/rules/uploads';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';

export function AltField({ value, onChange }: { value: string; onChange: (alt: string) => void }): ReactNode {
  return (
    <TextField
      label="Alt text"
      hint="What the picture shows, for people who cannot see it."
      maxLength={MAX_ALT_LENGTH}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
