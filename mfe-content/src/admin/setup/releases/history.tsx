import type { StoredRelease } from '@parkota/api-contract';
import { Actions, Button, Tag } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { Moment } from '../../shared/ui/moment';
import { Table } from '../../shared/ui/table';
import { PreviewActions } from './preview-actions';
import { lastDeed } from './release-labels';
import { formatBytes } from '../../shared/ui/words';

const SHOWN_AT_FIRST = 3;

interface HistoryProps {
  /** A section's releases that are not live, newest first. */
  releases: StoredRelease[];
  onPromote: (release: StoredRelease) => void;
}

export function History({ releases, onPromote }: HistoryProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <Table>
        <thead>
          <tr>
            <th>Other releases</th>
            <th>Last step</th>
            <th>Scripts</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {releases.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((release) => (
            <tr key={release.version}>
              <th scope="row">
                <code>{release.version}</code>{' '}
                {!release.wentLive && <Tag>{release.comparison?.trial ? 'Trial ended' : 'Never live'}</Tag>}
                {release.retiredBecause && <Tag>Retired</Tag>}
                {release.rolledBack && <Tag>Rolled back</Tag>}{' '}
                {release.browserFaults.length > 0 && <Tag>Failed in a browser</Tag>}{' '}
                {release.untrustedBecause && <Tag>Not trusted</Tag>}
                {release.rollbackTarget && <Tag>Previous</Tag>}
                {release.previewEndsAt && (
                  <small>
                    Its preview ends <Moment at={release.previewEndsAt} />
                  </small>
                )}
              </th>
              <td>
                {lastDeed(release).words}
                <small>
                  <Moment at={lastDeed(release).at} />
                </small>
              </td>
              <td data-label="Scripts">{formatBytes(release.scriptBytes)}</td>
              <td>
                <Actions>
                  {!release.retiredBecause && !release.untrustedBecause && (
                    <Button
                      $look="outline"
                      aria-label={`Promote ${release.version}`}
                      onClick={() => onPromote(release)}
                    >
                      Promote
                    </Button>
                  )}
                  <PreviewActions release={release} />
                </Actions>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {releases.length > SHOWN_AT_FIRST && (
        <Button $look="quiet" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Show fewer' : `Show all ${releases.length}`}
        </Button>
      )}
    </>
  );
}
