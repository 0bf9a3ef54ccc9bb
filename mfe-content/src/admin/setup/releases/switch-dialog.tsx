import type { Waiver } from '@parkota/api-contract';
import { Notice, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { asApiError } from '../../shared/api/call';
import { Confirm } from '../../shared/ui/confirm';
import type { Switch } from './section-card';

const VERBS = { promote: 'Promote', rollback: 'Roll back' };

const CONSEQUENCES: Record<Waiver, string> = {
  dropFields: 'Those words would leave your pages. They stay stored, and a rollback shows them again.',
  overBudget: 'Those pages would be slow on a phone.',
  failedInBrowser: 'Its buttons and forms may not work for visitors.',
};

const isWaiver = (name: string): name is Waiver => name in CONSEQUENCES;

interface SwitchDialogProps {
  wanted: Switch;
  onSwitch: (waive: Waiver[]) => Promise<void>;
  onClose: () => void;
}

/** When a check objects, it says why, and asks a second time. */
export function SwitchDialog({
  wanted: { action, release },
  onSwitch,
  onClose,
}: SwitchDialogProps): ReactNode {
  const [objections, setObjections] = useState<Record<string, string>>({});
  const waivers = Object.keys(objections).filter(isWaiver);

  async function confirm(): Promise<void> {
    try {
      await onSwitch(waivers);
    } catch (error) {
      const { fields } = asApiError(error);
      if (Object.keys(fields).some(isWaiver)) setObjections({ ...objections, ...fields });
      throw error;
    }
  }

  return (
    <Confirm
      // The second question replaces the first, and its refusal with it.
      key={waivers.length}
      title={`${VERBS[action]} ${release.section}?`}
      action={waivers.length > 0 ? 'Promote anyway' : VERBS[action]}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack>
        {waivers.length === 0 ? (
          <p>
            The release <code>{release.version}</code> is checked, and visitors get it from their next page
            on.{' '}
            {release.untrustedBecause &&
              `It came by a token that you have not trusted. ${release.untrustedBecause}`}
          </p>
        ) : (
          <p>
            The release <code>{release.version}</code> was not promoted. Ask its team before you go on.
          </p>
        )}
        {waivers.map((waiver) => (
          <Notice key={waiver} tone="error">
            {objections[waiver]} {CONSEQUENCES[waiver]}
          </Notice>
        ))}
      </Stack>
    </Confirm>
  );
}
