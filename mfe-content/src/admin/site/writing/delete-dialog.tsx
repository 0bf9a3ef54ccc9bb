import type { Item } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { DAYS_IN_BIN, type ItemKind } from '@parkota/api-contract/rules/publishing';
import { Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { asApiError, call } from '../../shared/api/call';
import { Confirm } from '../../shared/ui/confirm';
import { PLACES } from './places';

interface DeleteDialogProps {
  kind: ItemKind;
  item: Pick<Item, 'id' | 'title'>;
  onDeleted: () => void;
  onClose: () => void;
}

export function DeleteDialog({ kind, item, onDeleted, onClose }: DeleteDialogProps): ReactNode {
  const { noun, login } = PLACES[kind];
  const navigate = useNavigate();

  async function moveToBin(): Promise<void> {
    const from = location.pathname + location.search;
    try {
      await call(`DELETE /api/${kind}/{id}`, { params: { id: item.id } });
    } catch (error) {
      const { status } = asApiError(error);
      if (status === 401) void navigate(login, { replace: true, state: { from } });
      throw new ApiError(status, `Failed to delete ${noun}.`);
    }
    onDeleted();
  }

  return (
    <Confirm title={`Delete ${noun}`} action="Delete" onConfirm={moveToBin} onClose={onClose}>
      <Stack $gap={8}>
        <p>Are you sure you want to delete this {noun}?</p>
        <p>
          <b>{item.title}</b> will wait in the bin for {DAYS_IN_BIN} days.
        </p>
      </Stack>
    </Confirm>
  );
}
