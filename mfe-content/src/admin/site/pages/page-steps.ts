import type { DocumentItem } from '@parkota/api-contract';
import { DAYS_IN_BIN } from '@parkota/api-contract/rules/publishing';
import { Eye, EyeOff, RotateCcw, Trash2, Undo2, type IconNode } from 'lucide';
import { call } from '../../shared/api/call';

/** Something that can be done with a document, once the person has said yes. */
export interface PageStep {
  label: string;
  icon: IconNode;
  isOffered: boolean;
  /** What it will do. */
  warning: string;
  act: () => Promise<unknown>;
}

export function stepsFor(item: DocumentItem): PageStep[] {
  const { id, version, status, isFixed, isAdded, isEdited, hasDraft, hasNewWording } = item;
  const params = { id };
  const steps: PageStep[] = [
    {
      label: 'Show on the site',
      icon: Eye,
      isOffered: status !== 'published',
      warning: `Visitors will see it at once${hasDraft ? ', with the changes that are not yet published' : ''}.`,
      act: () => call('PUT /api/documents/{id}', { params, body: { version, status: 'published' } }),
    },
    {
      label: 'Hide',
      icon: EyeOff,
      isOffered: status === 'published' && !isFixed,
      warning: 'It leaves the site at once, and so does every link to it. You can show it again later.',
      act: () => call('PUT /api/documents/{id}', { params, body: { version, status: 'hidden' } }),
    },
    {
      label: 'Discard the draft',
      icon: Undo2,
      isOffered: hasDraft,
      warning:
        "The changes that are not yet published will be gone, other people's too. This cannot be undone.",
      act: () => call('DELETE /api/documents/{id}/draft', { params }),
    },
    {
      label: hasNewWording ? 'Take the new wording' : 'Reset to the starting words',
      icon: RotateCcw,
      isOffered: !isAdded && (isEdited || hasNewWording),
      warning: `The site will show the words that come with it. What you published stays under Versions${hasDraft ? ', but the draft will be gone' : ''}.`,
      act: () => call('POST /api/documents/{id}/reset', { params, body: { version } }),
    },
    {
      label: 'Delete',
      icon: Trash2,
      isOffered: isAdded,
      warning: `It leaves the site at once, and waits in the bin for ${DAYS_IN_BIN} days.`,
      act: () => call('DELETE /api/documents/{id}', { params }),
    },
  ];
  return steps.filter(({ isOffered }) => isOffered);
}
