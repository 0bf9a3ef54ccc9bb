import { useEffect, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { readAgain } from '../api/queries';
import { LoginFields } from './login-fields';
import { LoginSheet } from './login-form';

const Cover = styled.dialog`
  position: fixed;
  inset: 0;
  width: 100%;
  max-width: none;
  height: 100%;
  max-height: none;
  padding: 10vh 16px 16px;
  border: 0;
  background: var(--sand);
  /* Covering is not enough: the screen would show on paper, and whenever Back closes this for a moment. */
  body:has(&) :not([data-login-cover], [data-login-cover] *) {
    visibility: hidden;
  }
  visibility: visible;
`;

/** The login, over a screen that must stay as it is. It hides that screen and its dialogs, and cannot be closed. */
export function LoginCover(): ReactNode {
  const cover = useRef<HTMLDialogElement>(null);
  const show = (): void => {
    if (cover.current?.isConnected && !cover.current.open) cover.current.showModal();
  };
  useEffect(() => {
    show();
    // Every read has failed meanwhile, and the login may have come from another tab.
    return () => void readAgain();
  }, []);
  return (
    <Cover
      ref={cover}
      aria-label="Admin Login"
      data-login-cover
      onKeyDown={(event) => event.key === 'Escape' && event.preventDefault()}
      onCancel={(event) => event.preventDefault()}
      onClose={show}
    >
      <LoginSheet>
        <h1>Admin Login</h1>
        <LoginFields submit="Login" submitting="Logging in..." />
      </LoginSheet>
    </Cover>
  );
}
