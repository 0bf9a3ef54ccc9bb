import type { Item } from '@parkota/api-contract';
import { Actions, Button, Card } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Loaded } from '../../ui/states';
import type { Unsaved } from './autosave';
import type { EditorSpec } from './spec';
import { useStored } from './use-stored';
import { Words } from './words';

const Panel = styled(Card).attrs({ as: 'section' })`
  align-items: stretch;
  gap: 14px;
  h2 {
    font-size: 22px;
  }
`;

const STANDINGS: Record<Item['status'], string> = {
  published: 'Theirs is public.',
  scheduled: 'Theirs is scheduled, and visitors cannot see it yet.',
  draft: 'Theirs is a draft, which visitors cannot see.',
};

interface ConflictProps<Stored extends Item> {
  spec: EditorSpec<Stored>;
  id: number;
  mine: Unsaved;
  onKeepMine: (theirs: Stored) => void;
  onTakeTheirs: (theirs: Stored) => void;
}

/** Shows the newer save above the form, which still holds the editor's own words. Neither choice loses either. */
export function Conflict<Stored extends Item>({
  spec,
  id,
  mine,
  onKeepMine,
  onTakeTheirs,
}: ConflictProps<Stored>): ReactNode {
  return (
    <Panel aria-labelledby="their-version">
      <h2 id="their-version">Their version</h2>
      <p>
        Yours is still in the form below, and you can copy into it. If you save yours, theirs stays under
        Versions.
      </p>
      <Loaded query={useStored(spec, String(id), 'conflict')}>
        {(theirs) => (
          <>
            <Words words={spec.valuesOf(theirs)} />
            {theirs.status !== mine.values.status && (
              <p>
                <strong>{STANDINGS[theirs.status]}</strong>{' '}
                {mine.hasChosenStatus
                  ? 'Saving yours changes that to what you chose below.'
                  : 'It stays so if you save yours.'}
              </p>
            )}
            <Actions>
              <Button onClick={() => onKeepMine(theirs)}>Save mine over theirs</Button>
              <Button $look="outline" onClick={() => onTakeTheirs(theirs)}>
                Go on from theirs
              </Button>
            </Actions>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
