import type { ListItem, ListName } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { ButtonLink, Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { asApiError, call } from '../api/call';
import { useRead } from '../api/queries';
import { EditForm } from '../fields/edit-form';
import { Sheet } from '../fields/sheet';
import { useChanges } from '../fields/use-changes';
import { useSiteRefresh } from '../fields/use-site-refresh';
import { defineAdminPage, type AdminProps } from '../frame/define-admin';
import { Screen } from '../ui/screen';
import { Empty, Loaded } from '../ui/states';
import { isListName, listPath, LISTS } from './catalogue';
import { ITEM_KINDS } from './item-kinds';
import { NoSuchList } from './no-such-list';

const NEW = 'new';
const SAVE_AGAIN = 'Save again to keep their changes, except in the fields that you changed too.';

function ItemForm<Name extends ListName>({
  name,
  id,
  item,
}: {
  name: Name;
  id: string;
  item: ListItem<Name>;
}): ReactNode {
  const draft = useChanges(`${name}/${id}`, item);
  const navigate = useNavigate();
  const refreshSite = useSiteRefresh();

  function explainConflict(cause: unknown): never {
    const { status, message } = asApiError(cause);
    if (status !== 409) throw cause;
    // The draft holds only the changed fields, so it comes to lie over their save.
    throw new ApiError(status, `${message} ${SAVE_AGAIN}`);
  }

  async function save(): Promise<void> {
    const body = draft.values;
    await (id === NEW
      ? call('POST /api/lists/{list}', { params: { list: name }, body })
      : call('PUT /api/lists/{list}/{id}', {
          params: { list: name, id: item.id },
          body: { ...body, basedOn: item },
        }).catch(explainConflict));
    await refreshSite();
    draft.forget();
    await navigate(listPath(name), { state: { notice: 'Saved.' } });
  }

  const cancel = (
    <ButtonLink $look="quiet" href={listPath(name)} onClick={draft.forget}>
      Cancel
    </ButtonLink>
  );
  return (
    <EditForm draft={draft} submit="Save" onSave={save} secondary={cancel}>
      {(slot) => (
        <>
          {item.sample && (
            <Notice tone="info">
              This is invented. Saving it removes its Sample tag, so make it true first.
            </Notice>
          )}
          <Sheet>{ITEM_KINDS[name].fields(slot)}</Sheet>
        </>
      )}
    </EditForm>
  );
}

function ItemScreen({ params: { list: name, id = NEW } }: AdminProps): ReactNode {
  const query = useRead('GET /api/lists');
  if (!isListName(name)) return <NoSuchList />;
  return (
    <Screen title={`${id === NEW ? 'Add' : 'Edit'} ${LISTS[name].noun}`}>
      <Loaded query={query}>
        {(lists) => {
          const item =
            id === NEW ? ITEM_KINDS[name].blank : lists[name].find((each) => String(each.id) === id);
          return item ? (
            <ItemForm key={`${name}/${id}`} {...{ name, id, item }} />
          ) : (
            <Empty>
              This item has been removed. <a href={listPath(name)}>Back to the list</a>
            </Empty>
          );
        }}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Site content', roles: ['editor'], Component: ItemScreen });
