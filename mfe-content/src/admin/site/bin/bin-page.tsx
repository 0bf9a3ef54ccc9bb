import type { BinItem } from '@parkota/api-contract';
import { addDays, dayOf } from '@parkota/api-contract/rules/days';
import { DAYS_IN_BIN } from '@parkota/api-contract/rules/publishing';
import { Button, formatDay, Icon, IconButton, Notice, Stack, useSite } from '@parkota/kit';
import { Trash2 } from 'lucide';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Hint } from '../../shared/form/notes';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Confirm } from '../../shared/ui/confirm';
import { Screen } from '../../shared/ui/screen';
import { SearchBox } from '../../shared/ui/search-box';
import { Empty, Loaded } from '../../shared/ui/states';
import { Rows } from '../pages/page-group';
import { originOf } from './origins';

function Removed({ items }: { items: BinItem[] }): ReactNode {
  const { timeZone } = useSite();
  const { run, error } = useAction();
  const refreshSite = useSiteRefresh();
  const [news, setNews] = useState<{ item: BinItem; isBack: boolean }>();
  const notice = useRef<HTMLDivElement>(null);
  // The row whose button had the focus has just left the list.
  useEffect(() => news && notice.current?.focus(), [news]);
  const [doomed, setDoomed] = useState<BinItem>();

  async function restore(item: BinItem): Promise<void> {
    setNews(undefined);
    await originOf(item).restore();
    await refreshSite();
    setNews({ item, isBack: true });
  }

  async function erase(item: BinItem): Promise<void> {
    await originOf(item).erase();
    setNews({ item, isBack: false });
  }

  return (
    <>
      {error && <Notice tone="error">{error.message}</Notice>}
      {news && (
        <Notice ref={notice} tone="success" tabIndex={-1} style={{ overflowWrap: 'anywhere' }}>
          “{news.item.title}” is{' '}
          {news.isBack ? (
            <>
              back in <a href={originOf(news.item).path}>{originOf(news.item).title}</a>.
            </>
          ) : (
            'deleted for good.'
          )}
        </Notice>
      )}
      {items.length > 0 && (
        <Rows aria-label="Bin">
          {items.map((item) => (
            <li key={`${item.kind}/${item.id}`}>
              <div>
                <b>{item.title}</b>
                <small>
                  {originOf(item).title} · until{' '}
                  {formatDay(addDays(dayOf(item.deletedAt, timeZone), DAYS_IN_BIN))}
                </small>
              </div>
              <Button
                $look="quiet"
                aria-label={`Restore: ${item.title}`}
                onClick={() => run(() => restore(item))}
              >
                Restore
              </Button>
              <IconButton
                aria-label={`Delete for good: ${item.title}`}
                title="Delete for good"
                onClick={() => setDoomed(item)}
              >
                <Icon icon={Trash2} />
              </IconButton>
            </li>
          ))}
        </Rows>
      )}
      {doomed && (
        <Confirm
          title="Delete it for good?"
          action="Delete for good"
          onConfirm={() => erase(doomed)}
          onClose={() => setDoomed(undefined)}
        >
          <b>{doomed.title}</b> will be gone, with its versions. This cannot be undone.
        </Confirm>
      )}
    </>
  );
}

function Bin(): ReactNode {
  const [q, setQ] = useState('');
  const query = useRead('GET /api/bin', { query: { q } });
  return (
    <Screen
      title="Bin"
      lede={`Pages, posts, bulletins and list items that you remove wait here for ${DAYS_IN_BIN} days.`}
    >
      <div>
        <SearchBox label="Search the bin" placeholder="Search by title" words={q} onSearch={setQ} />
      </div>
      <Loaded query={query}>
        {({ items, total }) => (
          <Stack>
            <Removed items={items} />
            {total === 0 && <Empty>{q ? 'Nothing in the bin has that title.' : 'The bin is empty.'}</Empty>}
            {total > items.length && (
              <Hint>
                These are the latest {items.length} of {total}. Search for an older one.
              </Hint>
            )}
          </Stack>
        )}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Bin', roles: ['editor'], Component: Bin });
