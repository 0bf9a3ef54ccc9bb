import type { ListItem, ListName } from '@parkota/api-contract';
import { ButtonLink, ExternalButtonLink, Icon, Notice, Stack, useSite, visuallyHidden } from '@parkota/kit';
import { ArrowLeft, Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styled from 'styled-components';
import { call } from '../api/call';
import { useRead } from '../api/queries';
import { useSiteRefresh } from '../fields/use-site-refresh';
import { defineAdminPage, type AdminProps } from '../frame/define-admin';
import { Confirm } from '../ui/confirm';
import { Screen } from '../ui/screen';
import { Empty, Loaded } from '../ui/states';
import { isListName, listPath, LISTS } from './catalogue';
import { ITEM_KINDS } from './item-kinds';
import { ItemRow } from './item-row';
import { NoSuchList } from './no-such-list';
import { useOrder } from './use-order';

const List = styled.ol`
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
`;

const Announcement = styled.p`
  ${visuallyHidden}
`;

interface ItemsProps<Name extends ListName> {
  name: Name;
  stored: ListItem<Name>[];
}

function Items<Name extends ListName>({ name, stored }: ItemsProps<Name>): ReactNode {
  const { noun, icon, isDated } = LISTS[name];
  const { today } = useSite();
  const refreshSite = useSiteRefresh();
  const arrival: { notice?: string } | null = useLocation().state;
  const [notice, setNotice] = useState(arrival?.notice);
  const [announcement, announce] = useState('');
  const [doomed, setDoomed] = useState<{ id: number; title: string }>();
  const { items, move, failure } = useOrder(name, stored);

  async function remove({ id, title }: { id: number; title: string }): Promise<void> {
    await call('DELETE /api/lists/{list}/{id}', { params: { list: name, id } });
    await refreshSite();
    setNotice(`Removed: ${title}`);
  }

  // What is over piles up, so it goes under what is still to come.
  const isOver = (item: ListItem<Name>): boolean => Boolean(ITEM_KINDS[name].summary(item, today).state);
  const listed = isDated
    ? [...items.filter((item) => !isOver(item)), ...items.filter(isOver).reverse()]
    : items;

  const rows = listed.map((item, index) => {
    const summary = ITEM_KINDS[name].summary(item, today);
    function moveBy(by: number): void {
      move(index, index + by);
      announce(`${summary.title} is now ${index + by + 1} of ${items.length}.`);
    }
    return (
      <ItemRow
        key={item.id}
        {...{ summary, icon }}
        sample={item.sample}
        editPath={`${listPath(name)}/${item.id}`}
        order={
          isDated ? undefined : { isFirst: index === 0, isLast: index === items.length - 1, move: moveBy }
        }
        onRemove={() => setDoomed({ id: item.id, title: summary.title })}
      />
    );
  });

  return (
    <Stack>
      {failure ? <Notice tone="error">{failure}</Notice> : notice && <Notice tone="success">{notice}</Notice>}
      {rows.length > 0 ? (
        <List>{rows}</List>
      ) : (
        <Empty>This list is empty. The site does without it until you add to it.</Empty>
      )}
      <Announcement aria-live="polite">{announcement}</Announcement>
      {doomed && (
        <Confirm
          title={`Remove this ${noun}?`}
          action="Remove"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <b>{doomed.title}</b> leaves the site at once. This cannot be undone.
        </Confirm>
      )}
    </Stack>
  );
}

function ListScreen({ params: { list: name } }: AdminProps): ReactNode {
  const query = useRead('GET /api/lists');
  if (!isListName(name)) return <NoSuchList />;
  const { title, about, noun, shownAt } = LISTS[name];
  const actions = (
    <>
      <ButtonLink href={`${listPath(name)}/new`}>
        <Icon icon={Plus} /> Add {noun}
      </ButtonLink>
      <ExternalButtonLink $look="quiet" href={shownAt}>
        View page
      </ExternalButtonLink>
    </>
  );
  return (
    <Screen title={title} lede={about} actions={actions}>
      <Loaded query={query}>{(lists) => <Items key={name} name={name} stored={lists[name]} />}</Loaded>
      <div>
        <ButtonLink $look="quiet" href="/admin/content">
          <Icon icon={ArrowLeft} /> All lists
        </ButtonLink>
      </div>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Site content', roles: ['editor'], Component: ListScreen });
