import type { LeadPage } from '@parkota/api-contract';
import { formatRupees, Icon, IconButton, Stack } from '@parkota/kit';
import { Pencil, Plus } from 'lucide';
import { useState, type ReactNode } from 'react';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { Heading } from '../parts';
import { AttachButton, Attachments, useAttaching } from './attachments';
import { Colleagues } from './colleagues';
import { DealDialog } from './deal-dialog';
import { Links, Rows } from './parts';
import { People } from './people';
import { PersonDialog } from './person-dialog';
import { LeadTags, TagDialog } from './tags';

/** Most leads have none of this, and then it is one line of things to add. */
export function Deal({ lead }: { lead: LeadPage }): ReactNode {
  const { company, expectedValue } = lead;
  const [dialog, setDialog] = useState<'deal' | 'person' | 'tag'>();
  const upload = useAttaching(lead.id);
  const close = (): void => setDialog(undefined);
  const hasDeal = company !== null || expectedValue !== null;

  const adder = (name: typeof dialog, label: string, what: string): ReactNode => (
    <TextButton aria-label={`Add a ${what}`} onClick={() => setDialog(name)}>
      <Icon icon={Plus} size={16} />
      {label}
    </TextButton>
  );
  return (
    <Stack as="section" $gap={12} aria-label="Company and contacts">
      <Heading>Company and contacts</Heading>
      {hasDeal && (
        <Rows aria-label="Company">
          <li>
            <div>
              <strong>{company ?? 'No company'}</strong>
              <Aside>
                {expectedValue === null
                  ? 'No expected value yet'
                  : `Expected value ${formatRupees(expectedValue)}`}
              </Aside>
            </div>
            <IconButton aria-label="Edit the company and value" onClick={() => setDialog('deal')}>
              <Icon icon={Pencil} size={18} />
            </IconButton>
          </li>
          <Colleagues lead={lead} />
        </Rows>
      )}
      <People lead={lead} />
      <Attachments lead={lead} upload={upload} />
      <LeadTags lead={lead} />
      <Links>
        {!hasDeal && adder('deal', 'Company', 'company or a value')}
        {adder('person', 'Contact', 'contact')}
        {adder('tag', 'Tag', 'tag')}
        <AttachButton upload={upload} />
      </Links>
      {dialog === 'deal' && <DealDialog lead={lead} onClose={close} />}
      {dialog === 'person' && <PersonDialog leadId={lead.id} onClose={close} />}
      {dialog === 'tag' && <TagDialog ids={[lead.id]} own={lead.tags} onClose={close} />}
    </Stack>
  );
}
