import { createRequire } from 'node:module';
import type { Renderer, RenderModule } from '@parkota/contract/shell';

/** The app's server build is a file on disk, and no import: React is bundled into it, and into nothing else. */
export function loadRenderer(
  rendererFile: string,
  release?: Parameters<RenderModule['createRenderer']>[0],
): Promise<Renderer> {
  const renderModule: RenderModule = createRequire(import.meta.url)(rendererFile);
  return renderModule.createRenderer(release);
}
