import { listName, settingName } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import type { Db } from '../../../platform/db/schema';
import { sampleLists } from './lists';
import { firstSettings, SAMPLE_SETTINGS } from './settings';

export async function storeSiteSamples(db: Db): Promise<void> {
  const settings = settingName.options.map((name) => ({
    name,
    value: JSON.stringify(firstSettings[name]),
    sample: SAMPLE_SETTINGS.includes(name),
  }));
  await db.insertInto('siteSettings').values(settings).execute();

  const lists = sampleLists(dayOf(new Date(), firstSettings.timeZone));
  const items = listName.options.flatMap((list) =>
    lists[list].map((fields, position) => ({ list, position, fields: JSON.stringify(fields), sample: true })),
  );
  await db.insertInto('listItems').values(items).execute();
}
