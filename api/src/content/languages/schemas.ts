// The fields of everything but documents, whose releases declare theirs.
import { LIST_FIELDS, SETTING_FIELDS, type ListName } from '@parkota/api-contract';
import { ITEM_FIELDS } from '@parkota/api-contract/rules/item-fields';
import type { FieldSchema } from '@parkota/contract/documents';
import { group } from '@parkota/contract/fields';
import type { ItemTable } from '../publishing/tables';

const { title, content, searchTitle, searchDescription, description } = ITEM_FIELDS;

export const ITEM_SCHEMAS: Record<ItemTable, FieldSchema> = {
  posts: group('Post', { title, content, searchTitle, searchDescription }),
  bulletins: group('Bulletin', { title, description }),
  topics: group('Trending topic', { title, description }),
};

export const SETTINGS_SCHEMA: FieldSchema = group('Settings', SETTING_FIELDS);

export const schemaOfList = (list: ListName): FieldSchema => group('Item', LIST_FIELDS[list]);
