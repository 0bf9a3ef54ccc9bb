import type { Translation } from '@parkota/api-contract';
import { Button, Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Editing } from '../../../shared/editor/editing';
import { asText } from '../../../shared/form/schema';
import { isSourceKey } from './translation-subject';

const Words = styled.div`
  max-height: 20vh;
  margin-top: 6px;
  overflow-y: auto;
  white-space: pre-wrap;
  overflow-wrap: anywhere;
`;

/** Hands back the Hindi that was being typed for an English text that is gone. */
export function StrandedNotice({ editing }: { editing: Editing<Translation> }): ReactNode {
  const texts = Object.entries(editing.state.stranded ?? {}).flatMap(([name, text]) =>
    isSourceKey(name) ? [] : asText(text),
  );
  if (texts.length === 0) return null;
  return (
    <Notice tone="error">
      <p>
        This Hindi is not saved, because its English was reworded or removed. Copy it if you still need it.
      </p>
      <Words lang="hi" tabIndex={0}>
        {texts.join('\n\n')}
      </Words>
      <Button $look="quiet" onClick={() => editing.forgetStranded()}>
        Dismiss
      </Button>
    </Notice>
  );
}
