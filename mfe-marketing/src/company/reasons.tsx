import { Band, BandHeader, Grid, Icon } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Company } from './fields.server';

const Reason = styled.div`
  svg {
    box-sizing: content-box;
    padding: 20px 14px 12px;
    border-radius: 28px 28px 4px 4px;
    background: var(--blush);
    color: var(--ink);
  }
  h3 {
    margin-block: 16px 8px;
  }
  p {
    margin-bottom: 12px;
    color: var(--soft);
  }
`;

export function Reasons({ words }: { words: Company['reasons'] }): ReactNode {
  if (words.points.length === 0) return null;
  return (
    <Band tone="ink">
      <BandHeader {...words} />
      <Grid $min={250}>
        {words.points.map(({ title, text, icon }) => (
          <Reason key={title}>
            <Icon icon={icon} size={28} />
            <h3>{title}</h3>
            <p>{text}</p>
          </Reason>
        ))}
      </Grid>
    </Band>
  );
}
