import type { Topic } from '@parkota/api-contract';
import { Eyebrow, media, onInk, Picture, SampleTag } from '@parkota/kit';
import { useEffect, useRef, type ReactNode } from 'react';
import styled from 'styled-components';
import { PdfLink } from './pdf-link';

const Sheet = styled.div`
  ${onInk}
  --eyebrow: var(--marigold);
  display: grid;
  grid-template: auto 1fr / minmax(0, 1fr);
  height: 100%;
  overflow: hidden;
  border-radius: var(--radius-card);
  background: var(--ink);
`;

const Stage = styled.div`
  position: relative;
  aspect-ratio: 15 / 8;
  background: var(--night);
  > :is(img, video) {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 0;
    background: none;
  }
  ${media.wide} {
    aspect-ratio: 3 / 1;
  }
`;

const Caption = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  align-content: start;
  align-items: center;
  gap: 16px 40px;
  padding: clamp(20px, 3vw, 32px);
  > div {
    flex: 1 1 480px;
    min-width: 0;
    max-width: 820px;
  }
  h2 {
    font-size: clamp(24px, 2.6vw, 34px);
  }
  h2 + p {
    margin-top: 10px;
    color: var(--soft);
    white-space: pre-line;
  }
`;

export type SlideTopic = Pick<
  Topic,
  'title' | 'description' | 'mediaPath' | 'picture' | 'pdfPath' | 'sample'
>;

interface SlideProps {
  topic: SlideTopic;
  labels: { trending: string; view: string };
  /** False until its turn is near, so that nothing is fetched for a slide that no one sees. */
  hasMedia: boolean;
  isPlaying: boolean;
}

function Video({ topic, isPlaying }: Pick<SlideProps, 'topic' | 'isPlaying'>): ReactNode {
  const ref = useRef<HTMLVideoElement>(null);
  useEffect(() => {
    const video = ref.current;
    // A browser that saves power refuses to start it. Its own controls still can.
    if (isPlaying) video?.play().catch(() => undefined);
    return () => video?.pause();
  }, [isPlaying]);
  return (
    <video
      ref={ref}
      src={topic.mediaPath}
      aria-label={topic.title}
      preload="metadata"
      controls
      loop
      muted
      playsInline
    />
  );
}

export function Slide({ topic, labels, hasMedia, isPlaying }: SlideProps): ReactNode {
  return (
    <Sheet>
      <Stage>
        {hasMedia &&
          (topic.picture ? (
            <Picture
              picture={topic.picture}
              sizes="(min-width: 1336px) 1200px, (min-width: 768px) 100vw, 140vw"
              loading="eager"
            />
          ) : (
            <Video topic={topic} isPlaying={isPlaying} />
          ))}
      </Stage>
      <Caption>
        <div>
          <Eyebrow>{labels.trending}</Eyebrow>
          <h2>{topic.title}</h2>
          <p>
            {topic.description} <SampleTag sample={topic.sample} />
          </p>
        </div>
        {topic.pdfPath && <PdfLink href={topic.pdfPath}>{labels.view}</PdfLink>}
      </Caption>
    </Sheet>
  );
}
