import type { ListName } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { blankOf, type Data } from '@parkota/contract/documents';
import { ButtonLink, Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import type { Subject } from '../../shared/editor/editing';
import { Editor } from '../../shared/editor/editor';
import { useEditing } from '../../shared/editor/use-editing';
import { asData, asFormField, type FormField } from '../../shared/form/schema';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { isListName, listPath, LISTS } from './catalogue';
import { CourseField } from './course-field';
import { NoSuchList } from './no-such-list';

const NEW = 'new';

function withCourseField(schema: FormField): FormField {
  const { course, interest: _, ...others } = schema.properties ?? {};
  return course
    ? { ...schema, properties: { course: { ...course, Control: CourseField }, ...others } }
    : schema;
}

interface ItemFormProps {
  list: ListName;
  schema: FormField;
  /** Has no `id` while it is new. */
  item: Data;
}

function ItemForm({ list, schema, item }: ItemFormProps): ReactNode {
  const subject: Subject<Data> = {
    name: `${list}/${Number(item.id) || NEW}`,
    schema: list === 'batches' ? withCourseField(schema) : schema,
    dataOf: ({ id: _id, sample: _sample, ...data }) => data,
    async read({ id }) {
      const items: Data[] = (await call('GET /api/lists'))[list];
      const found = items.find((each) => each.id === id);
      if (!found) throw new ApiError(404, 'This item has been removed.');
      return found;
    },
  };
  const [editing] = useEditing(subject, item);
  const navigate = useNavigate();
  const refreshSite = useSiteRefresh();

  async function save(): Promise<void> {
    await editing.save((body, basedOn) =>
      basedOn.id
        ? call('PUT /api/lists/{list}/{id}', {
            params: { list, id: Number(basedOn.id) },
            body: { ...body, basedOn },
          })
        : call('POST /api/lists/{list}', { params: { list }, body }),
    );
    await refreshSite();
    await navigate(listPath(list), { state: { notice: 'Saved.' } });
  }

  const cancel = (
    <ButtonLink $look="quiet" href={listPath(list)} onClick={() => editing.setAside()}>
      Cancel
    </ButtonLink>
  );
  return (
    <>
      {item.sample === true && (
        <Notice tone="info">
          This is invented. Saving it removes its Sample tag, so make it true first.
        </Notice>
      )}
      <Editor editing={editing} submit="Save" onSubmit={save} actions={cancel} savesOnEnter />
    </>
  );
}

function ItemScreen({ params: { list, id = NEW } }: AdminProps): ReactNode {
  const lists = useRead('GET /api/lists');
  const forms = useRead('GET /api/lists/forms');
  if (!isListName(list)) return <NoSuchList />;
  return (
    <Screen title={`${id === NEW ? 'Add' : 'Edit'} ${LISTS[list].noun}`}>
      <Loaded query={forms}>
        {(schemas) => (
          <Loaded query={lists}>
            {(all) => {
              const schema = asFormField(schemas[list]);
              const items: Data[] = all[list];
              const item =
                id === NEW ? asData(blankOf(schema)) : items.find((each) => each.id === Number(id));
              return item ? (
                <ItemForm key={`${list}/${id}`} {...{ list, schema, item }} />
              ) : (
                <Empty>
                  This item has been removed. <a href={listPath(list)}>Back to the list</a>
                </Empty>
              );
            }}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Site content', roles: ['editor'], Component: ItemScreen });
