import { Button } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';

const Pasted = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  margin-top: 6px;
  padding-left: 12px;
  border-radius: var(--radius-control);
  background: var(--sand);
  code {
    flex: 1;
    padding-block: 8px;
    font-size: 13px;
    overflow-wrap: anywhere;
    user-select: all;
  }
  button {
    flex: none;
    padding-inline: 12px;
  }
`;

/** Text to be pasted elsewhere, with a button that copies it. */
export function Paste({ label, value }: { label: string; value: string }): ReactNode {
  const [isCopied, setIsCopied] = useState(false);
  // Browsers give a page the clipboard only over https. One tap on the text selects it anywhere.
  return (
    <Pasted>
      <code>{value}</code>
      {isSecureContext && (
        <Button
          $look="quiet"
          aria-label={`Copy the ${label}`}
          onClick={() => void navigator.clipboard.writeText(value).then(() => setIsCopied(true))}
        >
          {isCopied ? 'Copied' : 'Copy'}
        </Button>
      )}
    </Pasted>
  );
}
