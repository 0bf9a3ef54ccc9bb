import type { DocumentItem, DocumentKind } from '@parkota/api-contract';
import { cutText, Dialog, TextField } from '@parkota/kit';
import { BadgeCheck, Copy, QrCode, Signpost } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../shared/api/call';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { FormDialog } from '../../shared/ui/form-dialog';
import { Menu, type MenuEntry } from '../../shared/ui/menu';
import { AddDialog } from './add-dialog';
import { CampaignDialog } from './campaign-dialog';
import { ConfirmDialog } from './confirm-dialog';
import { ConfirmStep } from './confirm-step';
import { stepsFor } from './page-steps';

interface PageMenuProps {
  item: DocumentItem;
  kind: DocumentKind;
  /** The editor's own entries, which come first. */
  more?: MenuEntry[];
  onClose: () => void;
}

/** All that can be done with a document besides changing its words. */
export function PageMenu({ item, kind, more = [], onClose }: PageMenuProps): ReactNode {
  const [chosen, choose] = useState<string>();
  const refreshSite = useSiteRefresh();
  const { id, version, title } = item;
  const steps = stepsFor(item);

  const step = steps.find(({ label }) => label === chosen);
  if (step) return <ConfirmStep {...{ step, title, onClose }} />;
  if (chosen === 'confirm') return <ConfirmDialog {...{ id, title, onClose }} />;
  if (chosen === 'copy') return <AddDialog kind={kind} copyOf={item} onClose={onClose} />;
  if (chosen === 'campaign') return <CampaignDialog item={item} onClose={onClose} />;
  if (chosen === 'move') {
    const move = ({ path }: Record<string, string>): Promise<void> =>
      call('PUT /api/documents/{id}', { params: { id }, body: { version, path } }).then(refreshSite);
    return (
      <FormDialog title="Change the address" action="Change it" onSubmit={move} onClose={onClose}>
        {(faults) => (
          <TextField
            label="Address"
            name="path"
            required
            autoCapitalize="none"
            defaultValue={item.path ?? ''}
            error={faults.path}
            hint="The site's own links follow at once, and the old address leads to the new."
          />
        )}
      </FormDialog>
    );
  }

  const entries = [...more];
  if (item.path)
    entries.push({ label: 'Campaign link and QR code', icon: QrCode, act: () => choose('campaign') });
  if (item.path && !item.isFixed)
    entries.push({ label: 'Change the address', icon: Signpost, act: () => choose('move') });
  if (kind.plural) entries.push({ label: 'Make a copy', icon: Copy, act: () => choose('copy') });
  if (item.claims.length > 0)
    entries.push({ label: 'Confirm as true', icon: BadgeCheck, act: () => choose('confirm') });
  for (const { label, icon } of steps) entries.push({ label, icon, act: () => choose(label) });
  return (
    <Dialog id="page-menu" title={cutText(title, 60)} open onOpenChange={onClose}>
      <Menu entries={entries} />
    </Dialog>
  );
}
