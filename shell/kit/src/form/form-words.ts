import { CONTACT_MESSAGE, EMAIL_MESSAGE } from '@parkota/api-contract/rules/enquiry';
import { ADVERTISERS_NOTICE, COVERS_ADVERTISERS, FIRST_NOTICE } from '@parkota/api-contract/rules/notice';
import { PHONE_MESSAGE } from '@parkota/api-contract/rules/phone';
import type { Site } from '@parkota/contract';
import { defineWords, wordsOf } from '../words/words';

export const FORM_WORDS = defineWords('parkota-form', {
  optional: '(optional)',
  required: 'is required',
  email: EMAIL_MESSAGE,
  phone: PHONE_MESSAGE,
  contact: CONTACT_MESSAGE,
  sending: 'Sending...',
  trap: 'Leave this empty',
  dismiss: 'Dismiss',
  // In place of the API's reasons. In English, those themselves are shown.
  refused: '',
  tooLong: '',
  tooLarge: '',
  tooMany: '',
});

/** The names in `site.words` of what only Hindi pages have: the sections' phrases, and words for a form that has none. */
export const PHRASES = 'parkota-form-phrases';
export const USUAL = 'parkota-form-usual';

const ENGLISH_NOTICE = {
  ...FIRST_NOTICE,
  notice: `${FIRST_NOTICE.notice} ${ADVERTISERS_NOTICE}`,
  noticeVersion: FIRST_NOTICE.noticeVersion + COVERS_ADVERTISERS,
};

export type FormWords = typeof FORM_WORDS.words & typeof ENGLISH_NOTICE;

/** What every form of this page says, whatever its fields. */
export function formWords(site: Site): FormWords {
  return { ...wordsOf(FORM_WORDS, site), ...ENGLISH_NOTICE, ...site.formNotice };
}
