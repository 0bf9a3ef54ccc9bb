import { createHash } from 'node:crypto';
import type { SiteSnapshot } from '@parkota/api-contract';
import { paletteOf } from '@parkota/api-contract/rules/colours';
import { dayOf } from '@parkota/api-contract/rules/days';
import type { Context } from '../../platform/context';
import { isSendingHeld } from '../../platform/jobs/sending-hold';
import { readRenames } from '../documents/live-kinds';
import { readPublicRecords } from '../documents/read-documents';
import { readHindiContent } from '../languages/published';
import { lastPublication } from '../publishing/visibility';
import { listRedirects } from '../redirects/list-redirects';
import { readChangeDates } from './change-dates';
import { countBegunToday } from './events';
import { readPublicLists } from './lists';
import { readLogo } from './logo';
import { readRunningTrial } from './running-trial';
import { readSettings } from './settings';

/** Every shell asks for this each second, so it is one small query. */
export async function readVersion({ config, db }: Context): Promise<string> {
  const { version, published, timeZone, isHeld, begun } = await db
    .selectFrom('contentVersion')
    .select((eb) => [
      'version',
      lastPublication.as('published'),
      eb.selectFrom('siteSettings').select('value').where('name', '=', 'timeZone').as('timeZone'),
      eb.selectFrom('sendingHold').select('isOnly').as('isHeld'),
      countBegunToday(new Date()).as('begun'),
    ])
    .executeTakeFirstOrThrow();
  const parts = [
    version,
    published,
    dayOf(new Date(), String(timeZone)),
    config.siteUrl,
    config.adminUrl,
    config.emailjs,
    isHeld,
    begun,
  ];
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** `version` must have been read first: content newer than its version is then fetched again, never missed. */
export async function readSnapshot(context: Context, version: string): Promise<SiteSnapshot> {
  const { config, db } = context;
  const settings = await readSettings(db);
  const today = dayOf(new Date(), settings.timeZone);
  return {
    version,
    site: {
      ...settings,
      palette: paletteOf(settings.colours),
      // Pages must not wait on a file store that is down.
      logoIsLight: await readLogo(context).then(
        (logo) => logo?.isLight ?? false,
        () => false,
      ),
      url: config.siteUrl,
      adminUrl: config.adminUrl,
      today,
      // With these settings a visitor's browser mails the enquiry itself.
      emailjs: (await isSendingHeld(db)) ? null : config.emailjs,
    },
    lists: await readPublicLists(db, today),
    releases: await db.selectFrom('liveReleases').select(['section', 'version']).orderBy('section').execute(),
    trial: await readRunningTrial(db),
    documents: await readPublicRecords(db),
    renames: await readRenames(db),
    changedAt: await readChangeDates(db),
    redirects: await listRedirects(db),
    hindi: await readHindiContent(db, today),
  };
}
