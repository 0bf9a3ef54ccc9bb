import { Card, Notice, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { storeToken } from '../../../session/session';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { OwnEmail, OwnPushes } from '../../shared/push/own-alerts';
import { keepPushOn } from '../../shared/push/this-device';
import { ActionForm } from '../../shared/ui/action-form';
import { Screen } from '../../shared/ui/screen';
import { Loaded } from '../../shared/ui/states';
import { NewPasswordField } from './password-field';
import { ROLES } from './roles';
import { TwoStep } from './two-step';

const Sheet = styled(Card)`
  align-items: stretch;
  gap: 16px;
  max-width: 520px;
`;

function OwnAccount(): ReactNode {
  const me = useRead('GET /api/me');
  const [isChanged, setIsChanged] = useState(false);

  async function change({ currentPassword = '', newPassword = '' }: Record<string, string>): Promise<void> {
    setIsChanged(false);
    storeToken((await call('POST /api/me/password', { body: { currentPassword, newPassword } })).token);
    setIsChanged(true);
    // If this fails, the card above shows that pushes are off here.
    await keepPushOn().catch(() => {});
  }

  return (
    <Screen
      title="Account"
      lede={
        me.data && `You are logged in as ${me.data.username} (${ROLES[me.data.role].name.toLowerCase()}).`
      }
    >
      <Loaded query={me}>
        {({ id, username, role }) => (
          <>
            {role !== 'editor' && (
              <>
                <Sheet>
                  <OwnPushes accountId={id} />
                </Sheet>
                <Sheet>
                  <OwnEmail isOwner={role === 'owner'} />
                </Sheet>
              </>
            )}
            <Sheet>
              <h2>Change your password</h2>
              {isChanged && (
                <Notice tone="success">
                  Your password is changed, and you are logged out everywhere else.
                </Notice>
              )}
              <ActionForm action="Change password" onSubmit={change}>
                {(faults) => (
                  <>
                    {/* Tells a password manager which of its entries to update. */}
                    <input hidden readOnly autoComplete="username" value={username} />
                    <TextField
                      label="Current password"
                      name="currentPassword"
                      type="password"
                      autoComplete="current-password"
                      required
                      error={faults.currentPassword}
                    />
                    <NewPasswordField
                      label="New password"
                      name="newPassword"
                      required
                      error={faults.newPassword}
                    />
                  </>
                )}
              </ActionForm>
            </Sheet>
            <Sheet>
              <TwoStep username={username} />
            </Sheet>
          </>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({
  title: 'Account',
  roles: ['counsellor', 'editor'],
  Component: OwnAccount,
});
