import type { LeadPage } from '@parkota/api-contract';
import { formatRupees } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Aside } from '../../../shared/ui/parts';
import { formatNumber, inWords } from '../../../shared/ui/words';
import { useInboxAddress } from '../url-state';
import { linkToAll } from './words';

const Link = styled.a`
  display: block;
  padding-block: 12px;
  margin-block: -12px;
  position: relative;
`;

/** Rows for the other leads of the same company. */
export function Colleagues({ lead: { company, colleagues } }: { lead: LeadPage }): ReactNode {
  const { linkTo } = useInboxAddress();
  return (
    <>
      {colleagues.items.map(({ id, name, status, topic, expectedValue }) => (
        <li key={id}>
          <div>
            <Link href={linkTo({ lead: id })}>{name}</Link>
            <Aside>
              {['Same company', inWords(status), topic, expectedValue !== null && formatRupees(expectedValue)]
                .filter(Boolean)
                .join(' · ')}
            </Aside>
          </div>
        </li>
      ))}
      {company && colleagues.total > colleagues.items.length && (
        <li>
          <Link href={linkToAll({ company })}>
            All {formatNumber(colleagues.total + 1)} leads of this company
          </Link>
        </li>
      )}
    </>
  );
}
