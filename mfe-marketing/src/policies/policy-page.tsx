import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { Band, formatDay, PageBanner, Prose, RichText, Split, useSite } from '@parkota/kit';
import { Fragment, type ReactNode } from 'react';
import type { Policy } from './fields.server';
import { KeyRules } from './key-rules';
import { LastClauses } from './last-clauses';
import { PolicyMenu, type PolicyLink } from './policy-menu';

interface PolicyData {
  policy: Policy;
  all: PolicyLink[];
}

function PolicyPage({ data: { policy, all } }: PageProps<PolicyData>): ReactNode {
  const { title, description, effectiveDate, keyRules, clauses, labels } = policy;
  const { emailjs, language } = useSite();
  return (
    <>
      <PageBanner eyebrow={labels.eyebrow} title={title} lede={description}>
        {effectiveDate && (
          <p>
            {labels.date} <time dateTime={effectiveDate}>{formatDay(effectiveDate, language)}</time>
          </p>
        )}
      </PageBanner>
      <Band>
        <Split $columns="minmax(0, 1fr) 280px">
          <div>
            {keyRules.length > 0 && <KeyRules rules={keyRules} />}
            <Prose>
              {clauses.map(({ heading, body, withEmailjs }) => (
                <Fragment key={heading}>
                  <h2>{heading}</h2>
                  <RichText nodes={body} />
                  {emailjs && withEmailjs && <p>{withEmailjs}</p>}
                </Fragment>
              ))}
              <LastClauses policy={policy} />
            </Prose>
          </div>
          <PolicyMenu title={labels.menu} policies={all} current={policy.path} />
        </Split>
      </Band>
    </>
  );
}

export const page = definePage<PolicyData>({
  load: async ({ documents }) => ({
    policy: await documents.own<Policy>(),
    all: (await documents.cards('policy')).map(({ title, path }) => ({ title, path })),
  }),
  meta: ({ policy }) => metaOf(policy),
  Component: PolicyPage,
});
