/** The notice under a form until the owner edits it. Early enquiries stored only its version, so it never changes. */
export const FIRST_NOTICE = {
  noticeVersion: '2026-12',
  notice: 'We use these details to answer you, and you can ask us to erase them.',
  offers: 'Tell me about future courses and offers',
  policy: 'Privacy policy',
};

/** Follows the notice, unless the owner empties it. */
export const ADVERTISERS_NOTICE =
  'If you tick the box, we may also tell Google or Meta that their advertisement led you to join.';

/** Ends the version of a notice that speaks of advertisers. No other is consent to tell them of a win. */
export const COVERS_ADVERTISERS = '-ads';

/** A notice as an enquiry records it: what stood under the form, and beside its box. */
export function wordsOfNotice({ notice, offers }: { notice: string; offers: string }): string {
  return `${notice} (Beside the box: ${offers})`;
}

/** The answer under which a Meta lead's optional consent boxes are kept. One empty box is no consent. */
export const CONSENT_BOX = { label: 'Consent box', ticked: 'Ticked', empty: 'Left empty' };
