import type { FileUse } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const STATES = { live: '', draft: ', not published', bin: ', in the bin' };

const List = styled.ul`
  max-height: 240px;
  margin: 0;
  padding: 0;
  overflow-y: auto;
  list-style: none;
  li > * {
    display: block;
    min-height: 44px;
    padding: 4px 0;
    line-height: 1.3;
    overflow-wrap: anywhere;
    text-decoration: none;
  }
  a b {
    color: var(--accent);
    text-decoration: underline;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
`;

/** The places that hold a file. Each leads to its editor, but for one in the bin, which has none. */
export function Places({ uses }: { uses: FileUse[] }): ReactNode {
  return (
    <List tabIndex={0}>
      {uses.map(({ title, what, state, editPath }, place) => {
        const words = (
          <>
            <b>{title}</b> <small>{what + STATES[state]}</small>
          </>
        );
        return <li key={place}>{state === 'bin' ? <div>{words}</div> : <a href={editPath}>{words}</a>}</li>;
      })}
    </List>
  );
}
