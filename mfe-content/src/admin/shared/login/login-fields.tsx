import type { LoginResponse } from '@parkota/api-contract';
import { ApiError, callApi, UNEXPLAINED } from '@parkota/api-contract/client';
import { Button, Notice, Stack, TextField, useHydrated } from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { storeToken } from '../../../session/session';
import { useAction } from '../api/use-action';
import { forgetExpiry, whyLoginEnded } from './expiry';

async function logIn(form: HTMLFormElement): Promise<void> {
  const body = Object.fromEntries(new FormData(form));
  const { token } = await callApi<Partial<LoginResponse>>('/api/login', { body });
  if (!token) throw new ApiError(401, 'Login failed');
  forgetExpiry();
  storeToken(token);
}

export function LoginFields({ submit, submitting }: { submit: string; submitting: string }): ReactNode {
  const { run, isBusy, error } = useAction();
  const isHydrated = useHydrated();
  const reason = isHydrated && whyLoginEnded();
  const [needsCode, setNeedsCode] = useState(false);
  const codeField = useRef<HTMLInputElement>(null);
  const codeFault = error?.fields.code;
  if (codeFault && !needsCode) setNeedsCode(true);
  // Being asked for the code is no fault; only one that was sent can be wrong.
  const [hasSentCode, setHasSentCode] = useState(false);
  useEffect(() => {
    if (!codeFault) return;
    codeField.current?.focus();
    codeField.current?.select();
  }, [codeFault]);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    setHasSentCode(needsCode);
    run(() => logIn(form));
  }

  return (
    <Stack as="form" method="post" onSubmit={onSubmit}>
      {reason && (
        <Notice tone="info">{reason} What you had typed is kept, and comes back when you log in.</Notice>
      )}
      {error && !codeFault && (
        <Notice tone="error">{error.message === UNEXPLAINED ? 'Login failed' : error.message}</Notice>
      )}
      <TextField label="Username" name="username" autoComplete="username" autoCapitalize="none" required />
      <TextField label="Password" name="password" type="password" autoComplete="current-password" required />
      {needsCode && (
        <TextField
          ref={codeField}
          label="Code"
          name="code"
          hint="The six digits in your authenticator app, or one of your recovery codes."
          autoComplete="one-time-code"
          autoCapitalize="none"
          spellCheck={false}
          error={hasSentCode ? codeFault : undefined}
        />
      )}
      <Button type="submit" disabled={isBusy || !isHydrated}>
        {isBusy ? submitting : submit}
      </Button>
      <noscript>The admin needs JavaScript.</noscript>
    </Stack>
  );
}
