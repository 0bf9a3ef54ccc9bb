import type { DeployAnswer } from '@parkota/api-contract';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { liveWords } from '../remote/format-output';

async function rollBack(section: string, options: RemoteOptions): Promise<void> {
  const remote = connect(options);
  const answer = await remote.call<DeployAnswer>(`/_parkota/releases/${section}/rollback`, { body: {} });
  remote.report({ section, version: answer.version }, liveWords(answer, remote.url));
}

export const rollbackCommand = remoteCommand('rollback')
  .description('go back to the release that was live before; again, to the one before that')
  .addArgument(sectionArgument())
  .action(rollBack);
