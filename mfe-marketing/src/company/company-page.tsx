import { definePage, metaOf, type PageProps, type SiteLists } from '@parkota/contract';
import { Column, Figures, PageBanner, Picture } from '@parkota/kit';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useHasFigures } from '../parts/use-has-figures';
import type { Company } from './fields.server';
import { Leadership } from './leadership';
import { LinesOfWork } from './lines-of-work';
import { Presence } from './presence';
import { Reasons } from './reasons';

type CompanyData = Pick<SiteLists, 'leadership'> & { company: Company };

const Stats = styled.div`
  padding-block: 32px;
  border-bottom: 1px solid var(--line);
  background: #fff;
`;

const Facts = styled.p`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 32px;
  color: var(--soft);
  b {
    color: var(--text);
  }
`;

function CompanyPage({ data: { company, leadership } }: PageProps<CompanyData>): ReactNode {
  const { banner, labels } = company;
  const facts = (['legalName', 'foundingYear'] as const).filter((name) => company[name]);
  const hasFigures = useHasFigures();
  return (
    <>
      <PageBanner
        {...banner}
        aside={
          banner.picture && (
            <Picture picture={banner.picture} sizes="(min-width: 1024px) 480px, 100vw" loading="eager" />
          )
        }
      >
        {facts.length > 0 && (
          <Facts>
            {facts.map((name) => (
              <span key={name}>
                {labels[name]} <b>{company[name]}</b>
              </span>
            ))}
          </Facts>
        )}
      </PageBanner>
      {hasFigures && (
        <Stats>
          <Column>
            <Figures labels={company.figures} />
          </Column>
        </Stats>
      )}
      <LinesOfWork words={company.work} />
      <Reasons words={company.reasons} />
      <Leadership words={company.leadership} people={leadership} />
      <Presence words={company.presence} />
    </>
  );
}

export const page = definePage<CompanyData>({
  load: async ({ documents, lists }) => ({
    company: await documents.own<Company>(),
    leadership: (await lists()).leadership,
  }),
  meta({ company }, { name, url }) {
    const facts = {
      legalName: company.legalName || undefined,
      foundingDate: company.foundingYear || undefined,
    };
    const mainEntity = { '@type': 'Organization', name, url, ...facts };
    return { ...metaOf(company), jsonLd: [{ '@type': 'AboutPage', mainEntity }] };
  },
  Component: CompanyPage,
});
