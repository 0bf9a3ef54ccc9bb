import type { MessageFile as File } from '@parkota/api-contract';
import { readAnswer, type ApiError } from '@parkota/api-contract/client';
import { ExternalLink, Icon } from '@parkota/kit';
import { useQuery } from '@tanstack/react-query';
import { FileText, Image, Play } from 'lucide';
import { useCallback, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { download, saveFile } from '../../../shared/api/download';
import { queries } from '../../../shared/api/queries';
import { send } from '../../../shared/api/send';
import { useAction } from '../../../shared/api/use-action';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { sentFileOf } from './sent-file';

const Media = styled.div`
  img,
  video {
    display: block;
    width: 240px;
    max-width: 100%;
    height: 180px;
    border-radius: 8px;
    background: var(--dune);
    object-fit: contain;
  }
  audio {
    display: block;
    width: 260px;
    max-width: 100%;
  }
  svg {
    flex: none;
  }
`;

async function fetchFile(id: number, signal?: AbortSignal): Promise<Blob> {
  const response = await send('GET /api/messages/{id}/file', { params: { id }, signal });
  return response.ok ? response.blob() : readAnswer(response);
}

/** Played or shown from memory, since an address could not carry the login. */
function Player({ file: { kind, name }, content }: { file: File; content: Blob }): ReactNode {
  const [isUnfit, setUnfit] = useState(!/^(image|audio|video)\//.test(content.type));
  const ref = useCallback(
    (element: HTMLElement | null) => {
      const address = URL.createObjectURL(content);
      element?.setAttribute('src', address);
      return () => URL.revokeObjectURL(address);
    },
    [content],
  );
  const shared = { ref, onError: () => setUnfit(true) };
  const played = { ...shared, controls: true, autoPlay: true, 'aria-label': name };
  return (
    <>
      {isUnfit && <Aside>This browser cannot open it.</Aside>}
      {!isUnfit && kind === 'picture' && <img {...shared} alt={name} />}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- WhatsApp sends no captions. */}
      {!isUnfit && kind === 'voice' && <audio {...played} />}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- WhatsApp sends no captions. */}
      {!isUnfit && kind === 'video' && <video {...played} />}
      <TextButton onClick={() => saveFile(content, name)}>Save {name}</TextButton>
    </>
  );
}

/** Only a recent picture is fetched unasked: the desk may be on a phone's data. */
function PrivateMedia({ id, file, isRecent }: MessageFileProps): ReactNode {
  const isPicture = file.kind === 'picture';
  const [isWanted, setWanted] = useState(isPicture && isRecent);
  const { data, error, isFetching, refetch } = useQuery<Blob, ApiError>(
    {
      queryKey: ['message-file', id],
      queryFn: ({ signal }) => fetchFile(id, signal),
      enabled: isWanted,
      staleTime: 'static',
    },
    queries,
  );
  if (data) return <Player file={file} content={data} />;
  return (
    <>
      <TextButton aria-busy={isFetching} onClick={() => (isWanted ? void refetch() : setWanted(true))}>
        <Icon icon={isPicture ? Image : Play} size={18} />
        {isFetching
          ? 'Loading...'
          : isPicture
            ? 'Show the picture'
            : `Play the ${file.kind === 'voice' ? 'voice note' : 'video'}`}
      </TextButton>
      {error && <Aside role="alert">{error.message}</Aside>}
    </>
  );
}

function PrivateDocument({ id, file }: MessageFileProps): ReactNode {
  const { run, isBusy, error } = useAction();
  const { name } = file;
  const attach = sentFileOf(file)?.attach;
  const save = async (): Promise<void> =>
    attach?.kind === 'receipt'
      ? download('GET /api/payments/{id}/receipt.pdf', { params: { id: attach.paymentId } })
      : saveFile(await fetchFile(id), name);
  return (
    <>
      <TextButton aria-busy={isBusy} onClick={() => run(save)}>
        <Icon icon={FileText} size={18} />
        {name}
      </TextButton>
      {error && <Aside role="alert">{error.message}</Aside>}
    </>
  );
}

interface MessageFileProps {
  /** The message's. */
  id: number;
  file: File;
  isRecent: boolean;
}

export function MessageFile(props: MessageFileProps): ReactNode {
  const { kind, name, url, problem } = props.file;
  if (!url) return <Aside>{`${name}: ${problem ?? 'it is being fetched.'}`}</Aside>;
  if (!url.startsWith('/api/')) return <ExternalLink href={url}>{name}</ExternalLink>;
  return <Media>{kind === 'document' ? <PrivateDocument {...props} /> : <PrivateMedia {...props} />}</Media>;
}
