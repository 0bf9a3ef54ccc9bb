import type { TranslationItem } from '@parkota/api-contract';
import { Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { formatNumber } from '../../shared/ui/words';

export const WarmTag = styled(Tag)`
  background: #fde7b8;
`;

const LiveTag = styled(Tag)`
  background: var(--mint);
  color: var(--teal);
`;

export function HindiTags({
  item: { status, hasDraft, isByModel, counts },
}: {
  item: TranslationItem;
}): ReactNode {
  if (status === 'none') return <Tag>No Hindi yet</Tag>;
  const { missing = 0, outdated = 0 } = counts ?? {};
  return (
    <>
      {status === 'published' ? (
        <LiveTag>Published</LiveTag>
      ) : (
        <Tag>{status === 'hidden' ? 'Hidden' : 'Draft'}</Tag>
      )}{' '}
      {status === 'published' && hasDraft && <WarmTag>Unpublished changes</WarmTag>}{' '}
      {outdated > 0 && <WarmTag>{formatNumber(outdated)} changed in English</WarmTag>}{' '}
      {missing > 0 && <Tag>{formatNumber(missing)} untranslated</Tag>} {isByModel && <Tag>By a model</Tag>}
    </>
  );
}
