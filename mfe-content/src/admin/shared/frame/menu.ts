import type { Role } from '@parkota/api-contract';
import {
  ArrowRightLeft,
  Bell,
  Cable,
  CalendarDays,
  ChartColumn,
  CircleUser,
  FileText,
  Images,
  Inbox,
  IndianRupee,
  Languages,
  ListChecks,
  MessageSquareText,
  PanelsTopLeft,
  PenLine,
  Rocket,
  Server,
  Settings,
  Signpost,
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
}

export const ADMIN_MENU: Record<string, MenuEntry[]> = {
  Desk: [
    { label: 'Leads', path: '/admin', icon: Inbox, roles: ['counsellor'] },
    { label: 'Fees', path: '/admin/fees', icon: IndianRupee, roles: ['counsellor'] },
    { label: 'Results', path: '/admin/results', icon: ChartColumn, roles: ['counsellor'] },
    { label: 'Lead sources', path: '/admin/sources', icon: Cable, roles: [] },
    { label: 'Sharing leads', path: '/admin/sharing', icon: ArrowRightLeft, roles: [] },
    { label: 'Templates', path: '/admin/templates', icon: MessageSquareText, roles: [] },
  ],
  Site: [
    { label: 'Pages', path: '/admin/pages', icon: PanelsTopLeft, roles: ['editor'] },
    { label: 'Blog', path: '/admin/blog', icon: PenLine, roles: ['editor'] },
    { label: 'Bulletins', path: '/admin/bulletins', icon: FileText, roles: ['editor'] },
    { label: 'Site content', path: '/admin/content', icon: CalendarDays, roles: ['editor'] },
    { label: 'Hindi', path: '/admin/hindi', icon: Languages, roles: ['editor'] },
    { label: 'Library', path: '/admin/library', icon: Images, roles: ['editor'] },
    { label: 'Redirects', path: '/admin/redirects', icon: Signpost, roles: ['editor'] },
    { label: 'Bin', path: '/admin/bin', icon: Trash2, roles: ['editor'] },
    { label: 'Settings', path: '/admin/settings', icon: Settings, roles: [] },
    { label: 'Before you launch', path: '/admin/launch', icon: ListChecks, roles: [] },
  ],
  'Set-up': [
    { label: 'Notifications', path: '/admin/notifications', icon: Bell, roles: [] },
    { label: 'Failed work', path: '/admin/failed-work', icon: TriangleAlert, roles: [] },
    { label: 'People', path: '/admin/people', icon: Users, roles: [] },
    { label: 'Releases', path: '/admin/releases', icon: Rocket, roles: [] },
    { label: 'Server', path: '/admin/server', icon: Server, roles: [] },
    { label: 'Account', path: '/admin/account', icon: CircleUser, roles: ['counsellor', 'editor'] },
  ],
};

export function menuFor(role: Role, seesResults = false): MenuEntry[] {
  return Object.values(ADMIN_MENU)
    .flat()
    .filter(
      ({ path, roles }) =>
        role === 'owner' || roles.includes(role) || (seesResults && path === '/admin/results'),
    );
}
