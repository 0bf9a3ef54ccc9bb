import { asError } from '@parkota/api-contract/rules/errors';
import { CommandError } from '../command-error';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EACCES: 'this user is not allowed to',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
};

/** Turns the system's refusal into a sentence. `attempt` completes "Could not …". */
export function fileError(error: unknown, attempt: string): unknown {
  const { code = '' } = asError(error);
  return REASONS[code] ? new CommandError(`Could not ${attempt}: ${REASONS[code]}.`) : error;
}
