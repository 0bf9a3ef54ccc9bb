import type { Comparison, StoredRelease } from '@parkota/api-contract';
import { isDoingWorse } from '@parkota/api-contract/rules/trials';
import { Actions, Button, media, Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Moment } from '../../shared/ui/moment';
import { FiguresTable } from './figures-table';

const Panel = styled.section`
  display: grid;
  width: 100%;
  gap: 16px 48px;
  align-items: start;
  padding-top: 16px;
  border-top: 1px solid var(--line);
  > div {
    display: grid;
    gap: 12px;
  }
  ${media.wide} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Split = styled.div<{ $share: number }>`
  height: 10px;
  border-radius: 5px;
  background: linear-gradient(to right, var(--ink) ${({ $share }) => $share}%, var(--line) 0);
`;

const Fold = styled.details`
  width: 100%;
  summary {
    display: list-item;
    list-style: revert;
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
  > * + * {
    max-width: 640px;
    margin-bottom: 8px;
  }
`;

function toneOf(comparison: Comparison): 'error' | 'success' | 'info' {
  if (isDoingWorse(comparison)) return 'error';
  return Object.values(comparison.verdicts).includes('better') ? 'success' : 'info';
}

interface TrialProps {
  staged: StoredRelease;
  onPromote: () => void;
  onEnd: () => void;
}

/** A staged release beside the live one, and the two ways to end its trial. */
export function Trial({ staged: { version, share, comparison }, onPromote, onEnd }: TrialProps): ReactNode {
  if (!comparison?.trial) return null;
  const { trial, own, before, verdicts, summary } = comparison;
  return (
    <Panel aria-label="Trial">
      <div>
        <h3>A new release goes to {share}% of visitors</h3>
        <Split $share={share} />
        <p>
          <code>{version}</code> was staged by {trial.by}, <Moment at={trial.startedAt} />. Both releases are
          counted from then on.
        </p>
        <Notice tone={toneOf(comparison)}>{summary}</Notice>
        <Actions>
          <Button $look={toneOf(comparison) === 'success' ? undefined : 'outline'} onClick={onPromote}>
            Give it to everyone
          </Button>
          <Button $look="outline" onClick={onEnd}>
            End the trial
          </Button>
        </Actions>
      </div>
      <FiguresTable
        columns={[
          ['New', own],
          ['Live', before],
        ]}
        verdicts={verdicts}
      />
    </Panel>
  );
}

/** How a release's visitors have fared, beside those of the release before. */
export function ReleaseFigures({ release }: { release: StoredRelease }): ReactNode {
  const { version, visitors, comparison } = release;
  if (visitors === 0) return null;
  const { trial } = comparison ?? {};
  return (
    <Fold>
      <summary>
        Visitors of <code>{version}</code> ({visitors.toLocaleString('en-IN')})
      </summary>
      {comparison && (
        <p>
          {trial ? `In its trial, at ${trial.share}% of visitors, it ran beside` : 'The release before was'}{' '}
          <code>{comparison.against}</code>. {comparison.summary}
        </p>
      )}
      {comparison && trial ? (
        <FiguresTable
          columns={[
            ['This one', comparison.own],
            ['Before', comparison.before],
          ]}
          verdicts={comparison.verdicts}
        />
      ) : (
        <FiguresTable
          columns={
            comparison
              ? [
                  ['This one', release],
                  ['Before', comparison.before],
                ]
              : [['This one', release]]
          }
        />
      )}
    </Fold>
  );
}
