import { useRef, type DOMAttributes, type Touch } from 'react';

/** Shorter than this, it was a tap that slipped. */
const SWIPE_PX = 40;

type SwipeProps = Pick<DOMAttributes<HTMLElement>, 'onTouchStart' | 'onTouchEnd'>;

/** Spread these on an element. `onSwipe` gets 1 for a swipe to the left and -1 for one to the right. */
export function useSwipe(onSwipe: (step: number) => void): SwipeProps {
  const start = useRef<Touch>(undefined);
  return {
    onTouchStart({ touches, target }) {
      // Two fingers zoom, and one then moves about in the picture. On a video, one seeks.
      const isZoomed = touches.length > 1 || (visualViewport?.scale ?? 1) > 1.01;
      start.current = isZoomed || target instanceof HTMLVideoElement ? undefined : touches[0];
    },
    onTouchEnd({ changedTouches }) {
      const [from, to] = [start.current, changedTouches[0]];
      if (!from || !to) return;
      const across = from.clientX - to.clientX;
      const down = from.clientY - to.clientY;
      if (Math.abs(across) > Math.max(SWIPE_PX, Math.abs(down))) onSwipe(Math.sign(across));
    },
  };
}
