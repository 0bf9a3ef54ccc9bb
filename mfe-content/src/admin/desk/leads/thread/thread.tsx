import type { LeadMessage, LeadPage, WhatsappChat } from '@parkota/api-contract';
import { Notice, Stack } from '@parkota/kit';
import { useRef, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { Heading } from '../parts';
import { formatWait } from '../times';
import { useNow } from '../when';
import { EnquiryBubble, MessageBubble } from './bubbles';
import { inOrder } from './entries';
import { ReplyBox } from './reply-box';
import { sentFileOf } from './sent-file';
import { joinDrafts, useReply } from './use-reply';
import type { LeadThread } from './use-thread';

const RECENT = 6;

/** Keeps a draft in sight after the number has been removed, so that it can be copied into the app. */
const NO_NUMBER: WhatsappChat = {
  isConnected: false,
  refusal: 'The WhatsApp number is no longer connected.',
  windowEndsAt: null,
  hasStoppedOffers: false,
};

/** Laid out from its end, so that it opens at the latest message and stays in place as earlier ones are added. */
const Scroller = styled.div`
  position: relative;
  display: flex;
  flex-direction: column-reverse;
  max-height: 46vh;
  overflow-y: auto;
  border-radius: var(--radius-control);
  background: var(--sand);
  > div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding: 10px;
  }
  > div > button {
    justify-self: center;
  }
  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
`;

const Line = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  margin-block: -6px;
  button {
    flex: none;
  }
`;

interface ThreadProps {
  lead: LeadPage;
  thread: LeadThread;
}

function Waiting({ lead: { id, waitingSince }, thread: { messages } }: ThreadProps): ReactNode {
  const { run, error } = useAction();
  const now = useNow();
  const seenId = Math.max(1, ...messages.map((message) => message.id));
  const [dismissedId, setDismissedId] = useState<number>();
  if (!waitingSince && dismissedId !== seenId) return null;

  async function toggle(): Promise<void> {
    await call('PUT /api/leads/{id}/waiting', { params: { id }, body: { isWaiting: !waitingSince, seenId } });
    if (waitingSince) setDismissedId(seenId);
  }
  const minutes = (now - Date.parse(waitingSince ?? '')) / 60_000;
  const wait = minutes < 1 ? 'Waiting' : `Waiting for ${formatWait(minutes)}`;
  return (
    <>
      <Line>
        <Aside>{waitingSince ? wait : 'No longer waiting'}</Aside>
        <TextButton onClick={() => run(toggle)}>{waitingSince ? 'No answer needed' : 'Undo'}</TextButton>
      </Line>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}

/** Their enquiries, and the messages and mails that went each way, with the reply under them. */
export function Thread({ lead, thread }: ThreadProps): ReactNode {
  const { messages, showEarlier, isDisconnected, isChat, error } = thread;
  const reply = useReply(lead.id, messages);
  const chat = isDisconnected && (reply.text || reply.file) ? NO_NUMBER : thread.chat;
  const scroller = useRef<HTMLDivElement>(null);
  const failure = error && <Notice tone="error">Their messages could not be read. {error.message}</Notice>;
  if (!isChat) return messages.length === 0 && failure;

  const entries = inOrder(messages, lead.enquiries, showEarlier !== undefined);
  const rewrite = ({ text, file }: LeadMessage): void =>
    reply.change({
      text: joinDrafts(reply.text, text),
      file: (file && sentFileOf(file)) ?? reply.file,
    });
  return (
    <Stack as="section" $gap={12} aria-label="Thread">
      <Heading>Thread</Heading>
      <Scroller ref={scroller} role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {showEarlier && <TextButton onClick={showEarlier}>Show earlier messages</TextButton>}
          <ol>
            {entries.map((entry, place) =>
              'form' in entry ? (
                <EnquiryBubble key={entry.id} enquiry={entry} />
              ) : (
                <MessageBubble
                  key={entry.id}
                  lead={lead}
                  message={entry}
                  isRecent={place >= entries.length - RECENT}
                  onRewrite={chat?.windowEndsAt ? rewrite : undefined}
                />
              ),
            )}
          </ol>
        </div>
      </Scroller>
      {failure}
      <Waiting lead={lead} thread={thread} />
      {chat && <ReplyBox {...{ lead, chat, reply }} onSent={() => scroller.current?.scrollTo(0, 0)} />}
    </Stack>
  );
}
