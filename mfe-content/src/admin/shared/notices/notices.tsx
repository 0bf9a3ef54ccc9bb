import type { OwnerNotice } from '@parkota/api-contract';
import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../api/call';
import { useRead } from '../api/queries';
import { useAction } from '../api/use-action';
import { TextButton } from '../ui/parts';
import { Moment } from '../ui/moment';
import { Table } from '../ui/table';

const MOST_ON_THE_DESK = 3;

const Words = styled.details`
  font-weight: 400;
  summary {
    padding-block: 10px;
    font-weight: 600;
    cursor: pointer;
  }
  p {
    max-width: 75ch;
    white-space: pre-wrap;
  }
`;

function Dismiss({ notice: { id, title } }: { notice: OwnerNotice }): ReactNode {
  const { run, error } = useAction();
  return (
    <TextButton
      aria-label={`Dismiss: ${title}`}
      style={{ marginBlock: -12, color: 'inherit' }}
      onClick={() => run(() => call('DELETE /api/notices/{id}', { params: { id } }))}
    >
      {error ? 'Not dismissed. Try again' : 'Dismiss'}
    </TextButton>
  );
}

/** For the page that the owner opens every day. */
export function Troubles(): ReactNode {
  const notices = useRead('GET /api/notices', { everyMs: 30_000 }).data?.items ?? [];
  return notices
    .filter(({ isTrouble }) => isTrouble)
    .slice(0, MOST_ON_THE_DESK)
    .map((notice) => (
      <Notice key={notice.id} tone="error">
        <a href={notice.path} style={{ marginRight: 16 }}>
          {notice.title}
        </a>{' '}
        <Dismiss notice={notice} />
      </Notice>
    ));
}

export function NoticeTable(): ReactNode {
  const notices = useRead('GET /api/notices', { everyMs: 30_000 }).data?.items ?? [];
  if (notices.length === 0) return null;
  return (
    <>
      <h2>From the site</h2>
      <Table aria-label="From the site">
        <thead>
          <tr>
            <th>What</th>
            <th>When</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {notices.map((notice) => (
            <tr key={notice.id}>
              <th scope="row" aria-label={notice.title}>
                <Words>
                  <summary>{notice.title}</summary>
                  <p>{notice.text}</p>
                  <a href={notice.path}>Open</a>
                </Words>
              </th>
              <td>
                <Moment at={notice.createdAt} />
              </td>
              <td>
                <Dismiss notice={notice} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}
