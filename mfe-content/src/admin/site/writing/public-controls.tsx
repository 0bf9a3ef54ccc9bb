// Where the admin has an origin of its own, these pages have no login, and only the links are drawn.
import type { Item } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import { useHost } from '@parkota/contract/host';
import { Actions, Button, ButtonLink, Column, Icon, useSite } from '@parkota/kit';
import { Archive, LogOut, Pencil, Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import styled from 'styled-components';
import { endLogin } from '../../shared/login/end-login';
import { DeleteDialog } from './delete-dialog';
import { PLACES } from './places';

const Strip = styled.section`
  padding-block: 12px;
  background: var(--dune);
  button {
    margin-left: auto;
  }
`;

export interface ToolbarProps {
  kinds: [ItemKind, ...ItemKind[]];
}

export function Toolbar({ kinds }: ToolbarProps): ReactNode {
  const { list, login } = PLACES[kinds[0]];
  const { adminUrl = '' } = useSite();
  const navigate = useNavigate();
  function leave(): void {
    endLogin();
    void navigate(login);
  }
  return (
    <Strip aria-label="Tools for staff">
      <Column>
        <Actions>
          {kinds.map((kind) => (
            <ButtonLink key={kind} href={`${adminUrl}${PLACES[kind].editor}/new`}>
              <Icon icon={Plus} />
              {PLACES[kind].add}
            </ButtonLink>
          ))}
          <ButtonLink $look="quiet" href={adminUrl + list}>
            <Icon icon={Archive} />
            Drafts and bin
          </ButtonLink>
          {!adminUrl && (
            <Button $look="quiet" onClick={leave}>
              <Icon icon={LogOut} />
              Logout
            </Button>
          )}
        </Actions>
      </Column>
    </Strip>
  );
}

/** Above the link that covers a card. */
const Row = styled(Actions)`
  position: relative;
  gap: 0 4px;
  width: 100%;
  padding-top: 6px;
  border-top: 1px solid var(--line);
`;

export interface ItemControlsProps {
  kind: ItemKind;
  item: Pick<Item, 'id' | 'title'>;
  /** Left out on the item's own page, which a deletion leaves for the list. */
  onDeleted?: (id: number) => void;
}

export function ItemControls({ kind, item, onDeleted }: ItemControlsProps): ReactNode {
  // Held, because a carousel may show another item by the time the question is answered.
  const [doomed, setDoomed] = useState<ItemControlsProps['item']>();
  const { refresh, site } = useHost();
  const { adminUrl = '' } = site;
  const navigate = useNavigate();
  const { editor, home } = PLACES[kind];

  function afterDeleting(id: number): void {
    // It drops a list that was fetched ahead, and brings up an item from the next page. Neither is worth an error.
    refresh().catch(() => undefined);
    if (onDeleted) onDeleted(id);
    else void navigate(home, { replace: true });
  }

  return (
    <Row role="group" aria-label={item.title}>
      <ButtonLink $look="quiet" href={`${adminUrl}${editor}/edit/${item.id}`}>
        <Icon icon={Pencil} size={18} />
        Edit
      </ButtonLink>
      {!adminUrl && (
        <Button $look="quiet" onClick={() => setDoomed(item)}>
          <Icon icon={Trash2} size={18} />
          Delete
        </Button>
      )}
      {doomed && (
        <DeleteDialog
          kind={kind}
          item={doomed}
          onDeleted={() => afterDeleting(doomed.id)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Row>
  );
}
