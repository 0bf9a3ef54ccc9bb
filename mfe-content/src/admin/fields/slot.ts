/** What the fields of one form share. */
export interface FormState {
  /** The API's refusals, by the path of the field at fault, such as `addresses.0.label`. */
  faults: Record<string, string>;
  setUploading: (isUploading: boolean) => void;
}

/** One value in a form: all that its control needs to show it, change it, and say what is wrong with it. */
export interface Slot<Value> {
  value: Value;
  set: (value: Value) => void;
  path: string;
  form: FormState;
}

function pathTo(parent: string, key: PropertyKey): string {
  return parent ? `${parent}.${String(key)}` : String(key);
}

export function at<Value extends object, Key extends keyof Value>(
  slot: Slot<Value>,
  key: Key,
): Slot<Value[Key]> {
  return {
    value: slot.value[key],
    set: (value) => slot.set({ ...slot.value, [key]: value }),
    path: pathTo(slot.path, key),
    form: slot.form,
  };
}

export function rowsOf<Row>({ value: rows, set, path, form }: Slot<Row[]>): Slot<Row>[] {
  return rows.map((value, index) => ({
    value,
    set: (row) => set(rows.map((each, place) => (place === index ? row : each))),
    path: pathTo(path, index),
    form,
  }));
}

/** For a value that is stored as null when its field is left empty. */
export function orNone(slot: Slot<string | null>): Slot<string> {
  return { ...slot, value: slot.value ?? '', set: (value) => slot.set(value.trim() ? value : null) };
}

export function faultOf({ form, path }: Pick<Slot<unknown>, 'form' | 'path'>): string | undefined {
  return form.faults[path];
}
