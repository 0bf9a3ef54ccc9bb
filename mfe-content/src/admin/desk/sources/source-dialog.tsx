import type { Source, SourceKind } from '@parkota/api-contract';
import { LEAD_ADS_PERMISSIONS } from '@parkota/api-contract/rules/meta-permissions';
import { SelectField, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { CHANNEL_NAMES } from '../leads/words';
import { FormDialog } from '../../shared/ui/form-dialog';
import { BeforeConnecting, WhatsappFields } from './whatsapp-fields';

const KINDS: SourceKind[] = ['meta', 'whatsapp', 'google', 'indiamart', 'justdial', 'generic'];

interface SourceDialogProps {
  source?: Source;
  onSaved?: () => void;
  onClose: () => void;
}

/** Adds a source, or changes the one that is given. */
export function SourceDialog({ source, onSaved, onClose }: SourceDialogProps): ReactNode {
  const [kind, setKind] = useState(source?.kind ?? 'meta');
  const keepsIt = source ? ' Leave it empty to keep the one that is stored.' : '';

  function save({ name = '', ...keys }: Record<string, string>): Promise<Source> {
    const body = { name, ...Object.fromEntries(Object.entries(keys).filter(([, value]) => value)) };
    return source
      ? call('PATCH /api/sources/{id}', { params: { id: source.id }, body })
      : call('POST /api/sources', { body: { ...body, kind } });
  }

  return (
    <FormDialog
      title={source ? 'Edit this source' : 'Add a source'}
      action={source ? 'Save' : 'Add'}
      onSubmit={(fields) => save(fields).then(onSaved)}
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
          {kind === 'whatsapp' && !source && <BeforeConnecting />}
          <TextField
            label="Name"
            name="name"
            hint={kind === 'generic' ? 'Its leads show this as their source.' : 'For you to know it by.'}
            defaultValue={source?.name}
            error={faults.name}
            autoComplete="off"
            required
          />
          {kind === 'whatsapp' && <WhatsappFields source={source} faults={faults} />}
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
