import type { Site } from '@parkota/contract';
import type { OwnersForm } from '@parkota/contract/documents';
import { field, type Field, type LeadFormSpec } from './spec';
import { translateSpec } from './translate-spec';

/** A form as the owner has edited it. It gains a field that the owner requires and it lacks. */
function withOwnersChoices(spec: LeadFormSpec, owners: OwnersForm | undefined): LeadFormSpec {
  if (!owners) return spec;
  const { requires, labels, button, thanks } = owners;
  const lacking = (['email', 'phone', 'message'] as const).filter(
    (kind) => requires?.[kind] && !spec.fields.some((one) => one.kind === kind),
  );
  const fields = [...spec.fields, ...lacking.map((kind) => field(kind))].map((one): Field => {
    const { kind } = one;
    if (kind === 'name') return { ...one, label: labels.name };
    const isChosen = kind === 'email' || kind === 'phone' || kind === 'message';
    return isChosen
      ? { ...one, label: labels[kind], optional: requires ? !requires[kind] : one.optional }
      : one;
  });
  return {
    ...spec,
    fields,
    submit: button,
    messages: { ...spec.messages, success: thanks || spec.messages.success },
  };
}

/** A form as this page shows it. */
export function shownSpec(spec: LeadFormSpec, site: Site): LeadFormSpec {
  return translateSpec(withOwnersChoices(spec, site.forms?.[spec.form]), site);
}
