import { defineKind } from '@parkota/contract/fields';
import { fields } from './fields.server';
import { batchLaunch } from './templates/batch-launch';
import { demoClass } from './templates/demo-class';
import { forParents } from './templates/for-parents';
import { serviceOffer } from './templates/service-offer';

export const kind = defineKind({
  label: 'Page',
  plural: 'Your own pages',
  translated: true,
  fields,
  templates: [
    {
      name: 'plain',
      label: 'A banner and a form',
      data: {
        title: 'New page',
        description: 'Leave your name and number, and {name} will get in touch.',
        blocks: [
          { type: 'banner', lede: 'Leave your name and number, and we will get in touch.', hasForm: true },
        ],
      },
    },
    { name: 'batch-launch', label: 'A batch launch', data: batchLaunch },
    { name: 'demo-class', label: 'A free demo class', data: demoClass },
    { name: 'service-offer', label: 'A service offer', data: serviceOffer },
  ],
  documents: [
    { slug: 'for-parents', path: '/for-parents', status: 'draft', claims: ['blocks'], data: forParents },
  ],
});
