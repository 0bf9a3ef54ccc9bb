import type { DeployToken, NewDeployToken } from '@parkota/api-contract';
import { Command } from 'commander';
import { CommandError } from '../command-error';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { columns, timeWords } from '../remote/format-output';

const PATH = '/api/deploy-tokens';

async function create(
  section: string,
  options: RemoteOptions & { label?: string; trusted?: boolean },
): Promise<void> {
  const remote = connect(options);
  const body = { section, label: options.label, isTrusted: options.trusted };
  const created = await remote.call<NewDeployToken>(PATH, { body });
  const reach = created.isTrusted ? ', and is trusted' : ' and nothing else';
  console.error(`Token ${created.id} deploys "${section}"${reach}. It is shown only this once.`);
  remote.report(created, created.token);
}

async function list(options: RemoteOptions): Promise<void> {
  const remote = connect(options);
  const tokens = await remote.call<DeployToken[]>(PATH);
  const rows = tokens.map(({ id, section, label, isTrusted, pausedBecause, createdAt, lastUsedAt }) => [
    String(id),
    section,
    label,
    pausedBecause ? 'paused' : isTrusted ? 'trusted' : 'active',
    timeWords(createdAt),
    lastUsedAt ? timeWords(lastUsedAt) : 'never',
  ]);
  const table = columns([['ID', 'SECTION', 'LABEL', 'STATE', 'CREATED', 'LAST USED'], ...rows]);
  remote.report(tokens, rows.length > 0 ? table : 'There is no deploy token.');
}

async function revoke(id: string, options: RemoteOptions): Promise<void> {
  if (!/^\d+$/.test(id))
    throw new CommandError('Name the token by its id, as `parkota token list` shows it.');
  const remote = connect(options);
  const revoked = await remote.call<DeployToken>(`${PATH}/${id}`, { method: 'DELETE' });
  remote.report(revoked, `Token ${id} (${revoked.label}) no longer works, and its previews have ended.`);
}

export const tokenCommand = new Command('token')
  .description("create, list and revoke deploy tokens (needs the owner's login token)")
  .addCommand(
    remoteCommand('create')
      .description('print a new token that can deploy one section')
      .addArgument(sectionArgument())
      .option('--label <label>', 'who holds it; the history of releases shows this')
      .option('--trusted', "make it although its holder's code could read the admin's login")
      .action(create),
  )
  .addCommand(remoteCommand('list').description('list the tokens').action(list))
  .addCommand(
    remoteCommand('revoke')
      .description('end a token at once')
      .argument('<id>', 'as `parkota token list` shows it')
      .action(revoke),
  );
