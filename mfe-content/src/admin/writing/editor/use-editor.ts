import type { Item } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { useHost } from '@parkota/contract/host';
import { useState } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { useAction } from '../../api/use-action';
import { PLACES } from '../places';
import { sendItem } from './send-item';
import type { EditorSpec, ItemForm, Values } from './spec';
import { useUnsaved, type UnsavedState } from './use-unsaved';

export interface EditorState<Stored extends Item> {
  form: ItemForm<Stored>;
  unsaved: UnsavedState;
  error: ApiError | undefined;
  /** How much of the files has been sent, from 0 to 1. */
  progress: number;
  /** It was saved here, and is not public: the editor has stayed open. */
  wasSaved: boolean;
  /** `over` is someone else's newer save, which this one is to follow. */
  save: (over?: Stored) => void;
  /** Shows someone else's newer save, and sets the editor's own changes aside. */
  adopt: (theirs: Stored) => void;
}

function publicationOf(item: Item | undefined, timeZone: string): Values {
  const publishAt = item?.publishAt ? wallTimeOf(item.publishAt, timeZone) : '';
  return { status: item?.status ?? 'published', publishAt };
}

export function useEditor<Stored extends Item>(
  spec: EditorSpec<Stored>,
  loaded?: Stored,
): EditorState<Stored> {
  const { site, refresh } = useHost();
  const { timeZone } = site;
  const navigate = useNavigate();
  const arrival: { wasSaved?: boolean } | null = useLocation().state;
  const [stored, setStored] = useState(loaded);
  const [wasSaved, setWasSaved] = useState(arrival?.wasSaved === true);
  const [progress, setProgress] = useState(0);
  const [settled, setSettled] = useState<ApiError>();
  const { run, isBusy, error: failure } = useAction();
  const error = failure === settled ? undefined : failure;

  const unsaved = useUnsaved(`${spec.kind}/${loaded?.id ?? 'new'}`, {
    values: { ...spec.valuesOf(stored), ...publicationOf(stored, timeZone) },
    files: {},
    version: stored?.version,
  });
  const { values, files, hasChosenStatus } = unsaved.shown;

  async function save(over?: Stored): Promise<void> {
    const saved = await sendItem(spec, {
      // What someone else took down stays down, unless this editor chose otherwise.
      values: over && !hasChosenStatus ? { ...values, ...publicationOf(over, timeZone) } : values,
      files,
      version: (over ?? unsaved.shown).version,
      stored,
      timeZone,
      onProgress: setProgress,
    });
    const { home, editor } = PLACES[spec.kind];
    unsaved.forget();
    setStored(saved);
    if (saved.status === 'published') {
      // A list that was fetched ahead, when its link was pointed at, would not have this save in it.
      await refresh().catch(() => undefined);
      return navigate(home);
    }
    setWasSaved(true);
    if (!loaded) void navigate(`${editor}/edit/${saved.id}`, { replace: true, state: { wasSaved: true } });
  }

  return {
    form: {
      stored,
      values,
      files,
      isBusy,
      faults: error?.fields ?? {},
      change: (changed) => unsaved.change({ values: changed }),
      choose(name, file) {
        // The refusal was of the earlier file, and would read as one of this.
        if (error?.fields[name]) setSettled(error);
        unsaved.change({ files: { [name]: file } });
      },
    },
    unsaved,
    error,
    progress,
    wasSaved: wasSaved && !unsaved.isChanged,
    save: (over) => run(() => save(over)),
    adopt(theirs) {
      unsaved.setAside();
      setStored(theirs);
      setSettled(failure);
    },
  };
}
