import type { Lead } from '@parkota/api-contract';
import { cutText, Icon, SelectField, TextArea } from '@parkota/kit';
import { ClipboardPaste } from 'lucide';
import { useState, type ReactNode } from 'react';
import { call } from '../../../shared/api/call';
import { FormDialog } from '../../../shared/ui/form-dialog';
import { TextButton } from '../../../shared/ui/parts';

/** A browser gives the clipboard only over https, and only if it is let. Otherwise the reply is pasted by hand. */
async function readClipboard(): Promise<string> {
  try {
    return await navigator.clipboard.readText();
  } catch {
    return '';
  }
}

/** One tap shows what was copied, and a second adds it to the thread. */
export function PasteReply({ lead: { id, name, phone, email } }: { lead: Lead }): ReactNode {
  const [text, setText] = useState<string>();

  async function begin(): Promise<void> {
    setText('');
    const copied = await readClipboard();
    setText((typed) => (typed === '' ? copied : typed));
  }

  function add(fields: Record<string, string>): Promise<unknown> {
    const channel = fields.channel === 'email' || (email && !phone) ? 'email' : 'whatsapp';
    return call('POST /api/leads/{id}/replies', { params: { id }, body: { text: text ?? '', channel } });
  }
  return (
    <>
      <TextButton onClick={() => void begin()}>
        <Icon icon={ClipboardPaste} size={18} />
        Paste a reply
      </TextButton>
      {text !== undefined && (
        <FormDialog
          title={`A reply from ${cutText(name, 40)}`}
          action="Add to the thread"
          onSubmit={add}
          onClose={() => setText(undefined)}
        >
          {(faults) => (
            <>
              <TextArea
                label="What they wrote"
                value={text}
                onChange={({ target }) => setText(target.value)}
                error={faults.text}
                required
              />
              {phone && email && (
                <SelectField label="It came by" name="channel">
                  <option value="whatsapp">WhatsApp</option>
                  <option value="email">Email</option>
                </SelectField>
              )}
            </>
          )}
        </FormDialog>
      )}
    </>
  );
}
