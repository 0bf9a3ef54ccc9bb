import type { LeadPage } from '@parkota/api-contract';
import { KEPT_AFTER_ERASURE } from '@parkota/api-contract/rules/fees';
import { Button, Dialog, formatDate, Notice, Stack, useSite } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { forgetKept } from '../../../../session/kept';
import { call } from '../../../shared/api/call';
import { saveFile } from '../../../shared/api/download';
import { useRead } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { Confirm } from '../../../shared/ui/confirm';
import { useInboxAddress } from '../url-state';
import { Aside } from '../../../shared/ui/parts';
import { counted } from '../../../shared/ui/words';
import { wasAdmitted } from '../admissions/admissions';
import { formatPhone } from '../words';
import { consentOf, Facts, type Fact } from './enquiry-facts';

/** What a browser may keep of words that were being written about a lead, or to them. */
const DRAFTS = ['lead', 'admit', 'reply', 'message', 'template'];

const Body = styled(Stack)`
  h3 {
    font-size: 18px;
  }
`;

async function download(id: number): Promise<void> {
  const held = await call('GET /api/leads/{id}/export', { params: { id } });
  saveFile(new Blob([JSON.stringify(held, null, 2)], { type: 'application/json' }), `lead-${id}.json`);
}

function heldAbout(lead: LeadPage): Fact[] {
  const sources = [lead, ...lead.enquiries, ...lead.spam];
  const all = (field: 'name' | 'phone' | 'email'): string[] => [
    ...new Set(sources.flatMap((source) => source[field] ?? [])),
  ];
  return [
    ['Name', all('name').join(', ')],
    ['Phone', all('phone').map(formatPhone).join(', ')],
    ['Email', all('email').join(', ')],
    ['Also', lead.otherContacts.map(formatPhone).join(', ')],
    ['Company', lead.company ?? ''],
    ['Tags', lead.tags.join(', ')],
    ['Contacts', lead.people.map(({ name }) => name).join(', ')],
    ['Attachments', lead.attachments.length > 0 && counted(lead.attachments.length, 'file')],
    ['Enquiries', `${lead.enquiries.length}, with the page and the campaign that each came from`],
    ['Under Spam', lead.spam.length > 0 && counted(lead.spam.length, 'enquiry', 'enquiries')],
    ['History', counted(lead.history.length, 'entry', 'entries')],
  ];
}

interface PrivacyDialogProps {
  lead: LeadPage;
  mayErase: boolean;
  onClose: () => void;
}

export function PrivacyDialog({ lead, mayErase, onClose }: PrivacyDialogProps): ReactNode {
  const { timeZone } = useSite();
  const { go } = useInboxAddress();
  const { run, error } = useAction();
  const [isErasing, setIsErasing] = useState(false);
  const mayExport = useRead('GET /api/desk/mine').data?.mayExport !== false;
  const params = { id: lead.id };

  async function erase(): Promise<void> {
    await call('DELETE /api/leads/{id}', { params });
    for (const draft of DRAFTS) forgetKept(`${draft}:${lead.id}`);
    go({ lead: null, q: null }, { replace: true });
  }

  return (
    <Dialog id={useId()} title="Privacy" open onOpenChange={onClose}>
      <Body $gap={12}>
        <h3>What is held</h3>
        <Facts facts={heldAbout(lead)} />
        <h3>What they agreed to</h3>
        <Facts
          facts={lead.enquiries.map((enquiry) => [
            formatDate(enquiry.createdAt, timeZone),
            consentOf(enquiry),
          ])}
        />
        {lead.doNotContact && <Notice tone="info">They have since asked not to be contacted.</Notice>}
        {error && <Notice tone="error">{error.message}</Notice>}
        {mayExport && (
          <Button $look="outline" onClick={() => run(() => download(lead.id))}>
            Export their data
          </Button>
        )}
        <Button
          $look="outline"
          onClick={() =>
            run(() => call('PATCH /api/leads/{id}', { params, body: { doNotContact: !lead.doNotContact } }))
          }
        >
          {lead.doNotContact ? 'Allow contact again' : 'Mark do-not-contact'}
        </Button>
        {mayErase ? (
          <Button onClick={() => setIsErasing(true)}>Erase this person</Button>
        ) : (
          <Aside>Only the owner can erase a person.</Aside>
        )}
      </Body>
      {isErasing && (
        <Confirm
          title="Erase this person?"
          action="Erase for good"
          onConfirm={erase}
          onClose={() => setIsErasing(false)}
        >
          All that is held about {lead.name} will be gone: enquiries, spam, notes, contacts, attachments and
          notifications that are still to be sent. {wasAdmitted(lead) && `${KEPT_AFTER_ERASURE} `}
          {lead.wins.length > 0 && 'To free their seat, cancel the admission first. '}
          {lead.doNotContact && 'A code that cannot be read back is kept, so that no file adds them again. '}
          This cannot be undone. Mails already sent, exports and backups keep their copies.
        </Confirm>
      )}
    </Dialog>
  );
}
