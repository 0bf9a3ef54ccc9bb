import type { DocumentKind, DocumentList } from '@parkota/api-contract';
import { Actions, Button, Icon, IconButton, Stack } from '@parkota/kit';
import { ArrowUpDown, Check, ChevronRight, EllipsisVertical, Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { MoveButtons } from '../../shared/ui/move-buttons';
import { useOrder } from '../../shared/ui/use-order';
import { AddDialog } from './add-dialog';
import { addressName, editPath, StatusTags } from './status-tags';

export type Listed = DocumentList['items'][number];

/** More than this, and a group is cut short until it is asked for. */
export const FIRST_ROWS = 40;

export const Rows = styled.ul`
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  li {
    display: flex;
    align-items: center;
    padding-right: 4px;
    > :first-child {
      flex: 1;
      min-width: 0;
      padding: 10px 4px 10px 16px;
      color: inherit;
      line-height: 1.4;
      text-decoration: none;
      overflow-wrap: anywhere;
    }
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  a:hover b {
    text-decoration: underline;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
`;

export const Group = styled(Stack)`
  gap: 8px;
  h2 {
    flex: 1;
    min-width: 0;
  }
  h2 button {
    display: flex;
    align-items: center;
    gap: 8px;
    width: 100%;
    min-height: 48px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 20px;
    text-align: start;
  }
  h2 svg {
    flex: none;
    color: var(--accent);
  }
  h2 small {
    color: var(--soft);
    font-size: 15px;
    font-weight: 400;
  }
  [aria-expanded='true'] > svg {
    transform: rotate(90deg);
  }
`;

interface PageGroupProps {
  title: string;
  /** Given where the owner may add to it and reorder it. */
  kind?: DocumentKind;
  items: Listed[];
  /** What was searched for. The editor opens at it. */
  q: string;
  /** Listed even where it is not among the first. */
  lastEdited: string | null;
  isOpen: boolean;
  onToggle: () => void;
  onMenu: (id: string) => void;
}

export function PageGroup({
  title,
  kind,
  items: stored,
  q,
  lastEdited,
  isOpen,
  onToggle,
  onMenu,
}: PageGroupProps): ReactNode {
  const [mode, setMode] = useState<'adding' | 'ordering'>();
  const [isWhole, setIsWhole] = useState(false);
  const { items, move, news } = useOrder(stored, (ids) =>
    call('PUT /api/documents/order', { body: { ids } }),
  );
  const isOrdering = mode === 'ordering';
  const listed = items.filter(({ id }, at) => isWhole || isOrdering || at < FIRST_ROWS || id === lastEdited);
  return (
    <Group as="section" aria-label={title}>
      <Actions style={{ gap: 0 }}>
        <h2>
          <button type="button" aria-expanded={isOpen} onClick={onToggle}>
            <Icon icon={ChevronRight} /> {title} <small>{items.length}</small>
          </button>
        </h2>
        {kind && isOpen && items.length > 1 && (
          <Button $look="quiet" onClick={() => setMode(isOrdering ? undefined : 'ordering')}>
            <Icon icon={isOrdering ? Check : ArrowUpDown} /> {isOrdering ? 'Done' : 'Reorder'}
          </Button>
        )}
        {kind && isOpen && (
          <Button
            $look="quiet"
            aria-label={`Add ${kind.label.toLowerCase()}`}
            onClick={() => setMode('adding')}
          >
            <Icon icon={Plus} /> Add
          </Button>
        )}
      </Actions>
      {news}
      <Rows hidden={!isOpen || items.length === 0}>
        {listed.map((item, at) => (
          <li key={item.id}>
            <a href={editPath(item.id) + (q && `?${new URLSearchParams({ q })}`)}>
              <b>{item.title}</b> <StatusTags item={item} />
              <small>{addressName(item.path)}</small>
              {item.excerpt && <small>“{item.excerpt}”</small>}
            </a>
            {isOrdering ? (
              <MoveButtons title={item.title} count={items.length} {...{ at, move }} />
            ) : (
              <IconButton aria-label={`More: ${item.title}`} onClick={() => onMenu(item.id)}>
                <Icon icon={EllipsisVertical} />
              </IconButton>
            )}
          </li>
        ))}
      </Rows>
      {isOpen && listed.length < items.length && (
        <Button $look="quiet" onClick={() => setIsWhole(true)}>
          Show all {items.length}
        </Button>
      )}
      {kind && mode === 'adding' && <AddDialog kind={kind} onClose={() => setMode(undefined)} />}
    </Group>
  );
}
