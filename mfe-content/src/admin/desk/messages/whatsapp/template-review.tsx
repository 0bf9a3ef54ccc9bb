import type { ChosenTemplate, FilledMessage, WhatsappFile, WhatsappTemplate } from '@parkota/api-contract';
import type { ApiError } from '@parkota/api-contract/client';
import { Actions, Button, Notice } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { queries } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { Aside } from '../../../shared/ui/parts';
import { Loaded } from '../../../shared/ui/states';
import { counted, formatNumber } from '../../../shared/ui/words';
import { Finished, LeftOut, Samples } from '../review';
import { MOST_AT_ONCE } from '../use-preview';
import { FileChoice } from './file-choice';

export interface Writing {
  ids: number[];
  /** Given the leads that were written to or left out. */
  onDone: (ids: number[]) => void;
  onClose: () => void;
}

interface TemplateReviewProps extends Writing {
  template: WhatsappTemplate;
  values: Record<string, string>;
  onEdit?: () => void;
}

interface SendingProps extends TemplateReviewProps {
  chosen: ChosenTemplate;
  all: FilledMessage[];
}

function Sending({ ids, template, chosen, all, onEdit, onDone, onClose }: SendingProps): ReactNode {
  const { run, isBusy, error } = useAction();
  const [file, setFile] = useState<WhatsappFile>();
  const [sent, setSent] = useState<FilledMessage[]>();
  const reached = all.filter(({ refusal }) => !refusal);
  const [first] = reached;
  const isToOne = ids.length === 1;
  const needsFile = isToOne && template.takesFile && !file;

  /** Only to those who were counted. Some may have stopped offers since. */
  async function send(): Promise<void> {
    const to = reached.map(({ leadId }) => leadId);
    if (isToOne && first) {
      const body = { channel: 'whatsapp' as const, template: chosen, attach: file?.attach };
      await call('POST /api/leads/{id}/messages', { params: { id: first.leadId }, body });
      setSent(reached);
    } else {
      const { leftOut } = await call('POST /api/leads/whatsapp', { body: { ids: to, template: chosen } });
      setSent(reached.map((one) => ({ ...one, ...leftOut.find(({ leadId }) => leadId === one.leadId) })));
    }
    onDone(ids.slice(0, MOST_AT_ONCE));
  }

  function skip(): void {
    setSent([]);
    onDone(ids.slice(0, MOST_AT_ONCE));
  }

  if (sent) {
    const queued = sent.filter(({ refusal }) => !refusal).length;
    return (
      <Finished onClose={onClose}>
        {queued > 0 ? (
          <Notice tone="success">{counted(queued, 'message is on its', 'messages are on their')} way.</Notice>
        ) : (
          <Notice tone="error">No message was sent.</Notice>
        )}
        <LeftOut filled={sent} />
      </Finished>
    );
  }
  return (
    <>
      {ids.length > MOST_AT_ONCE && (
        <Notice tone="info">
          This goes to the first {MOST_AT_ONCE}. The other {formatNumber(ids.length - MOST_AT_ONCE)} stay
          selected.
        </Notice>
      )}
      <LeftOut filled={all} />
      <Samples way="whatsapp" all={reached.map((one) => ({ ...one, missing: [] }))} />
      {first && template.takesFile && (
        <Aside>
          {isToOne ? `It goes with ${file?.name ?? 'a file. Choose one'}.` : 'Each gets their own syllabus.'}
        </Aside>
      )}
      {first && needsFile && <FileChoice leadId={first.leadId} onChoose={setFile} />}
      {first && <Aside>Meta may charge for each message.</Aside>}
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        {first && !needsFile && (
          <Button disabled={isBusy} aria-busy={isBusy} onClick={() => run(send)}>
            {isToOne ? 'Send the message' : `Send ${counted(reached.length, 'message')}`}
          </Button>
        )}
        {!first && ids.length > MOST_AT_ONCE && <Button onClick={skip}>Go on without these</Button>}
        {file && (
          <Button $look="quiet" onClick={() => setFile(undefined)}>
            Change the file
          </Button>
        )}
        {onEdit && (
          <Button $look="quiet" onClick={onEdit}>
            Change the blanks
          </Button>
        )}
      </Actions>
    </>
  );
}

/** What each lead will read, how many are written to and who is left out, and the button that sends it. */
export function TemplateReview(props: TemplateReviewProps): ReactNode {
  const { ids, template, values, onEdit } = props;
  const chosen = { name: template.name, language: template.language, orHindi: true, values };
  // One call's worth, since Meta's daily limit can be counted only within a call.
  const body = { ids: ids.slice(0, MOST_AT_ONCE), template: chosen };
  const query = useQuery<FilledMessage[], ApiError>(
    {
      queryKey: ['template-preview', body],
      queryFn: async () => (await call('POST /api/leads/whatsapp/preview', { body })).items,
      staleTime: 'static',
      placeholderData: undefined,
    },
    queries,
  );
  return (
    <>
      <Loaded query={query}>{(all) => <Sending {...props} chosen={chosen} all={all} />}</Loaded>
      {query.error && onEdit && (
        <Button $look="quiet" onClick={onEdit}>
          Change the blanks
        </Button>
      )}
    </>
  );
}
