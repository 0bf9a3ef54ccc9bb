import { definePage, metaOf, type PageProps } from '@parkota/contract';
import { inCity } from '@parkota/kit';
import type { ReactNode } from 'react';
import { Banner } from './banner';
import { Enquiry } from './enquiry';
import { Exchange } from './exchange';
import { loadService, type ServiceData } from './load-service';
import { Method } from './method';
import { Overview } from './overview';
import { Proof } from './proof';
import { Related } from './related';
import { Scope } from './scope';
import { Standards } from './standards';

function ServicePage({ data }: PageProps<ServiceData>): ReactNode {
  return (
    <>
      <Banner {...data} />
      <Overview {...data} />
      <Scope {...data} />
      <Method {...data} />
      <Exchange {...data} />
      <Proof {...data} />
      <Standards {...data} />
      <Related {...data} />
      <Enquiry {...data} />
    </>
  );
}

export const page = definePage({
  load: loadService,
  meta: ({ service, category, hub }, site) => ({
    ...metaOf(service),
    searchTitle: service.searchTitle || inCity(service.title, site),
    parents: hub ? [hub] : [],
    jsonLd: [
      {
        '@type': 'Service',
        name: service.title,
        description: service.description,
        category: category.label,
        url: site.url + service.path,
        areaServed: { '@type': 'Country', name: 'India' },
        provider: { '@type': 'Organization', '@id': `${site.url}/#organisation`, name: site.name },
      },
    ],
  }),
  Component: ServicePage,
});
