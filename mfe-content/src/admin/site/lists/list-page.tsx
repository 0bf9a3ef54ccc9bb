import type { ListItem, ListName } from '@parkota/api-contract';
import { DAYS_IN_BIN } from '@parkota/api-contract/rules/publishing';
import { ButtonLink, ExternalButtonLink, Icon, IconButton, Notice, Stack, useSite } from '@parkota/kit';
import { ArrowLeft, Plus, Repeat } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { asFormField, type FormField } from '../../shared/form/schema';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Confirm } from '../../shared/ui/confirm';
import { MoveButtons } from '../../shared/ui/move-buttons';
import { RepeatDialog } from '../../shared/ui/repeat-dialog';
import { useOrder } from '../../shared/ui/use-order';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { HindiNotice } from '../hindi/hindi-link';
import { BookedNotice } from './booked-notice';
import { isListName, listPath, LISTS } from './catalogue';
import { ItemRow } from './item-row';
import { NoSuchList } from './no-such-list';
import { summaryOf } from './summary';

const List = styled.ol`
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
`;

interface ItemsProps {
  name: ListName;
  schema: FormField;
  stored: ListItem<ListName>[];
}

function Items({ name, schema, stored }: ItemsProps): ReactNode {
  const { noun, icon, whenPast } = LISTS[name];
  const { today } = useSite();
  const refreshSite = useSiteRefresh();
  const arrival: { notice?: string; hindiOf?: string } | null = useLocation().state;
  const [notice, setNotice] = useState(arrival?.notice);
  const [doomed, setDoomed] = useState<{ id: number; title: string }>();
  const [repeated, setRepeated] = useState<ListItem<'events'>>();
  const { items, move, news } = useOrder(stored, (ids) =>
    call('PUT /api/lists/{list}/order', { params: { list: name }, body: { ids } }),
  );

  async function remove({ id, title }: { id: number; title: string }): Promise<void> {
    await call('DELETE /api/lists/{list}/{id}', { params: { list: name, id } });
    await refreshSite();
    setNotice(`Removed: ${title}`);
  }

  // What is over piles up, so it goes under what is still to come.
  const isOver = (item: ListItem<ListName>): boolean => 'date' in item && item.date < today;
  const over = items.filter(isOver);
  over.reverse();

  const rows = [...items.filter((item) => !isOver(item)), ...over].map((item, at) => {
    const summary = summaryOf(schema, item);
    return (
      <ItemRow
        key={item.id}
        {...{ summary, icon }}
        sample={item.sample}
        editPath={`${listPath(name)}/${item.id}`}
        state={isOver(item) ? whenPast : 'isDemo' in item && item.isDemo && 'Demo class'}
        arrows={
          'isDemo' in item ? (
            <IconButton
              aria-label={`Repeat weekly: ${summary.title}`}
              title="Repeat weekly"
              onClick={() => setRepeated(item)}
            >
              <Icon icon={Repeat} />
            </IconButton>
          ) : (
            !whenPast && <MoveButtons title={summary.title} count={items.length} {...{ at, move }} />
          )
        }
        onRemove={() => setDoomed({ id: item.id, title: summary.title })}
      />
    );
  });

  return (
    <Stack>
      {news}
      {notice && <Notice tone="success">{notice}</Notice>}
      {arrival?.hindiOf && notice === arrival.notice && <HindiNotice subject="lists" id={arrival.hindiOf} />}
      {rows.length > 0 ? (
        <List>{rows}</List>
      ) : (
        <Empty>This list is empty. The site does without it until you add to it.</Empty>
      )}
      {repeated && (
        <RepeatDialog event={repeated} onDone={setNotice} onClose={() => setRepeated(undefined)} />
      )}
      {doomed && (
        <Confirm
          title={`Remove this ${noun}?`}
          action="Remove"
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <b>{doomed.title}</b> leaves the site at once, and waits in the bin for {DAYS_IN_BIN} days.
          {name === 'events' && <BookedNotice id={doomed.id} />}
        </Confirm>
      )}
    </Stack>
  );
}

function ListScreen({ params: { list: name } }: AdminProps): ReactNode {
  const query = useRead('GET /api/lists');
  const forms = useRead('GET /api/lists/forms');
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
      <Loaded query={forms}>
        {(schemas) => (
          <Loaded query={query}>
            {(lists) => (
              <Items key={name} name={name} schema={asFormField(schemas[name])} stored={lists[name]} />
            )}
          </Loaded>
        )}
      </Loaded>
      <div>
        <ButtonLink $look="quiet" href="/admin/content">
          <Icon icon={ArrowLeft} /> All lists
        </ButtonLink>
      </div>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Site content', roles: ['editor'], Component: ListScreen });
