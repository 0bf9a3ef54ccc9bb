import { MOST_TOKEN_DAYS, type DeployToken, type NewDeployToken } from '@parkota/api-contract';
import { Command } from 'commander';
import { CommandError } from '../command-error';
import { connect, remoteCommand, type RemoteOptions } from '../remote/remote';
import { sectionArgument } from '../remote/section-argument';
import { columns, timeWords } from '../remote/format-output';

const PATH = '/api/deploy-tokens';

const DAY_MS = 86_400_000;

function parseDays(given: string): number {
  const days = /^\d+$/.test(given) ? Number(given) : 0;
  if (days >= 1 && days <= MOST_TOKEN_DAYS) return days;
  throw new CommandError(`--days takes a whole number from 1 to ${MOST_TOKEN_DAYS}, not "${given}".`);
}

function stateOf({ isExpired, pausedBecause, isTrusted, previewOnly }: DeployToken): string {
  const state = isExpired ? 'expired' : pausedBecause ? 'paused' : isTrusted ? 'trusted' : 'active';
  return previewOnly ? `${state}, previews only` : state;
}

async function create(
  section: string,
  options: RemoteOptions & { label?: string; trusted?: boolean; previewOnly?: boolean; days?: number },
): Promise<void> {
  const remote = connect(options);
  const { label, trusted: isTrusted, previewOnly, days } = options;
  const expiresAt = days && new Date(Date.now() + days * DAY_MS).toISOString();
  const body = { section, label, isTrusted, previewOnly, expiresAt };
  const created = await remote.call<NewDeployToken>(PATH, { body });
  const reach = created.isTrusted ? ', and is trusted' : ' and nothing else';
  const end = created.expiresAt ? ` It expires on ${timeWords(created.expiresAt)}.` : '';
  console.error(
    `Token ${created.id} ${previewOnly ? 'previews' : 'deploys'} "${section}"${reach}.${end} It is shown only this once.`,
  );
  remote.report(created, created.token);
}

async function list(options: RemoteOptions): Promise<void> {
  const remote = connect(options);
  const tokens = await remote.call<DeployToken[]>(PATH);
  const rows = tokens.map((token) => [
    String(token.id),
    token.section,
    token.label,
    stateOf(token),
    ...[token.createdAt, token.lastUsedAt, token.expiresAt].map((moment) =>
      moment ? timeWords(moment) : 'never',
    ),
  ]);
  const table = columns([['ID', 'SECTION', 'LABEL', 'STATE', 'CREATED', 'LAST USED', 'EXPIRES'], ...rows]);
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
      .option('--preview-only', 'it can upload previews, and cannot change what visitors get')
      .option('--days <days>', 'it expires after this many days', parseDays)
      .action(create),
  )
  .addCommand(remoteCommand('list').description('list the tokens').action(list))
  .addCommand(
    remoteCommand('revoke')
      .description('end a token at once')
      .argument('<id>', 'as `parkota token list` shows it')
      .action(revoke),
  );
