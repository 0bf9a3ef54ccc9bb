import type { ReleaseState } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import type { LocalRelease } from '../releases/release-store';

/** Asked at each use and never kept, so that a preview ends on every replica at once. */
export async function readReleaseState(
  api: ApiLink,
  { name, version }: Pick<LocalRelease, 'name' | 'version'>,
): Promise<ReleaseState> {
  const path = `/api/releases/${encodeURIComponent(name)}/${encodeURIComponent(version)}/state`;
  const response = await withDeadline(api.call(path), 3000, 'The API');
  const isNoRelease = response.status === 400 || response.status === 404 || response.status === 414;
  return isNoRelease ? { hasBeenLive: false, hasPreview: false } : readAnswer(response);
}
