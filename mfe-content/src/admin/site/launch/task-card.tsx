import { Icon } from '@parkota/kit';
import { ChevronRight, CircleCheck } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Sheet } from '../../shared/form/fields';
import type { TaskGroup } from './tasks';

const Group = styled(Sheet)`
  gap: 10px;
  li a {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 12px;
    padding-block: 10px;
    border-top: 1px solid var(--line);
    color: inherit;
    line-height: 1.4;
    text-decoration: none;
  }
  li a:hover b,
  li svg {
    color: var(--accent);
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 15px;
  }
  > p {
    display: flex;
    align-items: center;
    gap: 8px;
    color: var(--teal);
    font-weight: 600;
  }
`;

export function TaskCard({ group: { title, tasks, done } }: { group: TaskGroup }): ReactNode {
  return (
    <Group as="section" aria-label={title}>
      <h2>{title}</h2>
      {tasks.length === 0 ? (
        <p>
          <Icon icon={CircleCheck} /> {done}
        </p>
      ) : (
        <ul>
          {tasks.map((task) => (
            <li key={task.title}>
              <a href={task.path}>
                <span>
                  <b>{task.title}</b> <small>{task.detail}</small>
                </span>
                <Icon icon={ChevronRight} />
              </a>
            </li>
          ))}
        </ul>
      )}
    </Group>
  );
}
