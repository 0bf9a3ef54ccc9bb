import { PLACEHOLDERS } from '@parkota/api-contract/rules/placeholders';
import { TextArea, TextField } from '@parkota/kit';
import { useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { Pills } from '../../shared/ui/parts';

export interface Words {
  subject: string;
  text: string;
}

/** A message as its reader will see it. */
export const Letter = styled.div`
  padding: 14px 16px;
  border-radius: var(--radius-control);
  background: var(--dune);
  font-size: 15px;
  line-height: 1.5;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
  > b {
    display: block;
    margin-bottom: 8px;
  }
`;

interface WordsFieldsProps {
  words: Words;
  onChange: (words: Partial<Words>) => void;
  faults: Record<string, string>;
  hasSubject?: boolean;
  hasName?: boolean;
}

export function WordsFields({
  words,
  onChange,
  faults,
  hasSubject = true,
  hasName = true,
}: WordsFieldsProps): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);

  function insert(name: string): void {
    if (!area.current) return;
    area.current.setRangeText(`{${name}}`, area.current.selectionStart, area.current.selectionEnd, 'end');
    area.current.focus();
    onChange({ text: area.current.value });
  }
  return (
    <>
      {hasSubject && (
        <TextField
          label="Subject of the mail"
          value={words.subject}
          onChange={({ target }) => onChange({ subject: target.value })}
          error={faults.subject}
        />
      )}
      <TextArea
        ref={area}
        label="Message"
        rows={9}
        required
        value={words.text}
        onChange={({ target }) => onChange({ text: target.value })}
        hint="A sentence is left out for a lead of whom its fact is not known."
        error={faults.text}
      />
      <Pills role="group" aria-label="Put in a fact">
        {Object.entries(PLACEHOLDERS)
          .filter(([name]) => hasName || name !== 'name')
          .map(([name, meaning]) => (
            <button key={name} type="button" onClick={() => insert(name)}>
              + {meaning}
            </button>
          ))}
      </Pills>
    </>
  );
}
