import { blankOf, groupOf } from '@parkota/contract/documents';
import { Button, Icon, IconButton, Notice } from '@parkota/kit';
import { ArrowDown, ArrowUp, Copy, EllipsisVertical, Plus, Trash2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { BlockDialog } from './block-dialog';
import { Fold } from './fold';
import { useField, useForm } from './form-context';
import { Fault } from './notes';
import { asData, pathTo, type FieldProps, type FormField } from './schema';
import { firstWordsOf } from './summary';
import { useRows } from './use-rows';

const Row = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  & + & {
    border-top: 1px solid var(--line);
  }
  &[data-plain='true'] {
    grid-template-columns: minmax(0, 1fr) auto;
    padding-bottom: 12px;
    border: 0;
    > button {
      margin-top: 26px;
    }
  }
`;

const Tools = styled.div`
  display: flex;
  grid-column: 1 / -1;
  margin-block: 4px 8px;
  border-radius: var(--radius-control);
  background: var(--dune);
  button {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    padding: 6px 0;
    font-size: 13px;
  }
  [aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
`;

/** "Add month", but "Add FAQ". */
const inSentence = (label: string): string =>
  label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

interface ListFieldProps extends FieldProps {
  items: FormField;
  children: (row: FieldProps) => ReactNode;
}

/** Rows to add, copy, move and remove, all by buttons, so that a thumb and a keyboard can do it alike. */
export function ListField({ schema, items, path, children }: ListFieldProps): ReactNode {
  const { goTo, areRowsFixed } = useForm();
  const { error } = useField(path);
  const { rows, insert, move, remove } = useRows(path, items.type === 'object');
  const [armed, setArmed] = useState<number>();
  const [removed, setRemoved] = useState<{ label: string; at: number; value: unknown }>();
  const [isChoosing, setIsChoosing] = useState(false);
  const isFull = rows.length >= (schema.maxItems ?? Infinity);

  function add(at: number, value: unknown): void {
    insert(at, value);
    setArmed(undefined);
    setRemoved(undefined);
    goTo(pathTo(path, at));
  }

  const drawn = rows.map(({ key, value }, at) => {
    const rowPath = pathTo(path, at);
    const label = items.oneOf
      ? `${at + 1}. ${groupOf(items, asData(value))?.title}`
      : `${items.title} ${at + 1}`;
    function removeRow(): void {
      remove(at);
      setRemoved({ label, at, value });
    }
    const actions = [
      { name: 'Up', icon: ArrowUp, isOff: at === 0, act: () => move(at, at - 1) },
      { name: 'Down', icon: ArrowDown, isOff: at === rows.length - 1, act: () => move(at, at + 1) },
      { name: 'Copy', icon: Copy, isOff: isFull, act: () => add(at + 1, value) },
      { name: 'Remove', icon: Trash2, isOff: rows.length <= (schema.minItems ?? 0), act: removeRow },
    ];
    const toggle = (
      <IconButton
        aria-label={`Move, copy or remove ${label}`}
        aria-expanded={armed === key}
        disabled={areRowsFixed}
        onClick={() => setArmed(armed === key ? undefined : key)}
      >
        <Icon icon={EllipsisVertical} />
      </IconButton>
    );
    // Not `disabled`, which would drop the focus when a row reaches an end.
    const tools = armed === key && !areRowsFixed && (
      <Tools>
        {actions.map(({ name, icon, isOff, act }) => (
          <Button key={name} $look="quiet" aria-disabled={isOff} onClick={() => isOff || act()}>
            <Icon icon={icon} size={18} />
            {name}
          </Button>
        ))}
      </Tools>
    );
    const isPlain = items.type !== 'object';
    return (
      <Row key={key} data-plain={isPlain}>
        {isPlain ? (
          <>
            {children({ schema: { ...items, title: label }, path: rowPath })}
            {toggle}
            {tools}
          </>
        ) : (
          <Fold
            path={rowPath}
            label={label}
            summary={firstWordsOf(items, value)}
            toggle={toggle}
            tools={tools}
          >
            {children({ schema: items, path: rowPath })}
          </Fold>
        )}
      </Row>
    );
  });

  if (removed) {
    drawn.splice(
      removed.at,
      0,
      <Notice key="removed" tone="info">
        {removed.label} is removed.{' '}
        {/* oxlint-disable-next-line jsx-a11y/no-autofocus -- the button that had the focus has gone with its row */}
        <Button $look="quiet" autoFocus disabled={isFull} onClick={() => add(removed.at, removed.value)}>
          Put it back
        </Button>
      </Notice>,
    );
  }

  return (
    <div>
      {drawn}
      {error && <Fault>{error}</Fault>}
      {!isFull && (
        <Button
          $look="quiet"
          disabled={areRowsFixed}
          onClick={() => (items.oneOf ? setIsChoosing(true) : add(rows.length, blankOf(items)))}
        >
          <Icon icon={Plus} /> Add {inSentence(items.title)}
        </Button>
      )}
      {isChoosing && (
        <BlockDialog
          noun={inSentence(items.title)}
          types={items.oneOf ?? []}
          onChoose={(type) => add(rows.length, blankOf(type))}
          onClose={() => setIsChoosing(false)}
        />
      )}
    </div>
  );
}
