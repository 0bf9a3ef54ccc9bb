import { BandHeader, Split, useHydrated } from '@parkota/kit';
import { useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import styled from 'styled-components';
import type { CategoryId } from '../categories';
import type { ServiceCard } from '../service/fields.server';
import { CategoryMenu } from './category-menu';
import type { HubData } from './load-hub';
import { ServiceCards } from './service-cards';

/** Every category is in the HTML. Until scripts take over, and if they never do, `:target` picks the one to show. */
const Panels = styled.div`
  > section {
    display: none;
  }
  /* A link to a category leaves the toggle above it in view. */
  > section[id] {
    scroll-margin-top: calc(var(--header-height) + 112px);
  }
  > [data-selected='true'],
  > :target:not([data-selected]),
  > :first-child:not([data-selected]) {
    display: block;
  }
  /* A rule of its own, because a browser without :has() drops every selector that shares one with it. */
  &:has(> :target) > :first-child:not(:target, [data-selected]) {
    display: none;
  }
`;

const Columns = styled(Split)`
  column-gap: 48px;
`;

/** A category's own services, then those that it borrows from another. */
function servicesIn(id: CategoryId, services: ServiceCard[]): ServiceCard[] {
  return services
    .filter((service) => service.categories.includes(id))
    .sort((a, b) => a.categories.indexOf(id) - b.categories.indexOf(id));
}

export function CategoryBrowser({ categories, services, chooser }: HubData): ReactNode {
  const { hash, key } = useLocation();
  const [choice, setChoice] = useState<{ id: CategoryId; key: string }>();
  const addressed = categories.find(({ id }) => hash === `#${id}`) ?? categories[0];
  // A choice lasts until the visitor follows a link or goes back.
  const current = choice?.key === key ? choice : addressed;
  const selected = useHydrated() ? current?.id : undefined;

  useEffect(() => {
    if (!choice) return;
    // Not through the router, which would scroll. The address lets Back and a shared link open this category.
    history.replaceState(history.state, '', `#${choice.id}`);
    document.getElementById(choice.id)?.focus({ preventScroll: true });
  }, [choice]);

  return (
    <Columns $columns="280px 1fr">
      <CategoryMenu
        label={chooser}
        categories={categories}
        selected={selected}
        onChoose={(id) => setChoice({ id, key })}
      />
      <Panels>
        {categories.map(({ id, label, title, description }) => (
          <section
            key={id}
            id={id}
            tabIndex={-1}
            aria-label={label}
            data-selected={selected && selected === id}
          >
            <BandHeader eyebrow={label} title={title} lede={description} />
            <ServiceCards services={servicesIn(id, services)} />
          </section>
        ))}
      </Panels>
    </Columns>
  );
}
