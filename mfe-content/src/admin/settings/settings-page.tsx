import type { SettingName, SiteSettings, StoredSettings } from '@parkota/api-contract';
import { Button } from '@parkota/kit';
import { useEffect, useState, type ReactNode } from 'react';
import { call } from '../api/call';
import { useRead } from '../api/queries';
import { EditForm } from '../fields/edit-form';
import { useChanges } from '../fields/use-changes';
import { useSiteRefresh } from '../fields/use-site-refresh';
import { defineAdminPage } from '../frame/define-admin';
import { Screen } from '../ui/screen';
import { Loaded } from '../ui/states';
import { ServerSettings } from './server-settings';
import { SettingCard } from './setting-card';

const CARDS: Record<string, SettingName[]> = {
  'The site': ['name', 'logo', 'timeZone'],
  'Contact details': ['phones', 'whatsapp', 'email', 'emergencyPhone'],
  Addresses: ['addresses'],
  'Opening hours': ['hours'],
  Links: ['socialLinks', 'communityLink'],
  Products: ['products'],
  Figures: ['figures'],
};

/** The browser looked for the link's target before the settings had loaded. */
function goToLinkedSetting(): void {
  const target = document.getElementById(location.hash.slice(1));
  target?.scrollIntoView({ behavior: 'instant' });
  (target?.querySelector<HTMLElement>('input, [data-add]') ?? target)?.focus({ preventScroll: true });
}

function SettingsForm({ loaded }: { loaded: StoredSettings }): ReactNode {
  const [saved, setSaved] = useState<StoredSettings>();
  const { samples, ...stored } = saved ?? loaded;
  const draft = useChanges<SiteSettings>('settings', stored);
  const refreshSite = useSiteRefresh();
  useEffect(goToLinkedSetting, []);

  async function save(): Promise<void> {
    const answer = await call('PATCH /api/settings', { body: draft.changes });
    await refreshSite();
    setSaved(answer);
    draft.forget();
  }

  return (
    <EditForm
      draft={draft}
      submit="Save settings"
      onSave={save}
      savedNotice={saved && 'Saved. The site shows it now.'}
      secondary={
        draft.hasChanges && (
          <Button $look="quiet" onClick={draft.forget}>
            Discard changes
          </Button>
        )
      }
    >
      {(settings) => (
        <>
          {Object.entries(CARDS).map(([title, names]) => (
            <SettingCard key={title} {...{ title, names, settings, samples }} />
          ))}
          <ServerSettings />
        </>
      )}
    </EditForm>
  );
}

function Settings(): ReactNode {
  return (
    <Screen title="Settings" lede="Each is written once, here, and shown wherever the site needs it.">
      <Loaded query={useRead('GET /api/settings')}>{(loaded) => <SettingsForm loaded={loaded} />}</Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Settings', roles: [], Component: Settings });
