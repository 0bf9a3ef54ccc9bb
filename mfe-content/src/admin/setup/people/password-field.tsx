import { Checkbox, TextField } from '@parkota/kit';
import { useState, type ComponentProps, type ReactNode } from 'react';

/** It can be read back, which catches a slip better than typing it twice on a phone. */
export function NewPasswordField(props: ComponentProps<typeof TextField>): ReactNode {
  const [isShown, setIsShown] = useState(false);
  return (
    <div>
      <TextField
        type={isShown ? 'text' : 'password'}
        autoComplete="new-password"
        autoCapitalize="none"
        spellCheck={false}
        hint="At least 8 characters. A few unrelated words are strong, and easy to type."
        {...props}
      />
      <Checkbox label="Show it" checked={isShown} onChange={() => setIsShown(!isShown)} />
    </div>
  );
}

export function OwnPasswordField({ error }: { error?: string }): ReactNode {
  return (
    <TextField
      label="Your password"
      name="password"
      type="password"
      autoComplete="current-password"
      required
      error={error}
    />
  );
}
