import { Band, Card } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import styled from 'styled-components';
import { useSharedHint } from '../../../session/hint';
import { useToken } from '../../../session/session';
import { LoginFields } from './login-fields';

export const LoginSheet = styled(Card)`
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

export function LoginForm({ lede, submit, submitting, home, children }: LoginFormProps): ReactNode {
  const state: { from?: string } | null = useLocation().state;
  useSharedHint();
  return (
    <Band>
      {useToken() && <Navigate replace to={state?.from ?? home} />}
      <LoginSheet>
        <h1>Admin Login</h1>
        <p>{lede}</p>
        <LoginFields {...{ submit, submitting }} />
        {children}
      </LoginSheet>
    </Band>
  );
}
