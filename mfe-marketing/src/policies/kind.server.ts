import { defineKind } from '@parkota/contract/fields';
import { fields } from './fields.server';
import { cancellations } from './words/cancellations.server';
import * as earlier from './words/earlier.server';
import { privacy } from './words/privacy.server';
import { refund } from './words/refund.server';
import { terms } from './words/terms.server';

export const kind = defineKind({
  label: 'Policy',
  plural: 'Policies',
  translated: true,
  fields,
  claims: ['keyRules', 'clauses'],
  isReadWhole: true,
  documents: [
    { slug: 'terms', path: '/terms', data: terms, earlier: earlier.terms },
    { slug: 'privacy', path: '/privacy', data: privacy, earlier: earlier.privacy },
    { slug: 'cancellations', path: '/cancellations', data: cancellations, earlier: earlier.cancellations },
    { slug: 'refund', path: '/refund', data: refund, earlier: earlier.refund },
  ],
});
