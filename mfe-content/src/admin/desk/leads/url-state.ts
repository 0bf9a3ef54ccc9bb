import type { InboxView } from '@parkota/api-contract';
import { useLocation, useNavigate } from 'react-router-dom';
import { VIEWS } from './words';

export const FILTER_NAMES = [
  'form',
  'topic',
  'source',
  'campaign',
  'batch',
  'page',
  'interest',
  'won',
  'joined',
  'status',
  'assignee',
  'tag',
  'company',
  'value',
  'from',
  'to',
] as const;

/** A null or empty value takes its name out of the address. */
type Changes = Record<string, string | number | null>;

export interface InboxAddress {
  view: InboxView;
  /** The address asks for no view, search or filter of the leads. */
  isToday: boolean;
  /** The view, the search and the filters, as the API's lists and its export take them. */
  filters: Record<string, string>;
  cursor: string;
  leadId: number | undefined;
  /** This address with some changes. Any but opening or closing a lead leads back to the first page. */
  linkTo: (changes: Changes) => string;
  go: (changes: Changes, options?: { replace: boolean }) => void;
}

/** All that the inbox shows follows from its address, so a view can be reloaded, bookmarked and sent on. */
export function useInboxAddress(): InboxAddress {
  const { search } = useLocation();
  const navigate = useNavigate();
  const params = new URLSearchParams(search);
  const given = ['q', ...FILTER_NAMES].map((name) => [name, params.get(name)]).filter(([, value]) => value);
  const asked = params.get('view');
  const isToday = given.length === 0 && (!asked || asked === 'today');
  const view =
    isToday || asked === 'today' ? 'today' : (VIEWS.find(({ name }) => name === asked)?.name ?? 'new');

  function linkTo(changes: Changes): string {
    const next = new URLSearchParams(search);
    // Without it, taking away the last filter would lead to Today.
    if (!isToday) next.set('view', view);
    if (Object.keys(changes).some((name) => name !== 'lead')) next.delete('cursor');
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, String(value));
      else next.delete(name);
    }
    return `/admin?${next}`.replace(/\?$/, '');
  }

  return {
    view,
    isToday,
    filters: { view, ...Object.fromEntries(given) },
    cursor: params.get('cursor') ?? '',
    leadId: Number(params.get('lead')) || undefined,
    linkTo,
    go: (changes, options) => void navigate(linkTo(changes), options),
  };
}
