import { Actions, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Body = styled(Stack)`
  gap: 20px;
  padding: clamp(16px, 2vw, 28px);
  h1 {
    font-size: clamp(28px, 3vw, 34px);
  }
  h2 {
    font-size: 24px;
  }
  h3 {
    font-size: 19px;
  }
`;

const Head = styled(Actions)`
  h1 {
    margin-right: auto;
    min-width: 0;
  }
  + p {
    max-width: 75ch;
    margin-top: -12px;
    color: var(--soft);
  }
`;

interface ScreenProps {
  title: ReactNode;
  lede?: ReactNode;
  /** Controls beside the title. */
  actions?: ReactNode;
  children?: ReactNode;
}

/** The body of an admin page, with its one h1. */
export function Screen({ title, lede, actions, children }: ScreenProps): ReactNode {
  return (
    <Body>
      <Head>
        <h1>{title}</h1>
        {actions}
      </Head>
      {lede && <p>{lede}</p>}
      {children}
    </Body>
  );
}
