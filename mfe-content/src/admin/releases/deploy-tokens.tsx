import type { DeployToken, NewDeployToken } from '@parkota/api-contract';
import { Actions, Button, Card, Grid, Notice, Stack, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../api/call';
import { useAction } from '../api/use-action';
import { useRead } from '../api/queries';
import { Confirm } from '../ui/confirm';
import { Moment } from '../ui/moment';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';

const Secret = styled.code`
  display: block;
  margin-top: 6px;
  overflow-wrap: anywhere;
  user-select: all;
`;

const FormCard = styled(Card)`
  align-items: stretch;
  gap: 16px;
`;

function NewToken({ onCreated }: { onCreated: (token: NewDeployToken) => void }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [section, setSection] = useState('');
  const [label, setLabel] = useState('');

  async function create(): Promise<void> {
    onCreated(
      await call('POST /api/deploy-tokens', {
        body: { section: section.trim(), label: label.trim() || undefined },
      }),
    );
    setSection('');
    setLabel('');
  }

  return (
    <form
      aria-label="New deploy token"
      onSubmit={(event) => {
        event.preventDefault();
        run(create);
      }}
    >
      <FormCard>
        {error && Object.keys(error.fields).length === 0 && <Notice tone="error">{error.message}</Notice>}
        <Grid $min={260}>
          <TextField
            label="Section"
            hint="Such as services. It may be a new one."
            required
            autoCapitalize="none"
            value={section}
            error={error?.fields.section}
            onChange={({ target }) => setSection(target.value)}
          />
          <TextField
            label="Label (optional)"
            hint="Who holds it. The history shows this."
            value={label}
            error={error?.fields.label}
            onChange={({ target }) => setLabel(target.value)}
          />
        </Grid>
        <Actions>
          <Button type="submit" disabled={isBusy}>
            Create token
          </Button>
        </Actions>
      </FormCard>
    </form>
  );
}

function TokenTable({
  tokens,
  onRevoke,
}: {
  tokens: DeployToken[];
  onRevoke: (token: DeployToken) => void;
}): ReactNode {
  if (tokens.length === 0) return <Empty>No team has a deploy token yet.</Empty>;
  return (
    <Table>
      <thead>
        <tr>
          <th>Token</th>
          <th>Section</th>
          <th>Last used</th>
          <th>Actions</th>
        </tr>
      </thead>
      <tbody>
        {tokens.map((token) => (
          <tr key={token.id}>
            <th scope="row">
              {token.label}
              <small>
                Created <Moment at={token.createdAt} />
              </small>
            </th>
            <td data-label="Section">{token.section}</td>
            <td data-label="Last used">{token.lastUsedAt ? <Moment at={token.lastUsedAt} /> : 'Never'}</td>
            <td>
              <Button $look="outline" aria-label={`Revoke ${token.label}`} onClick={() => onRevoke(token)}>
                Revoke
              </Button>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

export function DeployTokens(): ReactNode {
  const query = useRead('GET /api/deploy-tokens');
  const [created, setCreated] = useState<NewDeployToken>();
  const [doomed, setDoomed] = useState<DeployToken>();

  async function revoke({ id }: DeployToken): Promise<void> {
    await call('DELETE /api/deploy-tokens/{id}', { params: { id } });
    if (created?.id === id) setCreated(undefined);
  }

  return (
    <Stack as="section" aria-label="Deploy tokens">
      <h2>Deploy tokens</h2>
      <p>
        A token lets a team deploy one section, and opens nothing else. Give one only to people you trust:
        their code runs on the site.
      </p>
      <Loaded query={query}>{(tokens) => <TokenTable tokens={tokens} onRevoke={setDoomed} />}</Loaded>
      {created && (
        <Notice tone="success">
          Copy the token for {created.section} now. It is shown only this once.
          <Secret>{created.token}</Secret>
        </Notice>
      )}
      <NewToken onCreated={setCreated} />
      {doomed && (
        <Confirm
          title="Revoke this token?"
          action="Revoke"
          onConfirm={() => revoke(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          “{doomed.label}” stops working at once. What it has deployed stays live.
        </Confirm>
      )}
    </Stack>
  );
}
