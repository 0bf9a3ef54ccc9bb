import { touchOf } from '@parkota/api-contract/rules/enquiry';
import type { FormResult } from '@parkota/contract';
import { recall, remember } from './session-store';

type Touch = Record<string, string>;

const CAMPAIGN = /[?&](utm_\w+|gclid|gbraid|wbraid|fbclid)=[^&]/;

/** A campaign tells more than a referrer, and a referrer more than a direct visit. */
const worthOf = ({ landingPage = '', referrer }: Touch): number =>
  CAMPAIGN.test(landingPage) ? 2 : Number(!!referrer);

/**
 * How this visit began. The tab's first page decides, unless the visitor comes again by a way that tells more.
 * When this page answers a form that was sent before any script ran, the way in is that form's.
 */
export function rememberFirstTouch(formResult: FormResult | null): Touch {
  const { referrer } = document;
  const landing = formResult && (formResult.values.landingPage?.[0] ?? referrer);
  const touch = touchOf(new URL(landing || location.href, location.href));
  if (referrer && new URL(referrer).origin !== location.origin) touch.referrer = referrer;

  const kept: Touch | null = JSON.parse(recall('first-touch') ?? 'null');
  // A reload or a step back is no new arrival.
  const isNewCampaign = worthOf(touch) === 2 && !formResult && !history.state?.key;
  if (kept && worthOf(touch) <= worthOf(kept) && !isNewCampaign) return kept;
  remember('first-touch', JSON.stringify(touch));
  return touch;
}
