import { Card, CardLink, Grid } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { ArchIcon } from '../parts/arch-icon';
import type { Subject } from './subjects';

const Entry = styled(Card)`
  --pad: clamp(14px, 1.6vw, 20px);
  flex-direction: row;
  align-items: center;
  gap: 16px;
  overflow-wrap: anywhere;
  h3 {
    margin-bottom: 2px;
    font-size: 20px;
  }
  p {
    color: var(--soft);
    font-size: 15px;
    line-height: 1.4;
  }
`;

export function CategoryCards({ subjects }: { subjects: Subject[] }): ReactNode {
  return (
    <Grid as="ul">
      {subjects.map(({ title, summary, icon, path }, index) => (
        <Entry as="li" key={path}>
          <ArchIcon icon={icon} colour={index % 2 ? 'sandstone' : 'teal'} />
          <div>
            <h3>
              <CardLink href={path}>{title}</CardLink>
            </h3>
            <p>{summary}</p>
          </div>
        </Entry>
      ))}
    </Grid>
  );
}
