import { useEffect, useState } from 'react';
import { useHydrated } from './use-hydrated';
import { useKept } from './use-kept';

interface Slideshow {
  index: number;
  isPaused: boolean;
  /** Wraps at both ends, so `show(index - 1)` steps back from the first to the last. */
  show: (index: number) => void;
  /** Shows a slide and stays on it, after Back and a reload too, until the visitor presses Play. */
  choose: (index: number) => void;
  togglePause: () => void;
}

/** Advances every `intervalMs`, counted from the last change. It starts paused for those who ask for less motion. */
export function useSlideshow(count: number, intervalMs: number): Slideshow {
  const [position, setPosition] = useState(0);
  const [heldAt, holdAt] = useKept<number | null>('slide', null);
  const [hasPressedPlay, setPressedPlay] = useState(false);
  const wantsLessMotion = useHydrated() && matchMedia('(prefers-reduced-motion: reduce)').matches;
  const isPaused = heldAt !== null || (wantsLessMotion && !hasPressedPlay);
  const index = count > 0 ? (((heldAt ?? position) % count) + count) % count : 0;

  useEffect(() => {
    if (isPaused || count < 2) return undefined;
    const timer = setTimeout(() => setPosition(index + 1), intervalMs);
    return () => clearTimeout(timer);
  }, [index, count, intervalMs, isPaused]);

  function play(): void {
    setPosition(index);
    holdAt(null);
    setPressedPlay(true);
  }

  return {
    index,
    isPaused,
    show: heldAt === null ? setPosition : holdAt,
    choose: holdAt,
    togglePause: () => (isPaused ? play() : holdAt(index)),
  };
}
