import type { Db } from '../../../platform/db/schema';
import { HttpError, invalid } from '../../../platform/http/errors';
import { offThread } from '../../../platform/off-thread/off-thread';
import { findPicturesIn } from '../../media';
import { asTyped, markdownTask, type RenderedMarkdown } from './markdown-task';

/** Renders what it can, and says which limit was passed. */
export async function tryMarkdown(db: Db, source: string, siteUrl?: string): Promise<RenderedMarkdown> {
  try {
    return await offThread(markdownTask, { source, pictures: await findPicturesIn(db, source), siteUrl });
  } catch (error) {
    if (error instanceof HttpError && error.statusCode === 413) return asTyped(source, error.message);
    throw error;
  }
}

/** Refuses Markdown that passes a limit. */
export async function renderMarkdown(db: Db, source: string, siteUrl?: string): Promise<RenderedMarkdown> {
  const rendered = await tryMarkdown(db, source, siteUrl);
  if (rendered.refusal) throw invalid({ content: rendered.refusal });
  return rendered;
}
