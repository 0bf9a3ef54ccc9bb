import type { ListName, SettingName } from '@parkota/api-contract';
import type { ColumnType, Generated, GeneratedAlways, JSONColumnType } from 'kysely';

export interface SiteTables {
  contentVersion: { version: string };
  /** It has a row once the owner has given the site's name, and said what the company sells. */
  launch: { isOnly: Generated<boolean>; answeredAt: Generated<Date> };
  siteSettings: {
    name: SettingName;
    value: ColumnType<unknown, string, string>;
    sample: Generated<boolean>;
    confirmed: Generated<boolean>;
  };
  listItems: {
    id: Generated<number>;
    list: ListName;
    position: number;
    fields: JSONColumnType<Record<string, unknown>>;
    /** The field that names it, for the bin. */
    title: GeneratedAlways<string>;
    sample: Generated<boolean>;
    version: Generated<number>;
    /** When it went into the bin. */
    deletedAt: Date | null;
  };
}

/** How lists and settings take part in the versions and the bin that they share with posts and documents. */
export const LIST_ITEMS = { noun: 'item', table: 'listItems', versionColumn: 'listItemId' } as const;
export const SETTINGS = { noun: 'settings', isPlural: true, versionColumn: 'settingsId', id: 1 } as const;
