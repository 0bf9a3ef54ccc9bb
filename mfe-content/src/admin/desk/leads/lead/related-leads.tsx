import type { Lead, LeadPage } from '@parkota/api-contract';
import { Notice } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { call } from '../../../shared/api/call';
import { useAction } from '../../../shared/api/use-action';
import { Aside, TextButton } from '../../../shared/ui/parts';
import { useInboxAddress } from '../url-state';
import { contactOf } from '../words';

const List = styled.ul`
  padding: 0 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-control);
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  p {
    padding-block: 8px;
  }
  button {
    flex: none;
  }
`;

const phonesOf = ({ phone, otherContacts }: Lead): string[] =>
  [phone ?? '', ...otherContacts].filter((contact) => contact.startsWith('+'));

/** Those who share a phone with a lead, and those who are merged into it. One tap turns either into the other. */
export function RelatedLeads({ lead }: { lead: LeadPage }): ReactNode {
  const { linkTo } = useInboxAddress();
  const { run, isBusy, error } = useAction();
  if (lead.similar.length + lead.merges.length === 0) return null;
  const change = (action: 'merge' | 'unmerge', otherId: number) => (): void =>
    run(() => call(`POST /api/leads/{id}/${action}`, { params: { id: lead.id }, body: { otherId } }));
  return (
    <>
      <List aria-label="Related leads">
        {lead.similar.map((other) => (
          <li key={other.id}>
            <Aside>
              Shares{' '}
              {phonesOf(other).some((phone) => phonesOf(lead).includes(phone)) ? 'a phone' : 'an email'} with{' '}
              <a href={linkTo({ lead: other.id })}>{other.name}</a>
            </Aside>
            <TextButton
              aria-label={`Same person as ${other.name}: merge`}
              disabled={isBusy}
              onClick={change('merge', other.id)}
            >
              Same person
            </TextButton>
          </li>
        ))}
        {lead.merges.map((other) => (
          <li key={other.id}>
            <Aside>
              Merged with {other.name}, {contactOf(other)}
            </Aside>
            <TextButton
              aria-label={`Undo the merge with ${other.name}`}
              disabled={isBusy}
              onClick={change('unmerge', other.id)}
            >
              Undo
            </TextButton>
          </li>
        ))}
      </List>
      {error && <Notice tone="error">{error.message}</Notice>}
    </>
  );
}
