import { useState, type ComponentProps, type ReactNode } from 'react';
import styled from 'styled-components';
import { Dialog } from '../parts/dialog';
import { useKept } from '../parts/use-kept';
import { useSite } from '../site';
import { fillIn } from './draft';
import { LeadForm, type LeadFormProps } from './lead-form';
import { shownSpec } from './owners-spec';
import { SentNotice } from './sent-notice';
import { Toast } from './toast';

const Intro = styled.p`
  margin: -4px 0 16px;
  color: var(--soft);
`;

/** Spread these on a link: without scripts it leads to the form, and with them it opens the dialog. */
export type OpenerProps = Required<Pick<ComponentProps<'a'>, 'href' | 'onClick' | 'aria-haspopup'>>;

interface LeadPopupProps extends LeadFormProps {
  title: string;
  lede?: string;
  /** For a page that keeps something on show after the thanks are dismissed. */
  onSent?: () => void;
  /**
   * Draws what opens it. Called with the props of a link, a function that opens it from elsewhere, and one that
   * gives the props of a link which also fills inputs, by name.
   */
  children: (
    opener: OpenerProps,
    open: () => void,
    openerWith: (values: Record<string, string>) => OpenerProps,
  ) => ReactNode;
}

/** A lead form in a dialog. It closes once the enquiry is sent, and its thanks stay until they are dismissed. */
export function LeadPopup({ title, lede, onSent, children, ...form }: LeadPopupProps): ReactNode {
  const [state, setState] = useState<'closed' | 'open' | 'sent'>('closed');
  const thanks = shownSpec(form.spec, useSite()).messages.success;
  const open = (): void => setState('open');
  const [filled, setFilled] = useKept<string[]>(`filled:${form.id}`, []);

  function openerWith(values: Record<string, string>): OpenerProps {
    return {
      href: `#${form.id}`,
      'aria-haspopup': 'dialog',
      onClick(event) {
        event.preventDefault();
        const element = document.getElementById(form.id)?.querySelector('form');
        // What another opener chose is not this one's choice.
        const blanks = Object.fromEntries(filled.map((name) => [name, '']));
        if (element) fillIn(element, { ...blanks, ...values });
        setFilled(Object.keys(values));
        open();
      },
    };
  }

  function finish(): void {
    setState('sent');
    onSent?.();
  }

  return (
    <>
      {children(openerWith({}), open, openerWith)}
      <Dialog
        id={form.id}
        title={title}
        open={state === 'open'}
        onOpenChange={(isOpen) => setState((now) => (isOpen ? 'open' : now === 'open' ? 'closed' : now))}
      >
        {lede && <Intro>{lede}</Intro>}
        {/* It may have been closed while it was sending, and a failure must not go unseen. */}
        <LeadForm {...form} onSent={finish} onFailed={open} />
      </Dialog>
      {state === 'sent' && (
        <Toast onDismiss={() => setState('closed')}>
          {/* An alert, because a status that appears together with its text is not announced. */}
          <SentNotice role="alert" message={thanks} download={form.download}>
            {form.nextStep}
          </SentNotice>
        </Toast>
      )}
    </>
  );
}
