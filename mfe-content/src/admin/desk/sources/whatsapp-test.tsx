import type { WhatsappTest as Result } from '@parkota/api-contract';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { Aside } from '../../shared/ui/parts';

function Findings({ number, checks }: Result): ReactNode {
  const passed = checks.filter(({ problem }) => !problem).map(({ name }) => `${name}.`);
  return (
    <>
      {passed.length === checks.length && (
        <Notice tone="success">
          {number ?? 'The number'} is connected. For the site’s buttons to lead to it, make it the WhatsApp
          number in Settings.
        </Notice>
      )}
      {checks.map(
        ({ name, problem }) =>
          problem && (
            <Notice key={name} tone="error">
              <p>The check “{name}” failed.</p>
              <p>{problem}</p>
            </Notice>
          ),
      )}
      {passed.length > 0 && <Aside>Passed: {passed.join(' ')}</Aside>}
    </>
  );
}

/** Asks Meta about each step of connecting a number. */
export function WhatsappTest({ id }: { id: number }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [result, setResult] = useState<Result>();

  async function test(): Promise<void> {
    setResult(undefined);
    setResult(await call('POST /api/sources/{id}/whatsapp-test', { params: { id } }));
  }
  return (
    <Stack $gap={8} style={{ marginTop: 6 }}>
      <Actions>
        <Button $look="outline" disabled={isBusy} aria-busy={isBusy} onClick={() => run(test)}>
          Test the connection
        </Button>
      </Actions>
      {error && <Notice tone="error">{error.message}</Notice>}
      {result && <Findings {...result} />}
    </Stack>
  );
}
