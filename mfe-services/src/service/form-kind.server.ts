import { defineForms } from '@parkota/kit';
import { serviceForm } from './form';

export const kind = defineForms(
  'Service form',
  [
    {
      title: 'Form under every service',
      shownAt: '/application-security#enquiry',
      spec: serviceForm(),
      hi: { button: 'संदेश भेजें', thanks: 'धन्यवाद! आपका संदेश हमें मिल गया है। हम जल्द ही जवाब देंगे।' },
    },
  ],
  { isModelTranslated: true },
);
