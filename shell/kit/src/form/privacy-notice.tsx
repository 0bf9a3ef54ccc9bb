import { wordsOfNotice } from '@parkota/api-contract/rules/notice';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { usePath } from '../site';
import { Checkbox } from './controls';
import type { FormWords } from './form-words';

const Small = styled.div`
  color: var(--soft);
  font-size: 13px;
  line-height: 1.45;
`;

export function OffersChoice({ words, isTicked }: { words: FormWords; isTicked: boolean }): ReactNode {
  return (
    <Small>
      <Checkbox
        name="offers"
        value="true"
        defaultChecked={isTicked}
        label={`${words.offers} ${words.optional}`}
      />
    </Small>
  );
}

/** The form sends the words that it showed, so the record is true of a tab that was opened before an edit. */
export function PrivacyNotice({ words }: { words: FormWords }): ReactNode {
  const policyPath = usePath('/privacy');
  return (
    <Small>
      <input type="hidden" name="noticeVersion" value={words.noticeVersion} />
      <input type="hidden" name="notice" value={wordsOfNotice(words)} />
      {words.notice} {policyPath && <a href={policyPath}>{words.policy}</a>}
    </Small>
  );
}
