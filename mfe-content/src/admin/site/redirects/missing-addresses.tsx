import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { counted } from '../../shared/ui/words';
import { Moment } from '../../shared/ui/moment';
import { Empty, Loaded } from '../../shared/ui/states';
import { Table } from '../../shared/ui/table';
import { DraftLink, PublishButton } from './draft-page';
import { readable } from './readable';
import type { RedirectSubject } from './redirect-dialog';

const SHOWN_AT_FIRST = 5;

export function MissingAddresses({
  onRedirect,
}: {
  onRedirect: (subject: RedirectSubject) => void;
}): ReactNode {
  const query = useRead('GET /api/redirects/missing', { everyMs: 5000 });
  const { run, error } = useAction();
  const [isWhole, setWhole] = useState(false);
  return (
    <Stack as="section" aria-label="Missing addresses">
      <h2>Missing addresses</h2>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Loaded query={query}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>When visitors ask for an address that has no page, it is listed here.</Empty>
          ) : (
            <>
              <Table>
                <thead>
                  <tr>
                    <th>Address</th>
                    <th>Asked for</th>
                    <th>Actions</th>
                  </tr>
                </thead>
                <tbody>
                  {items
                    .slice(0, isWhole ? undefined : SHOWN_AT_FIRST)
                    .map(({ id, path, count, lastAt, draft }) => (
                      <tr key={id}>
                        <th scope="row">
                          {readable(path)}
                          {draft && (
                            <small>
                              A draft has this address: <DraftLink page={draft} />
                            </small>
                          )}
                        </th>
                        <td>
                          {counted(count, 'time')}
                          <small>
                            Last on <Moment at={lastAt} />
                          </small>
                        </td>
                        <td>
                          <Actions>
                            {draft && <PublishButton page={draft} run={run} />}
                            <Button
                              $look="outline"
                              aria-label={`Redirect ${readable(path)}`}
                              onClick={() => onRedirect({ from: path, draft })}
                            >
                              Redirect
                            </Button>
                            <Button
                              $look="quiet"
                              aria-label={`Dismiss ${readable(path)}`}
                              onClick={() =>
                                run(() => call('DELETE /api/redirects/missing/{id}', { params: { id } }))
                              }
                            >
                              Dismiss
                            </Button>
                          </Actions>
                        </td>
                      </tr>
                    ))}
                </tbody>
              </Table>
              {!isWhole && items.length > SHOWN_AT_FIRST && (
                <Actions>
                  <Button $look="quiet" onClick={() => setWhole(true)}>
                    Show {items.length - SHOWN_AT_FIRST} more
                  </Button>
                </Actions>
              )}
            </>
          )
        }
      </Loaded>
    </Stack>
  );
}
