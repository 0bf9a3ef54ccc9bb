import type { Item } from '@parkota/api-contract';
import { choice, text } from '@parkota/contract/fields';
import { Notice, TextField, useSite } from '@parkota/kit';
import type { ReactNode } from 'react';
import { ChoicesField } from '../../shared/form/choice-fields';
import { useForm } from '../../shared/form/form-context';
import type { FieldProps, FormField } from '../../shared/form/schema';
import { useText } from '../../shared/form/text-fields';
import { Moment } from '../../shared/ui/moment';

function StatusField({ schema, path }: FieldProps): ReactNode {
  const isLive = useForm().savedAt('isLive') === true;
  const labels = {
    published: isLive ? 'Keep it public' : 'Now',
    scheduled: 'At a set time',
    draft: isLive ? 'Take it back to a draft' : 'Not yet: keep as a draft',
  };
  return <ChoicesField schema={{ ...schema, labels }} path={path} />;
}

function TimeField(field: FieldProps): ReactNode {
  const { timeZone } = useSite();
  const input = useText(field);
  return (
    useForm().data.status === 'scheduled' && (
      <TextField
        {...input}
        type="datetime-local"
        min="1970-01-02T00:00"
        max="2999-01-01T00:00"
        hint={`In the site's time zone, ${timeZone}. A time that has passed publishes it at once, under that date.`}
        required
      />
    )
  );
}

const STATUSES = { published: 'Public', scheduled: 'Scheduled', draft: 'A draft' };

/** The last fields of a post, a bulletin or a topic. */
export const PUBLICATION: Record<string, FormField> = {
  status: {
    ...choice('When does it go on the site?', STATUSES),
    Control: StatusField,
    takesAlong: ['publishAt'],
    // Words that were meant for a draft, or for later, must not go public by someone else's choice.
    needsConsent: (theirs) => theirs !== 'draft',
  },
  publishAt: { ...text('Date and time', { optional: true }), Control: TimeField },
};

export function SavedNotice({ item: { status, publishAt } }: { item: Item }): ReactNode {
  if (status === 'published') return <Notice tone="success">Saved. The site shows it now.</Notice>;
  return (
    <Notice tone="success">
      {status === 'scheduled' && publishAt ? (
        <>
          Scheduled. It will appear on <Moment at={publishAt} />.
        </>
      ) : (
        'Draft saved. Visitors cannot see it.'
      )}
    </Notice>
  );
}
