import type { WhatsappFile } from '@parkota/api-contract';
import { Notice } from '@parkota/kit';
import { FileText } from 'lucide';
import type { ReactNode } from 'react';
import { useRead } from '../../../shared/api/queries';
import { Menu } from '../../../shared/ui/menu';
import { Loaded } from '../../../shared/ui/states';

interface FileChoiceProps {
  leadId: number;
  onChoose: (file: WhatsappFile) => void;
}

/** Their syllabus and their receipts. */
export function FileChoice({ leadId, onChoose }: FileChoiceProps): ReactNode {
  const query = useRead('GET /api/leads/{id}/whatsapp/files', { params: { id: leadId } });
  return (
    <Loaded query={query}>
      {({ items }) =>
        items.length > 0 ? (
          <Menu
            entries={items.map((file) => ({ label: file.name, icon: FileText, act: () => onChoose(file) }))}
          />
        ) : (
          <Notice tone="info">
            There is no file to send. They have no receipt, and have asked about no course that has a syllabus
            as a PDF.
          </Notice>
        )
      }
    </Loaded>
  );
}
