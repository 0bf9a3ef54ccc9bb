import type { ReactNode } from 'react';
import { useSiteRefresh } from '../../shared/api/use-site-refresh';
import { Confirm } from '../../shared/ui/confirm';
import type { PageStep } from './page-steps';

interface ConfirmStepProps {
  step: PageStep;
  /** Of what the step is done to. */
  title: string;
  onClose: () => void;
}

export function ConfirmStep({ step, title, onClose }: ConfirmStepProps): ReactNode {
  const refreshSite = useSiteRefresh();
  return (
    <Confirm
      title={`${step.label}?`}
      action={step.label}
      onConfirm={() => step.act().then(refreshSite)}
      onClose={onClose}
    >
      <b>{title}</b>. {step.warning}
    </Confirm>
  );
}
