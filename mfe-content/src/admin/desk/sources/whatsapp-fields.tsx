import type { Source } from '@parkota/api-contract';
import { Notice, TextField } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Aside } from '../../shared/ui/parts';

const Points = styled.ul`
  display: grid;
  gap: 6px;
  margin-top: 6px;
  font-size: 15px;
  font-weight: 400;
`;

export function BeforeConnecting(): ReactNode {
  return (
    <>
      <Notice tone="info">
        <strong>Before you begin</strong>
        <Points>
          <li>
            <b>You need a second number, or a Meta partner.</b> A number that you connect yourself cannot stay
            on the WhatsApp or WhatsApp Business app.
          </li>
          <li>
            <b>Meta charges for messages,</b> and bills you itself. Look at its current prices first.
          </li>
          <li>
            You can do without all this: paste a chat into Add a lead, and its campaign gets the credit.
          </li>
        </Points>
      </Notice>
      <Aside>
        At developers.facebook.com, make a Business app, add WhatsApp to it, and add the number there. Then
        copy four things from Meta. The remaining steps come next.
      </Aside>
    </>
  );
}

interface WhatsappFieldsProps {
  source?: Source;
  faults: Record<string, string>;
}

export function WhatsappFields({ source, faults }: WhatsappFieldsProps): ReactNode {
  const keepsIt = source ? ' Leave it empty to keep the one that is stored.' : '';
  const copied = { autoComplete: 'off', autoCapitalize: 'off', spellCheck: false };
  return (
    <>
      <TextField
        label="Phone number id"
        name="phoneNumberId"
        hint="In the app, under WhatsApp, API Setup. It is not the phone number itself."
        defaultValue={source?.phoneNumberId ?? ''}
        error={faults.phoneNumberId}
        inputMode="numeric"
        required
        {...copied}
      />
      <TextField
        label="Business account id"
        name="businessAccountId"
        hint="On the same page, as the WhatsApp Business Account ID."
        defaultValue={source?.businessAccountId ?? ''}
        error={faults.businessAccountId}
        inputMode="numeric"
        required
        {...copied}
      />
      <TextField
        label="App secret"
        name="appSecret"
        hint={`Under App settings, Basic.${keepsIt}`}
        error={faults.appSecret}
        required={!source}
        {...copied}
      />
      <TextField
        label="Access token"
        name="accessToken"
        hint={`In Business settings, add a system user, give it the app and the WhatsApp account, and make a token that never expires, with whatsapp_business_messaging and whatsapp_business_management. The token under API Setup lasts a day at most.${keepsIt}`}
        error={faults.accessToken}
        required={!source}
        {...copied}
      />
    </>
  );
}
