import type { MailSettings } from '@parkota/api-contract';
import { mailProviderOf } from '@parkota/api-contract/rules/mail-providers';
import { TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { FormDialog } from '../../shared/ui/form-dialog';
import { TextButton } from '../../shared/ui/parts';
import { counted } from '../../shared/ui/words';

/** Anything that is no number goes as 0, so that the API says what is wanted. */
const save = ({ perHour = '' }: Record<string, string>): Promise<unknown> =>
  call('PUT /api/mail/pace', {
    body: { perHour: perHour.trim() ? Number(perHour.replaceAll(',', '')) || 0 : null },
  });

export function MailPace({ mail: { host, pace, waiting } }: { mail: MailSettings }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <div>
      <p>
        It sends leads at most {counted(pace.perHour, 'mail')} an hour in all.
        {pace.perDay &&
          ` Mail to many waits once ${pace.perDay.toLocaleString('en-IN')} have gone in 24 hours.`}
        {waiting > 0 && <b> {counted(waiting, 'mail is', 'mails are')} waiting.</b>}
      </p>
      <TextButton onClick={() => setIsOpen(true)}>Set the pace</TextButton>
      {isOpen && (
        <FormDialog
          title="The pace of mail to leads"
          action="Save"
          onSubmit={save}
          onClose={() => setIsOpen(false)}
        >
          {(faults) => (
            <TextField
              label="Mails an hour"
              name="perHour"
              inputMode="numeric"
              defaultValue={pace.isChosen ? pace.perHour : ''}
              hint={`Leave it empty for ${mailProviderOf(host).perHour.toLocaleString('en-IN')}, which suits this provider. More than it allows can get the account blocked. Word of a new lead never waits.`}
              error={faults.perHour}
            />
          )}
        </FormDialog>
      )}
    </div>
  );
}
