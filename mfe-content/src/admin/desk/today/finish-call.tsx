import type { CallOutcome, LeadPage } from '@parkota/api-contract';
import { momentOf, wallTimeOf } from '@parkota/api-contract/rules/wall-time';
import { Button, cutText, Dialog, Notice, Stack, TextArea, TextField, useSite } from '@parkota/kit';
import { useId, useState, type ReactNode, type SubmitEvent } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Aside } from '../../shared/ui/parts';
import { Loaded } from '../../shared/ui/states';
import { inWords } from '../../shared/ui/words';
import { useOpenClasses } from '../demos/class-choice';
import { WhichClass } from '../demos/which-class';
import { OUTCOMES } from '../leads/lead/call-outcomes';
import { formatWhen } from '../leads/times';
import { useNow } from '../leads/when';
import { describeStep } from '../plan/words';

/** A student is called about a fee or a promise, and not about joining. */
const OF_A_STUDENT: CallOutcome[] = ['no-answer', 'call-back'];

const Choices = styled.div`
  display: grid;
  gap: 8px;
`;

interface Proposal {
  /** As the outcome has left it. */
  lead: LeadPage;
  outcome: CallOutcome;
  followUpAt: string;
  /** When the class begins that they have booked. */
  classAt: string | null;
}

function NextStep({ proposal, onDone }: { proposal: Proposal; onDone: () => void }): ReactNode {
  const { lead, outcome, followUpAt, classAt } = proposal;
  const { timeZone } = useSite();
  const now = useNow();
  const { run, error } = useAction();
  const [note, setNote] = useState('');
  const [own, setOwn] = useState<string>();

  function save(at?: string): void {
    const body = { followUpAt: at, note: note.trim() || undefined };
    run(async () => {
      if (at || body.note) await call('PATCH /api/leads/{id}', { params: { id: lead.id }, body });
      onDone();
    });
  }
  function saveOwn(event: SubmitEvent): void {
    event.preventDefault();
    if (own) save(momentOf(own, timeZone));
  }

  const proposed = { label: `Follow up: ${formatWhen(followUpAt, timeZone, now)}`, at: followUpAt };
  const planned = lead.plan
    ? `Follow the plan: ${describeStep(lead.plan, timeZone, now)}`
    : classAt && `Wait for their class: ${formatWhen(classAt, timeZone, now)}`;
  const kept =
    lead.followUpAt && Date.parse(lead.followUpAt) > now
      ? `Keep the follow-up: ${formatWhen(lead.followUpAt, timeZone, now)}`
      : planned;
  const keep = kept ? [{ label: kept, at: undefined }] : [];
  // Someone who asked to be called back has a time of their own. For the others, the plan keeps its pace.
  const offered = followUpAt === classAt ? [] : [proposed];
  const choices =
    outcome === 'no-answer' || outcome === 'interested' ? [...keep, ...offered] : [...offered, ...keep];

  return (
    <Stack $gap={12}>
      <Aside role="status">Noted: {inWords(outcome).toLowerCase()}. What is the next step?</Aside>
      <TextArea
        label="Note"
        rows={2}
        value={note}
        error={error?.fields.note}
        onChange={({ target }) => setNote(target.value)}
      />
      {own === undefined ? (
        <Choices>
          {choices.map(({ label, at }, place) => (
            <Button key={label} $look={place === 0 ? 'solid' : 'outline'} onClick={() => save(at)}>
              {label}
            </Button>
          ))}
          <Button $look="quiet" onClick={() => setOwn(wallTimeOf(followUpAt, timeZone))}>
            Choose another time
          </Button>
        </Choices>
      ) : (
        <Stack as="form" $gap={12} onSubmit={saveOwn}>
          <TextField
            label="Follow up"
            type="datetime-local"
            required
            min={wallTimeOf(new Date(now), timeZone)}
            max="2199-12-31T23:59"
            value={own}
            onChange={({ target }) => setOwn(target.value)}
          />
          <Button type="submit">Set the follow-up</Button>
        </Stack>
      )}
      {error && !error.fields.note && <Notice tone="error">{error.message}</Notice>}
    </Stack>
  );
}

/** Opens with a tap on Call. Nothing is noted until an outcome is chosen, so a slip of the thumb leaves the lead in Today. */
export function FinishCall({ leadId, onClose }: { leadId: number; onClose: () => void }): ReactNode {
  const params = { id: leadId };
  const query = useRead('GET /api/leads/{id}', { params });
  const { run, error } = useAction();
  const [proposal, setProposal] = useState<Proposal>();
  const dialogId = useId();
  const classes = useOpenClasses();
  const [hasOwnTime, setHasOwnTime] = useState(false);

  async function record({ id }: LeadPage, outcome: CallOutcome): Promise<void> {
    const answer = await call('POST /api/leads/{id}/outcome', { params: { id }, body: { outcome } });
    if (!answer.proposedFollowUpAt) return onClose();
    setProposal({
      lead: answer.lead,
      outcome,
      followUpAt: answer.proposedFollowUpAt,
      classAt: answer.classAt,
    });
  }

  if (proposal?.outcome === 'demo-booked' && !proposal.classAt && classes.length > 0 && !hasOwnTime)
    return (
      <WhichClass
        leadId={proposal.lead.id}
        classes={classes}
        onNone={() => setHasOwnTime(true)}
        onClose={onClose}
      />
    );

  return (
    <Dialog id={dialogId} title={cutText(query.data?.name ?? 'The call', 40)} open onOpenChange={onClose}>
      {proposal ? (
        <NextStep proposal={proposal} onDone={onClose} />
      ) : (
        <Loaded query={query}>
          {(lead) => (
            <Choices role="group" aria-label="How did the call go?">
              <Aside>How did the call go?</Aside>
              {(lead.status === 'won' ? OF_A_STUDENT : OUTCOMES).map((outcome) => (
                <Button key={outcome} $look="outline" onClick={() => run(() => record(lead, outcome))}>
                  {inWords(outcome)}
                </Button>
              ))}
              <Button $look="quiet" onClick={onClose}>
                I did not call
              </Button>
              {error && <Notice tone="error">{error.message}</Notice>}
            </Choices>
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
