import { ExternalButtonLink, Icon } from '@parkota/kit';
import { FileText } from 'lucide';
import type { ComponentProps, ReactNode } from 'react';

export function PdfLink({ children, ...props }: ComponentProps<typeof ExternalButtonLink>): ReactNode {
  return (
    <ExternalButtonLink {...props}>
      <Icon icon={FileText} size={18} />
      {children}
    </ExternalButtonLink>
  );
}
