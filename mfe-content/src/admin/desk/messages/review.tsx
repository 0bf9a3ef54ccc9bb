import type { FilledMessage } from '@parkota/api-contract';
import { PLACEHOLDERS } from '@parkota/api-contract/rules/placeholders';
import { Actions, Button, ButtonLink, ExternalButtonLink, Notice, whatsappLink } from '@parkota/kit';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { asApiError, call } from '../../shared/api/call';
import { readAgain } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Aside } from '../../shared/ui/parts';
import { counted, formatNumber } from '../../shared/ui/words';
import { formatPhone, mailLink } from '../leads/words';
import { Loaded } from '../../shared/ui/states';
import { MOST_AT_ONCE, usePreview, type Message, type Way } from './use-preview';
import { Letter } from './words-fields';

const MOST_NAMED = 3;

interface ReviewProps {
  ids: number[];
  way: Way;
  message: Message;
  canMail: boolean;
  onDone: (ids: number[]) => void;
  onEdit?: () => void;
  onClose: () => void;
  /** Takes the words for the reply under the thread, in place of the WhatsApp app. */
  onReply?: (text: string) => void;
}

type SendingProps = Omit<ReviewProps, 'ids' | 'onEdit'> & { filled: FilledMessage[]; edit: ReactNode };

export function LeftOut({ filled }: { filled: Pick<FilledMessage, 'name' | 'refusal'>[] }): ReactNode {
  const refusals = [...new Set(filled.flatMap(({ refusal }) => refusal ?? []))];
  if (refusals.length === 0) return null;
  if (filled.length === 1) return <Notice tone="error">This cannot be sent. {refusals[0]}.</Notice>;
  return (
    <Notice tone="info">
      {counted(filled.filter(({ refusal }) => refusal).length, 'lead is', 'leads are')} left out.
      {refusals.map((refusal) => {
        const names = filled.filter((one) => one.refusal === refusal).map(({ name }) => name);
        const more = names.length > MOST_NAMED ? ` and ${formatNumber(names.length - MOST_NAMED)} more` : '';
        return (
          <Aside key={refusal} style={{ overflowWrap: 'anywhere' }}>
            {refusal}: {names.slice(0, MOST_NAMED).join(', ') + more}
          </Aside>
        );
      })}
    </Notice>
  );
}

function Sample({
  one,
  way,
  all = [one],
}: {
  one: FilledMessage;
  way: Way;
  all?: FilledMessage[];
}): ReactNode {
  const gaps = Object.entries(PLACEHOLDERS).flatMap(([name, meaning]) => {
    const { length } = all.filter(({ missing }) => missing.includes(name));
    return length === 0 ? [] : meaning + (all.length > 1 ? ` (for ${formatNumber(length)})` : '');
  });
  return (
    <>
      <Aside style={{ overflowWrap: 'anywhere' }}>
        To {one.name}
        {/^\+|@/.test(one.to ?? '') && `, ${formatPhone(one.to ?? '')}`}
        {all.length > 1 && `, and likewise to ${formatNumber(all.length - 1)} more`}
      </Aside>
      <Letter>
        {way === 'email' && <b>{one.subject}</b>}
        {one.text}
      </Letter>
      {gaps.length > 0 && <Aside>Not known, and so left out: {gaps.join(', ')}.</Aside>}
    </>
  );
}

/** The first of each language, so that nothing goes out in words that its sender has not seen. */
export function Samples({ way, all }: { way: Way; all: FilledMessage[] }): ReactNode {
  return [...new Set(all.map(({ language }) => language))].map((language) => {
    const readers = all.filter((one) => one.language === language);
    return readers[0] && <Sample key={language} one={readers[0]} way={way} all={readers} />;
  });
}

export function Finished({ children, onClose }: { children: ReactNode; onClose: () => void }): ReactNode {
  // The button that had the focus has just gone.
  const done = useRef<HTMLButtonElement>(null);
  useEffect(() => done.current?.focus(), []);
  return (
    <>
      {children}
      <Actions>
        <Button ref={done} onClick={onClose}>
          Done
        </Button>
      </Actions>
    </>
  );
}

