import type { LeadPage } from '@parkota/api-contract';
import { LANGUAGE_NAMES } from '@parkota/contract/language';
import { Icon, Notice, TextArea } from '@parkota/kit';
import { Languages, Merge, Pencil, ShieldCheck } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { ContactFields } from '../contact-fields';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { TextButton } from '../../../shared/ui/parts';
import { MergeDialog } from './merge-dialog';
import { PrivacyDialog } from './privacy-dialog';

const TOOLS = [
  { name: 'edit', label: 'Edit details', icon: Pencil },
  { name: 'merge', label: 'Merge', icon: Merge },
  { name: 'privacy', label: 'Privacy', icon: ShieldCheck },
] as const;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0 20px;
  padding-top: 8px;
  border-top: 1px solid var(--line);
`;

/** Templates and reminders go out in a lead's language. */
function LanguageSwitch({ lead: { id, language } }: { lead: LeadPage }): ReactNode {
  const { run, isBusy, error } = useAction();
  const other = language === 'hi' ? 'en' : 'hi';
  return (
    <>
      <TextButton
        disabled={isBusy}
        onClick={() =>
          run(() => call('PATCH /api/leads/{id}', { params: { id }, body: { language: other } }))
        }
      >
        <Icon icon={Languages} size={18} />
        Switch to {LANGUAGE_NAMES[other]}
      </TextButton>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

export function LeadTools({ lead, mayErase }: { lead: LeadPage; mayErase: boolean }): ReactNode {
  const [tool, setTool] = useState<(typeof TOOLS)[number]['name']>();
  const close = (): void => setTool(undefined);
  return (
    <Row>
      {TOOLS.map(({ name, label, icon }) => (
        <TextButton key={name} onClick={() => setTool(name)}>
          <Icon icon={icon} size={18} />
          {label}
        </TextButton>
      ))}
      <LanguageSwitch lead={lead} />
      {tool === 'edit' && (
        <FormDialog
          title="Edit details"
          action="Save"
          onSubmit={({ name = '', phone, email, others }) =>
            call('PUT /api/leads/{id}/details', {
              params: { id: lead.id },
              body: { name, phone, email, otherContacts: others?.split(/[,;\n]/) },
            })
          }
          onClose={close}
        >
          {(faults) => (
            <>
              <ContactFields lead={lead} faults={faults} />
              <TextArea
                label="Further numbers and addresses"
                name="others"
                rows={2}
                hint="One on each line. Whatever you take away here or above no longer finds this lead."
                defaultValue={lead.otherContacts.join('\n')}
                error={faults.otherContacts}
              />
            </>
          )}
        </FormDialog>
      )}
      {tool === 'merge' && <MergeDialog lead={lead} onClose={close} />}
      {tool === 'privacy' && <PrivacyDialog lead={lead} mayErase={mayErase} onClose={close} />}
    </Row>
  );
}
