import { Fragment, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useSharedHint } from '../../../session/hint';
import { payloadOf, useToken } from '../../../session/session';

interface RequireLoginProps {
  loginPath?: string;
  /** Shown until it is known whether there is a login, and so all that the server renders. */
  placeholder: ReactNode;
  children: (token: string) => ReactNode;
}

/** Leads to the login page when there is no token, or once it has expired. That page leads back here. */
export function RequireLogin({
  loginPath = '/blog/login',
  placeholder,
  children,
}: RequireLoginProps): ReactNode {
  const token = useToken();
  useSharedHint();
  const { pathname, search, hash } = useLocation();
  // Someone else may log in from another tab, and must not inherit this one's forms.
  if (token) return <Fragment key={payloadOf(token).sub}>{children(token)}</Fragment>;
  return (
    <>
      {placeholder}
      {token === null && <Navigate replace to={loginPath} state={{ from: pathname + search + hash }} />}
    </>
  );
}
