import type { DeployAnswer } from '@parkota/api-contract';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import {
  dropFieldsOption,
  overBudgetOption,
  printReview,
  waiversOf,
  type WaiverOptions,
} from '../remote/review';
import { sectionArgument } from '../remote/section-argument';
import { liveWords } from '../remote/format-output';

async function promote(
  section: string,
  version: string,
  options: RemoteOptions & WaiverOptions,
): Promise<void> {
  const remote = connect(options);
  console.error('Checking its routes…');
  const answer = await remote.call<DeployAnswer>(`/_parkota/releases/${section}/promote`, {
    body: { version, waive: waiversOf(options) },
  });
  printReview(answer.review, options);
  remote.report({ section, version }, liveWords(answer, remote.url));
}

export const promoteCommand = remoteCommand('promote')
  .description('give a staged, a previewed or an earlier release to every visitor')
  .addArgument(sectionArgument())
  .argument('<version>', 'as `parkota releases` lists it')
  .addOption(dropFieldsOption())
  .addOption(overBudgetOption())
  .option('--no-browser', 'go on although the browser check refused it')
  .action(promote);
