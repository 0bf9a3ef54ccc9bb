import type { Spend } from '@parkota/api-contract';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import {
  Actions,
  Button,
  formatDay,
  Icon,
  IconButton,
  Stack,
  TextField,
  useSite,
  visuallyHidden,
} from '@parkota/kit';
import { Plus, Trash2 } from 'lucide';
import { useId, useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useRead } from '../../../shared/api/queries';
import { Aside, Pair, Suggestions } from '../../../shared/ui/parts';
import { Confirm } from '../../../shared/ui/confirm';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { Empty, Loaded } from '../../../shared/ui/states';
import { Table } from '../../../shared/ui/table';

const Unseen = styled.span`
  ${visuallyHidden}
`;

const daysOf = ({ from, to }: Spend): string =>
  from === to ? formatDay(from) : `${formatDay(from)} to ${formatDay(to)}`;

function SpendDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { today } = useSite();
  const listId = useId();
  const campaigns = useRead('GET /api/results').data?.byCampaign.flatMap(({ name }) => name ?? []);
  return (
    <FormDialog
      title="Add spend"
      action="Add"
      onSubmit={({ campaign = '', from = '', to = '', amount = '' }) =>
        call('POST /api/spend', { body: { campaign, from, to, amount } })
      }
      onClose={onClose}
    >
      {(faults) => (
        <>
          <TextField
            label="Campaign"
            name="campaign"
            hint="As Results names it, which is the utm_campaign in its link."
            list={listId}
            autoComplete="off"
            error={faults.campaign}
            required
          />
          <Suggestions id={listId} values={campaigns ?? []} />
          <Pair>
            <TextField
              label="First day"
              name="from"
              type="date"
              defaultValue={`${today.slice(0, 8)}01`}
              error={faults.from}
              required
            />
            <TextField
              label="Last day"
              name="to"
              type="date"
              defaultValue={today}
              error={faults.to}
              required
            />
          </Pair>
          <TextField
            label="Amount"
            name="amount"
            hint="In rupees."
            inputMode="numeric"
            autoComplete="off"
            error={faults.amount}
            required
          />
        </>
      )}
    </FormDialog>
  );
}

function Entries({ items }: { items: Spend[] }): ReactNode {
  const [doomed, setDoomed] = useState<Spend>();
  if (items.length === 0)
    return <Empty>Add what a campaign cost, and Results shows what a lead and a win cost you.</Empty>;
  return (
    <>
      <Table aria-label="Spend">
        <thead>
          <tr>
            <th scope="col">Campaign</th>
            <th scope="col">Days</th>
            <th scope="col">Amount</th>
            <th scope="col">
              <Unseen>Remove</Unseen>
            </th>
          </tr>
        </thead>
        <tbody>
          {items.map((entry) => (
            <tr key={entry.id}>
              <th scope="row">{entry.campaign}</th>
              <td>{daysOf(entry)}</td>
              <td>{formatRupees(entry.amount)}</td>
              <td style={{ textAlign: 'end', paddingBlock: 0 }}>
                <IconButton
                  aria-label={`Remove: ${entry.campaign}, ${daysOf(entry)}`}
                  onClick={() => setDoomed(entry)}
                >
                  <Icon icon={Trash2} />
                </IconButton>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {doomed && (
        <Confirm
          title="Remove this spend?"
          action="Remove"
          onConfirm={() => call('DELETE /api/spend/{id}', { params: { id: doomed.id } })}
          onClose={() => setDoomed(undefined)}
        >
          {formatRupees(doomed.amount)} for <b>{doomed.campaign}</b> leaves Results.
        </Confirm>
      )}
    </>
  );
}

export function SpendList(): ReactNode {
  const query = useRead('GET /api/spend');
  const [isAdding, setIsAdding] = useState(false);
  return (
    <Stack $gap={12}>
      <Actions style={{ justifyContent: 'space-between' }}>
        <h2>Spend</h2>
        <Button onClick={() => setIsAdding(true)}>
          <Icon icon={Plus} /> Add spend
        </Button>
      </Actions>
      <Aside>Each amount is spread evenly over its days. Entries for the same days add up.</Aside>
      <Loaded query={query}>{({ items }) => <Entries items={items} />}</Loaded>
      {isAdding && <SpendDialog onClose={() => setIsAdding(false)} />}
    </Stack>
  );
}
