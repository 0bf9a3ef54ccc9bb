import type { Item, Thumbnailed } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import { FILE_RULES, type FileRule } from '@parkota/api-contract/rules/uploads';
import type { Data } from '@parkota/contract/documents';
import { file } from '@parkota/contract/fields';
import type { ComponentType } from 'react';
import type { SendOptions } from '../../../shared/api/send';
import type { Attachment } from '../../../shared/form/attachments';
import type { FormField } from '../../../shared/form/schema';
import { AttachmentField } from '../../../shared/form/upload-fields';

interface ModeWords {
  title: string;
  submit: string;
  submitting: string;
  failed: string;
}

/** A file that goes with the save. `altAs` and `removedAs` are the API's names for its alt text and its removal. */
export interface AttachmentSpec extends FormField {
  altAs?: string;
  removedAs?: string;
}

export type ItemBody = FormData | Data;

/** All that makes the editor of posts differ from that of bulletins or topics. */
export interface ItemSpec<Stored extends Item> {
  kind: ItemKind;
  /** By the API's names for them. */
  fields: Record<string, AttachmentSpec>;
  /** The values that a stored item does not have under its fields' own names. */
  filesOf: (stored: Stored) => Record<string, Attachment | null>;
  read: (id: string) => Promise<Stored>;
  send: (id: number | undefined, given: SendOptions & { body: ItemBody }) => Promise<Stored>;
  creating: ModeWords;
  editing: ModeWords;
  loading: string;
  loadFailed: string;
  Preview: ComponentType<PreviewProps>;
}

export interface PreviewProps {
  data: Data;
  /** When it would be shown as published. */
  date: string;
  /** In place of the address that its words would give it. */
  path?: string | null;
}

export function attachment(label: string, rule: FileRule, more: Partial<AttachmentSpec>): AttachmentSpec {
  return { ...file(label), Control: AttachmentField, rule, ...more };
}

export function thumbnailField(label: string): AttachmentSpec {
  return attachment(label, FILE_RULES.thumbnail, {
    description: 'Optional. It is also the picture that is shown when the link is shared.',
    altAs: 'thumbnailAlt',
    removedAs: 'removeThumbnail',
  });
}

export function thumbnailOf({ picture, thumbnailName }: Thumbnailed): Attachment | null {
  return picture && { kind: 'image', src: picture.src, alt: picture.alt, name: thumbnailName ?? '' };
}
