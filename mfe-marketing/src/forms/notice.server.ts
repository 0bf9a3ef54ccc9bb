import { FIRST_HINDI_NOTICE } from '@parkota/api-contract/rules/hindi-notice';
import { ADVERTISERS_NOTICE, FIRST_NOTICE } from '@parkota/api-contract/rules/notice';
import { defineKind, longText, text } from '@parkota/contract/fields';

const { noticeVersion: _version, ...words } = FIRST_NOTICE;

export const kind = defineKind({
  label: 'Consent notice under every form',
  role: 'notice',
  translated: true,
  isModelTranslated: true,
  shownAt: '/#get-started',
  fields: {
    notice: longText('Notice', {
      max: 800,
      hint: 'Say what you will do with a visitor’s details. Each enquiry keeps the words that its sender saw.',
    }),
    advertisers: longText('On telling advertisers', {
      max: 400,
      optional: true,
      hint: 'Follows the notice. Only those who see it and tick the box are reported to Google or Meta when they join. Empty it to report nobody.',
    }),
    policy: text('Link to the privacy policy', { max: 80 }),
    offers: text('Beside the box for offers', {
      hint: 'The box starts empty, and a form can be sent without it.',
    }),
  },
  documents: [
    { slug: 'notice', data: { ...words, advertisers: ADVERTISERS_NOTICE }, hi: FIRST_HINDI_NOTICE },
  ],
});
