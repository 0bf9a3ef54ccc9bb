import type { ListName, SettingName } from '@parkota/api-contract';
import type { ColumnType, Generated, JSONColumnType } from 'kysely';

export interface SiteTables {
  contentVersion: { version: string };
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
    sample: Generated<boolean>;
  };
}
