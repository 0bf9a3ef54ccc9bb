import type { Topic } from '@parkota/api-contract';
import { fillWords, Icon, IconButton, useHydrated, useSlideshow, useSwipe, useWords } from '@parkota/kit';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { StaffControls } from '../items/staff-controls';
import type { Bulletins } from './kind.server';
import { Slide } from './slide';
import { CAROUSEL_WORDS } from './words';

const INTERVAL_MS = 5000;

/** All slides share one cell, so the page keeps the height of the tallest and nothing below it jumps. */
const Slides = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  border-radius: var(--radius-card);
  background: var(--ink);
  touch-action: pan-y pinch-zoom;
  > * {
    grid-area: 1 / 1;
    transition:
      opacity 500ms,
      visibility 500ms;
  }
  > [aria-hidden='true'] {
    visibility: hidden;
    opacity: 0;
  }
`;

const Controls = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  margin-top: 8px;
`;

const Dot = styled(IconButton)`
  &::before {
    content: '';
    width: 12px;
    height: 12px;
    border: 2px solid var(--soft);
    border-radius: 50%;
  }
  &[aria-current='true']::before {
    border: 6px solid var(--accent);
  }
`;

interface CarouselProps {
  topics: Topic[];
  labels: Bulletins['labels'];
  onDeleted: (id: number) => void;
}

export function Carousel({ topics, labels, onDeleted }: CarouselProps): ReactNode {
  const words = useWords(CAROUSEL_WORDS);
  const { index, isPaused, choose, togglePause } = useSlideshow(topics.length, INTERVAL_MS);
  const isHydrated = useHydrated();
  const swipe = useSwipe((step) => choose(index + step));
  const [seen, setSeen] = useState<number[]>([]);
  const current = topics[index];
  if (!current) return null;
  if (!seen.includes(current.id)) setSeen([...seen, current.id]);

  // The next picture is fetched ahead of its turn; a video never is.
  const hasMedia = ({ id, picture }: Topic, place: number): boolean =>
    seen.includes(id) || (isHydrated && picture !== null && place === index + 1);

  return (
    <section aria-roledescription={words.role} aria-label={words.name}>
      {/* A slide must not be taken from under someone who has begun to use it. */}
      <div onFocusCapture={() => !isPaused && togglePause()}>
        <Slides aria-live={isPaused ? 'polite' : 'off'} {...swipe}>
          {topics.map((topic, place) => (
            <div
              key={topic.id}
              role="group"
              aria-roledescription={words.slide}
              aria-label={fillWords(words.position, { number: place + 1, count: topics.length })}
              aria-hidden={place !== index}
              inert={place !== index}
            >
              <Slide
                topic={topic}
                labels={labels}
                hasMedia={hasMedia(topic, place)}
                isPlaying={place === index && !isPaused}
              />
            </div>
          ))}
        </Slides>
        <StaffControls kind="trending-topics" item={current} onDeleted={onDeleted} />
      </div>
      {topics.length > 1 && (
        <Controls>
          <IconButton aria-label={words.previous} onClick={() => choose(index - 1)}>
            <Icon icon={ChevronLeft} size={24} />
          </IconButton>
          {topics.map(({ id }, place) => (
            <Dot
              key={id}
              aria-label={fillWords(words.goTo, { number: place + 1 })}
              aria-current={place === index}
              onClick={() => choose(place)}
            />
          ))}
          <IconButton aria-label={words.next} onClick={() => choose(index + 1)}>
            <Icon icon={ChevronRight} size={24} />
          </IconButton>
          <IconButton aria-label={isPaused ? words.play : words.pause} onClick={togglePause}>
            <Icon icon={isPaused ? Play : Pause} />
          </IconButton>
        </Controls>
      )}
    </section>
  );
}
