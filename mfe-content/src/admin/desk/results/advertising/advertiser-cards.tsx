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

function FormsAsk({
  name,
  advertisers,
  who,
}: CardProps & { name: 'googleFormsAsk' | 'metaFormsAsk'; who: string }): ReactNode {
  const { run, error } = useAction();
  const [chosen, setChosen] = useState<boolean>();
  function choose(asks: boolean): void {
    setChosen(asks);
    run(() => call('PATCH /api/conversions', { body: { [name]: asks } }));
  }
  return (
    <>
      <Checkbox
        label={`My lead forms on ${who} ask for this consent: report their leads too, from now on`}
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
          Each week, download this file and upload it there, under Conversions. Google skips the rows it has.
        </li>
      </ol>
      <p>The file holds {counted(advertisers.googleWins, 'win')} from the last 90 days.</p>
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button $look="outline" onClick={() => run(() => download('GET /api/conversions/google.csv'))}>
          Download the file
        </Button>
      </Actions>
      <FormsAsk name="googleFormsAsk" who="Google" advertisers={advertisers} />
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
          Wins go to dataset {metaDatasetId} by themselves.{' '}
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
        <Notice tone="error">{metaProblem} Wins are tried again until they are seven days old.</Notice>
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
      {metaDatasetId && <FormsAsk name="metaFormsAsk" who="Meta" advertisers={advertisers} />}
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
