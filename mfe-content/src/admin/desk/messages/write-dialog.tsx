import type { MessageTemplate } from '@parkota/api-contract';
import type { Language } from '@parkota/contract';
import { Checkbox, Dialog, SelectField, Stack } from '@parkota/kit';
import { useId, useState, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { Pair } from '../../shared/ui/parts';
import { ActionForm } from '../../shared/ui/action-form';
import { Loaded } from '../../shared/ui/states';
import { Review } from './review';
import { useDraft } from './use-draft';
import { preview, type Way } from './use-preview';
import { TemplateWriter } from './whatsapp/template-writer';
import { useIsConnected } from './whatsapp/use-is-connected';
import { WordsFields } from './words-fields';

interface WriteDialogProps {
  title: string;
  ids: number[];
  /** Of the one lead that is written to. Only the version that they would get is then shown and edited. */
  language?: Language;
  /** The ways that can be chosen, the likeliest first. */
  ways: [Way, ...Way[]];
  /** Given while the lead's 24-hour window is open, when any template can go from the connected number. */
  onReply?: (text: string) => void;
  /** Given the leads that were written to. */
  onClose: (done: number[]) => void;
}

interface WriterProps extends Pick<WriteDialogProps, 'ids' | 'ways' | 'onReply'> {
  templates: MessageTemplate[];
  canMail: boolean;
  isConnected: boolean;
  hasBegun: boolean;
  onDone: (ids: number[]) => void;
  onClose: () => void;
}

/** `reply` and `approved` go through the connected number, and `whatsapp` is the app on this device. */
type Choice = Way | 'reply' | 'approved';

function whatsappChoices(isConnected: boolean, mayReply: boolean): [Choice, name: string][] {
  if (!isConnected) return [['whatsapp', 'WhatsApp']];
  const byHand: [Choice, string] = ['whatsapp', 'The WhatsApp app, by hand'];
  return mayReply
    ? [['reply', 'WhatsApp'], ['approved', 'WhatsApp, an approved template'], byHand]
    : [['approved', 'WhatsApp'], byHand];
}

function Writer({
  ids,
  ways,
  templates,
  canMail,
  isConnected,
  hasBegun,
  onReply,
  onDone,
  onClose,
}: WriterProps): ReactNode {
  const choices = ways.flatMap((one): [Choice, string][] =>
    one === 'whatsapp' ? whatsappChoices(isConnected, onReply !== undefined) : [[one, 'Email']],
  );
  // Mail to many needs mail to be set up.
  const first = choices.find(([one]) => one !== 'email' || canMail || ids.length === 1);
  const [chosen, setChosen] = useState<string>(first?.[0] ?? ways[0]);
  // The window may close while the dialog is open.
  const [choice] = choices.find(([one]) => one === chosen) ?? ['approved'];
  const draft = useDraft(ids, templates);
  const { templateId, message, isEditing, change } = draft;

  function finish(done: number[]): void {
    draft.finish();
    onDone(done);
  }
  const sendBy = (
    <SelectField label="Send by" value={choice} onChange={({ target }) => setChosen(target.value)}>
      {choices.map(([one, name]) => (
        <option key={one} value={one}>
          {name}
        </option>
      ))}
    </SelectField>
  );
  if (choice === 'approved') {
    return (
      <Stack>
        {!hasBegun && sendBy}
        <TemplateWriter {...{ ids, onDone, onClose }} />
      </Stack>
    );
  }
  const way = choice === 'reply' ? 'whatsapp' : choice;
  return (
    <Stack>
      {!hasBegun && (
        <Pair>
          {sendBy}
          <SelectField
            label="Template"
            value={templateId}
            onChange={({ target }) => draft.choose(Number(target.value))}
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
          onSubmit={() => preview(ids.slice(0, 1), way, message).then(() => draft.setEditing(false))}
        >
          {(faults) => (
            <>
              <WordsFields
                words={message}
                onChange={change}
                faults={faults}
                hasSubject={way === 'email'}
                mayAddHindi={ids.length > 1}
              />
              <Checkbox
                label="This is an offer: only for those who agreed to offers"
                checked={message.isOffer}
                disabled={templates.some(({ id, isOffer }) => id === templateId && isOffer)}
                onChange={({ target }) => change({ isOffer: target.checked })}
              />
            </>
          )}
        </ActionForm>
      ) : (
        <Review
          key={way + JSON.stringify(message)}
          {...{ ids, way, message, canMail, onClose }}
          onDone={finish}
          onReply={choice === 'reply' ? onReply : undefined}
          onEdit={hasBegun ? undefined : () => draft.setEditing(true)}
        />
      )}
    </Stack>
  );
}

function versionIn(language: Language | undefined, template: MessageTemplate): MessageTemplate {
  return language ? { ...template, ...(language === 'hi' && template.hindi), hindi: null } : template;
}

/** Writes to one lead or to many, by mail or by WhatsApp. */
export function WriteDialog({ title, ids, language, ways, onReply, onClose }: WriteDialogProps): ReactNode {
  const templates = useRead('GET /api/templates');
  const isConnected = useIsConnected();
  const [done, setDone] = useState<number[]>([]);
  const close = (): void => onClose(done);
  return (
    <Dialog id={useId()} title={title} open onOpenChange={close}>
      <Loaded query={templates}>
        {({ items, canMail }) => (
          <Writer
            {...{ ids, ways, canMail, isConnected, onReply }}
            templates={items.map((template) => versionIn(language, template))}
            hasBegun={done.length > 0}
            onDone={(more) => setDone((before) => [...before, ...more])}
            onClose={close}
          />
        )}
      </Loaded>
    </Dialog>
  );
}
