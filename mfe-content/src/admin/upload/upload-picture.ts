import type { UploadedPicture } from '@parkota/api-contract';
import { call } from '../api/call';
import type { SendOptions } from '../api/send';

/** Uploads a picture on its own. It is kept for good once its address is saved in a post, a list or a setting. */
export function uploadPicture(file: File, options?: SendOptions): Promise<UploadedPicture> {
  const body = new FormData();
  body.append('file', file);
  return call('POST /api/media', { body, ...options });
}
