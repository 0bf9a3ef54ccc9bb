import { Actions, Button, Dialog, ExternalButtonLink, Stack, TextField, useSite } from '@parkota/kit';
import { useState, type ReactNode } from 'react';

export function ShareDialog({
  previewPath,
  onClose,
}: {
  previewPath: string;
  onClose: () => void;
}): ReactNode {
  const link = useSite().url + previewPath;
  const [isCopied, setIsCopied] = useState(false);
  return (
    <Dialog id="share-preview" title="Share a preview" open onOpenChange={onClose}>
      <Stack>
        <TextField
          label="Preview link"
          hint="Whoever has it sees this page with its unpublished changes, without logging in."
          readOnly
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Actions>
          {isSecureContext && (
            <Button onClick={() => void navigator.clipboard.writeText(link).then(() => setIsCopied(true))}>
              {isCopied ? 'Copied' : 'Copy the link'}
            </Button>
          )}
          <ExternalButtonLink $look="outline" href={previewPath}>
            Open it
          </ExternalButtonLink>
        </Actions>
      </Stack>
    </Dialog>
  );
}
