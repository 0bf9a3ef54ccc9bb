import type { Advertisers } from '@parkota/api-contract';
import { Actions, Button, Card, Checkbox, Notice, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { download } from '../../../shared/api/download';
import { useAction } from '../../../shared/api/use-action';
import { When } from '../../leads/when';
import { counted } from '../../../shared/ui/words';
import { Confirm } from '../../../shared/ui/confirm';
import { FormDialog } from '../../../shared/ui/form-dialog';

const Frame = styled(Card)`
  --pad: clamp(16px, 2vw, 24px);
  align-items: stretch;
  gap: 12px;
  font-size: 15px;
  ol {
    padding-left: 20px;
    list-style: decimal;
  }
`;

interface CardProps {
  advertisers: Advertisers;
}

const ASKERS = {
  googleFormsAsk: 'My lead forms on Google ask for this consent: report their leads too, from now on',
  metaFormsAsk: 'My lead forms on Meta ask for this consent: report their leads too, from now on',
  metaChatsAsk: 'My ads that open WhatsApp ask for this consent: report their chats too, from now on',
};

function FormsAsk({ name, advertisers }: CardProps & { name: keyof typeof ASKERS }): ReactNode {
  const { run, error } = useAction();
  const [chosen, setChosen] = useState<boolean>();
  function choose(asks: boolean): void {
    setChosen(asks);
    run(() => call('PATCH /api/conversions', { body: { [name]: asks } }));
  }
  return (
    <>
      <Checkbox
        label={ASKERS[name]}
        checked={error ? advertisers[name] : (chosen ?? advertisers[name])}
        onChange={({ target }) => choose(target.checked)}
      />
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

export function GoogleCard({ advertisers }: CardProps): ReactNode {
  const { run, error } = useAction();
  return (
    <Frame as="section" aria-label="Google Ads">
      <h3>Google Ads</h3>
      <ol>
        <li>
          In Google Ads, make a conversion action for imported clicks, named <b>Enrolled</b>.
        </li>
        <li>
          Each week, download the file and upload it there: in Data Manager, or on the older Uploads page
          under Conversions. Google skips the rows it has.
        </li>
      </ol>
      <p>The file holds {counted(advertisers.googleWins, 'win')} from clicks in the last 90 days.</p>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button
          $look="outline"
          onClick={() => run(() => download('GET /api/conversions/google-data-manager.csv'))}
        >
          File for Data Manager
        </Button>
        <Button $look="quiet" onClick={() => run(() => download('GET /api/conversions/google.csv'))}>
          File for the older page
        </Button>
      </Actions>
      <FormsAsk name="googleFormsAsk" advertisers={advertisers} />
    </Frame>
  );
}

export function MetaCard({ advertisers }: CardProps): ReactNode {
  const { metaDatasetId, metaProblem, metaToldAt } = advertisers;
  const [dialog, setDialog] = useState<'set-up' | 'stop'>();
  const close = (): void => setDialog(undefined);
  return (
    <Frame as="section" aria-label="Meta">
      <h3>Meta: Facebook and Instagram</h3>
      {metaDatasetId ? (
        <p>
          Wins go to dataset {metaDatasetId} by themselves, and so does each stage of a lead from Meta’s
          forms. A chat’s win goes to your WhatsApp account’s own dataset.{' '}
          {metaToldAt ? (
            <>
              Last sent: <When at={metaToldAt} />.
            </>
          ) : (
            'None has been sent yet.'
          )}
        </p>
      ) : (
        <ol>
          <li>In Meta’s Events Manager, open your dataset’s Settings, and copy its ID.</li>
          <li>Under Conversions API there, generate an access token, and enter both here.</li>
        </ol>
      )}
      {metaProblem && (
        <Notice tone="error">
          {metaProblem} What Meta refused is tried again until it is seven days old.
        </Notice>
      )}
      <Actions>
        <Button $look="outline" onClick={() => setDialog('set-up')}>
          {metaDatasetId ? 'Change' : 'Set up Meta'}
        </Button>
        {metaDatasetId && (
          <Button $look="quiet" onClick={() => setDialog('stop')}>
            Stop
          </Button>
        )}
      </Actions>
      {metaDatasetId && (
        <>
          <FormsAsk name="metaFormsAsk" advertisers={advertisers} />
          <FormsAsk name="metaChatsAsk" advertisers={advertisers} />
        </>
      )}
      {dialog === 'set-up' && (
        <FormDialog
          title="Set up Meta"
          action="Save"
          onSubmit={(body) => call('PATCH /api/conversions', { body })}
          onClose={close}
        >
          {(faults) => (
            <>
              <TextField
                label="Dataset ID"
                name="metaDatasetId"
                inputMode="numeric"
                defaultValue={metaDatasetId ?? ''}
                error={faults.metaDatasetId}
                required
              />
              <TextField
                label="Access token"
                name="metaToken"
                autoComplete="off"
                hint="It is never shown again."
                error={faults.metaToken}
                required
              />
            </>
          )}
        </FormDialog>
      )}
      {dialog === 'stop' && (
        <Confirm
          title="Stop telling Meta?"
          action="Stop"
          onConfirm={() => call('PATCH /api/conversions', { body: { metaDatasetId: null } })}
          onClose={close}
        >
          The access token is forgotten. Lead ads still arrive.
        </Confirm>
      )}
    </Frame>
  );
}
