import type { FailedRun, FailedWork, FailedWorkChoice } from '@parkota/api-contract';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { formatNumber } from '../../shared/ui/words';
import { Confirm } from '../../shared/ui/confirm';
import { Moment } from '../../shared/ui/moment';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { Table } from '../../shared/ui/table';

const REFRESH_MS = 3000;

const Cause = styled.small`
  max-width: 60ch;
  overflow-wrap: anywhere;
`;

/** The two buttons for one run, or without `id` for all of its kind. */
function Choices({ work, id }: { work: FailedWork; id?: string }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [isAsking, setIsAsking] = useState(false);
  const body: FailedWorkChoice = { kind: work.kind, id };
  const all = `all ${formatNumber(work.count)}`;
  return (
    <>
      <Actions>
        <Button
          $look="outline"
          disabled={isBusy}
          onClick={() => run(() => call('POST /api/failed-work/retry', { body }))}
        >
          {id ? 'Try again' : `Try ${all} again`}
        </Button>
        <Button $look="quiet" disabled={isBusy} onClick={() => setIsAsking(true)}>
          {id ? 'Cancel...' : `Cancel ${all}...`}
        </Button>
      </Actions>
      {error && <Notice tone="error">{error.message}</Notice>}
      {isAsking && (
        <Confirm
          title={id ? 'Cancel this work?' : `Cancel ${all}?`}
          action="Cancel the work"
          onConfirm={() => call('POST /api/failed-work/cancel', { body })}
          onClose={() => setIsAsking(false)}
        >
          <b>{work.title}.</b> {work.ifCancelled}
        </Confirm>
      )}
    </>
  );
}

function RunRow({ work, failed }: { work: FailedWork; failed: FailedRun }): ReactNode {
  const { id, subject, problem, failingSince, nextTryAt } = failed;
  return (
    <tr>
      <th scope="row">{subject ?? work.title}</th>
      <td>
        {nextTryAt ? 'Still trying' : 'No longer tried'}
        <Cause>{problem}</Cause>
      </td>
      <td data-label="Failing since">
        <Moment at={failingSince} />
      </td>
      <td>
        <Choices work={work} id={id} />
      </td>
    </tr>
  );
}

function Kind({ work }: { work: FailedWork }): ReactNode {
  const { title, path, count, runs } = work;
  return (
    <Stack as="section" $gap={12} aria-label={title}>
      <h2>{title}</h2>
      {path && (
        <p>
          <a href={path}>See where this is set up</a>
        </p>
      )}
      <Table aria-label={title}>
        <thead>
          <tr>
            <th>About</th>
            <th>State and cause</th>
            <th>Failing since</th>
            <th>Actions</th>
          </tr>
        </thead>
        <tbody>
          {runs.map((failed) => (
            <RunRow key={failed.id} work={work} failed={failed} />
          ))}
        </tbody>
      </Table>
      {count > runs.length && <p>And {formatNumber(count - runs.length)} more.</p>}
      {count > 1 && <Choices work={work} />}
    </Stack>
  );
}

function FailedWorkPage(): ReactNode {
  const query = useRead('GET /api/failed-work', { everyMs: REFRESH_MS });
  return (
    <Screen
      title="Failed work"
      lede="The site does some work in the background, such as sending mail and importing files. Work that fails is tried again by itself for three days, and holds up nothing else. If a cause means nothing to you, show it to whoever runs the server."
    >
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>Nothing is failing.</Empty>
          ) : (
            items.map((work) => <Kind key={work.kind} work={work} />)
          )
        }
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Failed work', roles: [], Component: FailedWorkPage });
