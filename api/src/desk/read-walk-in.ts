import type { WalkIn } from '@parkota/api-contract';
import { readChat } from '../leads/chat-codes/read-chat';
import { readEnquiry, type NewEnquiry } from '../leads/intake/read-enquiry';
import { sourceName } from '../leads/intake/source-names';
import type { Db } from '../platform/db/schema';

/** These say how someone reached the desk. A code knows what brought them to the site before that. */
const WAYS_TO_THE_DESK = ['walk-in', 'whatsapp'];

/** The enquiry that staff typed in. A chat's code fills in what they left out, and an unknown one refuses nothing. */
export async function readWalkIn(
  db: Db,
  { chatCode, source, campaign, ...typed }: Omit<WalkIn, 'isNewPerson' | 'leadId'>,
): Promise<NewEnquiry> {
  const form = 'walk-in';
  if (!chatCode)
    return readEnquiry({ ...typed, form, utm_source: source ?? form, utm_campaign: campaign ?? null });

  const chat = await readChat(db, chatCode);
  const isCodeAlone = chatCode.replace(/[\s(#)]/g, '').toUpperCase() === chat.code;
  const isAboutKnown = typed.interests !== undefined || Boolean(typed.topic);
  const isSourceKnown = source !== undefined && !WAYS_TO_THE_DESK.includes(sourceName(source));
  return readEnquiry({
    ...typed,
    ...(!isAboutKnown && { topic: chat.topic, interests: chat.interests }),
    form,
    message: typed.message || (isCodeAlone ? null : chatCode),
    page: chat.page,
    pageLanguage: chat.language ?? null,
    utm_source: isSourceKnown ? source : (chat.source ?? source ?? 'whatsapp'),
    utm_campaign: campaign ?? chat.campaign,
    'answer:Unknown chat code': chat.source ? null : chat.code,
  });
}
