import type { FileKind } from '@parkota/api-contract/rules/uploads';
import { Icon } from '@parkota/kit';
import { FileImage, FileText, FileVideo } from 'lucide';
import { useCallback, useState, type ReactNode } from 'react';
import styled from 'styled-components';

export const FILE_ICONS = { image: FileImage, video: FileVideo, pdf: FileText };

const Frame = styled.div`
  display: grid;
  flex: none;
  place-items: center;
  width: 64px;
  height: 56px;
  overflow: hidden;
  border-radius: 8px;
  background: var(--dune);
  color: var(--sandstone);
  img,
  video {
    width: 64px;
    height: 56px;
    object-fit: contain;
  }
`;

interface FilePreviewProps {
  /** A file that was just chosen, or the address of a stored one. */
  source: File | string;
  kind: FileKind | undefined;
  onUnplayable: () => void;
}

/** A small view of a file, or an icon where the browser can show none. */
export function FilePreview({ source, kind = 'pdf', onUnplayable }: FilePreviewProps): ReactNode {
  const [failed, setFailed] = useState<File | string>();
  const show = useCallback(
    (element: HTMLElement | null) => {
      const address = typeof source === 'string' ? source : URL.createObjectURL(source);
      element?.setAttribute('src', address);
      return () => URL.revokeObjectURL(address);
    },
    [source],
  );
  function giveUp(): void {
    setFailed(source);
    if (kind === 'video') onUnplayable();
  }

  const shown = failed === source ? undefined : kind;
  return (
    <Frame aria-hidden>
      {shown === 'image' && <img ref={show} alt="" onError={giveUp} />}
      {shown === 'video' && (
        <video
          ref={show}
          muted
          playsInline
          preload="metadata"
          onError={giveUp}
          // A browser that knows the sound's format but not the picture's reports no error.
          onLoadedMetadata={({ currentTarget }) => currentTarget.videoWidth === 0 && giveUp()}
        />
      )}
      {shown !== 'image' && shown !== 'video' && <Icon icon={FILE_ICONS[kind]} size={28} />}
    </Frame>
  );
}
