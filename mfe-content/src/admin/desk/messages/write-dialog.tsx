import type { MessageTemplate } from '@parkota/api-contract';
import { Checkbox, Dialog, SelectField, Stack } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { keptKey } from '../../../session/kept';
import { useRead } from '../../shared/api/queries';
import { Pair } from '../../shared/ui/parts';
import { ActionForm } from '../../shared/ui/action-form';
import { Loaded } from '../../shared/ui/states';
import { Review } from './review';
import { preview, type Message, type Way } from './use-preview';
import { WordsFields } from './words-fields';

interface Draft extends Message {
  /** 0 for one's own words. */
  templateId: number;
  isEditing: boolean;
}

interface WriteDialogProps {
  title: string;
  ids: number[];
  /** The ways that can be chosen, the likeliest first. */
  ways: [Way, ...Way[]];
  /** Given the leads that were written to. */
  onClose: (done: number[]) => void;
}

interface WriterProps extends Pick<WriteDialogProps, 'ids' | 'ways'> {
  templates: MessageTemplate[];
  canMail: boolean;
  hasBegun: boolean;
  onDone: (ids: number[]) => void;
  onClose: () => void;
}

/** Own words to many are taken for an offer until their writer says that they are not. */
function draftOf(template: MessageTemplate | undefined, isToMany: boolean): Draft {
  const { id = 0, subject = '', text = 'Hello {name},\n\n', isOffer = isToMany } = template ?? {};
  return { templateId: id, subject, text, isOffer, isEditing: !template };
}

function Writer({ ids, ways, templates, canMail, hasBegun, onDone, onClose }: WriterProps): ReactNode {
  // What is typed outlives a dialog that is closed by mistake, and a reload.
  const key = keptKey(`message:${ids.length === 1 ? ids[0] : 'many'}`);
  const [way, setWay] = useState(ways[0]);
  const [draft, setDraft] = useState<Draft>(
    () => JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? draftOf(templates[0], ids.length > 1),
  );
  const { templateId, isEditing, ...message } = draft;

  function change(to: Partial<Draft>): void {
    setDraft({ ...draft, ...to });
    sessionStorage.setItem(key, JSON.stringify({ ...draft, ...to }));
  }

  function finish(done: number[]): void {
    sessionStorage.removeItem(key);
    onDone(done);
  }
  return (
    <Stack>
      {!hasBegun && (
        <Pair>
          <SelectField
            label="Send by"
            value={way}
            onChange={({ target }) => setWay(target.value === 'email' ? 'email' : 'whatsapp')}
          >
            {ways.map((one) => (
              <option key={one} value={one}>
                {one === 'email' ? 'Email' : 'WhatsApp'}
              </option>
            ))}
          </SelectField>
          <SelectField
            label="Template"
            value={templateId}
            onChange={({ target }) =>
              change(
                draftOf(
                  templates.find(({ id }) => id === Number(target.value)),
                  ids.length > 1,
                ),
              )
            }
          >
            {[...templates, { id: 0, name: 'Your own words' }].map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </SelectField>
        </Pair>
      )}
      {isEditing ? (
        <ActionForm
          action="Preview"
          onSubmit={() => preview(ids.slice(0, 1), way, message).then(() => change({ isEditing: false }))}
        >
          {(faults) => (
            <>
              <WordsFields words={draft} onChange={change} faults={faults} hasSubject={way === 'email'} />
              <Checkbox
                label="This is an offer: only for those who agreed to offers"
                checked={draft.isOffer}
                disabled={templates.some(({ id, isOffer }) => id === templateId && isOffer)}
                onChange={({ target }) => change({ isOffer: target.checked })}
              />
            </>
          )}
        </ActionForm>
      ) : (
        <Review
          key={`${way} ${templateId}`}
          {...{ ids, way, message, canMail, onClose }}
          onDone={finish}
          onEdit={hasBegun ? undefined : () => change({ isEditing: true })}
        />
      )}
    </Stack>
  );
}

/** Writes to one lead or to many, by mail or by WhatsApp. */
export function WriteDialog({ title, ids, ways, onClose }: WriteDialogProps): ReactNode {
  const templates = useRead('GET /api/templates');
  const [done, setDone] = useState<number[]>([]);
  const close = (): void => onClose(done);
  return (
    <Dialog id={useId()} title={title} open onOpenChange={close}>
      <Loaded query={templates}>
        {({ items, canMail }) => (
          <Writer
            {...{ ids, ways, canMail }}
            templates={items}
            hasBegun={done.length > 0}
            onDone={(more) => setDone((before) => [...before, ...more])}
            onClose={close}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
