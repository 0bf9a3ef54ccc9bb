import type { Source, SourceKind } from '@parkota/api-contract';
import { LEAD_ADS_PERMISSIONS } from '@parkota/api-contract/rules/meta-permissions';
import { SelectField, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { CHANNEL_NAMES } from '../leads/words';
import { FormDialog } from '../../shared/ui/form-dialog';

const KINDS: SourceKind[] = ['meta', 'google', 'indiamart', 'justdial', 'generic'];

/** Adds a source, or changes the one that is given. */
export function SourceDialog({ source, onClose }: { source?: Source; onClose: () => void }): ReactNode {
  const [kind, setKind] = useState(source?.kind ?? 'meta');
  const keepsIt = source ? ' Leave it empty to keep the one that is stored.' : '';

  function save({ name = '', appSecret, pageToken }: Record<string, string>): Promise<Source> {
    const body = { name, appSecret: appSecret || undefined, pageToken: pageToken || undefined };
    return source
      ? call('PATCH /api/sources/{id}', { params: { id: source.id }, body })
      : call('POST /api/sources', { body: { ...body, kind } });
  }

  return (
    <FormDialog
      title={source ? 'Edit this source' : 'Add a source'}
      action={source ? 'Save' : 'Add'}
      onSubmit={save}
      onClose={onClose}
    >
      {(faults) => (
        <>
          {!source && (
            <SelectField
              label="Sender"
              value={kind}
              onChange={({ target }) => setKind(KINDS.find((one) => one === target.value) ?? kind)}
            >
              {KINDS.map((one) => (
                <option key={one} value={one}>
                  {CHANNEL_NAMES[one]}
                </option>
              ))}
            </SelectField>
          )}
          <TextField
            label="Name"
            name="name"
            hint={kind === 'generic' ? 'Its leads show this as their source.' : 'For you to know it by.'}
            defaultValue={source?.name}
            error={faults.name}
            autoComplete="off"
            required
          />
          {kind === 'meta' && (
            <>
              <TextField
                label="App secret"
                name="appSecret"
                hint={`Make a Business app at developers.facebook.com. This is under App settings, Basic.${keepsIt}`}
                error={faults.appSecret}
                autoComplete="off"
                required={!source}
              />
              <TextField
                label="Page token"
                name="pageToken"
                hint={`A long-lived access token of your Page, for that app, made by someone who can advertise on the account. It needs six permissions: ${LEAD_ADS_PERMISSIONS.join(', ')}.${keepsIt}`}
                error={faults.pageToken}
                autoComplete="off"
                required={!source}
              />
            </>
          )}
        </>
      )}
    </FormDialog>
  );
}
