import type { StoredSettings } from '@parkota/api-contract';
import { isSame, type Data } from '@parkota/contract/documents';
import { Button, Notice } from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Editor, type EditorHandle } from '../../shared/editor/editor';
import type { Write } from '../../shared/editor/editing';
import { useEditing } from '../../shared/editor/use-editing';
import { VersionsButton } from '../../shared/editor/versions-button';
import { VersionsDialog } from '../../shared/editor/versions-dialog';
import { asFormField, type FormField } from '../../shared/form/schema';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { HindiLink, HindiNotice } from '../hindi/hindi-link';
import { HINDI_SETTINGS } from '../hindi/places';
import { ServerSettings } from './server-settings';

const dataOf = ({ samples: _samples, sampleRows: _rows, version: _version, ...data }: StoredSettings): Data =>
  data;

/** Sends only what has changed. */
const write: Write<StoredSettings> = (data, stored, key) => {
  const before = dataOf(stored);
  const changed = Object.entries(data).filter(([name, value]) => !isSame(value, before[name]));
  return call('PATCH /api/settings', {
    key,
    body: { ...Object.fromEntries(changed), version: stored.version },
  });
};

function SettingsForm({ schema, loaded }: { schema: FormField; loaded: StoredSettings }): ReactNode {
  const subject = { name: 'settings', schema, dataOf, read: () => call('GET /api/settings') };
  const [editing, { stored, isChanged }] = useEditing(subject, loaded);
  const [wasSaved, setWasSaved] = useState(false);
  const [showsVersions, setShowsVersions] = useState(false);
  const versions = useRead('GET /api/settings/versions', { enabled: showsVersions });
  const refreshSite = useSiteRefresh();
  const editor = useRef<EditorHandle>(null);
  // The browser looked for the link's target before the settings had loaded.
  useEffect(() => {
    const name = location.hash.slice(1);
    if (name) editor.current?.goTo(name);
    document.getElementById(name)?.focus();
  }, []);

  async function save(): Promise<void> {
    await editing.save(write);
    await refreshSite();
    setWasSaved(true);
  }

  const byRows = (name: string): boolean => stored.sampleRows.some((row) => row.startsWith(`${name}.`));
  return (
    <Editor
      ref={editor}
      editing={editing}
      submit="Save settings"
      onSubmit={save}
      isShort
      savesOnEnter
      samples={[...stored.samples.filter((name) => !byRows(name)), ...stored.sampleRows]}
      notice={
        wasSaved &&
        !isChanged && (
          <>
            <Notice tone="success">Saved. The site shows it now.</Notice>
            <HindiNotice {...HINDI_SETTINGS} />
          </>
        )
      }
      actions={
        isChanged && (
          <Button $look="quiet" onClick={() => editing.discard()}>
            Discard changes
          </Button>
        )
      }
    >
      <div>
        <VersionsButton onClick={() => setShowsVersions(true)} />
      </div>
      <ServerSettings />
      {showsVersions && (
        <VersionsDialog
          {...{ editing, versions }}
          read={(version) => call('GET /api/settings/versions/{version}', { params: { version } })}
          onClose={() => setShowsVersions(false)}
        />
      )}
    </Editor>
  );
}

function Settings(): ReactNode {
  const settings = useRead('GET /api/settings');
  return (
    <Screen
      title="Settings"
      lede="Each is written once, here, and shown wherever the site needs it."
      actions={<HindiLink {...HINDI_SETTINGS} />}
    >
      <Loaded query={useRead('GET /api/settings/form')}>
        {(schema) => (
          <Loaded query={settings}>
            {(loaded) => <SettingsForm schema={asFormField(schema)} loaded={loaded} />}
          </Loaded>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Settings', roles: [], Component: Settings });
