import type { LibraryFile } from '@parkota/api-contract';
import { kindOfType, type FileKind } from '@parkota/api-contract/rules/uploads';
import { isData, type Data } from '@parkota/contract/documents';

/** A file of a post, a bulletin or a topic. Until it is saved, `src` is an address in this tab. */
export interface Attachment {
  src: string;
  name: string;
  kind: FileKind;
  alt: string;
  /** Of a file that was chosen from the library, until it is saved. */
  key?: string;
}

// Beside the form's data, which must stay plain JSON. The files outlive a new login, but no reload.
const chosen = new Map<string, File>();

export const isAttachment = (value: unknown): value is Attachment =>
  isData(value) && typeof value.kind === 'string';

export function attach(file: File, alt = ''): Attachment {
  const src = URL.createObjectURL(file);
  chosen.set(src, file);
  const kind = kindOfType(file.type) ?? (/\.pdf$/i.test(file.name) ? 'pdf' : 'image');
  return { src, name: file.name, kind, alt };
}

export function attachStored({ src, name, kind, alt, key }: LibraryFile): Attachment {
  return { src, name, kind, alt, key };
}

export function libraryKeyOf(value: unknown): string | undefined {
  return isAttachment(value) ? value.key : undefined;
}

/** The file that is yet to be sent, if this is one. */
export function attachedFile(value: unknown): File | undefined {
  return isAttachment(value) ? chosen.get(value.src) : undefined;
}

/** It was chosen before a reload, which no browser carries a file through. */
export function isLost(value: unknown): value is Attachment {
  return isAttachment(value) && value.src.startsWith('blob:') && !chosen.has(value.src);
}

/** Each lost file gives way to what `base` has there. */
export const withoutLost = (data: Data, base: Data): Data =>
  Object.fromEntries(Object.entries(data).map(([name, value]) => [name, isLost(value) ? base[name] : value]));
