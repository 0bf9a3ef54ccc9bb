import type { LiveRequest, SectionHealth, StoredRelease } from '@parkota/api-contract';
import { Actions, Button, Card, Notice, Tag } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Moment } from '../ui/moment';
import { History } from './history';
import { lastDeed, sizeWords } from './release-labels';

const Box = styled(Card)`
  gap: 16px;
  overflow-wrap: anywhere;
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

function Health({ health }: { health?: SectionHealth }): ReactNode {
  if (!health) return 'Not known yet';
  const { isLoaded, faults } = health;
  const words = faults === 0 ? 'Healthy' : `${faults} failed ${faults === 1 ? 'page' : 'pages'}`;
  return <HealthTag $isWell={isLoaded && faults === 0}>{isLoaded ? words : 'Does not load'}</HealthTag>;
}

export interface Switch {
  action: LiveRequest['action'];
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
  const others = releases.filter((release) => release !== live);
  return (
    <Box as="section" aria-label={name}>
      <Actions>
        <h2>{name}</h2>
        {previous && (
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
              {sizeWords(live.scriptBytes)} of scripts
              <small>{sizeWords(live.bytes)} stored</small>
            </dd>
          </div>
          <div>
            <dt>Health</dt>
            <dd>
              <Health health={health} />
            </dd>
          </div>
        </dl>
      ) : (
        <p>This section is not on the site. Promote one of its releases to show it.</p>
      )}
      {live?.hidesEdits && (
        <Notice tone="info">
          This release is older than the page editor. Your edits to its pages are kept but not shown, and
          pages that you added are off the site, until a newer one is live. What you have hidden or moved
          stays so.
        </Notice>
      )}
      {health?.lastFault && (
        <Notice tone="info">
          Last failure, <Moment at={health.lastFault.at} />: {health.lastFault.message}
        </Notice>
      )}
      {others.length > 0 && (
        <History releases={others} onPromote={(release) => onSwitch({ action: 'promote', release })} />
      )}
    </Box>
  );
}
