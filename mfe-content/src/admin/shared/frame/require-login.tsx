import { Fragment, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { useSharedHint } from '../../../session/hint';
import { payloadOf, useToken } from '../../../session/session';
import { whyLoginEnded } from '../login/expiry';
import { LoginCover } from '../login/login-cover';
import { useTypedForms } from '../login/use-typed-forms';

interface RequireLoginProps {
  loginPath?: string;
  /** Shown until it is known whether there is a login, and so all that the server renders. */
  placeholder: ReactNode;
  children: (token: string) => ReactNode;
}

/**
 * Leads to the login page when there is no token, or once it has expired. That page leads back here. A screen that
 * would lose what was typed stays instead, with the login over it.
 */
export function RequireLogin({
  loginPath = '/blog/login',
  placeholder,
  children,
}: RequireLoginProps): ReactNode {
  const token = useToken();
  useSharedHint();
  const { pathname, search, hash } = useLocation();
  const hasTypedForms = useTypedForms();
  const [last, setLast] = useState({ token, shown: token });
  if (token !== last.token)
    setLast({ token, shown: token ?? (whyLoginEnded() && hasTypedForms() ? last.token : null) });
  const shown = token ?? last.shown;
  // Someone else may log in from another tab, and must not inherit this one's forms.
  if (shown)
    return (
      <Fragment key={payloadOf(shown).sub}>
        {children(shown)}
        {!token && <LoginCover />}
      </Fragment>
    );
  return (
    <>
      {placeholder}
      {token === null && <Navigate replace to={loginPath} state={{ from: pathname + search + hash }} />}
    </>
  );
}
