import type { LoginResponse } from '@parkota/api-contract';
import { ApiError, callApi, UNEXPLAINED } from '@parkota/api-contract/client';
import { Band, Button, Card, Notice, Stack, TextField, useHydrated } from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import styled from 'styled-components';
import { useSharedHint } from '../../../session/hint';
import { storeToken, useToken } from '../../../session/session';
import { useAction } from '../api/use-action';

const Sheet = styled(Card)`
  --pad: clamp(20px, 4vw, 36px);
  align-items: stretch;
  max-width: 440px;
  margin-inline: auto;
  box-shadow: var(--shadow);
  h1 {
    font-size: 34px;
  }
`;

interface LoginFormProps {
  lede: string;
  submit: string;
  submitting: string;
  /** Where a login leads, unless another page sent the person here. */
  home: string;
  /** A link under the form. */
  children?: ReactNode;
}

async function logIn(form: HTMLFormElement): Promise<void> {
  const body = Object.fromEntries(new FormData(form));
  const { token } = await callApi<Partial<LoginResponse>>('/api/login', { body });
  if (!token) throw new ApiError(401, 'Login failed');
  storeToken(token);
}

export function LoginForm({ lede, submit, submitting, home, children }: LoginFormProps): ReactNode {
  const { run, isBusy, error } = useAction();
  const state: { from?: string } | null = useLocation().state;
  const isHydrated = useHydrated();
  useSharedHint();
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
    <Band>
      {useToken() && <Navigate replace to={state?.from ?? home} />}
      <Sheet>
        <h1>Admin Login</h1>
        <p>{lede}</p>
        <Stack as="form" method="post" onSubmit={onSubmit}>
          {error && !codeFault && (
            <Notice tone="error">{error.message === UNEXPLAINED ? 'Login failed' : error.message}</Notice>
          )}
          <TextField
            label="Username"
            name="username"
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <TextField
            label="Password"
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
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
        {children}
      </Sheet>
    </Band>
  );
}
