import { defineKind, group, longText, pageFields, text, type DocumentOf } from '@parkota/contract/fields';
import { formHeading, heading, linkFields } from '../parts/fields.server';

const fields = {
  ...pageFields,
  banner: group('Top of the page', heading),
  upcoming: group(
    'Upcoming events',
    {
      ...heading,
      next: text('Tag of the next one'),
      button: text('Button to register'),
      whenNone: longText('Introduction while there is none'),
      askLink: group('Link while there is none', linkFields),
    },
    { hint: 'The events themselves are under Site content. Each has a page of its own.' },
  ),
  form: formHeading,
  past: group('Past events', { ...heading, link: group('Link beside the heading', linkFields) }),
  event: group('On an event’s own page', {
    back: text('Link to all events'),
    over: text('Once it is over'),
    missing: text('Once it has been deleted'),
  }),
};
export type Events = DocumentOf<typeof fields>;

export const kind = defineKind({
  label: 'Events page',
  translated: true,
  fields,
  documents: [
    {
      slug: 'events',
      path: '/events',
      data: {
        title: 'Cybersecurity Events and Workshops',
        description:
          'Upcoming cybersecurity workshops, exercises and talks, with dates, places and registration, and the events that we have already held.',
        banner: {
          eyebrow: 'Events',
          title: 'Workshops, exercises and talks',
          lede: 'For students and for working teams. Give a subject a few hours before you give it months.',
        },
        upcoming: {
          title: 'Upcoming Events',
          next: 'Next up',
          button: 'Register Now',
          whenNone: 'Nothing is scheduled at the moment. New dates appear here first.',
          askLink: { label: 'Ask about the next one', href: '/contact' },
        },
        form: { title: 'Event registration' },
        past: { title: 'Past Events', link: { label: 'See the gallery', href: '/gallery' } },
        event: {
          back: 'All events',
          over: 'This event has taken place.',
          missing: 'This event is no longer listed',
        },
      },
    },
  ],
});
