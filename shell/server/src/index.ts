export { isSecretRefused, visitorHeaders, withShellSecret, WRONG_SECRET, type ApiLink } from './api/api-link';
export { remoteLink } from './api/remote-link';
export { LiveReload } from './dev/live-reload';
export { startShell, type Shell } from './start-shell';
