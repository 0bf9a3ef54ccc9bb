import type { SectionHealth, StoredRelease } from '@parkota/api-contract';
import { Actions, Button, Card, Notice, Tag } from '@parkota/kit';
import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';
import { Moment } from '../../shared/ui/moment';
import { Failures, timesOf } from './failures';
import { History } from './history';
import { lastDeed, lastLive } from './release-labels';
import { formatBytes } from '../../shared/ui/words';
import { ReleaseFigures, Trial } from './trial';

/** Besides the live one, figures and failures are shown of this many of the newest. */
const MOST_WITH_FAILURES = 4;

const Box = styled(Card)`
  gap: 16px;
  overflow-wrap: anywhere;
  thead {
    overflow-wrap: normal;
  }
  h2::first-letter {
    text-transform: uppercase;
  }
  h2 {
    margin-right: auto;
  }
  > div,
  dl {
    width: 100%;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 200px), 1fr));
    gap: 12px 24px;
  }
  dt,
  dd small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
`;

const HealthTag = styled(Tag)<{ $isWell: boolean }>`
  ${({ $isWell }) => ($isWell ? 'background:var(--mint);color:var(--teal);' : 'background:#fdebe8;color:#a1231a;')}
  font-size: 14px;
  line-height: 24px;
`;

function Health({ health, live }: { health?: SectionHealth; live: StoredRelease }): ReactNode {
  if (!health) return 'Not known yet';
  const { isLoaded } = health;
  const faults = timesOf(live.failures);
  const words = faults === 0 ? 'Healthy' : `${faults} failed ${faults === 1 ? 'page' : 'pages'}`;
  return <HealthTag $isWell={isLoaded && faults === 0}>{isLoaded ? words : 'Does not load'}</HealthTag>;
}

export interface Switch {
  action: 'promote' | 'rollback';
  release: StoredRelease;
}

interface SectionCardProps {
  name: string;
  releases: StoredRelease[];
  health?: SectionHealth;
  onSwitch: (wanted: Switch) => void;
}

export function SectionCard({ name, releases, health, onSwitch }: SectionCardProps): ReactNode {
  const live = releases.find((release) => release.live);
  const previous = releases.find((release) => release.rollbackTarget);
  const staged = releases.find((release) => release !== live && release.share > 0);
  const others = releases.filter((release) => release !== live && release !== staged);
  const heldBack = releases.find((release) => release.heldBack);
  const replaced = lastLive(others);
  const healed = others.find(({ rolledBack }) => rolledBack && rolledBack.at >= (live?.wentLive?.at ?? ''));
  return (
    <Box as="section" aria-label={name}>
      <Actions>
        <h2>{name}</h2>
        {previous && !staged && (
          <Button $look="outline" onClick={() => onSwitch({ action: 'rollback', release: previous })}>
            Roll back
          </Button>
        )}
      </Actions>
      {live ? (
        <dl>
          <div>
            <dt>Live release</dt>
            <dd>
              <code>{live.version}</code>
            </dd>
          </div>
          <div>
            <dt>Last step</dt>
            <dd>
              {lastDeed(live).words}
              <small>
                <Moment at={lastDeed(live).at} />
              </small>
            </dd>
          </div>
          <div>
            <dt>Size</dt>
            <dd>
              {formatBytes(live.scriptBytes)} of scripts
              <small>{formatBytes(live.bytes)} stored</small>
            </dd>
          </div>
          <div>
            <dt>Health</dt>
            <dd>
              <Health health={health} live={live} />
            </dd>
          </div>
        </dl>
      ) : (
        <p>This section is not on the site. Promote one of its releases to show it.</p>
      )}
      {live && staged && (
        <Trial
          staged={staged}
          onPromote={() => onSwitch({ action: 'promote', release: staged })}
          onEnd={() => onSwitch({ action: 'rollback', release: live })}
        />
      )}
      {live?.retiredBecause && (
        <Notice tone="error">This release is retired, and needs replacing. {live.retiredBecause}</Notice>
      )}
      {live && replaced?.retiredBecause && (
        <Notice tone="info">
          {live.wentLive?.action === 'bundle' ? 'An upgrade of Parkota' : 'This release'} replaced{' '}
          <code>{replaced.version}</code>, which cannot be made live again. {replaced.retiredBecause}
        </Notice>
      )}
      {live?.untrustedBecause && (
        <Notice tone="error">
          The live release came by a token that you have not trusted. {live.untrustedBecause} If you trust its
          team, press Trust beside their token. If you do not, promote another release, or have whoever runs
          the server withdraw the section, and then change your password.
        </Notice>
      )}
      {heldBack && (
        <>
          <Notice tone="info">
            An upgrade of Parkota brought a newer release of this section, <code>{heldBack.version}</code>.
            The team’s older one holds it back. The newer one lacks any change that the team made.
          </Notice>
          <Button onClick={() => onSwitch({ action: 'promote', release: heldBack })}>
            Use the newer release
          </Button>
        </>
      )}
      {healed?.rolledBack && (
        <Notice tone="info">
          <code>{healed.version}</code> was rolled back by itself, <Moment at={healed.rolledBack.at} />.{' '}
          {healed.rolledBack.reason}
        </Notice>
      )}
      {health?.isLoaded === false && <Notice tone="error">{health.lastFault?.message}</Notice>}
      {releases
        .filter((release, index) => release.share > 0 || index < MOST_WITH_FAILURES)
        .map((release) => (
          <Fragment key={release.version}>
            {release !== staged && <ReleaseFigures release={release} />}
            <Failures release={release} />
          </Fragment>
        ))}
      {others.length > 0 && (
        <History releases={others} onPromote={(release) => onSwitch({ action: 'promote', release })} />
      )}
    </Box>
  );
}
