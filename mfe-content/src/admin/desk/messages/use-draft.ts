import type { MessageTemplate } from '@parkota/api-contract';
import { useState } from 'react';
import { keptKey } from '../../../session/kept';
import type { Message } from './use-preview';

/** A template's own words are not kept here, so that it is always shown as it is now. */
interface Kept {
  /** 0 for one's own words. */
  templateId?: number;
  isEditing?: boolean;
  /** Once the words were changed by hand: what they are, and what the template said then. */
  edit?: { message: Message; from: string };
}

export interface Draft {
  templateId: number;
  message: Message;
  isEditing: boolean;
  choose: (templateId: number) => void;
  change: (to: Partial<Message>) => void;
  setEditing: (isEditing: boolean) => void;
  /** Sending has begun: the words stay as they are until the dialog closes, and are then forgotten. */
  finish: () => void;
}

const wordsOf = (template?: MessageTemplate): string =>
  JSON.stringify([template?.subject, template?.text, template?.hindi]);

/** What is being written to some leads. It outlives a dialog that is closed by mistake, and a reload. */
export function useDraft(ids: number[], templates: MessageTemplate[]): Draft {
  const key = keptKey(`message:${ids.length === 1 ? ids[0] : 'many'}`);
  const [kept, setKept] = useState<Kept>(() => JSON.parse(sessionStorage.getItem(key) ?? '{}'));
  const { edit } = kept;
  const chosen = templates.find(({ id }) => id === kept.templateId);
  const unedited = kept.templateId === 0 ? undefined : (chosen ?? templates[0]);
  // Words that were typed over a template that has since changed, or gone, are their writer's own.
  const template = edit ? (edit.from === wordsOf(chosen) ? chosen : undefined) : unedited;
  // Own words to many are taken for an offer until their writer says that they are not.
  const {
    subject = '',
    text = 'Hello {name},\n\n',
    hindi,
    isOffer = ids.length > 1,
  } = edit?.message ?? template ?? {};
  const message = { subject, text, hindi, isOffer: isOffer || Boolean(template?.isOffer) };
  const templateId = template?.id ?? 0;
  const isEditing = kept.isEditing ?? !template;
  const edited = (to: Partial<Message>): Kept => ({
    templateId,
    isEditing,
    edit: { message: { ...message, ...to }, from: wordsOf(template) },
  });

  function keep(next: Kept): void {
    setKept(next);
    sessionStorage.setItem(key, JSON.stringify(next));
  }
  return {
    templateId,
    message,
    isEditing,
    choose: (id) => keep({ templateId: id }),
    change: (to) => keep(edited(to)),
    setEditing: (to) => keep({ templateId, isEditing: to, edit: edit && edited({}).edit }),
    finish() {
      setKept(edited({}));
      sessionStorage.removeItem(key);
    },
  };
}
