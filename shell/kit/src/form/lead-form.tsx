import { CHOICES_FIELD, FORM_ID_FIELD, UTM_FIELDS } from '@parkota/api-contract/rules/enquiry';
import type { FormResult } from '@parkota/contract';
import { useHost } from '@parkota/contract/host';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import styled from 'styled-components';
import { Button } from '../parts/button';
import { Notice } from '../parts/notice';
import { checkFilling, faultsOfAnswer, type Faults } from './check-filling';
import { forgetDraft, restoreDraft, saveDraft } from './draft';
import { formWords, type FormWords } from './form-words';
import { LeadField } from './lead-field';
import { shownSpec } from './owners-spec';
import { OffersChoice, PrivacyNotice } from './privacy-notice';
import { newKey, readValues, sendEnquiry } from './send-enquiry';
import { SentNotice, startDownload, type Download } from './sent-notice';
import { SpamTrap } from './spam-trap';
import type { LeadFormSpec } from './spec';

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 12px;
  width: 100%;
  overflow-wrap: anywhere;
`;

export interface LeadFormProps {
  /** Unique on its page. A link to `#id` scrolls to the form. */
  id: string;
  spec: LeadFormSpec;
  /** What the enquiry is about, in words, unless one of its fields says so. */
  topic?: string;
  /** The same, as slugs of courses or services. */
  interests?: readonly string[];
  /** More values to send, by name. */
  hidden?: Record<string, string>;
  /** What inputs hold at first, by name. */
  defaults?: Record<string, string>;
  download?: Download;
  /** Shown with the thanks, such as a link to what the visitor may do now. */
  nextStep?: ReactNode;
}

interface PlacedProps extends LeadFormProps {
  /** Set by a popup, which has the id itself, and which thanks the visitor after it has closed. */
  onSent?: () => void;
  onFailed?: () => void;
}

type Outcome = 'sending' | 'sent' | Faults | undefined;

function outcomeOf(spec: LeadFormSpec, words: FormWords, posted: FormResult | null): Outcome {
  if (!posted) return undefined;
  return posted.status < 300 ? 'sent' : faultsOfAnswer(spec, words, posted);
}

/** How the visit began, which the answer to a post without scripts hands on to its forms. */
function visitOf(posted: FormResult | null): Record<string, string | undefined> {
  return Object.fromEntries(['landingPage', ...UTM_FIELDS].map((name) => [name, posted?.values[name]?.[0]]));
}

function choicesOf({ fields }: LeadFormSpec): string {
  const options = fields.flatMap((field) => field.options ?? []);
  return new URLSearchParams(
    options.flatMap(({ label, value = label, interest }) => (interest ? [[value, interest]] : [])),
  ).toString();
}

/** The site's one form. It posts as plain HTML until scripts arrive, and if they never do. */
export function LeadForm({
  id,
  spec: given,
  topic,
  interests,
  hidden,
  defaults,
  download,
  nextStep,
  onSent,
  onFailed,
}: PlacedProps): ReactNode {
  const host = useHost();
  const spec = shownSpec(given, host.site);
  const words = formWords(host.site);
  const isAnswered = [id, spec.form].includes(host.formResult?.formId ?? '');
  const [posted, setPosted] = useState(isAnswered ? host.formResult : null);
  const [outcome, setOutcome] = useState(() => outcomeOf(spec, words, posted));
  const faults = typeof outcome === 'object' ? outcome : undefined;
  const ref = useRef<HTMLFormElement>(null);
  const attempt = useRef({ key: '', isSending: false });
  const draft = `form:${host.path}#${id}`;

  // Until now the browser has checked the fields. As state, this would draw every form again while the page starts.
  useLayoutEffect(() => ref.current?.setAttribute('novalidate', ''), [posted]);
  useLayoutEffect(() => {
    if (posted && posted.status < 300) forgetDraft(draft);
    else if (ref.current) attempt.current.key = restoreDraft(draft, ref.current);
  }, [draft, posted]);
  useEffect(() => {
    if (!outcome || outcome === 'sending') return;
    ref.current?.querySelector<HTMLElement>('[aria-invalid], [data-tone]')?.focus();
  }, [outcome]);

  async function submit(event: SubmitEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (attempt.current.isSending) return;
    const form = event.currentTarget;
    const values = readValues(form);
    const unfit = checkFilling(spec, words, values);
    if (unfit) return setOutcome(unfit);

    const key = attempt.current.key || newKey();
    attempt.current = { key, isSending: true };
    saveDraft(draft, form, key);
    setOutcome('sending');
    const mailed = [...spec.fields.map(({ name }) => name), ...Object.keys(hidden ?? {})];
    const failure = await sendEnquiry(host, spec, {
      values,
      mailed: topic ? [...mailed, 'topic'] : mailed,
      key,
    });
    attempt.current = { key: failure ? key : '', isSending: false };
    if (failure) {
      onFailed?.();
      return setOutcome(failure);
    }

    form.reset();
    forgetDraft(draft);
    setPosted(null);
    setOutcome(onSent ? undefined : 'sent');
    if (download) startDownload(download);
    onSent?.();
  }

  const fixed = {
    form: spec.form,
    [FORM_ID_FIELD]: id,
    page: host.path,
    pageLanguage: host.site.language,
    topic,
    interests: interests?.join(),
    [CHOICES_FIELD]: choicesOf(spec),
    ...visitOf(host.formResult),
    ...hidden,
  };
  return (
    <Form
      // Once it is sent, what a failed post left in the inputs must go too.
      key={posted ? 'posted' : 'fresh'}
      ref={ref}
      id={onSent ? undefined : id}
      method="post"
      action={`${spec.action ?? '/api/enquiries'}#${id}`}
      onInput={({ currentTarget }) => saveDraft(draft, currentTarget, attempt.current.key)}
      onSubmit={(event) => void submit(event)}
    >
      {outcome === 'sent' && (
        <SentNotice tabIndex={-1} message={spec.messages.success} download={download}>
          {nextStep}
        </SentNotice>
      )}
      {faults?.message && (
        <Notice tone="error" tabIndex={-1}>
          {faults.message}
        </Notice>
      )}
      {spec.fields.map((field) => {
        const preset = defaults?.[field.name];
        const values = posted?.values[field.name] ?? (preset ? [preset] : []);
        return (
          <LeadField
            key={field.name + (preset ?? '')}
            field={field}
            words={words}
            values={values}
            error={faults?.fields[field.name]}
          />
        );
      })}
      <SpamTrap label={words.trap} />
      {Object.entries(fixed).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <OffersChoice words={words} isTicked={Boolean(posted?.values.offers)} />
      <Button type="submit" disabled={outcome === 'sending'}>
        {outcome === 'sending' ? (spec.sending ?? words.sending) : spec.submit}
      </Button>
      <PrivacyNotice words={words} />
    </Form>
  );
}
