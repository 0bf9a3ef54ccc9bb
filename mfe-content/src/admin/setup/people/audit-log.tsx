import type { AuditEntry } from '@parkota/api-contract';
import { describeAudit } from '@parkota/api-contract/rules/audit';
import { Actions, Button, Stack, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { Moment } from '../../shared/ui/moment';
import { Empty, Loaded } from '../../shared/ui/states';
import { Table } from '../../shared/ui/table';

const Head = styled(Actions)`
  justify-content: space-between;
  align-items: end;
  > :last-child {
    flex: 0 1 328px;
  }
`;

function Entries({ entries }: { entries: AuditEntry[] }): ReactNode {
  if (entries.length === 0) return <Empty>Nothing in the log matches.</Empty>;
  return (
    <Table aria-label="Audit log">
      <thead>
        <tr>
          <th>What</th>
          <th>Who</th>
          <th>When</th>
        </tr>
      </thead>
      <tbody>
        {entries
          .map((entry) => ({ ...entry, ...describeAudit(entry) }))
          .map(({ id, title, detail, username, createdAt }) => (
            <tr key={id}>
              <th scope="row">
                {title}
                <small>{detail}</small>
              </th>
              <td data-label="By">{username ?? 'The command line'}</td>
              <td>
                <Moment at={createdAt} />
              </td>
            </tr>
          ))}
      </tbody>
    </Table>
  );
}

export function AuditLog(): ReactNode {
  const [q, setQ] = useState('');
  /** The cursors of the pages that led here, this page's last. */
  const [trail, setTrail] = useState<string[]>([]);
  const query = useRead('GET /api/audit', { query: { q, limit: 20, cursor: trail.at(-1) } });

  function search(words: string): void {
    setQ(words);
    setTrail([]);
  }

  return (
    <Stack>
      <Head>
        <h2>Audit log</h2>
        <TextField
          label="Search the log"
          type="search"
          maxLength={200}
          value={q}
          onChange={({ target }) => search(target.value)}
        />
      </Head>
      <Loaded query={query}>
        {({ items, next }) => (
          <>
            <Entries entries={items} />
            {(next || trail.length > 0) && (
              <Actions>
                <Button
                  $look="outline"
                  disabled={trail.length === 0}
                  onClick={() => setTrail(trail.slice(0, -1))}
                >
                  Newer
                </Button>
                <Button
                  $look="outline"
                  disabled={!next}
                  onClick={() => next && !trail.includes(next) && setTrail([...trail, next])}
                >
                  Older
                </Button>
              </Actions>
            )}
          </>
        )}
      </Loaded>
    </Stack>
  );
}
