import type { Translation } from '@parkota/api-contract';
import { cutText, Dialog } from '@parkota/kit';
import { Eye, EyeOff, History, Link, Undo2 } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import type { Editing } from '../../../shared/editor/editing';
import { VersionsDialog } from '../../../shared/editor/versions-dialog';
import { Menu } from '../../../shared/ui/menu';
import { ConfirmStep } from '../../pages/confirm-step';
import type { PageStep } from '../../pages/page-steps';
import { ShareDialog } from '../../pages/share-dialog';
import { paramsOf } from '../places';
import { dataOfTexts, writeWith } from './translation-subject';

const SHARE = 'Share a preview';
const VERSIONS = 'Versions';

function stepsFor(editing: Editing<Translation>): PageStep[] {
  const { stored } = editing.state;
  const { status, hasDraft, path, version } = stored;
  const steps: PageStep[] = [
    {
      label: 'Show the Hindi',
      icon: Eye,
      isOffered: status === 'hidden',
      warning: `Visitors will see it at once${hasDraft ? ', with the changes that are not yet published' : ''}.`,
      act: () => editing.save(writeWith({ status: 'published' })),
    },
    {
      label: 'Hide the Hindi',
      icon: EyeOff,
      isOffered: status === 'published' || status === 'draft',
      warning: `${path ? 'Its Hindi address will lead to the English page' : 'Hindi pages will show its English'}, and “Publish all drafts” will skip it. The English stays as it is.`,
      act: () => editing.save(writeWith({ status: 'hidden' })),
    },
    {
      label: 'Discard the draft',
      icon: Undo2,
      isOffered: hasDraft && version > 0,
      warning:
        "The changes to the Hindi that are not yet published will be gone, other people's too. This cannot be undone.",
      act: () =>
        editing.save(() =>
          call('DELETE /api/languages/{language}/{subject}/{id}/draft', { params: paramsOf(stored) }),
        ),
    },
  ];
  return steps.filter(({ isOffered }) => isOffered);
}

/** All that can be done with a translation besides changing its words. */
export function TranslationMenu({
  editing,
  onClose,
}: {
  editing: Editing<Translation>;
  onClose: () => void;
}): ReactNode {
  const { stored } = editing.state;
  const params = paramsOf(stored);
  const [chosen, choose] = useState<string>();
  const [steps] = useState(() => stepsFor(editing));
  const versions = useRead('GET /api/languages/{language}/{subject}/{id}/versions', {
    params,
    enabled: chosen === VERSIONS,
  });

  const step = steps.find(({ label }) => label === chosen);
  if (step) return <ConfirmStep step={step} title={stored.title} onClose={onClose} />;
  if (chosen === SHARE && stored.previewPath)
    return <ShareDialog previewPath={stored.previewPath} onClose={onClose} />;
  if (chosen === VERSIONS) {
    return (
      <VersionsDialog
        {...{ editing, versions, onClose }}
        read={(version) =>
          call('GET /api/languages/{language}/{subject}/{id}/versions/{version}', {
            params: { ...params, version },
          }).then(({ texts }) => dataOfTexts(texts))
        }
      />
    );
  }

  const entries = [
    ...(stored.subject === 'documents' ? [{ label: SHARE, icon: Link }] : []),
    { label: VERSIONS, icon: History },
    ...steps,
  ];
  return (
    <Dialog id="translation-menu" title={cutText(stored.title, 60)} open onOpenChange={onClose}>
      <Menu entries={entries.map(({ label, icon }) => ({ label, icon, act: () => choose(label) }))} />
    </Dialog>
  );
}
