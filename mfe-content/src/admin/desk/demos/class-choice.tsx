import type { DemoClass } from '@parkota/api-contract';
import { formatSlot } from '@parkota/api-contract/rules/class-times';
import { Dialog, Notice, Stack, useSite } from '@parkota/kit';
import { CalendarCheck, Hourglass } from 'lucide';
import { useId, type ReactNode } from 'react';
import { useRead } from '../../shared/api/queries';
import { useAction } from '../../shared/api/use-action';
import { Menu } from '../../shared/ui/menu';
import { describePlaces } from './words';

/** The demo classes that staff can book someone into, soonest first. Today's stay, for someone who walks in. */
export function useOpenClasses(): DemoClass[] {
  const { today } = useSite();
  const classes = useRead('GET /api/demos').data?.items ?? [];
  return classes.filter(({ isDemo, isCancelled, date }) => isDemo && !isCancelled && date >= today);
}

interface ClassChoiceProps {
  title: string;
  classes: DemoClass[];
  /** The dialog closes when this resolves, and shows its error when it rejects. */
  onChoose: (eventId: number) => Promise<unknown>;
  onClose: () => void;
  /** Under the classes. */
  children?: ReactNode;
}

/** One tap on a class does it. */
export function ClassChoice({ title, classes, onChoose, onClose, children }: ClassChoiceProps): ReactNode {
  const { run, error } = useAction();
  const entries = classes.map((event) => ({
    id: event.id,
    label: formatSlot(event),
    hint: `${event.title} · ${event.hasBegun ? 'Has begun · ' : ''}${event.isFull ? 'Full, so they would wait' : describePlaces(event)}`,
    icon: event.isFull ? Hourglass : CalendarCheck,
    act: () => run(() => onChoose(event.id).then(onClose)),
  }));
  return (
    <Dialog id={useId()} title={title} open onOpenChange={onClose}>
      <Stack $gap={8}>
        {error && <Notice tone="error">{error.message}</Notice>}
        <Menu entries={entries} />
        {children}
      </Stack>
    </Dialog>
  );
}
