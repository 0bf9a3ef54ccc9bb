import { dropInvisible } from '@parkota/api-contract/rules/enquiry';

/** WhatsApp puts the time and the sender before each message when several are copied: "[31/12, 9:41 pm] Asha: ". */
const HEADING = /^\[[^\]\n]*\d[:.]\d\d[^\]\n]*\] ([^:\n]{1,100}): /u;

/** Who wrote the first of some copied messages: their number, or the name under which it is saved. */
export function senderOf(copied: string): { name?: string; phone?: string } {
  const sender = HEADING.exec(dropInvisible(copied))?.[1]?.replace(/\s+/g, ' ');
  if (!sender) return {};
  return /^\+?[\d ()-]{10,}$/.test(sender) ? { phone: sender } : { name: sender.replace(/^~ ?/, '') };
}

/** Without the first message's time and sender. Later ones keep theirs, which say who answered. */
export function withoutHeading(copied: string): string {
  const heading = HEADING.test(dropInvisible(copied)) && /\][^:]*: /.exec(copied);
  return heading ? copied.slice(heading.index + heading[0].length) : copied;
}
