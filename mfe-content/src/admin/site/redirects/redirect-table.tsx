import type { ListedRedirect, Redirect } from '@parkota/api-contract';
import { Actions, Button, Tag, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { Confirm } from '../../shared/ui/confirm';
import { counted } from '../../shared/ui/words';
import { Empty } from '../../shared/ui/states';
import { Table } from '../../shared/ui/table';
import { readable } from './readable';

const MOST_SHOWN = 50;

const Target = styled.td`
  overflow-wrap: anywhere;
`;

interface RedirectTableProps {
  redirects: ListedRedirect[];
  onChange: (redirect: Redirect) => void;
}

/** The broken ones first, and then the newest. A long list is narrowed by typing. */
export function RedirectTable({ redirects, onChange }: RedirectTableProps): ReactNode {
  const [words, setWords] = useState('');
  const [doomed, setDoomed] = useState<Redirect>();
  if (redirects.length === 0) return <Empty>There are no redirects yet.</Empty>;
  const wanted = words.trim().toLowerCase();
  const found = redirects.filter(({ from, to }) => readable(`${from} ${to}`).toLowerCase().includes(wanted));
  found.sort((a, b) => Number(!a.problem) - Number(!b.problem) || b.id - a.id);
  const broken = found.filter(({ problem }) => problem).length;

  return (
    <>
      {(redirects.length > 10 || words) && (
        <TextField
          label="Find a redirect"
          type="search"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
      )}
      <p role="status">
        {counted(found.length, 'redirect')}
        {found.length > MOST_SHOWN && `, of which ${MOST_SHOWN} are shown`}.
        {broken > 0 && ` ${broken.toLocaleString('en')} ${broken === 1 ? 'is' : 'are'} broken.`}
      </p>
      {found.length > 0 && (
        <Table>
          <thead>
            <tr>
              <th>From</th>
              <th>To</th>
              <th>Actions</th>
            </tr>
          </thead>
          <tbody>
            {found.slice(0, MOST_SHOWN).map((redirect) => (
              <tr key={redirect.id}>
                <th scope="row">{readable(redirect.from)}</th>
                <Target data-label="To">
                  <a href={redirect.to}>{readable(redirect.to)}</a>
                  {redirect.problem && (
                    <small>
                      <Tag>Broken</Tag> {redirect.problem}
                    </small>
                  )}
                </Target>
                <td>
                  <Actions>
                    <Button
                      $look="outline"
                      aria-label={`Change ${readable(redirect.from)}`}
                      onClick={() => onChange(redirect)}
                    >
                      Change
                    </Button>
                    <Button
                      $look="quiet"
                      aria-label={`Remove ${readable(redirect.from)}`}
                      onClick={() => setDoomed(redirect)}
                    >
                      Remove
                    </Button>
                  </Actions>
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {doomed && (
        <Confirm
          title="Remove this redirect?"
          action="Remove"
          onConfirm={() => call('DELETE /api/redirects/{id}', { params: { id: doomed.id } })}
          onClose={() => setDoomed(undefined)}
        >
          Whoever opens {readable(doomed.from)} will be told that there is no such page.
        </Confirm>
      )}
    </>
  );
}
