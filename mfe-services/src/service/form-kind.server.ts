import { defineForms } from '@parkota/kit';
import { serviceForm } from './form';

export const kind = defineForms('Service form', [
  { title: 'Form under every service', shownAt: '/application-security#enquiry', spec: serviceForm() },
]);
