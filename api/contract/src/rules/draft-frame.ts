// The editor and the draft in its frame may be on different origins, so they speak by messages.

/** How far the page is scrolled, and which of its folds are open. */
export interface FramePlace {
  top: number;
  opened: boolean[];
}

/** The frame sends all three. The editor sends a place, for a new frame to take up. */
export type FrameMessage =
  | { place: FramePlace }
  | { tapped: string }
  | { title: string; description: string };
