import { Icon, IconButton, media, SampleTag, Tag } from '@parkota/kit';
import { Pencil, Trash2, type IconNode } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Summary } from './summary';

const Row = styled.li`
  display: grid;
  grid-template-columns: 56px minmax(0, 1fr);
  align-items: center;
  gap: 0 14px;
  padding: 12px 12px 4px;
  overflow-wrap: anywhere;
  & + & {
    border-top: 1px solid var(--line);
  }
  > :first-child {
    display: grid;
    place-items: center;
    width: 56px;
    height: 56px;
    border-radius: var(--radius-control);
    background: var(--dune);
    color: var(--accent);
    object-fit: contain;
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    color: var(--soft);
    font-size: 15px;
    line-height: 1.4;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }
  > :last-child {
    display: flex;
    grid-column: 2;
    justify-content: end;
  }
  ${media.medium} {
    grid-template-columns: 56px minmax(0, 1fr) auto;
    padding: 12px;
    > :last-child {
      grid-column: 3;
    }
  }
`;

interface ItemRowProps {
  summary: Summary;
  sample: boolean;
  /** Stands in for a picture. */
  icon: IconNode;
  editPath: string;
  /** Says that the site no longer shows it, or shows it differently. */
  state: string | false | undefined;
  arrows: ReactNode;
  onRemove: () => void;
}

export function ItemRow({
  summary,
  sample,
  icon,
  editPath,
  state,
  arrows,
  onRemove,
}: ItemRowProps): ReactNode {
  const { title, detail, picture } = summary;
  return (
    <Row>
      {picture ? (
        <img src={picture.sources[0]?.src} alt="" loading="lazy" />
      ) : (
        <span>
          <Icon icon={icon} size={24} />
        </span>
      )}
      <div>
        <b>{title}</b> <SampleTag sample={sample} /> {state && <Tag>{state}</Tag>}
        {detail && <p>{detail}</p>}
      </div>
      <div>
        {arrows}
        <IconButton as="a" href={editPath} aria-label={`Edit: ${title}`} title="Edit">
          <Icon icon={Pencil} />
        </IconButton>
        <IconButton aria-label={`Remove: ${title}`} title="Remove" onClick={onRemove}>
          <Icon icon={Trash2} />
        </IconButton>
      </div>
    </Row>
  );
}
