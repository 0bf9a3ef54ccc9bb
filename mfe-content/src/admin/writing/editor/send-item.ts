import type { Item } from '@parkota/api-contract';
import { ApiError, UNEXPLAINED } from '@parkota/api-contract/client';
import { momentOf } from '@parkota/api-contract/rules/wall-time';
import { asApiError } from '../../api/call';
import type { Unsaved } from './autosave';
import type { EditorSpec, Values } from './spec';

interface Sending<Stored> extends Unsaved {
  stored: Stored | undefined;
  timeZone: string;
  onProgress: (share: number) => void;
}

function fieldsOf({ values: { publishAt, ...values }, version, timeZone }: Sending<unknown>): Values {
  return {
    ...values,
    ...(values.status === 'scheduled' && publishAt && { publishAt: momentOf(publishAt, timeZone) }),
    ...(version !== undefined && { version: String(version) }),
  };
}

function send<Stored extends Item>(spec: EditorSpec<Stored>, sending: Sending<Stored>): Promise<Stored> {
  const { stored, onProgress } = sending;
  const fields = fieldsOf(sending);
  const files = Object.entries(sending.files).filter(([, file]) => file);
  if (stored && spec.jsonOf && files.length === 0) {
    const json = JSON.stringify({ ...spec.jsonOf(stored), ...fields });
    return spec.send(stored.id, { body: new Blob([json], { type: 'application/json' }) });
  }
  const form = new FormData();
  for (const [name, value] of [...Object.entries(fields), ...files]) form.append(name, value ?? '');
  return spec.send(stored?.id, { body: form, onProgress });
}

/** Rejects with the API's message, or with the editor's own when there is none. */
export async function sendItem<Stored extends Item>(
  spec: EditorSpec<Stored>,
  sending: Sending<Stored>,
): Promise<Stored> {
  const required = sending.stored ? undefined : spec.requiredFile;
  if (required && !sending.files[required.name]) {
    throw new ApiError(400, required.rule.wrongKind, { [required.name]: required.rule.wrongKind });
  }
  try {
    return await send(spec, sending);
  } catch (cause) {
    const error = asApiError(cause);
    if (error.status !== 0 && error.message !== UNEXPLAINED) throw error;
    throw new ApiError(error.status, (sending.stored ? spec.editing : spec.creating).failed);
  }
}
