import { Actions, Button, Stack, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { FormDialog } from '../../shared/ui/form-dialog';

export function ScriptBudget(): ReactNode {
  const { data: budget } = useRead('GET /api/script-budget');
  const [isChanging, setIsChanging] = useState(false);
  if (!budget) return null;
  return (
    <Stack as="section" aria-label="Script budget">
      <h2>Script budget</h2>
      <p>
        A release is refused if a public page needs more than{' '}
        <b>{budget.kilobytes.toLocaleString('en')} KB</b> of script. More script makes a page slower on a
        phone.
      </p>
      <Actions>
        <Button $look="outline" onClick={() => setIsChanging(true)}>
          Change the budget
        </Button>
      </Actions>
      {isChanging && (
        <FormDialog
          title="Change the budget"
          action="Save"
          onSubmit={({ kilobytes }) =>
            call('PUT /api/script-budget', { body: { kilobytes: Number(kilobytes) } })
          }
          onClose={() => setIsChanging(false)}
        >
          {(faults) => (
            <TextField
              name="kilobytes"
              label="KB of compressed script for a page"
              hint="A new site has 200. What is live stays live."
              inputMode="numeric"
              required
              defaultValue={budget.kilobytes}
              error={faults.kilobytes}
            />
          )}
        </FormDialog>
      )}
    </Stack>
  );
}
