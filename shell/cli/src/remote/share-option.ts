import { SHARE_RULE } from '@parkota/api-contract/rules/trials';
import { InvalidArgumentError, Option } from 'commander';

function readShare(typed: string): number {
  if (!/^[1-9]\d?%?$/.test(typed)) throw new InvalidArgumentError(`${SHARE_RULE}.`);
  return Number.parseInt(typed, 10);
}

export function shareOption(): Option {
  return new Option('--share <percent>', 'serve it to only this share of the visitors, from 1 to 99')
    .argParser(readShare)
    .conflicts(['preview', 'dryRun']);
}
