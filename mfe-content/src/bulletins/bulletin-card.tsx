import type { Bulletin } from '@parkota/api-contract';
import { CardLink, Icon, onInk, pathIn, Picture, SampleTag } from '@parkota/kit';
import { FileText } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CARD_SIZES, ItemCard } from '../items/item-card';
import { ItemDate } from '../items/item-date';
import { StaffControls } from '../items/staff-controls';
import type { Bulletins } from './kind.server';
import { PdfLink } from './pdf-link';

export type BulletinSummary = Pick<
  Bulletin,
  'id' | 'title' | 'description' | 'author' | 'pdfPath' | 'picture' | 'sample' | 'createdAt' | 'language'
>;

const Placeholder = styled.div`
  ${onInk}
  display: grid;
  place-content: center;
  justify-items: center;
  gap: 8px;
  aspect-ratio: 15 / 8;
  background: var(--lattice) center / 32px var(--teal);
  font: 700 18px var(--font-heading);
  svg {
    color: var(--mint);
    stroke-width: 1.5;
  }
`;

const Byline = styled.span`
  flex: 1 1 120px;
  min-width: 0;
  padding-block: 8px;
  font-size: 14px;
  line-height: 1.4;
  + a {
    padding-inline: 14px;
  }
`;

interface BulletinCardProps {
  bulletin: BulletinSummary;
  labels: Bulletins['labels'];
  onDeleted: (id: number) => void;
}

export function BulletinCard({ bulletin, labels, onDeleted }: BulletinCardProps): ReactNode {
  const { id, title, picture } = bulletin;
  return (
    <ItemCard>
      {picture ? (
        <Picture picture={picture} sizes={CARD_SIZES} />
      ) : (
        <Placeholder data-picture>
          <Icon icon={FileText} size={56} />
          {labels.noPicture}
        </Placeholder>
      )}
      <h2 id={`bulletin-${id}`}>
        <CardLink href={pathIn(bulletin.language, `/bulletin/${id}`)}>{title}</CardLink>
      </h2>
      <p>
        {bulletin.description} <SampleTag sample={bulletin.sample} />
      </p>
      <footer>
        <Byline>
          <ItemDate moment={bulletin.createdAt} />
          <br />
          <span>{`${labels.by} ${bulletin.author}`}</span>
        </Byline>
        <PdfLink $look="outline" href={bulletin.pdfPath} aria-describedby={`bulletin-${id}`}>
          {labels.view}
        </PdfLink>
      </footer>
      <StaffControls kind="bulletins" item={bulletin} onDeleted={onDeleted} />
    </ItemCard>
  );
}
