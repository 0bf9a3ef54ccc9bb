import type { OwnDesk } from '@parkota/api-contract';
import { Button, Checkbox, Dialog, Icon, IconButton } from '@parkota/kit';
import { EllipsisVertical, FileDown, FileUp, IndianRupee } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { call } from '../../../shared/api/call';
import { Menu, type MenuEntry } from '../../../shared/ui/menu';
import { Switch } from '../../sharing/switch';
import { ExportDialog } from '../../spreadsheets/export-dialog';
import { ImportDialog } from '../../spreadsheets/import-dialog';
import { useImports } from '../../spreadsheets/use-imports';
import { linkToAll } from '../deal/words';
import { chime, useNewLeadAlert } from './use-new-lead-alert';

const CHIME_KEY = 'lead-chime';

export const setAway = ({ id }: OwnDesk, isAway: boolean): Promise<unknown> =>
  call('PUT /api/desk/away/{id}', { params: { id }, body: { isAway } });

/** What is seldom needed: the open value, spreadsheets, whether this device chimes, and whether this person takes new leads. */
export function DeskMenu({ own, isOwner }: { own: OwnDesk | undefined; isOwner: boolean }): ReactNode {
  const id = useId();
  const navigate = useNavigate();
  const [shown, setShown] = useState<'menu' | 'import' | 'export'>();
  const close = (): void => setShown(undefined);
  const imports = useImports(own?.seesAllLeads === true);
  const running = imports.find(({ state }) => state === 'running');
  const [chimes, setChimes] = useState(() => localStorage.getItem(CHIME_KEY) === 'true');
  useNewLeadAlert(chimes);

  function setChime(isOn: boolean): void {
    localStorage.setItem(CHIME_KEY, String(isOn));
    setChimes(isOn);
    if (isOn) chime();
  }

  function showOpenValue(): void {
    close();
    void navigate(linkToAll({ value: 'open' }));
  }

  const entries: MenuEntry[] = [];
  if (isOwner) entries.push({ label: 'Open value', icon: IndianRupee, act: showOpenValue });
  if (own?.seesAllLeads) entries.push({ label: 'Import', icon: FileUp, act: () => setShown('import') });
  if (own?.mayExport) entries.push({ label: 'Export', icon: FileDown, act: () => setShown('export') });
  return (
    <>
      {running && (
        <Button $look="quiet" onClick={() => setShown('import')}>
          Importing, {Math.floor((100 * running.rowsDone) / Math.max(running.rows, 1))}%
        </Button>
      )}
      <IconButton aria-label="More actions" aria-haspopup="dialog" onClick={() => setShown('menu')}>
        <Icon icon={EllipsisVertical} />
      </IconButton>
      {shown === 'menu' && (
        <Dialog id={id} title="More actions" open onOpenChange={close}>
          <Menu entries={entries} />
          <Checkbox
            label="Chime for each new lead"
            checked={chimes}
            onChange={({ target }) => setChime(target.checked)}
          />
          {own && <Switch label="I am away" isOn={own.isAway} save={(isAway) => setAway(own, isAway)} />}
        </Dialog>
      )}
      {shown === 'import' && <ImportDialog imports={imports} onClose={close} />}
      {shown === 'export' && <ExportDialog onClose={close} />}
    </>
  );
}
