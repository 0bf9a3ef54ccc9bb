import { Actions, Button, ButtonLink, Icon, Notice } from '@parkota/kit';
import { Download } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Codes = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(20ch, 1fr));
  gap: 8px 16px;
  margin: 0;
  padding: 16px;
  border: 1px dashed rgb(var(--ink-rgb) / 30%);
  border-radius: var(--radius-card);
  font-family: ui-monospace, monospace;
  font-size: 16px;
  list-style: none;
  text-align: center;
`;

interface RecoveryCodeListProps {
  username: string;
  codes: string[];
  onSaved: () => void;
}

/** On the page and not in a dialog, where a stray tap would close it for good. */
export function RecoveryCodeList({ username, codes, onSaved }: RecoveryCodeListProps): ReactNode {
  const file = [`Recovery codes of ${username} at ${location.host}. Each works once.`, '', ...codes, ''];
  return (
    <>
      <Notice tone="success">
        Two-step login is on. Save these recovery codes now: they are shown only once.
      </Notice>
      <p>If you lose your phone, each one lets you log in once. Keep them somewhere other than that phone.</p>
      <Codes aria-label="Recovery codes">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </Codes>
      <Actions>
        <ButtonLink
          $look="outline"
          download="recovery-codes.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(file.join('\n'))}`}
        >
          <Icon icon={Download} />
          Download
        </ButtonLink>
        <Button onClick={onSaved}>I have saved them</Button>
      </Actions>
    </>
  );
}
