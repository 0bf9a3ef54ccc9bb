import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Checkbox } from './controls';

/** Stored with each enquiry. Change it whenever the words below change, and keep the old ones in docs/developer/enquiries.md. */
const NOTICE_VERSION = '2026-12';

const Small = styled.div`
  color: var(--soft);
  font-size: 13px;
  line-height: 1.45;
`;

export function OffersChoice({ isTicked }: { isTicked: boolean }): ReactNode {
  return (
    <Small>
      <Checkbox
        name="offers"
        value="true"
        defaultChecked={isTicked}
        label="Tell me about future courses and offers (optional)"
      />
    </Small>
  );
}

export function PrivacyNotice(): ReactNode {
  return (
    <Small>
      <input type="hidden" name="noticeVersion" value={NOTICE_VERSION} />
      We use these details to answer you, and you can ask us to erase them.{' '}
      <a href="/privacy">Privacy policy</a>
    </Small>
  );
}
