import type { TokenTest as Result } from '@parkota/api-contract';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';

/** Asks Meta what the Page token of a source lacks. */
export function TokenTest({ id }: { id: number }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [result, setResult] = useState<Result>();
  const faults = result?.findings.filter(({ isGood }) => !isGood) ?? [];

  async function test(): Promise<void> {
    setResult(undefined);
    setResult(await call('POST /api/sources/{id}/token-test', { params: { id } }));
  }

  return (
    <Stack>
      <Actions>
        <Button $look="outline" disabled={isBusy} aria-busy={isBusy} onClick={() => run(test)}>
          Test the token
        </Button>
      </Actions>
      {error && <Notice tone="error">{error.message}</Notice>}
      {result?.isWorking && (
        <Notice tone="success">{result.findings.map(({ text }) => text).join(' ')}</Notice>
      )}
      {faults.map(({ text }) => (
        <Notice key={text} tone="error">
          {text}
        </Notice>
      ))}
    </Stack>
  );
}
