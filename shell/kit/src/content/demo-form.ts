import { formatSlot } from '@parkota/api-contract/rules/class-times';
import type { Site, SiteLists } from '@parkota/contract';
import type { LeadFormSpec } from '../form/spec';

/** More would push the form's other fields off a phone's screen. */
const MOST_OFFERED = 4;

const WORDS = {
  en: {
    title: 'Book a demo class',
    choose: 'Choose a class',
    missing: 'Please choose a class',
    full: 'Full: join the waiting list',
    none: 'Another day: please contact me',
    submit: 'Book my place',
  },
  hi: {
    title: 'डेमो क्लास बुक करें',
    choose: 'क्लास चुनें',
    missing: 'कृपया एक क्लास चुनें',
    full: 'भर चुकी है: वेटिंग लिस्ट में जुड़ें',
    none: 'किसी और दिन: मुझसे संपर्क करें',
    submit: 'मेरी सीट बुक करें',
  },
};

/**
 * A form with the next demo classes to choose from, and a title for it. Null while none is coming. Call it in a
 * `*.server.ts` file, so that a page gets only its result.
 */
export function demoForm(
  spec: LeadFormSpec,
  events: SiteLists['events'],
  language: Site['language'] | 'en' = 'en',
  most = MOST_OFFERED,
): { title: string; spec: LeadFormSpec } | null {
  const words = WORDS[language];
  const coming = events.filter(({ isDemo, places }) => isDemo && places);
  // Full classes never hide the first that has room.
  const firstFree = coming.find(({ places }) => places === 'free');
  const offered = coming.filter((event, at) => at < most || event === firstFree);
  if (offered.length === 0) return null;
  const options = offered.map((event) => ({
    label: formatSlot(event, language),
    note: [event.title, event.location, event.places === 'full' && words.full].filter(Boolean).join(' · '),
    value: String(event.id),
  }));
  return {
    title: words.title,
    spec: {
      ...spec,
      submit: words.submit,
      fields: [
        {
          kind: 'radios',
          name: 'eventId',
          label: words.choose,
          missing: words.missing,
          options: [...options, { label: words.none, value: 'none' }],
        },
        ...spec.fields.map((one) => (one.kind === 'message' ? { ...one, optional: true } : one)),
      ],
    },
  };
}
