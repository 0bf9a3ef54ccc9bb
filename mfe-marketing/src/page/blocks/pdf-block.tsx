import { ButtonLink, Card, DownloadLink, Icon } from '@parkota/kit';
import { FileText } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';
import { ReadingBand } from '../reading-band';

const Sheet = styled(Card)`
  flex-flow: row wrap;
  align-items: center;
  gap: 16px 20px;
  > svg {
    width: 56px;
    height: 64px;
    padding: 18px 14px 12px;
    border-radius: 28px 28px 6px 6px;
    background: var(--teal);
    color: #fff;
  }
  > div {
    flex: 1 1 180px;
    min-width: 0;
  }
  h2 {
    font-size: 22px;
  }
  p {
    margin-top: 4px;
    color: var(--soft);
  }
`;

export function View({ block: { title, lede, href, label } }: BlockProps<'pdf'>): ReactNode {
  return (
    <ReadingBand>
      <Sheet>
        <Icon icon={FileText} />
        <div>
          <h2>{title}</h2>
          {lede && <p>{lede}</p>}
        </div>
        <ButtonLink as={DownloadLink} $look="outline" href={href}>
          {label}
        </ButtonLink>
      </Sheet>
    </ReadingBand>
  );
}
