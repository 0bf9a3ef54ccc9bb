import type { LeadPage, WhatsappChat } from '@parkota/api-contract';
import { Button, cutText, Dialog, Icon, IconButton, Notice, Stack, TextArea } from '@parkota/kit';
import { FileText, MessageSquareText, Paperclip, X } from 'lucide';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react';
import styled from 'styled-components';
import { useAction } from '../../../shared/api/use-action';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { FileChoice } from '../../messages/whatsapp/file-choice';
import { TemplateWriter } from '../../messages/whatsapp/template-writer';
import { formatTimeLeft } from '../times';
import { useNow } from '../when';
import type { Reply } from './use-reply';

const REPLY_FIELD = 'whatsapp-reply';

export const focusReply = (): void => document.getElementsByName(REPLY_FIELD)[0]?.focus();

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 16px;
  > :last-child {
    margin-left: auto;
  }
`;

const Attached = styled.p`
  display: flex;
  align-items: center;
  gap: 8px;
  font-size: 15px;
  span {
    flex: 1;
  }
`;

interface ReplyBoxProps {
  lead: LeadPage;
  chat: WhatsappChat;
  reply: Reply;
  onSent: () => void;
}

/** Any words inside the 24-hour window, and an approved template outside it. A draft stays in sight either way. */
export function ReplyBox({ lead, chat, reply, onSent }: ReplyBoxProps): ReactNode {
  const { run, isBusy, error } = useAction();
  const [dialog, setDialog] = useState<'file' | 'template'>();
  const [isErrorPast, setErrorPast] = useState(false);
  const dialogId = useId();
  const msLeft = Date.parse(chat.windowEndsAt ?? '') - useNow();
  const isOpen = msLeft > 0 && !chat.refusal;
  const hasDraft = reply.text.trim() !== '' || reply.file !== undefined;
  const close = (): void => setDialog(undefined);
  // Why nothing can be sent is said above the draft, for as long as it holds.
  if (!isOpen && error && !isErrorPast) setErrorPast(true);

  useEffect(() => {
    if (reply.isHandedOver) focusReply();
  }, [reply.isHandedOver]);

  function send(event: SubmitEvent | KeyboardEvent): void {
    event.preventDefault();
    if (!hasDraft || !isOpen) return;
    setErrorPast(false);
    run(() => reply.send().then(onSent));
  }

  return (
    <>
      <Stack
        as="form"
        $gap={8}
        aria-label="Reply"
        data-keeps-work
        onSubmit={send}
        onChange={() => setErrorPast(true)}
      >
        {chat.refusal && (hasDraft || !lead.doNotContact) && <Notice tone="info">{chat.refusal}</Notice>}
        {reply.isHandedOver && (
          <Notice tone="info">Their lead was merged into this one. Your draft has not been sent.</Notice>
        )}
        {!isOpen && !chat.refusal && (
          <Aside>
            They have not written to the connected number in the last 24 hours, so WhatsApp allows only an
            approved template. Once they answer it, you can write freely.
          </Aside>
        )}
        {(isOpen || hasDraft) && (
          <TextArea
            name={REPLY_FIELD}
            label={isOpen ? 'Reply on WhatsApp' : 'Your draft, which cannot be sent now'}
            hint={isOpen && `${formatTimeLeft(msLeft)} left of the 24-hour window.`}
            rows={2}
            style={{ fieldSizing: 'content', minHeight: 64, maxHeight: '40vh' }}
            value={reply.text}
            onChange={({ target }) => reply.change({ text: target.value })}
            onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && send(event)}
          />
        )}
        {reply.file && (
          <Attached>
            <Icon icon={FileText} size={18} />
            <span>{reply.file.name}</span>
            <IconButton aria-label="Take the file out" onClick={() => reply.change({ file: undefined })}>
              <Icon icon={X} size={18} />
            </IconButton>
          </Attached>
        )}
        {error && hasDraft && !isErrorPast && <Notice tone="error">{error.message}</Notice>}
        {isOpen && (
          <Row>
            <TextButton onClick={() => setDialog('file')}>
              <Icon icon={Paperclip} size={18} />
              File
            </TextButton>
            <TextButton onClick={() => setDialog('template')}>
              <Icon icon={MessageSquareText} size={18} />
              Template
            </TextButton>
            <Button type="submit" $look={hasDraft ? 'solid' : 'outline'} aria-busy={isBusy}>
              Send
            </Button>
          </Row>
        )}
        {!isOpen && !chat.refusal && (
          <Button $look="outline" onClick={() => setDialog('template')}>
            Choose a template
          </Button>
        )}
      </Stack>
      {dialog && (
        <Dialog
          id={dialogId}
          title={dialog === 'file' ? 'Send a syllabus or a receipt' : `Write to ${cutText(lead.name, 40)}`}
          open
          onOpenChange={close}
        >
          {dialog === 'file' ? (
            <FileChoice
              leadId={lead.id}
              onChoose={(file) => {
                reply.change({ file });
                close();
              }}
            />
          ) : (
            <TemplateWriter ids={[lead.id]} onDone={onSent} onClose={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
