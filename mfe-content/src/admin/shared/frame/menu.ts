import type { MenuNeeds, Role } from '@parkota/api-contract';
import {
  ArrowRightLeft,
  Bell,
  Cable,
  CalendarDays,
  ChartColumn,
  CircleUser,
  FileText,
  Footprints,
  GraduationCap,
  Images,
  Inbox,
  IndianRupee,
  Languages,
  ListChecks,
  MessageSquareText,
  PanelsTopLeft,
  PenLine,
  Presentation,
  Rocket,
  Server,
  Settings,
  Signpost,
  Sun,
  Trash2,
  TriangleAlert,
  Users,
  type IconNode,
} from 'lucide';

export interface MenuEntry {
  label: string;
  path: string;
  icon: IconNode;
  /** Who sees it, besides the owner. */
  roles: Role[];
  /** A phone's bar holds the first four of these that a person sees. */
  isMain?: true;
  /** It is out of sight until one of these holds, or its screen is open. */
  shownIf?: (keyof MenuNeeds)[];
}

const TODAY: MenuEntry = { label: 'Today', path: '/admin', icon: Sun, roles: ['counsellor'], isMain: true };
const LEADS: MenuEntry = {
  label: 'Leads',
  path: '/admin?view=all',
  icon: Inbox,
  roles: ['counsellor'],
  isMain: true,
};

export const ADMIN_MENU: Record<string, MenuEntry[]> = {
  'Daily work': [
    TODAY,
    LEADS,
    {
      label: 'Demo classes',
      path: '/admin/demos',
      icon: Presentation,
      roles: ['counsellor'],
      shownIf: ['hasDemos'],
    },
    { label: 'Fees', path: '/admin/fees', icon: IndianRupee, roles: ['counsellor'], isMain: true },
    { label: 'Results', path: '/admin/results', icon: ChartColumn, roles: ['counsellor'], isMain: true },
  ],
  Website: [
    { label: 'Pages', path: '/admin/pages', icon: PanelsTopLeft, roles: ['editor'], isMain: true },
    { label: 'Courses', path: '/admin/courses', icon: GraduationCap, roles: ['editor'], isMain: true },
    { label: 'Blog', path: '/admin/blog', icon: PenLine, roles: ['editor'], isMain: true },
    { label: 'Bulletins', path: '/admin/bulletins', icon: FileText, roles: ['editor'], isMain: true },
    { label: 'Site content', path: '/admin/content', icon: CalendarDays, roles: ['editor'] },
    { label: 'Hindi', path: '/admin/hindi', icon: Languages, roles: ['editor'] },
    { label: 'Library', path: '/admin/library', icon: Images, roles: ['editor'] },
    { label: 'Redirects', path: '/admin/redirects', icon: Signpost, roles: ['editor'] },
    { label: 'Bin', path: '/admin/bin', icon: Trash2, roles: ['editor'] },
  ],
  'Handling leads': [
    { label: 'Lead sources', path: '/admin/sources', icon: Cable, roles: [] },
    { label: 'Sharing leads', path: '/admin/sharing', icon: ArrowRightLeft, roles: [] },
    { label: 'Follow-up plan', path: '/admin/plan', icon: Footprints, roles: [] },
    { label: 'Templates', path: '/admin/templates', icon: MessageSquareText, roles: [] },
    { label: 'Notifications', path: '/admin/notifications', icon: Bell, roles: [] },
  ],
  'Set-up': [
    { label: 'Before you launch', path: '/admin/launch', icon: ListChecks, roles: [] },
    { label: 'Settings', path: '/admin/settings', icon: Settings, roles: [] },
    { label: 'People', path: '/admin/people', icon: Users, roles: [] },
    { label: 'Account', path: '/admin/account', icon: CircleUser, roles: ['counsellor', 'editor'] },
    {
      label: 'Failed work',
      path: '/admin/failed-work',
      icon: TriangleAlert,
      roles: [],
      shownIf: ['hasFailedWork'],
    },
    {
      label: 'Releases',
      path: '/admin/releases',
      icon: Rocket,
      roles: [],
      shownIf: ['hasTeam', 'hasReleaseProblem'],
    },
    {
      label: 'Server',
      path: '/admin/server',
      icon: Server,
      roles: [],
      shownIf: ['hasTeam', 'hasServerProblem'],
    },
  ],
};

const ENTRIES = Object.values(ADMIN_MENU).flat();

/** The entries whose screens this role may open. */
export function menuFor(role: Role, seesResults = false): MenuEntry[] {
  return ENTRIES.filter(
    ({ path, roles }) =>
      role === 'owner' || roles.includes(role) || (seesResults && path === '/admin/results'),
  );
}

/** The entry that an address belongs to. */
export function entryAt(pathname: string, search: string): MenuEntry | undefined {
  if (/^\/admin\/?$/.test(pathname)) {
    const params = new URLSearchParams(search);
    params.delete('lead');
    return params.get('view') === 'today' || params.toString() === '' ? TODAY : LEADS;
  }
  return ENTRIES.find((entry) => entry !== TODAY && `${pathname}/`.startsWith(`${entry.path}/`));
}
