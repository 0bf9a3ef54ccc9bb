export { checkBackup, type Contents as BackupContents } from './backup/check-backup';
export { createCipher, decrypt, type Cipher } from './backup/encryption';
export type { ApiConfig } from './platform/config';
export { openPool } from './platform/db/open-pool';
export { checkUp, checkUpShell } from './operator/check-up';
export { operateSite, restoreSite, type SitePlace } from './operator/reach-site';
export { startApi, type Api } from './start-api';
export { StartError } from './platform/start-error';
