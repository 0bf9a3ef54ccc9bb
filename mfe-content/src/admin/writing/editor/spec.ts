import type { Item } from '@parkota/api-contract';
import type { ItemKind } from '@parkota/api-contract/rules/publishing';
import type { FileRule } from '@parkota/api-contract/rules/uploads';
import type { ComponentType } from 'react';
import type { SendOptions } from '../../api/send';

/** What is typed, by the names that the API gives the fields. */
export type Values = Record<string, string>;
export type Files = Record<string, File | null>;

/** What the fields of one kind of item work with. */
export interface ItemForm<Stored extends Item = Item> {
  /** Absent while a new item is written. */
  stored: Stored | undefined;
  values: Values;
  files: Files;
  /** What the API refused, by field. */
  faults: Record<string, string>;
  isBusy: boolean;
  change: (values: Values) => void;
  choose: (name: string, file: File | null) => void;
}

export interface FormProps<Stored extends Item = Item> {
  form: ItemForm<Stored>;
}

interface ModeWords {
  title: string;
  submit: string;
  submitting: string;
  failed: string;
}

/** All that makes one editor differ from the others. */
export interface EditorSpec<Stored extends Item> {
  kind: ItemKind;
  read: (id: string) => Promise<Stored>;
  send: (id: number | undefined, given: SendOptions & { body: FormData | Blob }) => Promise<Stored>;
  creating: ModeWords;
  editing: ModeWords;
  loading: string;
  loadFailed: string;
  /** The file without which a new item cannot be saved. */
  requiredFile?: { name: string; rule: FileRule };
  /** An edit that has no new file goes as JSON, with these fields too. */
  jsonOf?: (stored: Stored) => object;
  valuesOf: (stored?: Stored) => Values;
  Fields: ComponentType<FormProps<Stored>>;
  Preview: ComponentType<FormProps<Stored>>;
}
