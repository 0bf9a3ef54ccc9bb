// Where a chat came from: an ad, or a button of the site.
import { cutText } from '@parkota/api-contract/rules/cut-text';
import { ENQUIRY_LIMITS } from '@parkota/api-contract/rules/enquiry';
import { readCatalogue } from '../../content/documents/find-documents';
import { readChat } from '../../leads/chat-codes/read-chat';
import { itemsNamedIn } from '../../leads/items-named';
import type { EnquiryRow } from '../../leads/tables';
import type { Db } from '../../platform/db/schema';
import type { Referral, Said } from './tables';

export type Origin = Pick<EnquiryRow, 'source' | 'utm' | 'page' | 'interests' | 'topic' | 'extra'> & {
  language?: 'hi';
};

/** The source of a chat that has neither an ad nor a code. */
export const UNTRACED = 'whatsapp';

/** Meta names no campaign in a message, so the ad's headline stands for it. */
function ofReferral({
  isAd,
  id,
  headline,
  url,
  clickId,
}: Referral): Pick<Origin, 'source' | 'utm' | 'extra'> {
  const campaign = cutText(headline, 200) || (id && `${isAd ? 'Ad' : 'Post'} ${id}`);
  return {
    source: /(?:^|[/.])(?:instagram\.com|ig\.me)\b/.test(url) ? 'instagram' : 'facebook',
    utm: { medium: isAd ? 'cpc' : 'social', ...(campaign && { campaign }), ...(id && { content: id }) },
    extra: clickId ? { ctwa_clid: clickId } : {},
  };
}

export async function originOf(db: Db, { text, referral }: Said): Promise<Origin & { isTraced: boolean }> {
  const { source, campaign, page, interests, topic, language } = await readChat(db, text);
  const advertised =
    referral && interests.length === 0 ? itemsNamedIn(referral.headline, await readCatalogue(db)) : [];
  return {
    isTraced: Boolean(referral ?? source),
    source: source ?? UNTRACED,
    utm: campaign ? { campaign } : {},
    extra: {},
    page,
    language,
    interests: [...interests, ...advertised.map(({ slug }) => slug)].slice(0, ENQUIRY_LIMITS.interests),
    topic: topic ?? advertised[0]?.name ?? null,
    ...(referral && ofReferral(referral)),
  };
}
