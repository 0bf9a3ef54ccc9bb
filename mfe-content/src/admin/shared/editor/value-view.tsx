import { leavesOf } from '@parkota/contract/documents';
import { formatDay } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { asData, asText, type FormField } from '../form/schema';
import { trailOf, wordsOf } from '../form/summary';

const List = styled.dl`
  display: grid;
  align-content: start;
  gap: 10px;
  max-height: 320px;
  padding: 12px;
  overflow-y: auto;
  border-radius: var(--radius-control);
  background: var(--dune);
  color: var(--ink);
  overflow-wrap: anywhere;
  dt {
    font-size: 14px;
    font-weight: 600;
  }
  dd {
    white-space: pre-wrap;
  }
  img {
    display: block;
    max-height: 120px;
  }
`;

function Leaf({ schema, value }: { schema: FormField; value: unknown }): ReactNode {
  const { src, kind, alt } = asData(value);
  const [, day, time] = /^(\d{4}-\d\d-\d\d)T(\d\d:\d\d)$/.exec(asText(value)) ?? [];
  if (day && !Number.isNaN(Date.parse(day))) return `${formatDay(day)}, ${time}`;
  if (typeof src !== 'string') return wordsOf(schema, value) || <i>Empty</i>;
  return (
    <a href={src} target="_blank" rel="noreferrer">
      {(schema.widget === 'picture' || kind === 'image') && <img src={src} alt={asText(alt)} />}
      {wordsOf(schema, value) || 'Open it'}
    </a>
  );
}

interface ValueViewProps {
  schema: FormField;
  value: unknown;
  /** Only the fields at these paths are shown. */
  isShown?: (path: string) => boolean;
}

/** Any value, to read or to copy from. */
export function ValueView({ schema, value, isShown = () => true }: ValueViewProps): ReactNode {
  const leaves = [...leavesOf(schema, value)].filter(({ path }) => isShown(path));
  return (
    <List tabIndex={0}>
      {(leaves.length > 0 ? leaves : [{ schema, value: '', path: '' }]).map((leaf) => (
        <div key={leaf.path}>
          <dt hidden={!leaf.path}>{leaf.path && trailOf(schema, value, leaf.path)}</dt>
          <dd>
            <Leaf schema={leaf.schema} value={leaf.value} />
          </dd>
        </div>
      ))}
    </List>
  );
}
