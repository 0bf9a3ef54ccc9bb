import type { Item } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import { Actions, Button, ButtonLink, media, SampleTag, Tag } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { Table } from '../../../shared/ui/table';
import { MoveButtons } from '../../../shared/ui/move-buttons';
import { useOrder } from '../../../shared/ui/use-order';
import { DeleteDialog } from '../delete-dialog';
import { Moment } from '../../../shared/ui/moment';
import { PLACES } from '../places';

const STATUSES = {
  published: { label: 'Published', background: 'var(--mint)' },
  scheduled: { label: 'Scheduled', background: '#fde7b8' },
  draft: { label: 'Draft', background: 'var(--dune)' },
};

const RowActions = styled(Actions)`
  gap: 0;
  margin: -4px -12px;
  white-space: nowrap;
  ${media.medium} {
    flex-wrap: nowrap;
  }
`;

function When({ item: { status, createdAt, updatedAt } }: { item: Item }): ReactNode {
  return (
    <>
      {{ draft: 'Saved', scheduled: 'Appears', published: 'Since' }[status]}{' '}
      <Moment at={status === 'draft' ? updatedAt : createdAt} />
    </>
  );
}

interface ItemTableProps {
  kind: ItemKind;
  items: Item[];
  /** They are topics, in the carousel's order, and can be moved in it. */
  isOrdered: boolean;
  /** Called after an item has moved, with what to tell the editor. */
  onChange: (message: string) => void;
}

export function ItemTable({ kind, items: stored, isOrdered, onChange }: ItemTableProps): ReactNode {
  const { editor, home } = PLACES[kind];
  const [doomed, setDoomed] = useState<Item>();
  const close = (): void => setDoomed(undefined);
  const { items, move, news } = useOrder(stored, (ids) =>
    call('PUT /api/trending-topics/order', { body: { ids } }),
  );

  return (
    <>
      {news}
      <Table>
        <thead>
          <tr>
            <th>Title</th>
            <th>Status</th>
            <th>When</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {items.map((item, at) => (
            <tr key={item.id}>
              <th scope="row">
                {item.title} <SampleTag sample={item.sample} />
              </th>
              <td>
                <Tag style={{ background: STATUSES[item.status].background }}>
                  {STATUSES[item.status].label}
                </Tag>
              </td>
              <td>
                <When item={item} />
              </td>
              <td>
                <RowActions>
                  {isOrdered && <MoveButtons title={item.title} count={items.length} {...{ at, move }} />}
                  {item.status === 'published' && (
                    <ButtonLink $look="quiet" href={editor === home ? `${home}/${item.id}` : home}>
                      View
                    </ButtonLink>
                  )}
                  <ButtonLink $look="quiet" href={`${editor}/edit/${item.id}`}>
                    Edit
                  </ButtonLink>
                  <Button $look="quiet" onClick={() => setDoomed(item)}>
                    Delete
                  </Button>
                </RowActions>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {doomed && (
        <DeleteDialog
          kind={kind}
          item={doomed}
          onDeleted={() => onChange(`“${doomed.title}” is in the bin.`)}
          onClose={close}
        />
      )}
    </>
  );
}
