import { Column, media, onInk, SampleTag, useSlideshow, useSwipe, useWords } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { GalleryPicture, type GalleryItem } from './gallery-picture';
import { SlideControls, StepButtons } from './slide-controls';
import { SLIDESHOW_WORDS } from './words';

const INTERVAL_MS = 2000;

/** The whole screen, less the bars that stay on it. */
const Screen = styled.section`
  ${onInk}
  display: grid;
  grid-template: minmax(200px, 1fr) auto / minmax(0, 1fr);
  min-height: calc(100vh - var(--header-height) - var(--dock-height));
  min-height: calc(100svh - var(--header-height) - var(--dock-height));
`;

/** Keeps the controls in view until whatever stands above the header has scrolled away. */
const Foot = styled.div`
  position: sticky;
  bottom: var(--dock-height);
  background: var(--ink);
`;

const Stage = styled.div`
  position: relative;
  background: var(--night);
  touch-action: pan-y pinch-zoom;
`;

const Frame = styled.div`
  position: absolute;
  inset: 0;
  transition: opacity 0.2s;
  &[aria-hidden='true'] {
    opacity: 0;
  }
`;

const Bar = styled(Column)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  gap: 4px 32px;
  padding-block: 16px 8px;
  h1 {
    font-size: clamp(28px, 3vw, 40px);
  }
  ${media.wide} {
    grid-template-columns: auto minmax(0, 1fr) auto;
    padding-block: 20px;
  }
`;

/** All in one cell, so that the bar is as tall as the longest and the dots never move under a finger. */
const Captions = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
  color: var(--soft);
  font-size: clamp(16px, 1.4vw, 19px);
  p {
    grid-area: 1 / 1;
  }
  p[aria-hidden='true'] {
    visibility: hidden;
  }
`;

/** Fetches its picture only once it is shown or is next, and then keeps it for the fade. */
function Slide({
  item,
  isShown,
  isNext,
}: {
  item: GalleryItem;
  isShown: boolean;
  isNext: boolean;
}): ReactNode {
  const [isWanted, setWanted] = useState(isShown || isNext);
  if (!isWanted && (isShown || isNext)) setWanted(true);
  return (
    <Frame aria-hidden={!isShown}>
      {isWanted && <GalleryPicture item={item} sizes="100vw" loading="eager" />}
    </Frame>
  );
}

export function Slideshow({ title, items }: { title: string; items: GalleryItem[] }): ReactNode {
  const words = useWords(SLIDESHOW_WORDS);
  const slideshow = useSlideshow(items.length, INTERVAL_MS);
  const { index, isPaused, choose } = slideshow;
  const step = (by: number): void => choose(index + by);
  const swipe = useSwipe(step);
  return (
    <Screen aria-roledescription={words.role} aria-label={words.name}>
      <Stage {...swipe}>
        {items.map((item, place) => (
          <Slide key={item.id} item={item} isShown={place === index} isNext={place === index + 1} />
        ))}
        {items.length > 1 && <StepButtons onStep={step} />}
      </Stage>
      <Foot>
        <Bar>
          <h1>{title}</h1>
          <Captions aria-live={isPaused ? 'polite' : 'off'}>
            {items.map(({ id, caption, sample }, place) => (
              <p key={id} aria-hidden={place !== index}>
                {caption} <SampleTag sample={sample} />
              </p>
            ))}
          </Captions>
          {items.length > 1 && <SlideControls items={items} slideshow={slideshow} />}
        </Bar>
      </Foot>
    </Screen>
  );
}
