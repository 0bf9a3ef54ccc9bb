import type { LeadAttachment, LeadPage } from '@parkota/api-contract';
import { ApiError } from '@parkota/api-contract/client';
import { ATTACHMENT_TOO_LARGE, DEAL_LIMITS } from '@parkota/api-contract/rules/deals';
import { Icon, IconButton, Notice } from '@parkota/kit';
import { Paperclip, Plus, Trash2 } from 'lucide';
import { useRef, useState, type ReactNode } from 'react';
import { payloadOf, roleOf, useToken } from '../../../../session/session';
import { call } from '../../../shared/api/call';
import { download } from '../../../shared/api/download';
import { readAgain } from '../../../shared/api/queries';
import { useAction } from '../../../shared/api/use-action';
import { Confirm } from '../../../shared/ui/confirm';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { formatBytes } from '../../../shared/ui/words';
import { ProgressBar } from '../../../shared/upload/progress-bar';
import { useUpload, type Upload } from '../../../shared/upload/use-upload';
import { When } from '../when';
import { Rows } from './parts';

export function useAttaching(id: number): Upload {
  return useUpload(
    async (body, options) => {
      const file = body.get('file');
      if (file instanceof File && file.size > DEAL_LIMITS.attachmentBytes)
        throw new ApiError(413, ATTACHMENT_TOO_LARGE);
      return call('POST /api/leads/{id}/attachments', { params: { id }, body, ...options });
    },
    () => void readAgain(),
  );
}

export function AttachButton({ upload }: { upload: Upload }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <TextButton
        aria-label="Add a file"
        disabled={upload.file !== null}
        onClick={() => input.current?.click()}
      >
        <Icon icon={Plus} size={16} />
        File
      </TextButton>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          upload.choose(currentTarget.files?.[0] ?? null);
          // Emptied, so that choosing the same file again is noticed.
          currentTarget.value = '';
        }}
      />
    </>
  );
}

export function Attachments({
  lead: { id, attachments },
  upload,
}: {
  lead: LeadPage;
  upload: Upload;
}): ReactNode {
  const { run, isBusy, error } = useAction();
  const [removed, setRemoved] = useState<LeadAttachment>();
  const token = useToken() ?? '';
  const mayRemove = ({ authorId }: LeadAttachment): boolean =>
    roleOf(token) === 'owner' || authorId === Number(payloadOf(token).sub);
  const paramsOf = (file: LeadAttachment): { params: { id: number; attachmentId: string } } => ({
    params: { id, attachmentId: file.id },
  });
  const failure = upload.failure ?? error?.message;
  return (
    <>
      {attachments.length > 0 && (
        <Rows aria-label="Attachments">
          {attachments.map((file) => (
            <li key={file.id}>
              <Icon icon={Paperclip} size={18} />
              <div>
                <TextButton
                  style={{ position: 'relative', marginBlock: -10, paddingBlock: 10 }}
                  aria-label={`Download ${file.name}`}
                  disabled={isBusy}
                  onClick={() =>
                    run(() => download('GET /api/leads/{id}/attachments/{attachmentId}', paramsOf(file)))
                  }
                >
                  {file.name}
                </TextButton>
                <Aside>
                  {formatBytes(file.bytes)} · {file.author} · <When at={file.createdAt} />
                </Aside>
              </div>
              {mayRemove(file) && (
                <IconButton aria-label={`Remove ${file.name}`} onClick={() => setRemoved(file)}>
                  <Icon icon={Trash2} size={18} />
                </IconButton>
              )}
            </li>
          ))}
        </Rows>
      )}
      {upload.file && (
        <div>
          <ProgressBar share={upload.share} />
          <Aside>Keep this lead open until the file has arrived. Only staff will see it.</Aside>
        </div>
      )}
      {failure && <Notice tone="error">{failure}</Notice>}
      {removed && (
        <Confirm
          title="Remove this file?"
          action="Remove"
          onConfirm={() => call('DELETE /api/leads/{id}/attachments/{attachmentId}', paramsOf(removed))}
          onClose={() => setRemoved(undefined)}
        >
          {removed.name} will be gone for everyone. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}
