import { Band, BandHeader, CheckList, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Course } from './fields.server';

const Terminal = styled.figure`
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: var(--night);
  font:
    14px/1.6 ui-monospace,
    Menlo,
    Consolas,
    monospace;
  figcaption {
    padding: 10px 20px;
    border-bottom: 1px solid var(--line);
    color: var(--soft);
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    padding: 20px;
    color: var(--blush);
  }
  code {
    display: block;
    color: #fff;
    font: inherit;
    overflow-wrap: anywhere;
  }
  code::before {
    content: '$ ';
    color: var(--marigold);
  }
`;

export function Workbench({ workbench }: Course): ReactNode {
  const { lede, skills, session, prompt } = workbench;
  if (!lede && skills.length + session.length === 0) return null;
  return (
    <Band tone="ink">
      <Split $align="center">
        <div>
          <BandHeader {...workbench} />
          <CheckList items={skills} />
        </div>
        {session.length > 0 && (
          <Terminal>
            <figcaption>{prompt}</figcaption>
            <ol>
              {session.map(({ note, command }, index) => (
                <li key={index}>
                  {`# ${note}`}
                  <code>{command}</code>
                </li>
              ))}
            </ol>
          </Terminal>
        )}
      </Split>
    </Band>
  );
}
