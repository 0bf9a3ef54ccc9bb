import type { ShelvedItem } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { DAYS_IN_BIN, type ItemKind } from '@parkota/api-contract/rules/publishing';
import { Actions, Button, ButtonLink, formatDay, media, Notice, SampleTag, Tag, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { Confirm } from '../../../shared/ui/confirm';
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

function When({ item: { status, createdAt, updatedAt, deletedAt } }: { item: ShelvedItem }): ReactNode {
  const { timeZone } = useSite();
  if (deletedAt) return `In the bin until ${formatDay(addDays(dayOf(deletedAt, timeZone), DAYS_IN_BIN))}`;
  return (
    <>
      {{ draft: 'Saved', scheduled: 'Appears', published: 'Since' }[status]}{' '}
      <Moment at={status === 'draft' ? updatedAt : createdAt} />
    </>
  );
}

interface ItemTableProps {
  kind: ItemKind;
  items: ShelvedItem[];
  /** They are topics, in the carousel's order, and can be moved in it. */
  isOrdered: boolean;
  /** Called after an item has moved, with what to tell the editor. */
  onChange: (message: string) => void;
}

export function ItemTable({ kind, items: stored, isOrdered, onChange }: ItemTableProps): ReactNode {
  const { editor, home, noun } = PLACES[kind];
  const [doomed, setDoomed] = useState<ShelvedItem>();
  const close = (): void => setDoomed(undefined);
  const { run, error } = useAction();
  const { items, move, news } = useOrder(stored, (ids) =>
    call('PUT /api/trending-topics/order', { body: { ids } }),
  );

  async function restore({ id, title }: ShelvedItem): Promise<void> {
    await call(`POST /api/${kind}/{id}/restore`, { params: { id } });
    onChange(`“${title}” is back.`);
  }

  async function erase({ id, title }: ShelvedItem): Promise<void> {
    await call(`DELETE /api/${kind}/bin/{id}`, { params: { id } });
    onChange(`“${title}” is deleted for good.`);
  }

  return (
    <>
      {error && <Notice tone="error">{error.message}</Notice>}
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
                <Tag style={{ background: STATUSES[item.deletedAt ? 'draft' : item.status].background }}>
                  {item.deletedAt && 'Was: '}
                  {STATUSES[item.status].label}
                </Tag>
              </td>
              <td>
                <When item={item} />
              </td>
              <td>
                <RowActions>
                  {isOrdered && <MoveButtons title={item.title} count={items.length} {...{ at, move }} />}
                  {!item.deletedAt && item.status === 'published' && (
                    <ButtonLink $look="quiet" href={editor === home ? `${home}/${item.id}` : home}>
                      View
                    </ButtonLink>
                  )}
                  {item.deletedAt ? (
                    <Button $look="quiet" onClick={() => run(() => restore(item))}>
                      Restore
                    </Button>
                  ) : (
                    <ButtonLink $look="quiet" href={`${editor}/edit/${item.id}`}>
                      Edit
                    </ButtonLink>
                  )}
                  <Button $look="quiet" onClick={() => setDoomed(item)}>
                    {item.deletedAt ? 'Delete for good' : 'Delete'}
                  </Button>
                </RowActions>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {doomed?.deletedAt && (
        <Confirm
          title={`Delete ${noun} for good`}
          action="Delete for good"
          onConfirm={() => erase(doomed)}
          onClose={close}
        >
          <b>{doomed.title}</b> will be gone, with its files and its versions. This cannot be undone.
        </Confirm>
      )}
      {doomed && !doomed.deletedAt && (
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
