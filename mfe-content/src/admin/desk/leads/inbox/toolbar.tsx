import { Button, formatDay, Icon, Stack, visuallyHidden } from '@parkota/kit';
import { ListFilter, X } from 'lucide';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { FILTER_NAMES, useInboxAddress } from '../url-state';
import { useRead } from '../../../shared/api/queries';
import { useCatalogue } from '../../../shared/api/use-catalogue';
import { Pills } from '../../../shared/ui/parts';
import { POLL_MS } from '../parts';
import { nameOfBatch } from '../admissions/words';
import { formatNumber, inWords } from '../../../shared/ui/words';
import { VIEWS } from '../words';
import { FilterDialog, useAssigneeNames } from './filter-dialog';
import { SearchBox } from '../../../shared/ui/search-box';

/** The Spam view holds no leads, so this reads the counts alone. */
const COUNTS_ONLY = { view: 'spam' } as const;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 8px 24px;
  > div {
    display: flex;
    flex: 1 1 340px;
    gap: 8px;
    min-width: 0;
  }
  > div > button {
    min-height: 44px;
    padding-inline: 12px;
  }
  nav span {
    font-weight: 400;
    font-variant-numeric: tabular-nums;
  }
  nav :is(b, i) {
    font: inherit;
  }
  /* On a phone the views share one line, each with its count under its name. */
  @media (max-width: 479px) {
    nav {
      flex: 1 1 100%;
      gap: 2px;
    }
    nav i {
      display: none;
    }
    nav b::before {
      content: attr(data-short);
    }
    nav a {
      flex: 1 1 auto;
      flex-direction: column;
      justify-content: center;
      gap: 0;
      min-height: 44px;
      padding: 0 2px;
      font-size: 12px;
      border-radius: var(--radius-control);
    }
    button span {
      ${visuallyHidden}
    }
  }
`;

export function Toolbar(): ReactNode {
  const { view, filters, linkTo, go } = useInboxAddress();
  const counts = useRead('GET /api/leads', { query: COUNTS_ONLY, everyMs: POLL_MS }).data?.counts;
  const [isFiltering, setIsFiltering] = useState(false);
  const chosen = FILTER_NAMES.flatMap((name) => (filters[name] ? [{ name, value: filters[name] }] : []));

  const assignees = useAssigneeNames(Boolean(filters.assignee));
  const batches = useRead('GET /api/leads/batches', { enabled: Boolean(filters.joined) }).data?.items;
  const batch = batches?.find(({ id }) => String(id) === filters.joined);

  const { nameOf } = useCatalogue();

  function labelOf(name: string, value: string): string {
    if (name === 'interest') return `Asked about: ${nameOf(value)}`;
    if (name === 'joined') return `Roster: ${batch ? nameOfBatch(batch) : 'a batch'}`;
    if (name === 'value') return 'Open, with a value';
    if (name === 'assignee') return `Counsellor: ${assignees.get(value) ?? value}`;
    return `${inWords(name)}: ${/^\d{4}-\d\d-\d\d$/.test(value) ? formatDay(value) : value}`;
  }

  /** Someone who rings back may be in any view, so a new search begins in All. */
  function search(q: string): void {
    const isNew = !filters.q;
    go(isNew && view !== 'spam' ? { view: 'all', q } : { q }, { replace: !isNew });
  }

  return (
    <Stack $gap={12}>
      <Row>
        <Pills as="nav" aria-label="Views">
          {VIEWS.map(({ name, label, short = label }) => (
            <a
              key={name}
              href={linkTo({ view: name })}
              aria-current={name === view || undefined}
              aria-label={counts ? `${label} ${formatNumber(counts[name] ?? 0)}` : label}
            >
              <b data-short={short}>
                <i>{label}</i>
              </b>{' '}
              {counts && <span>{formatNumber(counts[name] ?? 0)}</span>}
            </a>
          ))}
        </Pills>
        <div role="search">
          <SearchBox
            label="Search leads"
            placeholder={view === 'spam' ? undefined : 'Name, phone, company…'}
            words={filters.q ?? ''}
            onSearch={search}
          />
          <Button $look="outline" onClick={() => setIsFiltering(true)}>
            <Icon icon={ListFilter} size={18} />
            <span>Filter</span>
          </Button>
        </div>
      </Row>
      {chosen.length > 0 && (
        <Pills role="group" aria-label="Filters in use">
          {chosen.map(({ name, value }) => {
            const label = labelOf(name, value);
            return (
              <a key={name} href={linkTo({ [name]: null })} aria-label={`Remove ${label}`}>
                {label}
                <Icon icon={X} size={16} />
              </a>
            );
          })}
        </Pills>
      )}
      {isFiltering && <FilterDialog onClose={() => setIsFiltering(false)} />}
    </Stack>
  );
}
