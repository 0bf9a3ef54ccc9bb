// npm runs this before it packs Parkota, also for an install from git. So do pnpm's install and `npx parkota`
// in a checkout, which must not build.
import { runTask } from './bootstrap.js';

const { npm_config_user_agent: agent = '', npm_command: command } = process.env;
if (!agent.startsWith('pnpm') && command !== 'exec') {
  runTask('build');
  runTask('shrinkwrap');
}
