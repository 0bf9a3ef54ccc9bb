import type { DocumentKind } from '@parkota/api-contract';
import { Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { SearchBox } from '../../shared/ui/search-box';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { AddButton } from './add-button';
import { FindByPath } from './find-by-path';
import { PageGroup, type Listed } from './page-group';
import { PageMenu } from './page-menu';
import { useOpenGroups } from './use-open-groups';

const Column = styled(Stack)`
  gap: 12px;
  max-width: 880px;
`;

/** The home page first, and the fixed lists, such as the blog's, last. */
const rankOf = ({ path, isFixed }: Listed): number => (path === '/' ? -1 : Number(isFixed));

function Groups({ kinds, items, q }: { kinds: DocumentKind[]; items: Listed[]; q: string }): ReactNode {
  const [openId, onMenu] = useState<string>();
  const { lastEdited, isOpen, toggle } = useOpenGroups();
  const opened = items.find(({ id }) => id === openId);
  const openedKind = kinds.find(({ name }) => name === opened?.kind);
  const within = (chosen: DocumentKind[]): Listed[] =>
    items.filter((item) => chosen.some(({ name }) => name === item.kind));
  const single = kinds.filter(({ plural }) => !plural);
  const groups = [
    {
      title: 'Main pages',
      items: within(single.filter(({ hasPage }) => hasPage)).sort((a, b) => rankOf(a) - rankOf(b)),
      kind: undefined,
    },
    ...kinds.flatMap((kind) =>
      kind.plural ? { title: kind.plural, items: within([kind]), kind: q ? undefined : kind } : [],
    ),
    { title: 'Forms', items: within(single.filter(({ role }) => role)), kind: undefined },
    {
      title: 'Shared by many pages',
      items: within(single.filter(({ hasPage, role }) => !hasPage && !role)),
      kind: undefined,
    },
  ];
  return (
    <>
      {items.length === 0 && q && (
        <Empty>No page has the words “{q}”. They may be under Site content or Settings.</Empty>
      )}
      {groups.map(
        (group) =>
          (group.kind ?? group.items.length > 0) && (
            <PageGroup
              key={group.kind?.name ?? group.title}
              {...group}
              {...{ q, onMenu, lastEdited }}
              isOpen={q !== '' || isOpen(group)}
              onToggle={() => toggle(group)}
            />
          ),
      )}
      {opened && openedKind && <PageMenu item={opened} kind={openedKind} onClose={() => onMenu(undefined)} />}
    </>
  );
}

function Pages(): ReactNode {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const [q, path] = [params.get('q') ?? '', params.get('path')];
  const kinds = useRead('GET /api/documents/kinds');
  const found = useRead('GET /api/documents', { query: { q } });
  const search = (words: string): void =>
    void navigate(`/admin/pages${words && `?${new URLSearchParams({ q: words })}`}`, { replace: true });

  return (
    <Screen
      title="Pages"
      lede="Search for a title, or for a sentence to find where it is written."
      actions={kinds.data && <AddButton kinds={kinds.data.items} />}
    >
      <Column>
        {path && <FindByPath path={path} isHindi={params.get('language') === 'hi'} />}
        <SearchBox
          label="Search the words of all pages"
          placeholder="Search the words of all pages"
          words={q}
          onSearch={search}
        />
        <Loaded query={kinds}>
          {(all) => (
            <Loaded query={found}>{({ items }) => <Groups kinds={all.items} items={items} q={q} />}</Loaded>
          )}
        </Loaded>
      </Column>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Pages', roles: ['editor'], Component: Pages });
