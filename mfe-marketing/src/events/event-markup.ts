import { postalAddress } from '@parkota/api-contract/rules/addresses';
import type { Site } from '@parkota/contract';
import { pathOf, type SiteEvent } from './schedule';

type Organiser = Pick<Site, 'name' | 'url' | 'language' | 'addresses' | 'sampleRows'>;

const NO_PLACE =
  /\b(on-?line|virtual|webinar|zoom|google meet|teams|webex|youtube|video call|https?|tb[acd]|to be \w+ed)\b|ऑनलाइन/i;
const NO_PARTS = { label: '', city: '', state: '', postcode: '', mapLink: '', hours: [] };

/** "Our training centre" names the address labelled "Training centre". "Police Training Centre" does not. */
function isAt(location: string, label: string, siteName: string): boolean {
  const [place = ''] = location
    .toLowerCase()
    .replace(siteName.toLowerCase(), '')
    .split(/[,(&+]| and /);
  return place.trim().replace(/^(at )?(our |the )?/, '') === label.toLowerCase();
}

/**
 * For search engines, which count it only on the event's own page. Google takes no event without a real place, and a
 * place is read in English, so a Hindi page has none.
 */
export function describeEvent(event: SiteEvent, site: Organiser): object[] {
  const { title, date, time, location, description, picture, sample } = event;
  const own = site.addresses.find(
    ({ label }, at) => isAt(location, label, site.name) && !site.sampleRows.includes(`addresses.${at}`),
  );
  if (sample || site.language || (!own && NO_PLACE.test(location))) return [];
  const address = postalAddress(own ?? { ...NO_PARTS, address: location });
  return [
    {
      '@type': 'Event',
      name: title,
      startDate: time ? `${date}T${time}` : date,
      description,
      url: site.url + pathOf(event),
      image: picture ? site.url + picture.src : undefined,
      eventStatus: 'https://schema.org/EventScheduled',
      location: { '@type': 'Place', name: location, address },
      organizer: { '@type': 'Organization', name: site.name, url: site.url },
    },
  ];
}
