import type { ReactNode } from 'react';
import styled from 'styled-components';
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

export function PrivacyNotice({ words }: { words: FormWords }): ReactNode {
  return (
    <Small>
      <input type="hidden" name="noticeVersion" value={words.noticeVersion} />
      {words.notice} <a href="/privacy">{words.policy}</a>
    </Small>
  );
}
