import type { DueSums } from '@parkota/api-contract';
import { useSearchParams } from 'react-router-dom';
import { nameOfBatch } from '../leads/admissions/words';

export const WHENS = [
  { when: 'overdue', label: 'Overdue', empty: 'Nothing is overdue.' },
  { when: 'week', label: 'Due this week', empty: 'Nothing is due today or in the next six days.' },
  { when: 'later', label: 'Later', empty: 'Nothing is due after this week.' },
] as const;

type Choice = number | 'none' | undefined;

export interface DuesAddress {
  when: keyof DueSums | 'unknown';
  assignee?: Choice;
  batch?: Choice;
  cursor?: string;
}

export const choiceIn = (text: string | null): Choice => (text === 'none' ? text : Number(text) || undefined);

/** All that Dues shows follows from its address, so a view can be reloaded and sent on. */
export function useDuesAddress(): DuesAddress {
  const [params] = useSearchParams();
  const asked = params.get('when');
  return {
    when: asked === 'unknown' ? asked : (WHENS.find(({ when }) => when === asked)?.when ?? 'overdue'),
    assignee: choiceIn(params.get('assignee')),
    batch: choiceIn(params.get('batch')),
    cursor: params.get('cursor') ?? undefined,
  };
}

export function duesLink(address: DuesAddress): string {
  const given = Object.entries(address).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/admin/fees?${new URLSearchParams(given)}`;
}

export const nameOfBatchRow = ({ name, date }: { name: string | null; date: string | null }): string =>
  name && date ? nameOfBatch({ course: name, date }) : 'No batch';
