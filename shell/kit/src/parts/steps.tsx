import type { ReactNode } from 'react';
import styled from 'styled-components';

const Numbered = styled.ol`
  counter-reset: step;
  li {
    position: relative;
    padding: 8px 0 28px 64px;
    counter-increment: step;
  }
  li:last-child {
    padding-bottom: 0;
  }
  li::before {
    content: counter(step);
    position: absolute;
    top: 0;
    left: 0;
    width: 40px;
    border-radius: 20px 20px 4px 4px;
    background: var(--sandstone);
    color: #fff;
    font: 700 18px/44px var(--font-heading);
    text-align: center;
  }
  li:not(:last-child)::after {
    content: '';
    position: absolute;
    top: 50px;
    bottom: 6px;
    left: 19px;
    border-left: 2px solid var(--line);
  }
  p {
    margin-top: 6px;
    color: var(--soft);
  }
`;

/** What happens in which order. */
export function Steps({ steps }: { steps: readonly { title: string; text: string }[] }): ReactNode {
  return (
    <Numbered>
      {steps.map(({ title, text }) => (
        <li key={title}>
          <h3>{title}</h3>
          <p>{text}</p>
        </li>
      ))}
    </Numbered>
  );
}
