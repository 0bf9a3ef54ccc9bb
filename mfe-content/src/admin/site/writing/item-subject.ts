// Between the form's data and what the API holds of a post, a bulletin or a topic. A new one is `undefined`.
import type { Item } from '@parkota/api-contract';
import { momentOf, wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { ApiError, UNEXPLAINED } from '@parkota/api-contract/client';
import { blankOf, type Data } from '@parkota/contract/documents';
import { group } from '@parkota/contract/fields';
import { asApiError, call } from '../../shared/api/call';
import type { Subject } from '../../shared/editor/editing';
import { attachedFile, isAttachment, libraryKeyOf } from '../../shared/form/attachments';
import { asData, asText } from '../../shared/form/schema';
import type { ItemBody, ItemSpec } from './kinds/item-spec';
import { PUBLICATION } from './publication';

export function itemSubject<Stored extends Item>(
  spec: ItemSpec<Stored>,
  id: number | undefined,
  timeZone: string,
): Subject<Stored | undefined> {
  const schema = group('Item', { ...spec.fields, ...PUBLICATION });
  return {
    name: `${spec.kind}/${id ?? 'new'}`,
    isNew: id === undefined,
    schema,
    restore: async (stored) =>
      stored && call(`POST /api/${spec.kind}/{id}/restore`, { params: { id: stored.id } }),
    read: async (stored) => stored && spec.read(String(stored.id)),
    dataOf(stored) {
      if (!stored) return asData(blankOf(schema));
      const { status, publishAt } = stored;
      return {
        ...Object.fromEntries(
          Object.entries(stored)
            .filter(([name]) => name in spec.fields)
            .map(([name, value]) => [name, Array.isArray(value) ? value.join(', ') : value]),
        ),
        ...spec.filesOf(stored),
        status,
        isLive: status === 'published',
        publishAt: publishAt ? wallTimeOf(publishAt, timeZone) : '',
      };
    },
  };
}

interface Sending<Stored> {
  data: Data;
  stored: Stored | undefined;
  timeZone: string;
  key: string;
  onProgress: (share: number) => void;
}

/** A form, or JSON for a change that has no new file. */
function bodyOf<Stored extends Item>(
  { fields, filesOf }: ItemSpec<Stored>,
  { data, stored, timeZone }: Sending<Stored>,
): ItemBody {
  const status = asText(data.status);
  const parts: Record<string, string | File> = { status };
  if (status === 'scheduled' && data.publishAt) parts.publishAt = momentOf(asText(data.publishAt), timeZone);
  if (stored) parts.version = String(stored.version);
  const kept: Data = {};
  for (const [name, { rule, altAs, removedAs }] of Object.entries(fields)) {
    const value = data[name];
    const file = attachedFile(value);
    if (!rule) parts[name] = typeof value === 'number' ? String(value) : asText(value);
    else if (file) parts[name] = file;
    else kept[name] = asData(value).src ?? null;
    const chosen = libraryKeyOf(value);
    if (chosen) parts[`${name}Key`] = chosen;
    if (altAs && isAttachment(value)) parts[altAs] = value.alt;
    if (removedAs && !value && stored && filesOf(stored)[name]) parts[removedAs] = 'true';
  }
  if (stored && Object.values(parts).every((part) => typeof part === 'string')) {
    return { ...kept, ...parts };
  }
  const form = new FormData();
  for (const [name, part] of Object.entries(parts)) form.append(name, part);
  return form;
}

/** Rejects with the API's message, or with the editor's own when there is none. */
export async function sendItem<Stored extends Item>(
  spec: ItemSpec<Stored>,
  sending: Sending<Stored>,
): Promise<Stored> {
  const { stored, key, onProgress } = sending;
  try {
    return await spec.send(stored?.id, { body: bodyOf(spec, sending), key, onProgress });
  } catch (cause) {
    const error = asApiError(cause);
    if (error.status !== 0 && error.message !== UNEXPLAINED) throw error;
    throw new ApiError(error.status, (stored ? spec.editing : spec.creating).failed);
  }
}
