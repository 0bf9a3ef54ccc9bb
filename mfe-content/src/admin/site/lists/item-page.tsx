import type { ListName } from '@parkota/api-contract';
import { blankOf, hasWords, type Data } from '@parkota/contract/documents';
import { ButtonLink, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import type { Subject } from '../../shared/editor/editing';
import { Editor } from '../../shared/editor/editor';
import { useEditing } from '../../shared/editor/use-editing';
import { VersionsButton } from '../../shared/editor/versions-button';
import { VersionsDialog } from '../../shared/editor/versions-dialog';
import { asData, asFormField, asText, fieldsOf, type FormField } from '../../shared/form/schema';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { COURSES_PATH } from '../courses/addresses';
import { HindiLink } from '../hindi/hindi-link';
import { BookedNotice } from './booked-notice';
import { isListName, listPath, LISTS } from './catalogue';
import { withCourseField } from './course-field';
import { NoSuchList } from './no-such-list';

const NEW = 'new';

interface ItemFormProps {
  list: ListName;
  schema: FormField;
  /** Has no `id` while it is new. */
  item: Data;
}

function ItemForm({ list, schema, item }: ItemFormProps): ReactNode {
  const paramsOf = ({ id }: Data): { list: ListName; id: number } => ({ list, id: Number(id) });
  const subject: Subject<Data> = {
    // A batch that was begun for one course must not open in place of another's.
    name: `${list}/${Number(item.id) || [NEW, asText(item.interest)].filter(Boolean).join('/')}`,
    isNew: !item.id,
    schema,
    dataOf: (stored) => Object.fromEntries(fieldsOf(schema, stored).map(([name]) => [name, stored[name]])),
    read: async (stored) =>
      stored.id ? call('GET /api/lists/{list}/{id}', { params: paramsOf(stored) }) : stored,
    restore: (stored) => call('POST /api/lists/{list}/{id}/restore', { params: paramsOf(stored) }),
  };
  const [editing, { stored }] = useEditing(subject, item);
  const navigate = useNavigate();
  const back = useSearchParams()[0].has('course') ? COURSES_PATH : listPath(list);
  const refreshSite = useSiteRefresh();
  const [showsVersions, setShowsVersions] = useState(false);
  const params = paramsOf(stored);
  const versions = useRead('GET /api/lists/{list}/{id}/versions', { params, enabled: showsVersions });

  const hasHindi = item.id !== undefined && hasWords(schema);

  async function save(): Promise<void> {
    const saved = await editing.save((data, over, key) => {
      const body = { ...data, version: Number(over.version ?? 0) };
      return over.id
        ? call('PUT /api/lists/{list}/{id}', { key, params: paramsOf(over), body })
        : call('POST /api/lists/{list}', { key, params: { list }, body });
    });
    await refreshSite();
    await navigate(back, {
      state: { notice: 'Saved.', hindiOf: hasHindi ? String(saved.id) : undefined },
    });
  }

  const cancel = (
    <ButtonLink $look="quiet" href={back} onClick={() => editing.setAside()}>
      Cancel
    </ButtonLink>
  );
  return (
    <>
      {item.sample === true && (
        <Notice tone="info">
          This is invented. Any change removes its Sample tag, so make all of it true.
        </Notice>
      )}
      {list === 'events' && item.id !== undefined && <BookedNotice id={params.id} />}
      {hasHindi && <HindiLink subject="lists" id={String(params.id)} />}
      <Editor editing={editing} submit="Save" onSubmit={save} actions={cancel} savesOnEnter>
        {item.id !== undefined && (
          <div>
            <VersionsButton onClick={() => setShowsVersions(true)} />
          </div>
        )}
      </Editor>
      {showsVersions && (
        <VersionsDialog
          {...{ editing, versions }}
          read={(version) =>
            call('GET /api/lists/{list}/{id}/versions/{version}', { params: { ...params, version } })
          }
          onClose={() => setShowsVersions(false)}
        />
      )}
    </>
  );
}

/** Once it is open, the form stays, whatever becomes of its item. */
function StoredItem({ list, schema, id }: Omit<ItemFormProps, 'item'> & { id: number }): ReactNode {
  const query = useRead('GET /api/lists/{list}/{id}', { params: { list, id } });
  if (query.data) return <ItemForm {...{ list, schema }} item={query.data} />;
  if (query.error?.status !== 404 && query.error?.status !== 400)
    return <Loaded query={query}>{() => null}</Loaded>;
  return (
    <Empty>
      This item has been removed. <a href="/admin/bin">Look for it in the bin</a>
    </Empty>
  );
}

function ItemScreen({ params: { list, id = NEW } }: AdminProps): ReactNode {
  const forms = useRead('GET /api/lists/forms');
  const [search] = useSearchParams();
  const courses = useRead('GET /api/catalogue/all');
  const interest = search.get('course');
  if (!isListName(list)) return <NoSuchList />;
  return (
    <Screen title={`${id === NEW ? 'Add' : 'Edit'} ${LISTS[list].noun}`} lede={LISTS[list].about}>
      <Loaded query={forms}>
        {(schemas) => (
          <Loaded query={courses}>
            {({ items }) => {
              const schema = withCourseField(asFormField(schemas[list]), items);
              return id === NEW ? (
                <ItemForm
                  key={list}
                  {...{ list, schema }}
                  item={{
                    ...asData(blankOf(schema)),
                    ...(search.has('demo') && { isDemo: true }),
                    ...(interest && list === 'batches' && { interest }),
                  }}
                />
              ) : (
                <StoredItem key={`${list}/${id}`} {...{ list, schema }} id={Number(id)} />
              );
            }}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Site content', roles: ['editor'], Component: ItemScreen });
