import { Button, Checkbox, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Sheet } from '../../shared/form/fields';
import type { Claim } from './claims';

const Card = styled(Sheet)`
  gap: 10px;
  overflow-wrap: anywhere;
  > div[role='group'] {
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }
  summary,
  li a {
    width: fit-content;
    padding-block: 10px;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
  li {
    margin-bottom: 8px;
    padding: 4px 14px;
    border-radius: var(--radius-control);
    background: var(--sand);
  }
  li a {
    display: block;
  }
  li p {
    max-width: 90ch;
    margin-top: 4px;
    color: var(--soft);
    font-size: 15px;
  }
  > button {
    position: sticky;
    bottom: calc(var(--dock-height) + 12px);
    justify-self: start;
  }
`;

interface GroupProps {
  name: string;
  claims: Claim[];
  ticked: string[];
  onTick: (claims: Claim[], isTicked: boolean) => void;
}

function ClaimGroup({ name, claims, ticked, onTick }: GroupProps): ReactNode {
  const box = (label: string, some: Claim[]): ReactNode => (
    <Checkbox
      label={<b>{label}</b>}
      checked={some.every(({ path }) => ticked.includes(path))}
      onChange={({ target }) => onTick(some, target.checked)}
    />
  );
  return (
    <div role="group" aria-label={name}>
      {box(`${name} (${claims.length})`, claims)}
      <details>
        <summary>Read them one by one</summary>
        <ul>
          {claims.map((claim) => (
            <li key={claim.path}>
              {box(claim.title, [claim])}
              {claim.fields.map(({ label, words }, index) => (
                <p key={index}>
                  <b>{label}:</b> {words}
                </p>
              ))}
              <a href={claim.path} aria-label={`Open and change: ${claim.title}`}>
                Open and change
              </a>
            </li>
          ))}
        </ul>
      </details>
    </div>
  );
}

export function ClaimsCard({ claims }: { claims: Claim[] }): ReactNode {
  const [ticked, setTicked] = useState<string[]>([]);
  const { run, isBusy, error } = useAction();
  const refreshSite = useSiteRefresh();
  const chosen = claims.filter(({ path }) => ticked.includes(path));

  function tick(some: Claim[], isTicked: boolean): void {
    const paths = some.map(({ path }) => path);
    setTicked([...ticked.filter((path) => !paths.includes(path)), ...(isTicked ? paths : [])]);
  }

  async function confirm(): Promise<void> {
    const documents = chosen.flatMap(({ confirms }) => confirms.documents ?? []);
    const settings = chosen.flatMap(({ confirms }) => confirms.settings ?? []);
    await call('POST /api/launch/confirm', { body: { documents, settings } });
    await refreshSite();
  }

  return (
    <Card as="section" aria-label="Said in your name">
      <h2>Said in your name</h2>
      <p>
        These figures, promises and curricula were invented. Change or hide what is not true of you, and tick
        the rest. A page that you confirm stays as it is through later updates.
      </p>
      {[...new Set(claims.map(({ group }) => group))].map((name) => (
        <ClaimGroup
          key={name}
          name={name}
          claims={claims.filter(({ group }) => group === name)}
          ticked={ticked}
          onTick={tick}
        />
      ))}
      {error && <Notice tone="error">{error.message}</Notice>}
      {chosen.length > 0 && (
        <Button aria-busy={isBusy} onClick={() => run(confirm)}>
          Confirm {chosen.length} as true
        </Button>
      )}
    </Card>
  );
}
