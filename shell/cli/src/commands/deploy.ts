import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import {
  LONGEST_BROWSER_FAULT,
  MOST_BROWSER_FAULTS,
  type DeployAnswer,
  type LiveRequest,
  type ReleaseReview,
  type UploadMode,
} from '@parkota/api-contract';
import { readRelease, RELEASE_TYPE } from '@parkota/contract/release';
import { PREVIEW_HOURS } from '@parkota/contract/shell';
import { CommandError } from '../command-error';
import { connect, remoteCommand, type Remote, type RemoteOptions } from '../remote/remote';
import { liveWords } from '../remote/format-output';
import {
  dropFieldsOption,
  overBudgetOption,
  printReview,
  waiversOf,
  type WaiverOptions,
} from '../remote/review';
import { shareOption } from '../remote/share-option';
import { runSectionScript, sectionAt } from '../tooling';

interface Options extends RemoteOptions, WaiverOptions {
  preview?: boolean;
  dryRun?: boolean;
  share?: number;
}

type Terms = Pick<LiveRequest, 'share' | 'waive'>;

async function obtainArchive(path: string, remote: Remote): Promise<{ section: string; archive: Buffer }> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const archive = await readFile(path);
    const { manifest } = await readRelease(Readable.from(archive)).catch((error: Error) => {
      throw new CommandError(`${path} is not a release. ${error.message}`);
    });
    await remote.call(`/api/releases/${manifest.section}`);
    return { section: manifest.section, archive };
  }
  const { name, folder } = sectionAt(path);
  // A wrong address or token is found out before the build, and not after it.
  await remote.call(`/api/releases/${name}`);
  await runSectionScript(folder, 'build');
  return { section: name, archive: await readFile(join(folder, 'dist/release.tgz')) };
}

function upload(
  remote: Remote,
  section: string,
  archive: Buffer,
  mode: UploadMode,
  { share, waive = [] }: Terms,
): Promise<DeployAnswer> {
  const body = new Blob([new Uint8Array(archive)], { type: RELEASE_TYPE });
  return remote.call(
    `/_parkota/releases/${section}?mode=${mode}&waive=${waive.join()}${share ? `&share=${share}` : ''}`,
    { body },
  );
}

/** Where there is a browser, the release is a preview first, and goes no further if a page throws in it. */
async function uploadAndTry(
  remote: Remote,
  section: string,
  archive: Buffer,
  mode: UploadMode,
  terms: Terms,
): Promise<DeployAnswer> {
  const { checkInBrowser, openBrowser } = await import('../remote/browser-check');
  const browser = await openBrowser();
  if (!browser) return upload(remote, section, archive, mode, terms);
  try {
    // What a browser found last time is about to be found again, or not.
    const preview = await upload(remote, section, archive, mode === 'live' ? 'candidate' : mode, {
      waive: [...(terms.waive ?? []), 'failedInBrowser'],
    });
    const { version, previewUrl } = preview;
    const { faults, loaded } = await checkInBrowser(browser, remote.url, preview, archive);
    const review: ReleaseReview = await remote.call(`/api/releases/${section}/${version}/browser-check`, {
      method: 'PUT',
      body: {
        faults: faults.slice(0, MOST_BROWSER_FAULTS).map((fault) => fault.slice(0, LONGEST_BROWSER_FAULT)),
        loaded,
      },
    });
    if (faults.length > 0) {
      const title = `The release ${version} of "${section}" was refused, and the site is unchanged:`;
      throw new CommandError(
        [title, ...faults.map((fault) => `- ${fault}`), `See it fail at ${previewUrl}`].join('\n'),
      );
    }
    if (mode === 'preview') return { ...preview, review };
    return await remote.call(`/_parkota/releases/${section}/promote`, {
      body: { version, action: 'deploy', ...terms },
    });
  } finally {
    await browser.close();
  }
}

async function deploy(path: string, options: Options): Promise<void> {
  const remote = connect(options);
  const { section, archive } = await obtainArchive(path, remote);
  const mode = options.dryRun ? 'check' : options.preview ? 'preview' : 'live';

  console.error(
    `Uploading ${Math.ceil(archive.length / 1024)} KB to ${remote.url}, and checking its routes…`,
  );
  // A dry run keeps nothing, so it has no preview to open.
  const answer = await (options.browser && mode !== 'check' ? uploadAndTry : upload)(
    remote,
    section,
    archive,
    mode,
    { share: options.share, waive: waiversOf(options) },
  );

  const { version, previewUrl, share, review } = answer;
  const words = {
    check: `${section} ${version} passed the check. Nothing has changed.`,
    preview: `Preview ${section} ${version}, for ${PREVIEW_HOURS} hours, at\n  ${previewUrl}\nMake it live with\n  parkota promote ${section} ${version}`,
    live:
      liveWords(answer, remote.url) +
      (answer.changed && !share ? `\nUndo it with\n  parkota rollback ${section}` : ''),
  };
  printReview(review, options, mode === 'preview');
  remote.report({ section, version, previewUrl, share }, words[mode]);
}

export const deployCommand = remoteCommand('deploy')
  .description('build one section, upload it, check it, and make it live')
  .argument('<folder>', "a section's folder, such as mfe-services, or the release.tgz built from one")
  .option('--preview', 'print a link to the site with this release, and leave what is live alone')
  .addOption(shareOption())
  .option('--dry-run', "only run the server's check")
  .addOption(dropFieldsOption())
  .addOption(overBudgetOption())
  .option('--no-browser', "do not open its pages in this machine's Chromium first")
  .action(deploy);
