import type { MailSettings } from '@parkota/api-contract';
import { SelectField, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { Aside, Pair } from '../../shared/ui/parts';
import { FormDialog } from '../../shared/ui/form-dialog';
import { ProviderNeeds } from './provider-needs';

const OTHER = {
  name: 'Another provider',
  host: '',
  advice: 'Your provider lists these as its SMTP settings.',
};
const ZOHO =
  "With two-step login on, make an application-specific password under Security in your Zoho account. Outside India, the server's name ends in .com.";
const PRESETS = [
  {
    name: 'Gmail or Google Workspace',
    host: 'smtp.gmail.com',
    advice:
      'Your usual password will not work. Turn on 2-Step Verification, make an app password at myaccount.google.com/apppasswords, and paste it here.',
  },
  { name: 'Zoho Mail', host: 'smtp.zoho.in', advice: ZOHO },
  { name: 'Zoho Mail, paid, with your own domain', host: 'smtppro.zoho.in', advice: ZOHO },
  {
    name: 'Amazon SES',
    host: 'email-smtp.ap-south-1.amazonaws.com',
    advice:
      "Make SMTP credentials in the SES console, and give a From address that SES has verified. The server's name holds your region: ap-south-1 is Mumbai.",
  },
  OTHER,
];

interface MailDialogProps {
  stored: MailSettings;
  onSaved: () => void;
  onClose: () => void;
}

export function MailDialog({ stored, onSaved, onClose }: MailDialogProps): ReactNode {
  const [server, setServer] = useState(
    stored.setBy ? { host: stored.host, port: String(stored.port) } : { host: 'smtp.gmail.com', port: '465' },
  );
  const preset = PRESETS.find(({ host }) => host === server.host) ?? OTHER;

  async function save({ username, password, from, to = '' }: Record<string, string>): Promise<void> {
    const body = {
      ...server,
      port: Number(server.port),
      username,
      password,
      from,
      to: to.split(/[\s,;]+/).filter(Boolean),
    };
    await call('PUT /api/mail', { body });
    onSaved();
  }
  const plain = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false };
  return (
    <FormDialog title="Set up mail" action="Save and test" onSubmit={save} onClose={onClose}>
      {(faults) => (
        <>
          <SelectField
            label="Provider"
            value={preset.host}
            onChange={({ target }) => setServer({ host: target.value, port: '465' })}
          >
            {PRESETS.map(({ name, host }) => (
              <option key={name} value={host}>
                {name}
              </option>
            ))}
          </SelectField>
          <Aside>{preset.advice}</Aside>
          <Pair style={{ gridTemplateColumns: 'minmax(0, 1fr) 84px' }}>
            <TextField
              label="Server"
              {...plain}
              required
              value={server.host}
              onChange={({ target }) => setServer({ ...server, host: target.value })}
              error={faults.host}
            />
            <TextField
              label="Port"
              inputMode="numeric"
              required
              value={server.port}
              onChange={({ target }) => setServer({ ...server, port: target.value })}
              error={faults.port}
            />
          </Pair>
          <TextField
            label="Username"
            name="username"
            {...plain}
            defaultValue={stored.username}
            error={faults.username}
          />
          <TextField
            label="Password"
            name="password"
            type="password"
            autoComplete="new-password"
            hint={stored.hasPassword ? 'Leave it empty to keep the one that is stored.' : undefined}
            error={faults.password}
          />
          <TextField
            label="From"
            name="from"
            {...plain}
            defaultValue={stored.from === stored.username ? '' : stored.from}
            hint="Leave it empty to send as the username."
            error={faults.from}
          />
          <TextField
            label="Send each enquiry to"
            name="to"
            {...plain}
            required
            defaultValue={stored.to.join(', ')}
            hint="One or more addresses, with commas between them."
            error={Object.entries(faults).find(([field]) => /^to\b/.test(field))?.[1]}
          />
          <ProviderNeeds host={server.host} isOpen />
        </>
      )}
    </FormDialog>
  );
}
