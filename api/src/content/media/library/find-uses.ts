import type { FileUse, LibraryFile } from '@parkota/api-contract';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/schema';
import { HOLDERS } from './holders';

type Uses = Pick<LibraryFile, 'usedIn' | 'inVersionsOf'>;

interface Holding {
  mediaId: number;
  holder: string;
  holderId: string;
  isBinned: boolean;
  /** Only an earlier version of it has the file. */
  isEarlier: boolean;
}

/** One row for each file and each thing that holds it. A version or a translation stands for what it belongs to. */
async function findHoldings(db: Db, mediaIds: number[]): Promise<Holding[]> {
  const { rows } = await sql<Holding>`
    select media_id, coalesce(owner.source, uses.source) as holder,
      case when version.settings_id is null then coalesce(owner.id::text, source_id) else 'logo' end as holder_id,
      bool_or(is_binned) as is_binned, bool_and(uses.source = 'item_versions') as is_earlier
    from file_addresses
    -- Each offset makes Postgres use the index, where it would read a whole table for one page.
    cross join lateral (select * from file_uses where key = file_addresses.key offset 0) uses
    left join lateral (
      select * from item_versions where id = case when source = 'item_versions' then source_id::integer end offset 0
    ) saved on true
    left join lateral (
      select post_id, bulletin_id, topic_id, document_id, list_item_id, settings_id from translations
      where id = case when source = 'translations' then source_id::integer else saved.translation_id end
      union all
      select saved.post_id, saved.bulletin_id, saved.topic_id, saved.document_id, saved.list_item_id, saved.settings_id
      where source = 'item_versions' and saved.translation_id is null
      offset 0
    ) version on true
    left join lateral (
      values ('posts', version.post_id), ('bulletins', version.bulletin_id), ('topics', version.topic_id),
        ('documents', version.document_id), ('list_items', version.list_item_id),
        ('site_settings', version.settings_id)
    ) owner (source, id) on owner.id is not null
    where media_id = any(${mediaIds})
    group by 1, 2, 3 order by 2, 3`.execute(db);
  return rows;
}

/** Where some files are used. The function that it returns gives the uses of one, by its id. */
export async function findUses(db: Db, mediaIds: number[]): Promise<(mediaId: number) => Uses> {
  const holdings = await findHoldings(db, mediaIds);
  const described = new Map<string, FileUse>();
  for (const [holder, describe] of Object.entries(HOLDERS)) {
    const ids = holdings.filter((holding) => holding.holder === holder).map(({ holderId }) => holderId);
    if (ids.length > 0)
      for (const [id, use] of await describe(db, ids)) described.set(`${holder}/${id}`, use);
  }

  function toUse({ holder, holderId, isBinned }: Holding): FileUse {
    // A document of a section that is not live keeps its files, since a rollback may bring it back.
    const path = '/admin/pages';
    const unknown: FileUse = {
      title: 'A page that is not on the site now',
      what: 'Page',
      path,
      editPath: path,
      state: 'draft',
    };
    const use = described.get(`${holder}/${holderId}`) ?? unknown;
    return isBinned ? { ...use, state: 'bin' } : use;
  }
  return (mediaId) => {
    const own = holdings.filter((holding) => holding.mediaId === mediaId);
    return {
      usedIn: own.filter(({ isEarlier }) => !isEarlier).map(toUse),
      inVersionsOf: own.filter(({ isEarlier }) => isEarlier).map(toUse),
    };
  };
}
