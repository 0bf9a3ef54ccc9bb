import type { Company } from '@parkota/api-contract';
import { Button, Checkbox, TextField, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Sheet } from '../../shared/form/fields';
import { Hint } from '../../shared/form/notes';
import { ActionForm } from '../../shared/ui/action-form';

type Page = Company['offerings'][number]['pages'][number];

const Offerings = styled.fieldset`
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  overflow-wrap: anywhere;
  legend {
    padding: 0 0 8px;
    font-weight: 600;
  }
  > div {
    border-top: 1px solid var(--line);
  }
  details {
    padding-left: 32px;
  }
  summary {
    width: fit-content;
    padding-block: 10px;
    color: var(--accent);
    font-weight: 600;
    cursor: pointer;
  }
`;

const inPages = (count: number): string => (count === 1 ? '1 page' : `${count} pages`);

interface OfferingProps {
  name: string;
  pages: Page[];
  isShown: (page: Page) => boolean;
  onTick: (pages: Page[], isTicked: boolean) => void;
}

function Offering({ name, pages, isShown, onTick }: OfferingProps): ReactNode {
  const forSale = pages.filter(({ isForSale }) => isForSale);
  const sold = forSale.filter(isShown);
  return (
    <div>
      <Checkbox
        label={<b>{name}</b>}
        checked={pages.some(isShown)}
        onChange={({ target }) => onTick(pages, target.checked)}
      />
      {sold.length > 0 && (
        <details>
          <summary>
            Choose which: {sold.length} of {forSale.length}
          </summary>
          {forSale.map((page) => (
            <Checkbox
              key={page.id}
              label={page.title}
              checked={isShown(page)}
              // The page that lists them goes with the last of them.
              onChange={({ target }) =>
                onTick(!target.checked && sold.length === 1 ? pages : [page], target.checked)
              }
            />
          ))}
        </details>
      )}
    </div>
  );
}

function Questions({ offerings, onDone }: Pick<Company, 'offerings'> & { onDone: () => void }): ReactNode {
  const site = useSite();
  const refreshSite = useSiteRefresh();
  // Only what this person has changed is sent, so a page that a colleague hides meanwhile stays hidden.
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const isShown = (page: Page): boolean => ticks[page.id] ?? page.isShown;
  const changed = offerings.flatMap(({ pages }) => pages).filter((page) => isShown(page) !== page.isShown);
  const [hide, show] = [false, true].map((is) =>
    changed.filter((page) => isShown(page) === is).map(({ id }) => id),
  );

  async function save({ name = '' }: Record<string, string>): Promise<void> {
    await call('PUT /api/launch/company', { body: { name, hide, show } });
    await refreshSite();
    onDone();
  }

  return (
    <ActionForm action={hide?.length ? `Save, and hide ${inPages(hide.length)}` : 'Save'} onSubmit={save}>
      {(faults) => (
        <>
          <TextField label="Site name" name="name" required defaultValue={site.name} error={faults.name} />
          <Offerings>
            <legend>What do you sell?</legend>
            {offerings.map((offering) => (
              <Offering
                key={offering.name}
                {...offering}
                isShown={isShown}
                onTick={(pages, isTicked) =>
                  setTicks({ ...ticks, ...Object.fromEntries(pages.map(({ id }) => [id, isTicked])) })
                }
              />
            ))}
          </Offerings>
          <Hint>
            The pages about the rest are hidden, with every link to them. You can show them again at any time.
          </Hint>
        </>
      )}
    </ActionForm>
  );
}

export function CompanyCard({ company: { isAnswered, offerings } }: { company: Company }): ReactNode {
  const { name } = useSite();
  const [isOpen, setIsOpen] = useState(!isAnswered);
  const sold = offerings
    .filter(({ pages }) => pages.some(({ isShown }) => isShown))
    .map((offering) => offering.name);
  return (
    <Sheet as="section" aria-label="Your company">
      <h2>Your company</h2>
      {isOpen ? (
        <Questions offerings={offerings} onDone={() => setIsOpen(false)} />
      ) : (
        <>
          <p role="status">
            <b>{name}</b> {sold.length > 0 ? `offers: ${sold.join(', ')}.` : 'shows nothing for sale.'}
          </p>
          <div>
            <Button $look="outline" onClick={() => setIsOpen(true)}>
              Change the name, or what you sell
            </Button>
          </div>
        </>
      )}
    </Sheet>
  );
}
