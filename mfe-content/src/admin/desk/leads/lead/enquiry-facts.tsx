import type { Enquiry } from '@parkota/api-contract';
import { listedValues } from '@parkota/api-contract/rules/enquiry-fields';
import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';
import { useCatalogue } from '../../../shared/api/use-catalogue';
import { inWords } from '../../../shared/ui/words';
import { formatPhone } from '../words';

export type Fact = [label: string, value: ReactNode];

const List = styled.dl`
  display: grid;
  grid-template-columns: fit-content(40%) minmax(0, 1fr);
  gap: 4px 12px;
  font-size: 14px;
  line-height: 1.45;
  overflow-wrap: anywhere;
  dt {
    color: var(--soft);
  }
`;

/** Leaves out those that have no value. */
export function Facts({ facts }: { facts: Fact[] }): ReactNode {
  return (
    <List>
      {facts.map(
        ([label, value], index) =>
          value && (
            <Fragment key={index}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </List>
  );
}

export function consentOf({ offers, noticeVersion }: Enquiry): string {
  const notice = noticeVersion ? `Saw privacy notice ${noticeVersion}.` : 'No privacy notice is recorded.';
  return `${offers ? 'Agreed' : 'Did not agree'} to future offers. ${notice}`;
}

/** A field's name is put in words, and a question keeps its own. */
export function Answers({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const answers = Object.entries(enquiry.extra).map(([name, value]): Fact => [
    /^[a-z][\w-]*$/.test(name) ? inWords(name) : name,
    value,
  ]);
  const facts = [...listedValues(enquiry), ...answers];
  return facts.length > 0 && <Facts facts={facts} />;
}

export function EnquiryFacts({ enquiry }: { enquiry: Enquiry }): ReactNode {
  const { nameOf } = useCatalogue();
  const { phone, email, interests, page, landingPage, referrer, utm } = enquiry;
  const facts: Fact[] = [
    ['Phone', phone && formatPhone(phone)],
    ['Email', email],
    ['Also', enquiry.otherContacts.map(formatPhone).join(', ')],
    ['Interests', interests.map(nameOf).join(', ')],
    ['Sent from', page],
    ['Landed on', landingPage],
    ['Linked from', referrer],
    ...Object.entries(utm).map(([name, value]): Fact => [inWords(name), value]),
    ['Consent', consentOf(enquiry)],
    ['Notice shown', enquiry.notice],
  ];
  return <Facts facts={facts} />;
}