/** One tap for each: WhatsApp, or the mail program, opens with the words, and the next lead comes up. */
function OneByOne({ filled, way, edit, onDone, onClose }: SendingProps): ReactNode {
  const [at, setAt] = useState(0);
  const [opened, setOpened] = useState(0);
  const [faults, setFaults] = useState<string[]>([]);
  const one = filled[at];

  function note({ leadId: id, name, text }: FilledMessage): void {
    call('POST /api/leads/{id}/contacts', { params: { id }, body: { channel: way, text } }).then(
      () => readAgain(),
      (error: unknown) => setFaults((before) => [...before, `${name}: ${asApiError(error).message}`]),
    );
    // Not at once: the browser has yet to follow this link, and would follow the next lead's.
    setTimeout(() => {
      setAt(at + 1);
      setOpened(opened + 1);
      onDone([id]);
    });
  }
  return (
    <>
      {faults.length > 0 && <Notice tone="error">Not noted in the history. {faults.join(' ')}</Notice>}
      {one ? (
        <>
          {filled.length > 1 && (
            <strong role="status">
              {at + 1} of {formatNumber(filled.length)}
            </strong>
          )}
          <Sample one={one} way={way} />
          <Actions>
            {way === 'whatsapp' ? (
              <ExternalButtonLink href={whatsappLink(one.to ?? '', one.text)} onClick={() => note(one)}>
                Open WhatsApp
              </ExternalButtonLink>
            ) : (
              <ButtonLink
                href={`${mailLink(one.to ?? '')}?subject=${encodeURIComponent(one.subject)}&body=${encodeURIComponent(one.text)}`}
                onClick={() => note(one)}
              >
                Open in your mail program
              </ButtonLink>
            )}
            {filled.length > 1 && (
              <Button $look="outline" onClick={() => setAt(at + 1)}>
                Skip
              </Button>
            )}
            {edit}
          </Actions>
        </>
      ) : (
        <Finished onClose={onClose}>
          {opened > 0 ? (
            <Notice tone="success">{counted(opened, 'message was', 'messages were')} opened.</Notice>
          ) : (
            <Notice tone="info">No message was opened.</Notice>
          )}
        </Finished>
      )}
    </>
  );
}

function IntoReply({ filled: [one], edit, onReply, onDone, onClose }: SendingProps): ReactNode {
  if (!one) return null;
  const put = (): void => {
    onReply?.(one.text);
    onDone([one.leadId]);
    onClose();
  };
  return (
    <>
      <Sample one={one} way="whatsapp" />
      <Actions>
        <Button onClick={put}>Put it in the reply</Button>
        {edit}
      </Actions>
    </>
  );
}

function AllByMail({ filled, message, edit, onDone, onClose }: SendingProps): ReactNode {
  const { run, isBusy, error } = useAction();
  // After a failure, trying again begins where it stopped.
  const [progress, setProgress] = useState({ at: 0, queued: 0 });
  // Someone may unsubscribe, or be marked do-not-contact, between the preview and the sending.
  const [refusals, setRefusals] = useState<Pick<FilledMessage, 'leadId' | 'refusal'>[]>([]);
  const [first] = filled;

  async function send(): Promise<void> {
    let { at, queued } = progress;
    while (at < filled.length) {
      const ids = filled.slice(at, at + MOST_AT_ONCE).map(({ leadId }) => leadId);
      const answer = await call('POST /api/leads/mail', { body: { ...message, ids } });
      queued += answer.queued;
      setRefusals((before) => [...before, ...answer.leftOut]);
      at += ids.length;
      setProgress({ at, queued });
      onDone(ids);
    }
  }
  if (!first || progress.at >= filled.length) {
    return (
      <Finished onClose={onClose}>
        {progress.queued > 0 ? (
          <Notice tone="success">
            {counted(progress.queued, 'mail is on its', 'mails are on their')} way.
            {progress.queued > 5 &&
              ' They go a few at a time, so that the mail provider does not block them.'}
          </Notice>
        ) : (
          filled.length > 1 && <Notice tone="error">No mail was sent.</Notice>
        )}
        <LeftOut
          filled={filled.map(({ leadId, name }) => ({
            name,
            refusal: refusals.find((one) => one.leadId === leadId)?.refusal ?? null,
          }))}
        />
      </Finished>
    );
  }
  return (
    <>
      <Samples way="email" all={filled} />
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button disabled={isBusy} aria-busy={isBusy} onClick={() => run(send)}>
          {filled.length === 1 ? 'Send the mail' : `Send ${counted(filled.length - progress.at, 'mail')}`}
        </Button>
        {edit}
      </Actions>
    </>
  );
}

/** What each lead will read and who is left out, and the button that sends it. */
export function Review({ ids, onEdit, ...props }: ReviewProps): ReactNode {
  const { way, message, canMail, onReply } = props;
  const edit = onEdit && (
    <Button $look="quiet" onClick={onEdit}>
      Change the words
    </Button>
  );
  const Sending = way === 'email' && canMail ? AllByMail : onReply ? IntoReply : OneByOne;
  // A mail from someone's own program would have no link that stops further ones.
  const needsMail = way === 'email' && !canMail && (ids.length > 1 || message.isOffer);
  const query = usePreview(ids, way, message);
  if (needsMail)
    return <Notice tone="info">Mail is not set up. The owner can do that under Notifications.</Notice>;
  return (
    <Loaded query={query}>
      {(all) => (
        <>
          <LeftOut filled={all} />
          {all.some(({ to }) => to) ? (
            <Sending {...props} filled={all.filter(({ to }) => to)} edit={edit} />
          ) : (
            <Actions>{edit}</Actions>
          )}
        </>
      )}
    </Loaded>
  );
}
