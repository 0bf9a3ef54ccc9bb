import type { Due, DueSums, Student } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Actions, Button, ButtonLink } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useRead, type Query } from '../../shared/api/queries';
import { useCatalogue } from '../../shared/api/use-catalogue';
import { ALARM, Aside } from '../../shared/ui/parts';
import { Empty, Loaded } from '../../shared/ui/states';
import { counted } from '../../shared/ui/words';
import { OpeningDialog } from '../leads/admissions/changes/opening-dialog';
import { PaymentDialog } from '../leads/admissions/payment-dialog';
import { SendButtons } from '../leads/admissions/send-buttons';
import { useToday } from '../leads/admissions/use-today';
import { nameOfBatch, shortDay } from '../leads/admissions/words';
import { POLL_MS } from '../leads/parts';
import { duesLink, useDuesAddress, WHENS } from './address';
import { Rows, Who } from './rows';

const PAGE_ROWS = 20;

const DueActions = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 220px), 1fr));
  align-items: end;
  gap: 8px 16px;
  > div {
    display: grid;
    gap: 4px;
  }
`;

interface PageProps<Item> {
  query: Query<{ items: Item[]; next: string | null }>;
  empty: string | undefined;
  /** What follows the student's name in a row. */
  children: (item: Item) => ReactNode;
}

function Page<Item extends Student & { dueOn?: string }>({
  query,
  empty,
  children,
}: PageProps<Item>): ReactNode {
  const { cursor, ...address } = useDuesAddress();
  const { nameOf } = useCatalogue();
  const batches = useRead('GET /api/leads/batches').data?.items;

  function describe({ batchId, interest, topic, assignee }: Student): string {
    const batch = batches?.find(({ id }) => id === batchId);
    const course = interest ? nameOf(interest) : topic;
    return [batch ? nameOfBatch(batch) : course, assignee].filter(Boolean).join(' · ');
  }

  return (
    <Loaded query={query}>
      {({ items, next }) => (
        <>
          {items.length === 0 ? (
            <Empty>{cursor ? 'There are no more.' : empty}</Empty>
          ) : (
            <Rows aria-label="Students">
              {items.map((item, place) => (
                <li
                  key={[
                    item.admissionId,
                    item.dueOn,
                    item.admissionId === items[place - 1]?.admissionId && place,
                  ].join()}
                >
                  <Who student={item}>{describe(item)}</Who>
                  {children(item)}
                </li>
              ))}
            </Rows>
          )}
          {(cursor ?? next) && (
            <Actions onClick={() => scrollTo(0, 0)}>
              {cursor && (
                <ButtonLink $look="quiet" href={duesLink(address)}>
                  First page
                </ButtonLink>
              )}
              {next && (
                <ButtonLink $look="outline" href={duesLink({ ...address, cursor: next })}>
                  Next page
                </ButtonLink>
              )}
            </Actions>
          )}
        </>
      )}
    </Loaded>
  );
}

function Amount({ due: { amount, balance, dueOn } }: { due: Due }): ReactNode {
  const late = (Date.parse(useToday()) - Date.parse(dueOn)) / 86_400_000;
  return (
    <p>
      <b>{formatRupees(amount)}</b>
      {late > 0 ? (
        <small style={{ color: ALARM }}>{counted(late, 'day')} late</small>
      ) : (
        <small>{late === 0 ? 'Today' : shortDay(dueOn)}</small>
      )}
      {balance > amount && <small>{formatRupees(balance)} in all</small>}
    </p>
  );
}

function Reminder({ due: { admissionId: id, name, doNotContact } }: { due: Due }): ReactNode {
  const claims = useRead('GET /api/payment-claims').data?.items;
  if (claims?.some(({ admissionId }) => admissionId === id))
    return <Aside>They say that they have paid. Check that first, at the top of this page.</Aside>;
  if (doNotContact) return <Aside>They asked not to be contacted.</Aside>;
  return (
    <div role="group" aria-label={`Remind ${name}`}>
      <small>Remind them by</small>
      <SendButtons send={(body) => call('POST /api/admissions/{id}/remind', { params: { id }, body })} />
    </div>
  );
}

export function DueList({ when }: { when: keyof DueSums }): ReactNode {
  const query = useRead('GET /api/dues', {
    query: { ...useDuesAddress(), when, limit: PAGE_ROWS },
    everyMs: POLL_MS,
  });
  const [payingId, setPayingId] = useState<number>();
  return (
    <>
      <Page query={query} empty={WHENS.find((one) => one.when === when)?.empty}>
        {(due) => (
          <>
            <Amount due={due} />
            <DueActions>
              <Reminder due={due} />
              <Button onClick={() => setPayingId(due.admissionId)}>Record a payment</Button>
            </DueActions>
          </>
        )}
      </Page>
      {payingId && <PaymentDialog admissionId={payingId} onClose={() => setPayingId(undefined)} />}
    </>
  );
}

function Opening({ id, onClose }: { id: number; onClose: () => void }): ReactNode {
  const query = useRead('GET /api/admissions/{id}', { params: { id } });
  if (!query.data && !query.error) return null;
  return (
    <Loaded query={query}>{(admission) => <OpeningDialog admission={admission} onClose={onClose} />}</Loaded>
  );
}

export function UnknownList(): ReactNode {
  const { cursor } = useDuesAddress();
  const query = useRead('GET /api/dues/unknown', { query: { cursor, limit: PAGE_ROWS }, everyMs: POLL_MS });
  const [openId, setOpenId] = useState<number>();
  return (
    <>
      <Aside>
        Nobody has said what these students have paid, so they are in no list of dues. For many at once, the
        owner can import a spreadsheet with the columns Agreed fee and Paid so far.
      </Aside>
      {openId && <Opening key={openId} id={openId} onClose={() => setOpenId(undefined)} />}
      <Page query={query} empty="What every student has paid is known.">
        {({ admissionId, fee }) => (
          <>
            <p>
              {fee !== null && <b>{formatRupees(fee)}</b>}
              <small>{fee === null ? 'No fee given' : 'Agreed fee'}</small>
            </p>
            <Actions>
              <Button $look="outline" onClick={() => setOpenId(admissionId)}>
                Say what is paid
              </Button>
            </Actions>
          </>
        )}
      </Page>
    </>
  );
}
