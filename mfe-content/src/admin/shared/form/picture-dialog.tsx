import type { Picture } from '@parkota/api-contract';
import { Button, Dialog, Stack } from '@parkota/kit';
import { useState, type ReactNode } from 'react';
import { PictureField } from '../upload/picture-field';

interface PictureDialogProps {
  onInsert: (picture: Picture) => void;
  onClose: () => void;
}

export function PictureDialog({ onInsert, onClose }: PictureDialogProps): ReactNode {
  const [picture, setPicture] = useState<Picture | null>(null);
  const [isUploading, setIsUploading] = useState(false);
  return (
    <Dialog id="add-picture" title="Add a picture" open onOpenChange={onClose}>
      <Stack>
        <PictureField label="Picture" value={picture} onChange={setPicture} onBusyChange={setIsUploading} />
        <Button disabled={!picture || isUploading} onClick={() => picture && onInsert(picture)}>
          Put it in the post
        </Button>
      </Stack>
    </Dialog>
  );
}
