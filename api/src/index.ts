export { checkBackup, type Contents as BackupContents } from './backup/check-backup';
export type { ApiConfig } from './platform/config';
export { openPool } from './platform/db/open-pool';
export { checkUp } from './operator/check-up';
export { operateSite, restoreSite, type SitePlace } from './operator/reach-site';
export { startApi, type Api } from './start-api';
export { StartError } from './platform/start-error';
