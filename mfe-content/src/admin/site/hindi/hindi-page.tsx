import type { TranslationItem } from '@parkota/api-contract';
import { Button, Icon, Stack } from '@parkota/kit';
import { ChevronRight } from 'lucide';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useRead } from '../../shared/api/queries';
import { Hint } from '../../shared/form/notes';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { Pills } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { SearchBox } from '../../shared/ui/search-box';
import { Empty, Loaded } from '../../shared/ui/states';
import { formatNumber } from '../../shared/ui/words';
import { FIRST_ROWS, Group, Rows } from '../pages/page-group';
import { useOpenGroups } from '../pages/use-open-groups';
import { HindiTags } from './hindi-tags';
import { groupOf, hindiEditPath } from './places';
import { isWaiting, PublishDrafts } from './publish-drafts';

interface View {
  name: string;
  label: string;
  holds: (item: TranslationItem) => boolean;
}

const ALL: View = { name: '', label: 'All', holds: () => true };
const VIEWS: View[] = [
  ALL,
  { name: 'drafts', label: 'Drafts', holds: isWaiting },
  { name: 'outdated', label: 'Changed in English', holds: ({ counts }) => Boolean(counts?.outdated) },
  { name: 'missing', label: 'Untranslated', holds: ({ counts }) => !counts || counts.missing > 0 },
];

interface ItemGroupProps {
  title: string;
  items: TranslationItem[];
  /** The editor opens with this view. */
  view: View;
  isOpen: boolean;
  onToggle: () => void;
}

function ItemGroup({ title, items, view, isOpen, onToggle }: ItemGroupProps): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const listed = isWhole ? items : items.slice(0, FIRST_ROWS);
  const query = view.name === 'outdated' || view.name === 'missing' ? `?show=${view.name}` : '';
  return (
    <Group as="section" aria-label={title}>
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={onToggle}>
          <Icon icon={ChevronRight} /> {title} <small>{formatNumber(items.length)}</small>
        </button>
      </h2>
      <Rows hidden={!isOpen}>
        {listed.map((item) => (
          <li key={item.id}>
            <a href={hindiEditPath(item) + query}>
              <b>{item.title}</b> <HindiTags item={item} />
              <small>{item.path}</small>
            </a>
          </li>
        ))}
      </Rows>
      {isOpen && listed.length < items.length && (
        <Button $look="quiet" onClick={() => setIsWhole(true)}>
          Show all {formatNumber(items.length)}
        </Button>
      )}
    </Group>
  );
}

function Items({ items, plurals }: { items: TranslationItem[]; plurals: string[] }): ReactNode {
  const [params, setParams] = useSearchParams();
  const [q, show] = [params.get('q') ?? '', params.get('show') ?? ''];
  const choose = (change: Record<string, string>): void =>
    setParams(
      Object.entries({ q, show, ...change }).filter(([, value]) => value),
      { replace: true },
    );
  const { isOpen, toggle } = useOpenGroups('parkota-open-hindi-groups');
  const view = VIEWS.find(({ name }) => name === show) ?? ALL;
  const found = items.filter(({ title, path }) =>
    `${title} ${path ?? ''}`.toLowerCase().includes(q.toLowerCase()),
  );
  const listed = found.filter(view.holds).sort((a, b) => Number(b.path === '/hi') - Number(a.path === '/hi'));
  const groups = [...new Set(listed.map((item) => groupOf(item, plurals)))].map((title) => ({
    title,
    items: listed.filter((item) => groupOf(item, plurals) === title),
  }));
  return (
    <>
      <SearchBox
        label="Search the titles"
        placeholder="Search the titles"
        words={q}
        onSearch={(words) => choose({ q: words })}
      />
      <Pills role="group" aria-label="Show">
        {VIEWS.map((one) => (
          <button
            key={one.name}
            type="button"
            aria-current={one === view || undefined}
            onClick={() => choose({ show: one.name })}
          >
            {one.label} {formatNumber(found.filter(one.holds).length)}
          </button>
        ))}
      </Pills>
      {groups.length === 0 && <Empty>{q ? `No title here has “${q}”.` : 'There is none.'}</Empty>}
      {groups.map((group) => (
        <ItemGroup
          key={group.title}
          {...group}
          view={view}
          isOpen={q !== '' || view.name === 'outdated' || isOpen(group)}
          onToggle={() => toggle(group)}
        />
      ))}
      <Hint>An older post or bulletin that is not listed has “In Hindi” in its own editor.</Hint>
    </>
  );
}

function Hindi({ role }: AdminProps): ReactNode {
  const query = useRead('GET /api/languages/{language}', { params: { language: 'hi' } });
  const kinds = useRead('GET /api/documents/kinds');
  return (
    <Screen
      title="Hindi"
      lede="You write only the words. Fees, dates, seats and pictures come from the English."
    >
      <Stack $gap={12} style={{ maxWidth: 880 }}>
        <Loaded query={kinds}>
          {(all) => (
            <Loaded query={query}>
              {({ items }) => (
                <>
                  <PublishDrafts items={items} />
                  <Items
                    items={items.filter(({ subject }) => subject !== 'settings' || role === 'owner')}
                    plurals={all.items.flatMap(({ plural }) => plural ?? [])}
                  />
                </>
              )}
            </Loaded>
          )}
        </Loaded>
      </Stack>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Hindi', roles: ['editor'], Component: Hindi });
