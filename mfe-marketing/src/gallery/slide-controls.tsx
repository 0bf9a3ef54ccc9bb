import { fillWords, Icon, IconButton, media, useHydrated, useWords, type useSlideshow } from '@parkota/kit';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { GalleryItem } from './gallery-picture';
import { SLIDESHOW_WORDS } from './words';

const Controls = styled.div`
  display: flex;
  justify-content: space-between;
  align-items: center;
  gap: 16px;
  > button {
    border: 1.5px solid var(--soft);
    border-radius: 50%;
  }
  /* They keep their room until scripts arrive, so that nothing moves then. */
  &[inert] {
    visibility: hidden;
  }
`;

const Dots = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  max-width: 220px;
  max-height: 110px;
  overflow-y: auto;
  button:focus-visible {
    outline-offset: -4px;
  }
  button::before {
    content: '';
    width: 12px;
    height: 12px;
    border: 2px solid var(--soft);
    border-radius: 6px;
  }
  button[aria-current]::before {
    width: 26px;
    border-color: var(--marigold);
    background: var(--marigold);
  }
  ${media.medium} {
    max-width: 528px;
  }
`;

const Step = styled(IconButton)`
  position: absolute;
  top: calc(50% - 22px);
  left: 12px;
  border-radius: 50%;
  &,
  &:hover {
    background: rgb(var(--night-rgb) / 70%);
  }
  & + button {
    right: 12px;
    left: auto;
  }
`;

/** They stand on the picture's two sides. */
export function StepButtons({ onStep }: { onStep: (by: number) => void }): ReactNode {
  const words = useWords(SLIDESHOW_WORDS);
  return (
    useHydrated() && (
      <>
        <Step aria-label={words.previous} onClick={() => onStep(-1)}>
          <Icon icon={ChevronLeft} size={24} />
        </Step>
        <Step aria-label={words.next} onClick={() => onStep(1)}>
          <Icon icon={ChevronRight} size={24} />
        </Step>
      </>
    )
  );
}

interface SlideControlsProps {
  items: GalleryItem[];
  slideshow: ReturnType<typeof useSlideshow>;
}

export function SlideControls({ items, slideshow }: SlideControlsProps): ReactNode {
  const words = useWords(SLIDESHOW_WORDS);
  const { index, isPaused, show, togglePause } = slideshow;
  return (
    <Controls inert={!useHydrated()}>
      <IconButton aria-label={isPaused ? words.play : words.pause} onClick={togglePause}>
        <Icon icon={isPaused ? Play : Pause} />
      </IconButton>
      <Dots role="group" aria-label={words.choose}>
        {items.map(({ id, caption }, place) => (
          <IconButton
            key={id}
            aria-label={fillWords(words.picture, { number: place + 1, caption })}
            aria-current={place === index || undefined}
            onClick={() => show(place)}
          />
        ))}
      </Dots>
    </Controls>
  );
}
