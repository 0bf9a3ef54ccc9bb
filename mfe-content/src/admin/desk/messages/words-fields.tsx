import { PLACEHOLDERS } from '@parkota/api-contract/rules/placeholders';
import { TextArea, TextField } from '@parkota/kit';
import { useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { Pills, TextButton } from '../../shared/ui/parts';

export interface Words {
  subject: string;
  text: string;
}

export interface BilingualWords extends Words {
  /** For leads whose language is Hindi. */
  hindi?: Words | null;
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

const LABELS = {
  en: { subject: 'Subject of the mail', text: 'Message', facts: 'Put in a fact', fault: '' },
  hi: { subject: 'Hindi subject', text: 'Hindi words', facts: 'Put a fact in the Hindi', fault: 'hindi.' },
};

function OneVersion({
  words,
  onChange,
  faults,
  hasSubject = true,
  hasName = true,
  lang,
}: WordsFieldsProps & { lang: 'en' | 'hi' }): ReactNode {
  const labels = LABELS[lang];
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
          label={labels.subject}
          lang={lang}
          value={words.subject}
          onChange={({ target }) => onChange({ subject: target.value })}
          error={faults[`${labels.fault}subject`]}
        />
      )}
      <TextArea
        ref={area}
        label={labels.text}
        lang={lang}
        rows={9}
        required
        value={words.text}
        onChange={({ target }) => onChange({ text: target.value })}
        hint="A sentence is left out for a lead of whom its fact is not known."
        error={faults[`${labels.fault}text`]}
      />
      <Pills role="group" aria-label={labels.facts}>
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

interface BilingualProps extends Omit<WordsFieldsProps, 'words' | 'onChange'> {
  words: BilingualWords;
  onChange: (words: Partial<BilingualWords>) => void;
  /** Not where one lead is written to, who gets one version. */
  mayAddHindi?: boolean;
}

export function WordsFields({ mayAddHindi = true, ...props }: BilingualProps): ReactNode {
  const { words, onChange, hasName = true } = props;
  const { hindi } = words;
  const blank = { subject: '', text: hasName ? 'नमस्ते {name},\n\n' : 'नमस्ते,\n\n' };
  return (
    <>
      <OneVersion {...props} lang="en" />
      {hindi && (
        <OneVersion
          {...props}
          lang="hi"
          words={hindi}
          onChange={(to) => onChange({ hindi: { ...hindi, ...to } })}
        />
      )}
      {(hindi || mayAddHindi) && (
        <TextButton
          type="button"
          style={{ justifySelf: 'start' }}
          onClick={() => onChange({ hindi: hindi ? null : blank })}
        >
          {hindi ? 'Remove the Hindi version' : 'Add a Hindi version'}
        </TextButton>
      )}
    </>
  );
}

/** Each version of a message, as it is written. */
export function Letters({ words: { subject, text, hindi } }: { words: BilingualWords }): ReactNode {
  return (
    <>
      <Letter>
        {subject && <b>{subject}</b>}
        {text}
      </Letter>
      {hindi && (
        <Letter lang="hi">
          {hindi.subject && <b>{hindi.subject}</b>}
          {hindi.text}
        </Letter>
      )}
    </>
  );
}
