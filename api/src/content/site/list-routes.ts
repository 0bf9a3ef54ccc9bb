import {
  anyListItem,
  formSchema,
  idParams,
  listFields,
  listName,
  listOrder,
  publicLists,
} from '@parkota/api-contract';
import { z } from 'zod';
import type { Access } from '../../people/access';
import type { Routes } from '../../platform/context';
import { addItem, removeItem, reorderItems, replaceItem } from './edit-list';
import { formSchemaOf } from './form-schema';
import { readLists, toItem } from './lists';

const config: { access: Access } = { access: ['editor'] };
const listParams = z.object({ list: listName });
const itemParams = listParams.extend(idParams.shape);
const body = z
  .looseObject({})
  .meta({ description: "The fields of this list's items, as in GET /api/lists." });
const noContent = { 204: z.undefined() };

export const listRoutes: Routes = async (app, context) => {
  const { db } = context;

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
    () =>
      Object.fromEntries(Object.entries(listFields).map(([name, fields]) => [name, formSchemaOf(fields)])),
  );

  app.post(
    '/api/lists/:list',
    {
      config,
      schema: { summary: 'Add an item at the end', params: listParams, body, response: { 201: anyListItem } },
    },
    async (request, reply) => {
      const row = await addItem(db, request.params.list, request.body);
      return reply.code(201).send(toItem(row));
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
        response: noContent,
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
        summary: 'Replace an item, and clear its sample mark',
        description: 'Add `basedOn`, the item as you read it, to get a 409 if it has changed since.',
        params: itemParams,
        body,
        response: { 200: anyListItem },
      },
    },
    async (request) => {
      const row = await replaceItem(db, request.params, request.body);
      return toItem(row);
    },
  );

  app.delete(
    '/api/lists/:list/:id',
    { config, schema: { summary: 'Remove an item', params: itemParams, response: noContent } },
    async ({ params }, reply) => {
      await removeItem(db, params);
      return reply.code(204).send();
    },
  );
};
