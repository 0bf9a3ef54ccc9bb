import { ArrowLink, FormCard, LeadForm } from '@parkota/kit';
import type { ComponentProps, ReactNode } from 'react';
import type { PageForm } from './build-form.server';

export function formProps(
  id: string,
  { spec, topic, interests, download, onward }: PageForm,
): ComponentProps<typeof LeadForm> {
  const nextStep = onward && <ArrowLink href={onward.href}>{onward.label}</ArrowLink>;
  return { id, spec, topic, interests, download, nextStep };
}

export function FormSheet({
  id,
  form,
  heading,
}: {
  id: string;
  form: PageForm;
  heading?: 'h2' | 'h3';
}): ReactNode {
  return (
    <FormCard title={form.title} lede={form.lede} heading={heading}>
      <LeadForm {...formProps(id, form)} />
    </FormCard>
  );
}
