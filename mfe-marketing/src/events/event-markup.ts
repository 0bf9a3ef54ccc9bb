import type { PublicSite } from '@parkota/api-contract';
import { postalAddress } from '@parkota/api-contract/rules/addresses';
import { pathOf, type SiteEvent } from './schedule';

type Organiser = Pick<PublicSite, 'name' | 'url' | 'addresses' | 'sampleRows'>;

const ONLINE =
  /\b(on-?line|virtual|webinar|zoom|google meet|teams|webex|youtube|video call|https?)\b|ऑनलाइन/i;
const NO_PARTS = { label: '', city: '', state: '', postcode: '', mapLink: '', hours: [] };

/** For search engines, which count it only on the event's own page. Google takes no event without a real place. */
export function describeEvent(event: SiteEvent, site: Organiser): object[] {
  const { title, date, location, description, picture, sample } = event;
  const own = site.addresses.find(
    ({ label }, at) =>
      location.toLowerCase().includes(label.toLowerCase()) && !site.sampleRows.includes(`addresses.${at}`),
  );
  if (sample || (!own && ONLINE.test(location))) return [];
  const address = postalAddress(own ?? { ...NO_PARTS, address: location });
  return [
    {
      '@type': 'Event',
      name: title,
      startDate: date,
      description,
      url: site.url + pathOf(event),
      image: picture ? site.url + picture.src : undefined,
      eventStatus: 'https://schema.org/EventScheduled',
      location: { '@type': 'Place', name: location, address },
      organizer: { '@type': 'Organization', name: site.name, url: site.url },
    },
  ];
}
