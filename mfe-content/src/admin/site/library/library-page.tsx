import type { LibraryFile } from '@parkota/api-contract';
import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { FILE_RULES } from '@parkota/api-contract/rules/uploads';
import { useState, type ReactNode } from 'react';
import { defineAdminPage } from '../../shared/frame/define-admin';
import { Screen } from '../../shared/ui/screen';
import { LibraryBrowser } from '../../shared/upload/library-browser';
import { FileDialog } from './file-dialog';
import { UploadMany } from './upload-many';

function Library(): ReactNode {
  const [opened, setOpened] = useState<LibraryFile>();
  return (
    <Screen
      title="Library"
      lede="Every picture, PDF and video of the site. Open one to see where it is used, or to replace it everywhere."
    >
      <UploadMany />
      <LibraryBrowser kinds={FILE_RULES.library.kinds} onOpen={setOpened} />
      {opened && <FileDialog file={opened} onChange={setOpened} onClose={() => setOpened(undefined)} />}
    </Screen>
  );
}

export const page = defineAdminPage({ title: 'Library', roles: WRITERS, Component: Library });
