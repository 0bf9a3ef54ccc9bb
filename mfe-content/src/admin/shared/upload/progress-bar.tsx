import type { ReactNode } from 'react';
import styled from 'styled-components';

const Meter = styled.div`
  display: grid;
  gap: 4px;
  color: var(--soft);
  font-size: 14px;
  progress {
    width: 100%;
    height: 10px;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    background: var(--dune);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--teal);
    transition: width 0.2s;
  }
  progress::-moz-progress-bar {
    background: var(--teal);
  }
`;

/** How much of an upload has been sent, from 0 to 1, as `call` reports it. With `words`, how much of other work is done. */
export function ProgressBar({ share, words }: { share: number; words?: string }): ReactNode {
  const percent = Math.floor(share * 100);
  return (
    <Meter>
      <progress aria-label={words ? 'Progress' : 'Upload'} max={100} value={percent} />
      {words ?? (percent < 100 ? `Uploading: ${percent}%` : 'Uploaded. Getting it ready...')}
    </Meter>
  );
}
