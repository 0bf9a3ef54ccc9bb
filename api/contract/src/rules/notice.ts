/** The notice under a form until the owner edits it. Early enquiries stored only its version, so it never changes. */
export const FIRST_NOTICE = {
  noticeVersion: '2026-12',
  notice: 'We use these details to answer you, and you can ask us to erase them.',
  offers: 'Tell me about future courses and offers',
  policy: 'Privacy policy',
};

/** A notice as an enquiry records it: what stood under the form, and beside its box. */
export function wordsOfNotice({ notice, offers }: { notice: string; offers: string }): string {
  return `${notice} (Beside the box: ${offers})`;
}
