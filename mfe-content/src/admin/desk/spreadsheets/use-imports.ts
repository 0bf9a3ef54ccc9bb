import type { ImportRun } from '@parkota/api-contract';
import { useEffect } from 'react';
import { readAgain, useRead } from '../../shared/api/queries';
import { isUnderWay } from './recent-imports';

const PROGRESS_EVERY_MS = 500;

/** Follows an import that is under way, and reads the screen again when it ends. */
export function useImports(enabled: boolean): ImportRun[] {
  const imports = useRead('GET /api/imports', { enabled }).data?.items ?? [];
  const isWaiting = imports.some(isUnderWay);
  useRead('GET /api/imports', { enabled: isWaiting, everyMs: PROGRESS_EVERY_MS });
  useEffect(() => (isWaiting ? () => void readAgain() : undefined), [isWaiting]);
  return imports;
}
