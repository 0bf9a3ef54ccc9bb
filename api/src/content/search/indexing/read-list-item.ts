import type { ListName } from '@parkota/api-contract';
import { formatDay } from '@parkota/api-contract/rules/days';
import type { Data } from '@parkota/contract/documents';
import type { Language } from '@parkota/contract/language';
import { schemaOfList } from '../../languages/schemas';
import type { Entry, EntryReader } from './entry';
import { inEachLanguage, readHindi } from './read-hindi';
import { findSearchedPage } from './read-page';
import { unshownFields } from './shown-texts';

interface SearchedList {
  list: ListName;
  /** The document without whose page the site does not show the list. It has a field with the list's name. */
  pageId: string;
  /** Otherwise its Hindi is shown only on that page's Hindi. */
  hasOwnPage?: true;
  describe(fields: Data, id: string, pagePath: string, language: Language): Omit<Entry, 'about' | 'texts'>;
}

export const SEARCHED_LISTS: SearchedList[] = [
  {
    list: 'events',
    pageId: 'events.events',
    hasOwnPage: true,
    describe: ({ title, date, location, description }, id, _, language) => ({
      label: 'Event',
      path: `/events/${id}`,
      title: String(title),
      summary: `${formatDay(String(date), language)}, ${String(location)}. ${String(description)}`,
      boost: 1,
      endsOn: String(date),
    }),
  },
  {
    list: 'faq',
    pageId: 'home.home',
    describe: ({ question, answer }, _, pagePath) => ({
      label: 'Question',
      path: `${pagePath}#questions`,
      title: String(question),
      summary: String(answer),
      boost: 0,
    }),
  },
  {
    list: 'leadership',
    pageId: 'company.company',
    describe: ({ name, position, bio }, _, path) => ({
      label: 'Person',
      path,
      title: `${String(name)}, ${String(position)}`,
      summary: String(bio),
      boost: 0,
    }),
  },
];

export const readListItem: EntryReader = async (db, id) => {
  const item = await db
    .selectFrom('listItems')
    .select(['list', 'fields'])
    .where('id', '=', Number(id))
    .where('deletedAt', 'is', null)
    .executeTakeFirst();
  const searched = SEARCHED_LISTS.find(({ list }) => list === item?.list);
  const page = searched && (await findSearchedPage(db, searched.pageId));
  if (!item || !page || unshownFields(page.kind.schema, page.data).includes(item.list)) return [];
  const original = {
    subject: 'lists',
    rowId: Number(id),
    schema: schemaOfList(item.list),
    data: item.fields,
  } as const;
  const hindi = searched.hasOwnPage || page.hindi ? await readHindi(db, original) : undefined;
  return inEachLanguage(item.fields, hindi, (fields) => {
    const entry = searched.describe(fields, id, page.path, fields === hindi ? 'hi' : 'en');
    return { ...entry, about: [entry.label], texts: [entry.summary], pageId: page.id };
  });
};
