import type { DemoClass } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { ButtonLink, Icon, Stack, Tag, useSite } from '@parkota/kit';
import { ChevronRight, Plus } from 'lucide';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useRead } from '../../shared/api/queries';
import { defineAdminPage, type AdminProps } from '../../shared/frame/define-admin';
import { ALARM } from '../../shared/ui/parts';
import { Screen } from '../../shared/ui/screen';
import { Empty, Loaded } from '../../shared/ui/states';
import { POLL_MS } from '../leads/parts';
import { classPath, describePlaces } from './words';

const List = styled.ul`
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-card);
  background: #fff;
  li + li {
    border-top: 1px solid var(--line);
  }
  a {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 12px;
    padding: 14px 12px 14px 16px;
    color: inherit;
    line-height: 1.45;
    text-decoration: none;
    overflow-wrap: anywhere;
    outline-offset: -3px;
    &:hover {
      background: var(--sand);
    }
  }
  b {
    margin-right: 4px;
  }
  small {
    display: block;
    color: var(--soft);
    font-size: 14px;
  }
  svg {
    color: var(--accent);
  }
`;

const ALARMING = { background: '#fdebe8', color: ALARM };

function Classes({ title, classes }: { title: string; classes: DemoClass[] }): ReactNode {
  if (classes.length === 0) return null;
  return (
    <Stack as="section" $gap={8} aria-label={title}>
      <h2>{title}</h2>
      <List>
        {classes.map((event) => (
          <li key={event.id}>
            <a href={classPath(event.id)}>
              <span>
                <b>{formatSlot(event)}</b> {event.isCancelled && <Tag>Cancelled</Tag>}{' '}
                {event.isFull && !event.hasBegun && !event.isCancelled && <Tag>Full</Tag>}{' '}
                {event.toTell > 0 && <Tag style={ALARMING}>{event.toTell} to tell</Tag>}{' '}
                {event.hasBegun && !event.isCancelled && event.counts.booked > 0 && (
                  <Tag style={ALARMING}>{event.counts.booked} to tick</Tag>
                )}
                <small>{event.title}</small>
                <small>{describePlaces(event)}</small>
              </span>
              <Icon icon={ChevronRight} />
            </a>
          </li>
        ))}
      </List>
    </Stack>
  );
}

function DemosScreen({ role }: AdminProps): ReactNode {
  const { today } = useSite();
  const query = useRead('GET /api/demos', { everyMs: POLL_MS });
  const add = role === 'owner' && (
    <ButtonLink $look="outline" href="/admin/content/events/new?demo">
      <Icon icon={Plus} /> Add a class
    </ButtonLink>
  );
  return (
    <Screen
      title="Demo classes"
      lede="Open a class to see who has booked, and to tick who came."
      actions={add}
    >
      <Loaded query={query}>
        {({ items }) => {
          const coming = items.filter(({ date }) => date >= today);
          const past = items.filter(
            ({ date, isCancelled, toTell }) => date < today && (!isCancelled || toTell > 0),
          );
          past.reverse();
          return (
            <>
              {coming.every(({ isDemo, isCancelled, hasBegun }) => !isDemo || isCancelled || hasBegun) && (
                <Empty>No demo class is coming, so the site’s forms offer none.</Empty>
              )}
              <Classes title="Today" classes={coming.filter(({ date }) => date === today)} />
              <Classes title="Coming" classes={coming.filter(({ date }) => date > today)} />
              <Classes title="Past" classes={past} />
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Demo classes', roles: ['counsellor'], Component: DemosScreen });
