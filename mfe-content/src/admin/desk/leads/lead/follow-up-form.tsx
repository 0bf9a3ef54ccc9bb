import type { LeadPage } from '@parkota/api-contract';
import { wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { Actions, Button, Notice, Stack, useSite } from '@parkota/kit';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { queries } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { ChangeFields, changeOf, type Draft } from '../change-fields';
import { call } from '../../../shared/api/call';
import { Aside } from '../../../shared/ui/parts';
import { PlanLine } from '../../plan/plan-line';
import { When } from '../when';
import { AdmitDialog } from '../admissions/admit-dialog';
import { isStale } from '../admissions/use-seen-ledger';
import { CallOutcomes } from './call-outcomes';
import { readDraft, storeDraft } from './stored-draft';

function withoutStatus({ status: _status, lostReason: _reason, basedOn: _basedOn, ...rest }: Draft): Draft {
  return rest;
}

export function FollowUpForm({ lead }: { lead: LeadPage }): ReactNode {
  const { timeZone } = useSite();
  const { run, isBusy, error } = useAction();
  const [draft, setDraft] = useState(() => readDraft(lead.id));
  const [hasSaved, setHasSaved] = useState(false);
  const [proposed, setProposed] = useState<string>();
  const [isAdmitting, setIsAdmitting] = useState(false);
  const isWinning = draft.status === 'won' && lead.status !== 'won';
  const isChanged = Object.keys(draft).length > 0;
  useEffect(() => storeDraft(lead.id, draft), [lead.id, draft]);

  async function save(sent: Draft): Promise<void> {
    const body = changeOf(lead.doNotContact ? { ...sent, followUp: undefined } : sent, timeZone);
    const params = { id: lead.id };
    const basedOn = sent.basedOn && { status: sent.basedOn };
    const saved = await call('PATCH /api/leads/{id}', { params, body: { ...body, basedOn } }).catch(
      (cause: unknown) => {
        // A colleague has changed the status, or money stands in the way. The rest of what was typed stays, and the status is to be chosen afresh.
        if (isStale(cause)) setDraft(withoutStatus);
        throw cause;
      },
    );
    // Shown until the next read arrives, so that the old values never flash back.
    queries.setQueryData(['GET /api/leads/{id}', { params }], saved);
    // Here too, because the lead may have been closed while the answer was on its way.
    storeDraft(lead.id, {});
    setDraft((current) => (current === sent ? {} : current));
    setHasSaved(true);
  }

  /** The rest is saved first, since the admission counts for whoever has the lead. */
  async function beginAdmitting(): Promise<void> {
    const rest = withoutStatus(draft);
    if (Object.keys(rest).length > 0) await save(rest);
    setDraft({ status: draft.status, basedOn: draft.basedOn });
    setIsAdmitting(true);
  }

  function propose(followUpAt: string): void {
    setProposed(followUpAt);
    setDraft((current) => ({ ...current, followUp: wallTimeOf(followUpAt, timeZone) }));
  }

  function discard(): void {
    setDraft({});
    setHasSaved(false);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(() => (isWinning ? beginAdmitting() : save(draft)));
  }

  return (
    <>
      <Stack as="form" $gap={12} aria-label="Next step" data-keeps-work onSubmit={submit}>
        <CallOutcomes lead={lead} onPropose={propose} />
        {proposed && draft.followUp === wallTimeOf(proposed, timeZone) && (
          <Notice tone="info">
            Noted. Follow up <When at={proposed} />?{' '}
            <Button type="submit" $look="quiet">
              Yes, set it
            </Button>
          </Notice>
        )}
        <PlanLine lead={lead} />
        <ChangeFields lead={lead} draft={draft} onChange={setDraft} faults={error?.fields ?? {}} />
        {error && <Notice tone="error">{error.message}</Notice>}
        <Actions>
          <Button type="submit" $look={isChanged ? 'solid' : 'outline'}>
            {isWinning ? 'Admit' : isBusy ? 'Saving...' : 'Save'}
          </Button>
          {isWinning && (
            <Button $look="outline" onClick={() => run(() => save(draft))}>
              {lead.wins.length > 0 ? 'Only save' : 'Save without a fee'}
            </Button>
          )}
          <Aside role="status">{isChanged ? 'Not saved yet' : hasSaved && 'Saved'}</Aside>
          {isChanged && (
            <Button $look="quiet" onClick={discard}>
              Discard
            </Button>
          )}
        </Actions>
      </Stack>
      {isAdmitting && <AdmitDialog lead={lead} onAdmitted={discard} onClose={() => setIsAdmitting(false)} />}
    </>
  );
}
