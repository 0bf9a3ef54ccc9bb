import type { HeldCall, ReleasedCalls, Source } from '@parkota/api-contract';
import { Actions, Button, Card, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { Facts } from '../leads/lead/enquiry-facts';
import { Aside, TextButton } from '../../shared/ui/parts';
import { When } from '../leads/when';
import { counted } from '../../shared/ui/words';
import { CHANNEL_NAMES } from '../leads/words';
import { Confirm } from '../../shared/ui/confirm';
import { LabelsDialog, releasedInWords } from './labels-dialog';
import { SourceDialog } from './source-dialog';
import { StateTag, Troubles } from './source-state';
import { stepsOf } from './steps';
import { TokenTest } from './token-test';

const Sheet = styled(Card)`
  align-items: stretch;
  max-width: 820px;
  overflow-wrap: anywhere;
  summary {
    padding-block: 10px;
    color: var(--accent);
    font-weight: 600;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    padding-left: 22px;
    list-style: decimal;
  }
  ul > li {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  pre {
    margin: 6px 0 0;
    font-size: 13px;
    white-space: pre-wrap;
  }
`;

function Failure({ sourceId, held }: { sourceId: number; held: HeldCall }): ReactNode {
  const [isAsking, setIsAsking] = useState(false);
  const params = { id: sourceId, callId: held.id };
  return (
    <li>
      <Aside>
        <When at={held.createdAt} /> · {held.problem}
      </Aside>
      <pre>
        {held.state === 'waiting'
          ? `Lead ${held.body} is still at Meta, and is asked for every few minutes.`
          : held.body}
      </pre>
      <TextButton onClick={() => setIsAsking(true)}>Dismiss</TextButton>
      {isAsking && (
        <Confirm
          title="Dismiss this call?"
          action="Dismiss"
          onConfirm={() => call('DELETE /api/sources/{id}/failures/{callId}', { params })}
          onClose={() => setIsAsking(false)}
        >
          It will be gone, and no lead will come of it. If it is a real person, use Add a lead first.
        </Confirm>
      )}
    </li>
  );
}

const whenOrNever = (at: string | null): ReactNode => (at ? <When at={at} /> : 'None yet');

export function SourceCard({ source }: { source: Source }): ReactNode {
  const { id, name, kind, failing, failures } = source;
  const [dialog, setDialog] = useState<'edit' | 'labels' | 'remove'>();
  const [released, setReleased] = useState<ReleasedCalls>();
  // What a test found of the old token says nothing of a new one, so each edit begins the tests afresh.
  const [edits, setEdits] = useState(0);
  // The others' fields are always the same.
  const hasOwnLabels =
    ['meta', 'google', 'generic'].includes(kind) && Boolean(source.lastCallAt ?? source.lastLeadAt);
  // Only at first, so that the steps do not close under someone who is following them.
  const [isNew] = useState(!source.lastLeadAt);
  const close = (): void => setDialog(undefined);
  return (
    <Sheet as="section" aria-label={name}>
      <Actions>
        <h2>{name}</h2>
        <StateTag {...source} />
      </Actions>
      <Facts
        facts={[
          ['Sender', CHANNEL_NAMES[kind]],
          ['Last call', whenOrNever(source.lastCallAt)],
          ['Last lead', whenOrNever(source.lastLeadAt)],
          ['Last test', whenOrNever(source.lastTestAt)],
        ]}
      />
      <Troubles source={source} />
      {hasOwnLabels && source.lacksName && (
        <Notice tone="info">
          Its latest lead came without a name, which may be among its answers.
          <TextButton onClick={() => setDialog('labels')}>Say which field is the name</TextButton>
        </Notice>
      )}
      {released && (
        <Notice tone={released.stillHeld > 0 ? 'info' : 'success'}>{releasedInWords(released)}</Notice>
      )}
      {failing > 0 && (
        <div>
          <Notice tone="error">
            {counted(failing, 'call has', 'calls have')} made no lead. {failures[0]?.problem}{' '}
            {hasOwnLabels && failures.some(({ hasFields }) => hasFields) && (
              <TextButton onClick={() => setDialog('labels')}>Say which field has it</TextButton>
            )}
          </Notice>
          <details>
            <summary>
              See {failing > failures.length ? `the latest ${failures.length}` : 'what was sent'}
            </summary>
            <ul>
              {failures.map((held) => (
                <Failure key={held.id} sourceId={id} held={held} />
              ))}
            </ul>
          </details>
        </div>
      )}
      {kind === 'meta' && <TokenTest key={edits} id={id} />}
      <details open={isNew}>
        <summary>How to connect {kind === 'whatsapp' && 'and test '}it</summary>
        <ol key={edits}>
          {stepsOf(source).map((step, place) => (
            <li key={place}>{step}</li>
          ))}
        </ol>
      </details>
      <Actions>
        <Button $look="outline" onClick={() => setDialog('edit')}>
          {kind === 'meta' || kind === 'whatsapp' ? 'Change the token or name' : 'Rename'}
        </Button>
        {hasOwnLabels && (
          <Button $look="outline" onClick={() => setDialog('labels')}>
            Match its fields
          </Button>
        )}
        <Button $look="quiet" onClick={() => setDialog('remove')}>
          Remove
        </Button>
      </Actions>
      {dialog === 'edit' && (
        <SourceDialog source={source} onSaved={() => setEdits(edits + 1)} onClose={close} />
      )}
      {dialog === 'labels' && <LabelsDialog source={source} onSaved={setReleased} onClose={close} />}
      {dialog === 'remove' && (
        <Confirm
          title="Remove this source?"
          action="Remove"
          onConfirm={() => call('DELETE /api/sources/{id}', { params: { id } })}
          onClose={close}
        >
          Its address stops working at once. The leads that {name} has sent stay
          {failing > 0 && ', but the calls that made none are lost'}.
          {kind === 'whatsapp' &&
            ' Their threads stay too, but the desk can no longer answer from this number.'}
        </Confirm>
      )}
    </Sheet>
  );
}
