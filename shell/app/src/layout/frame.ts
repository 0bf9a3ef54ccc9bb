import type { Frame } from '@parkota/contract/shell';
import { createContext, use } from 'react';

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("useFrame() works only inside the site's layout.");
  return frame;
}
