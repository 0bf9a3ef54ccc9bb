import { BandHeader, Lede } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { BlockProps } from '../block-views';
import { ReadingBand } from '../reading-band';

const Screen = styled(ReadingBand)`
  video {
    width: 100%;
    aspect-ratio: 16 / 9;
    border-radius: var(--radius-card);
    background: var(--lattice) center / 40px var(--ink);
    box-shadow: var(--shadow);
  }
  p + video {
    margin-top: 20px;
  }
  summary {
    padding-block: 16px 8px;
    color: var(--accent);
    font-weight: 600;
    text-decoration: underline;
  }
  details p {
    white-space: pre-line;
  }
`;

export function View({ block }: BlockProps<'video'>): ReactNode {
  const { src, poster, title, lede, transcript, transcriptLabel } = block;
  const still = poster?.sources.find(({ width }) => width >= 720) ?? poster;
  return (
    <Screen>
      {title ? <BandHeader title={title} lede={lede} /> : lede && <Lede>{lede}</Lede>}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- what is said in it stands below */}
      <video
        controls
        playsInline
        preload="none"
        src={src}
        poster={still?.src}
        aria-label={title || undefined}
      />
      {transcript && (
        <details suppressHydrationWarning>
          <summary>{transcriptLabel}</summary>
          <p>{transcript}</p>
        </details>
      )}
    </Screen>
  );
}
