import type { Assignee, AssignmentRule } from '@parkota/api-contract';
import { Actions, Button, Notice } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../shared/api/call';
import { useAction } from '../../shared/api/use-action';
import { useCatalogue } from '../../shared/api/use-catalogue';
import { Aside, TextButton } from '../../shared/ui/parts';
import { Confirm } from '../../shared/ui/confirm';
import { RuleDialog } from './rule-dialog';
import { covers, withRule } from './rule-order';

const List = styled.ol`
  padding-left: 22px;
  list-style: decimal;
  li + li {
    padding-top: 10px;
    border-top: 1px solid var(--line);
  }
  button + button {
    margin-left: 16px;
  }
`;

export function Rules({ rules, staff }: { rules: AssignmentRule[]; staff: Assignee[] }): ReactNode {
  const { slugs, nameOf } = useCatalogue();
  const courses = new Map(slugs.map((slug) => [slug, nameOf(slug)]));
  const { run, error } = useAction();
  const [editing, setEditing] = useState<number>();
  const [removing, setRemoving] = useState<number>();
  const save = (next: AssignmentRule[]): Promise<unknown> =>
    call('PUT /api/assignment', { body: { rules: next } });
  const replacing = (place: number, count: number, ...others: AssignmentRule[]): AssignmentRule[] => [
    ...rules.slice(0, place),
    ...others,
    ...rules.slice(place + count),
  ];

  function describe({ interests = [], sources = [] }: AssignmentRule): string {
    const about = interests.length > 0 ? ` about ${interests.map(nameOf).join(' or ')}` : '';
    const from = sources.length > 0 ? ` from ${sources.join(' or ')}` : '';
    return about || from ? `Leads${about}${from}` : 'Every lead';
  }

  return (
    <>
      <Aside>
        The first rule that fits gives a new lead to its people in turn, skipping whoever is away. Someone who
        comes back stays with their counsellor.
        {rules.length === 0 && ' With no rule, a new lead belongs to nobody.'}
      </Aside>
      {rules.length > 0 && (
        <List aria-label="Rules">
          {rules.map((rule, place) => (
            <li key={place}>
              <p>
                <strong>{describe(rule)}:</strong>{' '}
                {rule.people.map((id) => staff.find((one) => one.id === id)?.username).join(', ')}
              </p>
              {rules.slice(0, place).some((above) => covers(above, rule)) && (
                <Aside>
                  A rule above takes these leads. This one applies only while its people are away.
                </Aside>
              )}
              <TextButton onClick={() => setEditing(place)}>Edit</TextButton>
              {place > 0 && (
                <TextButton
                  onClick={() =>
                    run(() => save(replacing(place - 1, 2, rule, ...rules.slice(place - 1, place))))
                  }
                >
                  Move up
                </TextButton>
              )}
              <TextButton onClick={() => setRemoving(place)}>Remove</TextButton>
            </li>
          ))}
        </List>
      )}
      {error && <Notice tone="error">{error.message}</Notice>}
      <Actions>
        <Button $look="outline" onClick={() => setEditing(rules.length)}>
          Add a rule
        </Button>
      </Actions>
      {editing !== undefined && (
        <RuleDialog
          rule={rules[editing]}
          staff={staff}
          courses={courses}
          onSave={(rule) => save(withRule(rules, editing, rule))}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing !== undefined && (
        <Confirm
          title="Remove this rule?"
          action="Remove"
          onConfirm={() => save(replacing(removing, 1))}
          onClose={() => setRemoving(undefined)}
        >
          The leads that it has shared out stay where they are.
        </Confirm>
      )}
    </>
  );
}
