import type { AutomaticBackup } from '@parkota/api-contract';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Moment } from '../../shared/ui/moment';
import { Table } from '../../shared/ui/table';

const STATES = {
  running: 'Under way',
  whole: 'Made, and read back',
  incomplete: 'Incomplete',
  failed: 'Failed',
};

const Detail = styled.small`
  max-width: 70ch;
  overflow-wrap: anywhere;
`;

export function BackupTable({ backups }: { backups: AutomaticBackup[] }): ReactNode {
  return (
    <Table aria-label="Backups">
      <thead>
        <tr>
          <th>Began</th>
          <th>Outcome</th>
          <th>Size</th>
        </tr>
      </thead>
      <tbody>
        {backups.map(({ beganAt, state, kind, destination, name, bytes, isOwn, problem }) => (
          <tr key={beganAt}>
            <th scope="row">
              <Moment at={beganAt} />
              {kind === 'upgrade' && <Detail>Before an upgrade</Detail>}
              {!isOwn && <Detail>Before this site was restored</Detail>}
            </th>
            <td>
              {STATES[state]}
              {problem && <Detail>{problem}</Detail>}
              {state !== 'failed' && <Detail>{`${name} in ${destination}`}</Detail>}
            </td>
            <td>{bytes !== null && `${(bytes / 1e6).toFixed(1)} MB`}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
