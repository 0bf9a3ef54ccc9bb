import type { Acknowledgement, MessageTemplate } from '@parkota/api-contract';
import { Actions, Button, Card, Checkbox, Icon, Notice, Tag, TextField } from '@parkota/kit';
import { Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Switch } from '../sharing/switch';
import { Confirm } from '../../shared/ui/confirm';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { Letters, WordsFields, type BilingualWords } from './words-fields';

const Cards = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr));
  gap: 20px;
`;

const Sheet = styled(Card)`
  align-items: stretch;
  max-width: 820px;
  overflow-wrap: anywhere;
  > :last-child {
    margin-top: auto;
  }
`;

function TemplateDialog({
  template,
  onClose,
}: {
  template?: MessageTemplate;
  onClose: () => void;
}): ReactNode {
  const [body, setBody] = useState<BilingualWords & Pick<MessageTemplate, 'name' | 'isOffer'>>(
    template ?? { name: '', subject: '', text: 'Hello {name},\n\n', hindi: null, isOffer: false },
  );
  const save = (): Promise<unknown> =>
    template
      ? call('PUT /api/templates/{id}', { params: { id: template.id }, body })
      : call('POST /api/templates', { body });
  return (
    <FormDialog
      title={template ? 'Change the template' : 'Add a template'}
      action="Save"
      onSubmit={save}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <TextField
            label="Name"
            required
            value={body.name}
            onChange={({ target }) => setBody({ ...body, name: target.value })}
            error={faults.name}
          />
          <WordsFields words={body} onChange={(words) => setBody({ ...body, ...words })} faults={faults} />
          <Checkbox
            label="This is an offer: only for those who agreed to offers"
            checked={body.isOffer}
            onChange={({ target }) => setBody({ ...body, isOffer: target.checked })}
          />
        </>
      )}
    </FormDialog>
  );
}

function TemplateCard({ template }: { template: MessageTemplate }): ReactNode {
  const { id, name, isOffer } = template;
  const [dialog, setDialog] = useState<'change' | 'delete'>();
  const close = (): void => setDialog(undefined);
  return (
    <Sheet as="section" aria-label={name}>
      <Actions>
        <h2 style={{ fontSize: 19 }}>{name}</h2>
        {isOffer && <Tag>Offer</Tag>}
      </Actions>
      <Letters words={template} />
      <Actions>
        <Button $look="outline" onClick={() => setDialog('change')}>
          Change
        </Button>
        <Button $look="quiet" onClick={() => setDialog('delete')}>
          Delete
        </Button>
        {dialog === 'change' && <TemplateDialog template={template} onClose={close} />}
        {dialog === 'delete' && (
          <Confirm
            title={`Delete ${name}?`}
            action="Delete"
            onConfirm={() => call('DELETE /api/templates/{id}', { params: { id } })}
            onClose={close}
          >
            What was sent with it stays in each lead's history.
          </Confirm>
        )}
      </Actions>
    </Sheet>
  );
}

const saveAcknowledgement = (body: Acknowledgement): Promise<unknown> =>
  call('PUT /api/acknowledgement', { body });

function AcknowledgementCard({ stored }: { stored: Acknowledgement }): ReactNode {
  const [draft, setDraft] = useState<Acknowledgement>();
  return (
    <Sheet as="section" aria-label="Automatic acknowledgement">
      <h2>Automatic acknowledgement</h2>
      <p>
        Mailed at once to whoever enquires with an email. Anyone can type anyone's address, so it repeats
        nothing that was typed, not even a name, and an address gets at most one a day.
      </p>
      <Switch
        label="Acknowledge each enquiry by mail"
        isOn={stored.isOn}
        save={(isOn) => saveAcknowledgement({ ...stored, isOn })}
      />
      <Letters words={stored} />
      <Actions>
        <Button $look="outline" onClick={() => setDraft(stored)}>
          Change
        </Button>
        {draft && (
          <FormDialog
            title="Change the acknowledgement"
            action="Save"
            onSubmit={() => saveAcknowledgement(draft)}
            onClose={() => setDraft(undefined)}
          >
            {(faults) => (
              <WordsFields
                words={draft}
                onChange={(words) => setDraft({ ...draft, ...words })}
                faults={faults}
                hasName={false}
              />
            )}
          </FormDialog>
        )}
      </Actions>
    </Sheet>
  );
}

function Templates(): ReactNode {
  const templates = useRead('GET /api/templates');
  const acknowledgement = useRead('GET /api/acknowledgement');
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Screen
      title="Templates"
      lede="Messages that the desk can send by WhatsApp or by mail. What stands in braces is filled in for each lead. A lead whose language is Hindi gets the Hindi version, where there is one."
      actions={
        <Button onClick={() => setIsAdding(true)}>
          <Icon icon={Plus} />
          Add a template
        </Button>
      }
    >
      {templates.data?.canMail === false && (
        <Notice tone="info">
          The desk cannot send mail yet. <a href="/admin/notifications">Set up mail</a>
        </Notice>
      )}
      <Loaded query={templates}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty>There is no template. Add one for what you write most often.</Empty>
          ) : (
            <Cards>
              {items.map((template) => (
                <TemplateCard key={template.id} template={template} />
              ))}
            </Cards>
          )
        }
      </Loaded>
      <Loaded query={acknowledgement}>{(stored) => <AcknowledgementCard stored={stored} />}</Loaded>
      {isAdding && <TemplateDialog onClose={() => setIsAdding(false)} />}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Templates', roles: [], Component: Templates });
