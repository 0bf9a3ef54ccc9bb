import type { WhatsappTemplate } from '@parkota/api-contract';
import { PLACEHOLDERS } from '@parkota/api-contract/rules/placeholders';
import { Notice, SelectField, Stack, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { keptKey } from '../../../../session/kept';
import { useRead } from '../../../shared/api/queries';
import { ActionForm } from '../../../shared/ui/action-form';
import { Aside } from '../../../shared/ui/parts';
import { Loaded } from '../../../shared/ui/states';
import { inWords } from '../../../shared/ui/words';
import { Letter } from '../words-fields';
import { TemplateReview, type Writing } from './template-review';

interface Kept {
  chosen?: string;
  /** By the template, and then by the blank. */
  typed?: Record<string, Record<string, string>>;
}

const labelOf = ({ name, language }: WhatsappTemplate): string => `${inWords(name)} (${language})`;
const FILLERS = Object.keys(PLACEHOLDERS)
  .map((name) => `{${name}}`)
  .join(', ');

function Chooser({
  templates,
  ids,
  onDone,
  onClose,
}: Writing & { templates: WhatsappTemplate[] }): ReactNode {
  const key = keptKey(`template:${ids.length === 1 ? ids[0] : 'many'}`);
  const [kept, setKept] = useState<Kept>(() => JSON.parse(sessionStorage.getItem(key) ?? '{}'));
  const [stage, setStage] = useState<'editing' | 'reviewing' | 'sent'>();
  const template = templates.find((one) => labelOf(one) === kept.chosen) ?? templates[0];
  if (!template) {
    return (
      <Notice tone="info">
        Meta has approved no template that the desk can send. The owner makes them in Meta’s WhatsApp Manager.
      </Notice>
    );
  }
  const label = labelOf(template);
  const values = Object.fromEntries(
    template.blanks.map(({ name, value }) => [name, kept.typed?.[label]?.[name] ?? value]),
  );
  const isEditing = stage ? stage === 'editing' : Object.values(values).includes('');

  function keep(change: Kept, next: typeof stage): void {
    setKept({ ...kept, ...change });
    setStage(next);
    sessionStorage.setItem(key, JSON.stringify({ ...kept, ...change }));
  }

  function finish(done: number[]): void {
    setStage('sent');
    sessionStorage.removeItem(key);
    onDone(done);
  }
  return (
    <Stack>
      {stage !== 'sent' && (
        <SelectField
          label="Approved template"
          hint={
            template.isOffer && 'Meta counts it as marketing, so it goes only to those who agreed to offers.'
          }
          value={label}
          onChange={({ target }) => keep({ chosen: target.value }, undefined)}
        >
          {templates.map((one) => (
            <option key={labelOf(one)}>{labelOf(one)}</option>
          ))}
        </SelectField>
      )}
      {isEditing ? (
        <ActionForm action="Preview" onSubmit={async () => setStage('reviewing')}>
          {() => (
            <>
              <Letter>{template.text}</Letter>
              {template.blanks.map(({ name }) => (
                <TextField
                  key={name}
                  label={`In place of {{${name}}}`}
                  value={values[name]}
                  onChange={({ target }) =>
                    keep(
                      { typed: { ...kept.typed, [label]: { ...values, [name]: target.value } } },
                      'editing',
                    )
                  }
                  maxLength={1000}
                  autoComplete="off"
                  required
                />
              ))}
              <Aside>These are filled in from the lead: {FILLERS}.</Aside>
            </>
          )}
        </ActionForm>
      ) : (
        <TemplateReview
          key={label}
          {...{ ids, template, values, onClose }}
          onDone={finish}
          onEdit={template.blanks.length > 0 ? () => setStage('editing') : undefined}
        />
      )}
    </Stack>
  );
}

/** Sends one of Meta's approved templates to one lead or to many, from the connected number. */
export function TemplateWriter(writing: Writing): ReactNode {
  const query = useRead('GET /api/whatsapp/templates');
  return (
    <Loaded query={query}>
      {({ items }) => (
        // An offer reaches fewer people and costs more, so it is never the one that is ready to send unasked.
        <Chooser {...writing} templates={[...items].sort((a, b) => Number(a.isOffer) - Number(b.isOffer))} />
      )}
    </Loaded>
  );
}
