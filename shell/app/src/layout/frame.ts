import type { Frame } from '@parkota/contract/shell';
import { useSite } from '@parkota/kit';
import { createContext, use } from 'react';
import { SITE_LANGUAGE } from '../words';

export const FrameContext = createContext<Frame | null>(null);

export function useFrame(): Frame {
  const frame = use(FrameContext);
  if (!frame) throw new Error("useFrame() works only inside the site's layout.");
  return frame;
}

/** For `lang`, where a Hindi page has a menu that is still English. */
export function useFrameLanguage(): string | undefined {
  return useSite().language === useFrame().language ? undefined : SITE_LANGUAGE;
}
