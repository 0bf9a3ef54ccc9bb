import { releaseVersion, type ReleaseState } from '@parkota/api-contract';
import { readAnswer } from '@parkota/api-contract/client';
import { sectionName } from '@parkota/contract/release';
import type { ApiLink } from '../api/api-link';
import { withDeadline } from '../api/deadline';
import type { LocalRelease } from '../releases/release-store';

/** Asked at each use and never kept, so that a preview ends on every replica at once. */
export async function readReleaseState(
  api: ApiLink,
  { name, version }: Pick<LocalRelease, 'name' | 'version'>,
): Promise<ReleaseState> {
  if (!sectionName.safeParse(name).success || !releaseVersion.safeParse(version).success) {
    return { hasBeenLive: false, hasPreview: false };
  }
  return readAnswer(await withDeadline(api.call(`/api/releases/${name}/${version}/state`), 3000, 'The API'));
}
