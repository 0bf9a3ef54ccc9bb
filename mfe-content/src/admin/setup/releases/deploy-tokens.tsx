import type { DeployToken, NewDeployToken } from '@parkota/api-contract';
import {
  Actions,
  Button,
  Card,
  Checkbox,
  Grid,
  Notice,
  SelectField,
  Stack,
  Tag,
  TextField,
} from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { useRead } from '../../shared/api/queries';
import { Confirm } from '../../shared/ui/confirm';
import { Moment } from '../../shared/ui/moment';
import { Empty, Loaded } from '../../shared/ui/states';
import { Table } from '../../shared/ui/table';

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

const DAY_MS = 86_400_000;
const LIFETIMES = [30, 90, 365];

function NewToken({ onCreated }: { onCreated: (token: NewDeployToken) => void }): ReactNode {
  const { run, isBusy, error } = useAction();
  const [section, setSection] = useState('');
  const [label, setLabel] = useState('');
  const [isTrusted, setIsTrusted] = useState(false);
  const [previewOnly, setPreviewOnly] = useState(false);
  const [days, setDays] = useState('');

  async function create(): Promise<void> {
    const expiresAt = days ? new Date(Date.now() + Number(days) * DAY_MS).toISOString() : null;
    onCreated(
      await call('POST /api/deploy-tokens', {
        body: {
          section: section.trim(),
          label: label.trim() || undefined,
          isTrusted,
          previewOnly,
          expiresAt,
        },
      }),
    );
    setSection('');
    setLabel('');
    setIsTrusted(false);
    setPreviewOnly(false);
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
          <SelectField
            label="Expires"
            hint="Its team then needs a new one."
            value={days}
            error={error?.fields.expiresAt}
            onChange={({ target }) => setDays(target.value)}
          >
            <option value="">Never</option>
            {LIFETIMES.map((lifetime) => (
              <option key={lifetime} value={lifetime}>
                After {lifetime} days
              </option>
            ))}
          </SelectField>
        </Grid>
        <Checkbox
          label="Previews only: it cannot change what visitors get"
          checked={previewOnly}
          onChange={({ target }) => setPreviewOnly(target.checked)}
        />
        <Checkbox
          label="Trusted: I accept that its holder could read my login and every lead"
          checked={isTrusted}
          onChange={({ target }) => setIsTrusted(target.checked)}
        />
        <Actions>
          <Button type="submit" disabled={isBusy}>
            Create token
          </Button>
        </Actions>
      </FormCard>
    </form>
  );
}

const trustWords = ({ isTrusted }: DeployToken): string => (isTrusted ? 'Stop trusting' : 'Trust');

interface TokenTableProps {
  tokens: DeployToken[];
  onChangeTrust: (token: DeployToken) => void;
  onRevoke: (token: DeployToken) => void;
}

function TokenTable({ tokens, onChangeTrust, onRevoke }: TokenTableProps): ReactNode {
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
              {token.label} {token.isTrusted && <Tag>Trusted</Tag>}{' '}
              {token.previewOnly && <Tag>Previews only</Tag>} {token.pausedBecause && <Tag>Paused</Tag>}
              {token.isExpired && <Tag>Expired</Tag>}
              <small>
                Created <Moment at={token.createdAt} />
              </small>
              {token.expiresAt && (
                <small>
                  {token.isExpired ? 'Expired' : 'Expires'} <Moment at={token.expiresAt} />
                </small>
              )}
            </th>
            <td data-label="Section">{token.section}</td>
            <td data-label="Last used">{token.lastUsedAt ? <Moment at={token.lastUsedAt} /> : 'Never'}</td>
            <td>
              <Actions>
                {!token.isExpired && (token.isTrusted || token.pausedBecause) && (
                  <Button
                    $look="outline"
                    aria-label={`${trustWords(token)} ${token.label}`}
                    onClick={() => onChangeTrust(token)}
                  >
                    {trustWords(token)}
                  </Button>
                )}
                <Button $look="outline" aria-label={`Revoke ${token.label}`} onClick={() => onRevoke(token)}>
                  Revoke
                </Button>
              </Actions>
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** For the top of the page, since a team cannot deploy until the owner has acted. */
export function PausedTokens(): ReactNode {
  const { data: tokens = [] } = useRead('GET /api/deploy-tokens');
  return tokens
    .filter(({ pausedBecause }) => pausedBecause)
    .map(({ id, label, pausedBecause }) => (
      <Notice key={id} tone="error">
        The deploy token “{label}” is paused, with its previews. {pausedBecause} You can also trust or revoke
        it under <a href="#deploy-tokens">Deploy tokens</a>.
      </Notice>
    ));
}

export function DeployTokens(): ReactNode {
  const query = useRead('GET /api/deploy-tokens');
  const [created, setCreated] = useState<NewDeployToken>();
  const [doomed, setDoomed] = useState<DeployToken>();
  const [judged, setJudged] = useState<DeployToken>();

  async function revoke({ id }: DeployToken): Promise<void> {
    await call('DELETE /api/deploy-tokens/{id}', { params: { id } });
    if (created?.id === id) setCreated(undefined);
  }

  return (
    <Stack as="section" id="deploy-tokens" aria-label="Deploy tokens">
      <h2>Deploy tokens</h2>
      <p>
        A token lets a team deploy one section. One whose code could read your login works only if you mark it
        as trusted.
      </p>
      <Loaded query={query}>
        {(tokens) => <TokenTable tokens={tokens} onChangeTrust={setJudged} onRevoke={setDoomed} />}
      </Loaded>
      {created && (
        <Notice tone="success">
          Copy the token for {created.section} now. It is shown only this once.
          <Secret>{created.token}</Secret>
        </Notice>
      )}
      <NewToken onCreated={setCreated} />
      {judged && (
        <Confirm
          title={`${trustWords(judged)} this token?`}
          action={trustWords(judged)}
          onConfirm={() =>
            call('PATCH /api/deploy-tokens/{id}', {
              params: { id: judged.id },
              body: { isTrusted: !judged.isTrusted },
            })
          }
          onClose={() => setJudged(undefined)}
        >
          {judged.isTrusted
            ? `“${judged.label}” will be paused whenever its code could read your login.`
            : `Whoever holds “${judged.label}” will be able to read your login and every lead. Trust them only as you would with your own password.`}
        </Confirm>
      )}
      {doomed && (
        <Confirm
          title="Revoke this token?"
          action="Revoke"
          onConfirm={() => revoke(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          “{doomed.label}” stops working at once, and its previews end. What it has deployed stays live.
        </Confirm>
      )}
    </Stack>
  );
}
