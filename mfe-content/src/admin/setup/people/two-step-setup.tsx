import type { TotpSetup } from '@parkota/api-contract';
import { TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { storeToken } from '../../../session/session';
import { call } from '../../shared/api/call';
import { FormDialog } from '../../shared/ui/form-dialog';
import { OwnPasswordField } from './password-field';

const Key = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 8px 16px;
  p {
    flex: 1 1 200px;
  }
  code {
    display: block;
    margin-top: 6px;
    font-size: 17px;
    font-weight: 600;
    user-select: all;
  }
  a {
    display: inline-flex;
    align-items: center;
    min-height: 44px;
  }
`;

interface TwoStepSetupProps {
  setup: TotpSetup;
  onDone: (recoveryCodes: string[]) => void;
  onClose: () => void;
}

export function TwoStepSetup({ setup: { qr, secret, uri }, onDone, onClose }: TwoStepSetupProps): ReactNode {
  async function confirm({ password = '', code = '' }: Record<string, string>): Promise<void> {
    const { token, recoveryCodes } = await call('POST /api/me/totp', { body: { password, code } });
    storeToken(token);
    onDone(recoveryCodes);
  }

  return (
    <FormDialog title="Turn on two-step login" action="Turn on" onSubmit={confirm} onClose={onClose}>
      {(faults) => (
        <>
          <p>Scan this with an authenticator app, such as Google Authenticator or Aegis.</p>
          <Key>
            <img src={qr} width={196} height={196} alt="QR code for your authenticator app" />
            <p>
              Or type this key into the app:
              <code>{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
              <a href={uri}>Open the app on this phone</a>
            </p>
          </Key>
          <TextField
            label="Code from the app"
            name="code"
            inputMode="numeric"
            autoComplete="one-time-code"
            required
            error={faults.code}
          />
          <OwnPasswordField error={faults.password} />
        </>
      )}
    </FormDialog>
  );
}
