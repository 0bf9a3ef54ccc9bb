import type { Admission, LeadPage } from '@parkota/api-contract';
import { dayOf } from '@parkota/api-contract/rules/days';
import { formatRupees } from '@parkota/api-contract/rules/rupees';
import { Tag, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Aside } from '../../../shared/ui/parts';
import { shortDay, useTitleOf } from './words';

const Title = styled.h3`
  display: flex;
  justify-content: space-between;
  align-items: start;
  gap: 8px;
  margin-bottom: 2px;
  font-size: 18px;
  span + span {
    flex: none;
  }
`;

const Figures = styled.dl`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 4px 12px;
  padding: 10px 12px;
  border-radius: var(--radius-control);
  background: var(--sand);
  dt {
    color: var(--soft);
    font-size: 13px;
    line-height: 1.3;
  }
  dd {
    font-size: 17px;
    font-weight: 700;
    line-height: 1.3;
    white-space: nowrap;
  }
  small {
    font-size: 15px;
    font-weight: 400;
  }
`;

function figuresOf({ amount, paid, balance, isPaidKnown }: Admission): [string, number | null][] {
  return [
    ['Agreed', amount],
    ['Paid', isPaidKnown || paid > 0 ? paid : null],
    ['Balance', balance],
  ];
}

/** What was sold, and how its money stands. */
export function AdmissionSummary({ lead, admission }: { lead: LeadPage; admission: Admission }): ReactNode {
  const { id, status, balance, paid, price, discount, discountReason, refunded, buyer } = admission;
  const { course, batch } = useTitleOf(admission);
  const { timeZone } = useSite();
  const enquiryId = lead.wins.find((win) => win.id === id)?.enquiryId;
  const credited = lead.enquiries.find((enquiry) => enquiry.id === enquiryId);
  const notes = [
    discount > 0 &&
      `${formatRupees(discount)} off ${formatRupees(price ?? 0)}${discountReason ? `: ${discountReason}` : ''}`,
    refunded > 0 && `${formatRupees(refunded)} refunded`,
    buyer?.name && `Billed to ${buyer.name}`,
  ].filter(Boolean);
  return (
    <>
      <div>
        <Title>
          <span>{course}</span>{' '}
          {status === 'cancelled' && <Tag style={{ background: '#e8e8ec' }}>Cancelled</Tag>}
          {status === 'active' && balance === 0 && paid > 0 && (
            <Tag style={{ background: 'var(--mint)' }}>Paid in full</Tag>
          )}
        </Title>
        <Aside>
          {batch && `${batch} · `}Admitted on {shortDay(dayOf(admission.admittedAt, timeZone))}
          {credited && ` · Credited to ${credited.utm.campaign ?? credited.source}`}
        </Aside>
      </div>
      <Figures>
        {figuresOf(admission).map(([label, rupees]) => (
          <div key={label}>
            <dt>{label}</dt> <dd>{rupees === null ? <small>Unknown</small> : formatRupees(rupees)}</dd>
          </div>
        ))}
      </Figures>
      {notes.length > 0 && <Aside style={{ marginTop: -6 }}>{notes.join(' · ')}</Aside>}
    </>
  );
}
