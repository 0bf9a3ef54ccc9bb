import { Command } from 'commander';
import { runSectionScript, sectionAt } from '../tooling';

function sectionCommand(script: string, description: string): Command {
  const command = new Command(script).description(description);
  return command.action(() => runSectionScript(sectionAt('.').folder, script, command.args));
}

export const buildCommand = sectionCommand('build', 'build the section in this folder into dist/release.tgz');
export const lintCommand = sectionCommand(
  'lint',
  'check the format, lint and types of the section in this folder',
);
export const testCommand = sectionCommand('test', 'run the jest tests of the section in this folder')
  .argument('[arguments...]', 'passed on to jest')
  .allowUnknownOption();
