import { Band, Card, CheckList, Eyebrow, Lede, Split } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { ServiceData } from './load-service';

const Benefits = styled.dl`
  div {
    margin-top: 16px;
    padding-top: 16px;
    border-top: 1px solid var(--line);
  }
  div:first-child {
    margin-top: 4px;
  }
  dt {
    color: var(--teal);
    font: 700 18px/1.3 var(--font-heading);
  }
  dd {
    margin-top: 4px;
    color: var(--soft);
  }
`;

const Credentials = styled.div`
  --accent: var(--teal);
  display: grid;
  gap: 12px;
  margin-top: 32px;
`;

export function Overview({
  service: { overview, benefits, credentials },
  words: { headings },
}: ServiceData): ReactNode {
  return (
    <Band>
      <Split $columns="7fr 5fr">
        <div>
          <Eyebrow>{headings.overview}</Eyebrow>
          <h2>{overview.title}</h2>
          {overview.paragraphs.map((text, index) => (
            <Lede key={index}>{text}</Lede>
          ))}
          {credentials.length > 0 && (
            <Credentials>
              <h3>{headings.credentials}</h3>
              <CheckList items={credentials} />
            </Credentials>
          )}
        </div>
        {benefits.length > 0 && (
          <Card>
            <h3>{headings.benefits}</h3>
            <Benefits>
              {benefits.map(({ title, text }, index) => (
                <div key={index}>
                  <dt>{title}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </Benefits>
          </Card>
        )}
      </Split>
    </Band>
  );
}
