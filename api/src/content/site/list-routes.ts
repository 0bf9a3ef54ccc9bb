import {
  anyListItem,
  documentData,
  eventRepeat,
  formSchema,
  idParams,
  itemVersion,
  LIST_FIELDS,
  listFields,
  listItemChange as body,
  listName,
  listOrder,
  publicLists,
  type AnyListItem,
} from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { conform } from '@parkota/contract/documents';
import { group } from '@parkota/contract/fields';
import { z } from 'zod';
import type { Context, Routes } from '../../platform/context';
import { NO_CONTENT } from '../../platform/http/no-content';
import { eraseItem } from '../publishing/bin';
import { listVersions, readVersionWords, refuseStaleSave } from '../publishing/versions';
import { addItem, findItem, removeItem, reorderItems, replaceItem, restoreItem } from './edit-list';
import { readFields, readLists, type ListRow } from './lists';
import { repeatEvent } from './repeat-event';
import { LIST_ITEMS } from './tables';

const config = { access: WRITERS };
const listParams = z.object({ list: listName });
const params = listParams.extend(idParams.shape);
const response = { 200: anyListItem };
const FORMS = Object.fromEntries(
  listName.options.map((name) => [name, { ...group('Item', LIST_FIELDS[name]) }]),
);

/** `onEventChanged` lets the desk give the places that an event has gained to its waiting list. */
export const listRoutes =
  (onEventChanged: (context: Context) => Promise<void>): Routes =>
  async (app, context) => {
    const { db } = context;

    /** As in its list. An editor also gets its version and its stored fields, such as a batch's `label`. */
    async function toItem(row: ListRow, isForEditor: boolean): Promise<AnyListItem> {
      const { id, list, sample, version } = row;
      const fields = await readFields(db, row);
      return { ...(isForEditor && { ...fields, version }), ...listFields[list].parse(fields), id, sample };
    }

    app.get(
      '/api/lists',
      {
        config,
        schema: { summary: 'Every list, with the batches that have begun', response: { 200: publicLists } },
      },
      () => readLists(db),
    );

    app.get(
      '/api/lists/forms',
      {
        config,
        schema: {
          summary: "Each list's fields, for a form",
          response: { 200: z.record(z.string(), formSchema) },
        },
      },
      () => FORMS,
    );

    app.get(
      '/api/lists/:list/:id',
      { config, schema: { summary: 'An item, with its version', params, response } },
      async (request) => {
        const row = await findItem(db, request.params);
        refuseStaleSave(LIST_ITEMS, row, undefined);
        return toItem(row, true);
      },
    );

    app.post(
      '/api/lists/:list',
      {
        config,
        schema: {
          summary: 'Add an item at the end',
          params: listParams,
          body,
          response: { 201: anyListItem },
        },
      },
      async (request, reply) => {
        const row = await addItem(db, request.params.list, request.body, request.account.username);
        return reply.code(201).send(await toItem(row, 'version' in request.body));
      },
    );

    app.put(
      '/api/lists/:list/order',
      {
        config,
        schema: {
          summary: 'Put a list in a new order',
          params: listParams,
          body: listOrder,
          response: NO_CONTENT,
        },
      },
      async (request, reply) => {
        await reorderItems(db, request.params.list, request.body.ids);
        return reply.code(204).send();
      },
    );

    app.put(
      '/api/lists/:list/:id',
      {
        config,
        schema: {
          summary: 'Replace an item. A change clears its sample mark',
          description:
            'Add its `version`, or `basedOn`, the item as you read it, to get a 409 if it has changed since.',
          params,
          body,
          response,
        },
      },
      async (request) => {
        const row = await replaceItem(db, request.params, request.body, request.account.username);
        if (row.list === 'events') await onEventChanged(context);
        return toItem(row, 'version' in request.body);
      },
    );

    app.post(
      '/api/events/:id/repeat',
      {
        config,
        schema: {
          summary: 'Copy an event to each of the next weeks, except those that have it already',
          params: idParams,
          body: eventRepeat,
          response: { 201: z.object({ items: z.array(anyListItem) }) },
        },
      },
      async (request, reply) => {
        const rows = await repeatEvent(db, request.params.id, request.body.weeks, request.account.username);
        return reply.code(201).send({ items: await Promise.all(rows.map((row) => toItem(row, false))) });
      },
    );

    app.delete(
      '/api/lists/:list/:id',
      { config, schema: { summary: 'Move an item to the bin', params, response: NO_CONTENT } },
      async (request, reply) => {
        await removeItem(db, request.params);
        return reply.code(204).send();
      },
    );

    app.post(
      '/api/lists/:list/:id/restore',
      { config, schema: { summary: 'Take an item out of the bin', params, response } },
      async (request) => toItem(await restoreItem(db, request.params), false),
    );

    app.delete(
      '/api/lists/:list/bin/:id',
      { config, schema: { summary: 'Delete an item in the bin for good', params, response: NO_CONTENT } },
      async (request, reply) => {
        await eraseItem(context, LIST_ITEMS, (await findItem(db, request.params)).id, request.account);
        return reply.code(204).send();
      },
    );

    app.get(
      '/api/lists/:list/:id/versions',
      {
        config,
        schema: {
          summary: 'The saves of an item, newest first',
          params,
          response: { 200: z.array(itemVersion) },
        },
      },
      async (request) => listVersions(db, LIST_ITEMS, (await findItem(db, request.params)).id),
    );

    app.get(
      '/api/lists/:list/:id/versions/:version',
      {
        config,
        schema: {
          summary: 'The fields of an item as they were saved. PUT them to restore that version',
          params: params.extend({ version: idParams.shape.id }),
          response: { 200: documentData },
        },
      },
      async (request) => {
        const { id, list } = await findItem(db, request.params);
        const saved = await readVersionWords(db, LIST_ITEMS, id, request.params.version);
        return conform(group('Item', LIST_FIELDS[list]), saved, 'shape').data;
      },
    );
  };
