import { Button, Stack } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Sheet } from '../form/fields';
import { valueAt, type FormField } from '../form/schema';
import { fieldsTo, trailOf } from '../form/summary';
import type { Editing } from './editing';
import { ValueView } from './value-view';

const Panel = styled(Sheet)`
  border: 2px solid var(--accent);
`;

const Sides = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 240px), 1fr));
  gap: 16px;
  > div {
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: 6px;
  }
`;

/** Each field that two people have changed, with both values to choose from. */
export function Conflicts<Stored>({
  editing,
  onChosen,
}: {
  editing: Editing<Stored>;
  onChosen: () => void;
}): ReactNode {
  const { schema } = editing.subject;
  const { data, conflicts } = editing.state;
  if (conflicts.length === 0) return null;
  const fieldAt = (path: string): FormField => fieldsTo(schema, data, path).at(-1) ?? schema;
  return (
    <Panel as="section" aria-label="Someone else has saved this" tabIndex={-1} id="conflicts">
      <h2>Someone else has saved this</h2>
      <p>
        Their other changes are in the form, along with yours. In what follows you differ, and only one can
        stay. To keep some of each, copy from theirs into the form, then keep yours.
      </p>
      {conflicts.map((conflict) => {
        const label = trailOf(schema, data, conflict.path);
        const theirs = { [conflict.path]: conflict.theirs, ...conflict.along };
        const sides = [
          { side: 'mine', heading: 'Yours', valueOf: (path: string) => valueAt(data, path) },
          { side: 'theirs', heading: 'Theirs', valueOf: (path: string) => theirs[path] },
        ] as const;
        return (
          <Stack key={conflict.path} $gap={6} role="group" aria-label={`Both changed ${label}`}>
            <b>{label}</b>
            <Sides>
              {sides.map(({ side, heading, valueOf }) => (
                <div key={side}>
                  <small>{heading}</small>
                  <Stack $gap={4}>
                    {Object.keys(theirs)
                      .filter((path) => path === conflict.path || valueOf(path))
                      .map((path) => (
                        <ValueView key={path} schema={fieldAt(path)} value={valueOf(path)} />
                      ))}
                  </Stack>
                  <Button
                    $look="outline"
                    onClick={() => {
                      editing.choose(conflict, side);
                      onChosen();
                    }}
                  >
                    Keep {side}
                  </Button>
                </div>
              ))}
            </Sides>
          </Stack>
        );
      })}
    </Panel>
  );
}
