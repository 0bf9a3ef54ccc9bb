import type { Waiver } from '@parkota/api-contract';
import { Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Confirm } from '../../shared/ui/confirm';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { DeployTokens, PausedTokens } from './deploy-tokens';
import { ScriptBudget } from './script-budget';
import { SectionCard, type Switch } from './section-card';
import { SwitchDialog } from './switch-dialog';
import { UnreadableDocuments } from './unreadable-documents';

const REFRESH_MS = 10_000;

function Releases(): ReactNode {
  const releases = useRead('GET /api/releases', { everyMs: REFRESH_MS });
  const health = useRead('GET /_parkota/sections', { everyMs: REFRESH_MS });
  const [wanted, setWanted] = useState<Switch>();
  const [done, setDone] = useState<string>();

  async function carryOut(
    { action, release: { section, version } }: Switch,
    waive?: Waiver[],
  ): Promise<void> {
    await call(`POST /_parkota/releases/{section}/${action}`, {
      params: { section },
      body: { version, waive },
    });
    setDone(`${section} ${version} is live.`);
  }

  return (
    <Screen
      title="Releases"
      lede="Each section of the site is deployed by its own team. A change here touches that section alone, and no content or lead."
    >
      {done && <Notice tone="success">{done}</Notice>}
      <PausedTokens />
      <UnreadableDocuments />
      <Loaded query={releases}>
        {(all) =>
          [...new Set(all.map(({ section }) => section))].map((name) => (
            <SectionCard
              key={name}
              name={name}
              releases={all.filter(({ section }) => section === name)}
              health={health.data?.find(({ section }) => section === name)}
              onSwitch={setWanted}
            />
          ))
        }
      </Loaded>
      <p>
        If a release ever takes this admin with it, roll it back on the{' '}
        <a href="/_parkota/rescue">rescue page</a>. It is worth a bookmark.
      </p>
      <ScriptBudget />
      <DeployTokens />
      {wanted?.release.live && (
        <Confirm
          title={`End the trial of ${wanted.release.section}?`}
          action="End the trial"
          onConfirm={() => carryOut(wanted)}
          onClose={() => setWanted(undefined)}
        >
          Every visitor gets the live release, <code>{wanted.release.version}</code>. The new one and its
          figures are kept.
        </Confirm>
      )}
      {wanted && !wanted.release.live && (
        <SwitchDialog
          wanted={wanted}
          onSwitch={(waive) => carryOut(wanted, waive)}
          onClose={() => setWanted(undefined)}
        />
      )}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Releases', roles: [], Component: Releases });
