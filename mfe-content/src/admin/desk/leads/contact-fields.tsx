import type { Lead } from '@parkota/api-contract';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';

/** These are someone else's details, so the browser must not offer the counsellor's own. */
export function ContactFields({
  lead,
  faults,
}: {
  lead?: Partial<Pick<Lead, 'name' | 'phone' | 'email'>>;
  faults: Record<string, string>;
}): ReactNode {
  return (
    <>
      <TextField
        label="Name"
        name="name"
        defaultValue={lead?.name}
        error={faults.name}
        autoComplete="off"
        required
      />
      <TextField
        label="Phone"
        name="phone"
        type="tel"
        defaultValue={lead?.phone ?? ''}
        error={faults.phone}
        autoComplete="off"
      />
      <TextField
        label="Email"
        name="email"
        inputMode="email"
        autoCapitalize="none"
        defaultValue={lead?.email ?? ''}
        error={faults.email}
        autoComplete="off"
      />
    </>
  );
}
