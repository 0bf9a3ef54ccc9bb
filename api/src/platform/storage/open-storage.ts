import { join } from 'node:path';
import type { ApiConfig } from '../config';
import { createDiskStorage } from './disk-storage';
import { createS3Storage } from './s3-storage';
import type { Storage } from './storage';

export function openStorage({ s3, dataFolder }: ApiConfig): Storage {
  return s3 ? createS3Storage(s3) : createDiskStorage(join(dataFolder, 'files'));
}
