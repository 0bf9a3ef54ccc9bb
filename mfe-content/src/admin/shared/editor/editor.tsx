import { ApiError } from '@parkota/api-contract/client';
import { isSame, leavesOf, type Data } from '@parkota/contract/documents';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useEffect, useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import styled from 'styled-components';
import { useAction } from '../api/use-action';
import { Fields } from '../form/fields';
import { FormContext, type Form, type Target } from '../form/form-context';
import { valueAt, type FormField } from '../form/schema';
import { Conflicts } from './conflicts';
import type { Editing } from './editing';
import { enterMovesOn, focusField } from './focus';
import { UnsavedNotices } from './unsaved-notices';

/** With more fields than this, a form begins folded. */
const SHORT_FORM = 16;

const Frame = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 16px;
  max-width: 800px;
  /* What takes the focus must not end up under the bar. */
  * {
    scroll-margin-block: 48px calc(var(--dock-height) + 150px);
  }
`;

const Bar = styled(Stack)`
  gap: 8px;
  &[data-pinned='true'] {
    position: sticky;
    bottom: var(--dock-height);
    z-index: 2;
    padding-block: 8px;
    background: var(--sand);
    box-shadow: 0 -6px 8px -2px var(--sand);
  }
`;

/** All other rules are the API's, so that each is written once. */
function missingIn(root: FormField, data: Data): Record<string, string> {
  const missing: Record<string, string> = {};
  for (const leaf of leavesOf(root, data)) {
    const { minLength, isRequired, rule, refusal, title }: FormField = leaf.schema;
    if ((isRequired ?? minLength) && isSame(leaf.value, ''))
      missing[leaf.path] = rule?.wrongKind ?? refusal ?? `${title} is required`;
  }
  return missing;
}

export type EditorHandle = Pick<Form, 'goTo'>;

interface EditorProps<Stored> {
  editing: Editing<Stored>;
  /** The button's label, and what it says during a save. */
  submit: string;
  submitting?: string;
  /** Calls `editing.save`. What it throws is shown, beside the fields that it names too. */
  onSubmit: () => Promise<unknown>;
  samples?: string[];
  /** In place of the usual choice by the form's length. */
  isShort?: boolean;
  /** Keeps the buttons at the foot of the screen. */
  isPinned?: boolean;
  /** For a form of a few short values. In any other, Enter leads to the next field. */
  savesOnEnter?: boolean;
  /** Above the buttons, while there is no failure to tell. */
  notice?: ReactNode;
  /** Beside the button that saves. */
  actions?: ReactNode;
  /** In place of the usual layout of the schema's fields. */
  fields?: ReactNode;
  /** After the fields. */
  children?: ReactNode;
  ref?: Ref<EditorHandle>;
}

/** The one editor: of documents, posts, bulletins, topics, lists and settings. */
export function Editor<Stored>(props: EditorProps<Stored>): ReactNode {
  const { editing, submit, submitting = 'Saving...', onSubmit, samples = [], isPinned = true, ref } = props;
  const { schema, restore } = editing.subject;
  const { data, base, conflicts, stored, isChanged } = editing.state;
  const { run, isBusy, error } = useAction();
  const element = useRef<HTMLFormElement>(null);
  const [target, setTarget] = useState<Target>();
  const [uploads, setUploads] = useState(0);
  const [sent, setSent] = useState(data);
  const [isShort] = useState(() => props.isShort ?? [...leavesOf(schema, data)].length <= SHORT_FORM);
  const goTo = (path: string): void => setTarget({ path });
  useImperativeHandle(ref, () => ({ goTo }), []);

  // A refusal is of the value that was sent, and goes once that is changed or the conflict is resolved.
  const refusals = Object.entries(error?.fields ?? {});
  const faults = Object.fromEntries(refusals.filter(([path]) => valueAt(data, path) === valueAt(sent, path)));
  const [resolvedError, setResolvedError] = useState<ApiError>();
  const failure =
    error === resolvedError || (refusals.length > 0 && Object.keys(faults).length === 0) ? undefined : error;

  const focus = (selector: string): void => element.current?.querySelector<HTMLElement>(selector)?.focus();
  useEffect(() => {
    // After a dialog that has just closed has handed the focus back.
    const timer = target && setTimeout(() => element.current && focusField(element.current, target.path));
    return () => clearTimeout(timer);
  }, [target]);
  useEffect(() => {
    if (error) focus(editing.state.conflicts.length > 0 ? '#conflicts' : '[data-failure]');
  }, [error, editing]);
  const [told, setTold] = useState({ error, stored });
  if (error !== told.error) {
    setTold({ error, stored });
    if (refusals[0]) goTo(refusals[0][0]);
  } else if (failure && refusals.length === 0 && stored !== told.stored && !isChanged) {
    // A later save, such as a draft's, has stored all that the form holds.
    setResolvedError(error);
  }

  async function save(): Promise<void> {
    setSent(data);
    const missing = missingIn(schema, data);
    const [first] = Object.values(missing);
    if (first) throw new ApiError(400, first, missing);
    await onSubmit();
  }

  function afterChoice(): void {
    const isLast = editing.state.conflicts.length === 0;
    if (isLast) setResolvedError(error);
    focus(isLast ? '[type=submit]' : '#conflicts');
  }

  const form: Form = {
    data,
    faults,
    samples,
    target,
    goTo,
    isShort,
    // A save that ends by leaving the page would not include it.
    change: (path, value) => isBusy || editing.change(path, value),
    savedAt: (path) => valueAt(base, path),
    areRowsFixed: isBusy || conflicts.length > 0,
    setUploading: (isUploading) => setUploads((count) => count + (isUploading ? 1 : -1)),
  };

  return (
    // oxlint-disable-next-line jsx-a11y/no-noninteractive-element-interactions -- it hears its inputs' keys
    <Frame
      ref={element}
      data-keeps-work
      noValidate
      onKeyDown={props.savesOnEnter ? undefined : enterMovesOn}
      onSubmit={(event) => {
        event.preventDefault();
        if (uploads === 0) run(save);
      }}
    >
      <UnsavedNotices editing={editing} />
      <Conflicts editing={editing} onChosen={afterChoice} />
      <FormContext value={form}>{props.fields ?? <Fields schema={schema} />}</FormContext>
      {props.children}
      <Bar data-pinned={isPinned}>
        {failure ? (
          <Notice tone="error" tabIndex={-1} data-failure>
            {failure.message}
            {restore && failure.status === 404 && failure.message.includes('in the bin') && (
              <Button $look="quiet" onClick={() => run(() => restore(editing.state.stored).then(save))}>
                Restore it and save
              </Button>
            )}
          </Notice>
        ) : (
          props.notice
        )}
        <Actions>
          <Button type="submit" disabled={uploads > 0} aria-disabled={isBusy}>
            {isBusy ? submitting : submit}
          </Button>
          {props.actions}
        </Actions>
      </Bar>
    </Frame>
  );
}
