import type { Data } from '@parkota/contract/documents';
import { createContext, use } from 'react';
import { valueAt } from './schema';

/** A new object each time, so that the same field can be asked for twice. */
export interface Target {
  path: string;
}

/** What the fields of one form share. */
export interface Form {
  data: Data;
  change: (path: string, value: unknown) => void;
  /** The value that is stored, without what was typed. */
  savedAt: (path: string) => unknown;
  /** What is wrong, by the field's path. */
  faults: Record<string, string>;
  /** The paths whose values are still invented. */
  samples: string[];
  /** The field to open the way to, and to put the focus in. */
  target: Target | undefined;
  goTo: (path: string) => void;
  /** A short form shows all of itself. A long one begins with its parts folded. */
  isShort: boolean;
  /** Rows stay where they are while a conflict names one by its place. */
  areRowsFixed: boolean;
  /** A form is not saved while a file is on its way. */
  setUploading: (isUploading: boolean) => void;
}

export const FormContext = createContext<Form | undefined>(undefined);

export function useForm(): Form {
  const form = use(FormContext);
  if (!form) throw new Error('A field must stand in an Editor.');
  return form;
}

export function useField(path: string): { value: unknown; set: (value: unknown) => void; error?: string } {
  const { data, change, faults } = useForm();
  return { value: valueAt(data, path), set: (value) => change(path, value), error: faults[path] };
}
