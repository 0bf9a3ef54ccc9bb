import type { TotpSetup, TotpStatus } from '@parkota/api-contract';
import { Actions, Button, Notice, Stack } from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { useRead } from '../../shared/api/queries';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Loaded } from '../../shared/ui/states';
import { OwnPasswordField } from './password-field';
import { RecoveryCodeList } from './recovery-code-list';
import { TwoStepSetup } from './two-step-setup';

const FEW_CODES = 3;

interface PasswordDialogProps {
  title: string;
  action: string;
  onSubmit: (fields: Record<string, string>) => Promise<void>;
  onClose: () => void;
  children: ReactNode;
}

function PasswordDialog({ children, ...dialog }: PasswordDialogProps): ReactNode {
  return (
    <FormDialog {...dialog}>
      {(faults) => (
        <>
          <p>{children}</p>
          <OwnPasswordField error={faults.password} />
        </>
      )}
    </FormDialog>
  );
}

/** Turns a person's own two-step login on and off. */
export function TwoStep({ username }: { username: string }): ReactNode {
  const status = useRead('GET /api/me/totp');
  const { run, isBusy, error } = useAction();
  const [task, setTask] = useState<TotpSetup | 'replace' | 'off'>();
  const [outcome, setOutcome] = useState<{ codes?: string[] }>();
  const heading = useRef<HTMLHeadingElement>(null);
  const close = (): void => setTask(undefined);
  // The button that began the change is gone once it is made.
  useEffect(() => outcome && heading.current?.focus(), [outcome]);

  function finish(codes?: string[]): void {
    close();
    setOutcome({ codes });
  }
  const begin = async (): Promise<void> => setTask(await call('POST /api/me/totp/setup'));
  const replace = async ({ password = '' }: Record<string, string>): Promise<void> =>
    finish((await call('POST /api/me/totp/recovery-codes', { body: { password } })).recoveryCodes);
  const turnOff = ({ password = '' }: Record<string, string>): Promise<void> =>
    call('POST /api/me/totp/off', { body: { password } }).then(() => finish());

  function controls({ enabled, recoveryCodesLeft: left }: TotpStatus): ReactNode {
    if (!enabled) {
      return (
        <Stack>
          <p>
            <strong>It is off.</strong> With it on, logging in also takes a code from an app on your phone, so
            a stolen password is not enough.
          </p>
          <Actions>
            <Button aria-busy={isBusy} onClick={() => run(begin)}>
              Turn on
            </Button>
          </Actions>
        </Stack>
      );
    }
    return (
      <Stack>
        <p>
          <strong>It is on.</strong> You have {left} recovery {left === 1 ? 'code' : 'codes'} left.
          {left <= FEW_CODES && ' Get new ones before you need them.'}
        </p>
        <Actions>
          <Button $look="outline" onClick={() => setTask('replace')}>
            New recovery codes
          </Button>
          <Button $look="quiet" onClick={() => setTask('off')}>
            Turn off
          </Button>
        </Actions>
      </Stack>
    );
  }

  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        Two-step login
      </h2>
      {error && <Notice tone="error">{error.message}</Notice>}
      {outcome?.codes ? (
        <RecoveryCodeList username={username} codes={outcome.codes} onSaved={() => setOutcome({})} />
      ) : (
        <Loaded query={status}>{controls}</Loaded>
      )}
      {typeof task === 'object' && <TwoStepSetup setup={task} onDone={finish} onClose={close} />}
      {task === 'replace' && (
        <PasswordDialog title="New recovery codes" action="Replace them" onSubmit={replace} onClose={close}>
          The codes that you have now will stop working.
        </PasswordDialog>
      )}
      {task === 'off' && (
        <PasswordDialog title="Turn off two-step login?" action="Turn off" onSubmit={turnOff} onClose={close}>
          Your password alone will then be enough to log in.
        </PasswordDialog>
      )}
    </>
  );
}
