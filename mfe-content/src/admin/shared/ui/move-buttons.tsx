import { Icon, IconButton } from '@parkota/kit';
import { ArrowDown, ArrowUp } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';

/** Not `disabled`, which would drop the focus when an item reaches an end. */
const Arrow = styled(IconButton)`
  &[aria-disabled='true'] {
    opacity: 0.3;
    cursor: default;
  }
`;

interface MoveButtonsProps {
  title: string;
  at: number;
  count: number;
  move: (from: number, to: number) => void;
}

export function MoveButtons({ title, at, count, move }: MoveButtonsProps): ReactNode {
  const arrows = [
    { name: 'Move up', icon: ArrowUp, to: at - 1 },
    { name: 'Move down', icon: ArrowDown, to: at + 1 },
  ];
  return arrows.map(({ name, icon, to }) => {
    const isOff = to < 0 || to >= count;
    return (
      <Arrow
        key={name}
        aria-label={`${name}: ${title}`}
        title={name}
        aria-disabled={isOff}
        onClick={() => isOff || move(at, to)}
      >
        <Icon icon={icon} />
      </Arrow>
    );
  });
}
