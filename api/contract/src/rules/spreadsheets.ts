import { MB } from './uploads';

export const IMPORT_LIMITS = { bytes: 20 * MB, rows: 100_000, unpackedMb: 300, keptDays: 30 } as const;

export const IMPORT_TOO_LARGE = 'The file is too large: an import may be at most 20 MB. Split it into parts.';
