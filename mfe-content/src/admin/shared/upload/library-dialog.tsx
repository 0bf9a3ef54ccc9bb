import type { LibraryFile } from '@parkota/api-contract';
import type { FileKind } from '@parkota/api-contract/rules/uploads';
import { Dialog } from '@parkota/kit';
import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { LibraryBrowser } from './library-browser';

/** Held at the top, so that the search box stays where it is while the results change. */
const Wide = styled(Dialog)`
  && {
    width: min(100% - 24px, 940px);
    margin-top: 12px;
  }
`;

interface LibraryDialogProps {
  kinds: readonly FileKind[];
  onChoose: (file: LibraryFile) => void;
  /** Also called once a file is chosen. */
  onClose: () => void;
}

export function LibraryDialog({ kinds, onChoose, onClose }: LibraryDialogProps): ReactNode {
  return (
    <Wide id={useId()} title="Choose from the library" open onOpenChange={onClose}>
      <LibraryBrowser
        kinds={kinds}
        onOpen={(file) => {
          onClose();
          onChoose(file);
        }}
      />
    </Wide>
  );
}
