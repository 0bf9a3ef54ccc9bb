import { Button, Icon, IconButton, media, Notice, Stack } from '@parkota/kit';
import { Plus, Trash2 } from 'lucide';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import styled from 'styled-components';
import { faultOf, rowsOf, type Slot } from './slot';

const Row = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 4px;
  padding-bottom: 16px;
  border-bottom: 1px solid var(--line);
  > div {
    display: grid;
    gap: 12px;
  }
  > button {
    margin: 26px -10px 0 0;
    color: var(--soft);
  }
  ${media.medium} {
    > div {
      grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
    }
    > div > :nth-child(3) {
      grid-column: 1 / -1;
    }
  }
`;

interface RowsProps<Value> {
  slot: Slot<Value[]>;
  /** What one row is: "address". */
  noun: string;
  blank: Value;
  min?: number;
  max: number;
  children: (row: Slot<Value>, number: number) => ReactNode;
}

/** A value that repeats, with buttons to add one and to remove one. */
export function Rows<Value>({ slot, noun, blank, min = 0, max, children }: RowsProps<Value>): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const rows = slot.value;

  /** The button that was pressed may go, so the focus is moved to what remains. */
  function change(next: Value[], focused: string): void {
    flushSync(() => slot.set(next));
    box.current?.querySelector<HTMLElement>(focused)?.focus();
  }

  return (
    <Stack ref={box}>
      {rowsOf(slot).map((row, index) => (
        <Row key={row.path} role="group" aria-label={`${noun} ${index + 1}`}>
          <div>{children(row, index + 1)}</div>
          <IconButton
            aria-label={`Remove ${noun} ${index + 1}`}
            disabled={rows.length <= min}
            onClick={() =>
              change(
                rows.filter((_, place) => place !== index),
                '[data-add]',
              )
            }
          >
            <Icon icon={Trash2} />
          </IconButton>
        </Row>
      ))}
      {faultOf(slot) && <Notice tone="error">{faultOf(slot)}</Notice>}
      {rows.length < max && (
        <div>
          <Button
            data-add
            $look="quiet"
            onClick={() => change([...rows, blank], `:scope > :nth-child(${rows.length + 1}) input`)}
          >
            <Icon icon={Plus} /> Add {noun}
          </Button>
        </div>
      )}
    </Stack>
  );
}
