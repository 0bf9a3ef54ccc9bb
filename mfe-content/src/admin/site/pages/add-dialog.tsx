import type { DocumentItem, DocumentKind } from '@parkota/api-contract';
import { SelectField, TextField } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { call } from '../../shared/api/call';
import { FormDialog } from '../../shared/ui/form-dialog';
import { editPath } from './status-tags';

function pathFor(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words ? `/${words.join('-').slice(0, 80)}` : '';
}

interface AddDialogProps {
  kind: DocumentKind;
  copyOf?: DocumentItem;
  onClose: () => void;
}

export function AddDialog({ kind, copyOf, onClose }: AddDialogProps): ReactNode {
  const navigate = useNavigate();
  const [title, setTitle] = useState(copyOf ? `${copyOf.title} (copy)` : '');
  const [typedPath, setTypedPath] = useState<string>();
  const path = typedPath ?? pathFor(title);

  async function add({ template }: Record<string, string>): Promise<void> {
    const origin = copyOf ? { copyOf: copyOf.id } : { kind: kind.name, template };
    const { id } = await call('POST /api/documents', {
      body: { ...origin, title, path: kind.hasPage ? path : undefined },
    });
    await navigate(editPath(id));
  }

  return (
    <FormDialog
      title={copyOf ? 'Make a copy' : `New ${kind.label.toLowerCase()}`}
      action="Add"
      onSubmit={add}
      onClose={onClose}
    >
      {(faults) => (
        <>
          <TextField
            label="Title"
            required
            error={faults.title}
            value={title}
            onChange={({ target }) => setTitle(target.value)}
          />
          {kind.hasPage && (
            <TextField
              label="Address"
              required
              autoCapitalize="none"
              hint="It begins as a draft, which visitors cannot see."
              error={faults.path}
              value={path}
              onChange={({ target }) => setTypedPath(target.value)}
            />
          )}
          {!copyOf && kind.templates.length > 1 && (
            <SelectField label="Begin with" name="template">
              {kind.templates.map(({ name, label }) => (
                <option key={name} value={name}>
                  {label}
                </option>
              ))}
            </SelectField>
          )}
        </>
      )}
    </FormDialog>
  );
}
