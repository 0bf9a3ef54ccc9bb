import { mailProviderOf } from '@parkota/api-contract/rules/mail-providers';
import type { ReactNode } from 'react';
import styled from 'styled-components';

const Needs = styled.details`
  font-size: 14px;
  summary {
    display: list-item;
    list-style: revert;
    padding-block: 12px;
    font-weight: 600;
    cursor: pointer;
  }
  p + p {
    margin-top: 8px;
  }
`;

export function ProviderNeeds({ host, isOpen }: { host: string; isOpen?: boolean }): ReactNode {
  return (
    <Needs open={isOpen}>
      <summary>Before you write to leads</summary>
      {mailProviderOf(host).needs.map((need) => (
        <p key={need}>{need}</p>
      ))}
    </Needs>
  );
}
