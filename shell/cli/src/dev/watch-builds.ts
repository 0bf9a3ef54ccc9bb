import { once } from 'node:events';
import type { BuildReport } from '@parkota/contract/shell';
import type { LiveReload } from '@parkota/shell-server';
import { CommandError } from '../command-error';
import { startTask, toolsFor, type SectionFolder } from '../tooling';
import type { LocalBuild } from './with-local-builds';

export interface Watch {
  /** The newest good build of each section. */
  builds: ReadonlyMap<string, LocalBuild>;
  /** Resolves when each section has been built once, or has failed to be. */
  firstRound: Promise<void>;
  /** Rejects if the build tools end by themselves. */
  ended: Promise<never>;
  stop(): Promise<void>;
}

export function watchBuilds(sections: SectionFolder[], scratchFolder: string, liveReload: LiveReload): Watch {
  const builds = new Map<string, LocalBuild>();
  const tooling = startTask(
    toolsFor(sections[0]?.folder ?? '.'),
    'watch',
    scratchFolder,
    ...sections.map(({ folder }) => folder),
  );
  const exited = once(tooling, 'exit');
  const ended = exited.then(() => Promise.reject(new CommandError('The build tools have stopped.')));
  ended.catch(() => {});

  const unheard = new Set(sections.map(({ name }) => name));
  const firstRound = new Promise<void>((resolve) => {
    tooling.on('message', (report: BuildReport) => {
      const { section } = report;
      const errors = 'errors' in report ? report.errors : undefined;
      if ('archive' in report) builds.set(section, report);
      console.error(errors ? `${section} did not build:\n${errors}` : `Built ${section}.`);
      void liveReload.noteBuild(section, errors);
      if (unheard.delete(section) && unheard.size === 0) resolve();
    });
  });

  return {
    builds,
    firstRound,
    ended,
    async stop() {
      tooling.kill();
      await exited;
    },
  };
}
