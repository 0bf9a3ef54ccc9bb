import type {
  Finding,
  LaunchChecklist,
  SampleKind,
  ServerSettingName,
  SettingName,
} from '@parkota/api-contract';
import { SETTING_LABELS } from '@parkota/api-contract/rules/audit';
import { isListName, listPath, LISTS } from '../lists/catalogue';

export interface Task {
  title: string;
  detail: string;
  /** Where it is mended. */
  path: string;
}

export interface TaskGroup {
  title: string;
  /** Shown when it has no task left. */
  done: string;
  tasks: Task[];
  /** The site is ready to launch without these. */
  isOptional?: true;
}

const WHILE_UNSET: Partial<Record<SettingName, string>> = {
  logo: 'The header shows an arch in its place.',
  emergencyPhone: 'The incident pages show no number to call in an emergency.',
  communityLink: 'The forum button opens the WhatsApp chat.',
  figures: 'No note says what they rest on.',
};

const SERVER_TASKS: Record<ServerSettingName, Task> = {
  SITE_URL: {
    title: "The site's address (SITE_URL)",
    detail:
      'Until it is set, shared links, feeds and search engines are given an address that only the server can open.',
    path: '/admin/settings#server',
  },
  SMTP_URL: {
    title: 'Mail',
    detail: 'Every lead is stored, but nobody gets a mail when one arrives.',
    path: '/admin/notifications',
  },
};

const WRITING = {
  posts: { title: 'Blog posts', path: '/admin/blog' },
  bulletins: { title: 'Bulletins', path: '/admin/bulletins' },
  topics: { title: 'Trending topics', path: '/admin/bulletins/topics' },
};

function placeOf(kind: SampleKind): Omit<Task, 'detail'> {
  return isListName(kind) ? { title: LISTS[kind].title, path: listPath(kind) } : WRITING[kind];
}

function settingTask(name: SettingName, detail: string): Task {
  return { title: SETTING_LABELS[name], detail, path: `/admin/settings#${name}` };
}

function serverTasks({ unsetServerSettings }: LaunchChecklist, findings: Finding[]): Task[] {
  const isTold = ({ topic }: Finding): boolean =>
    topic === 'Address' && unsetServerSettings.includes('SITE_URL');
  return [
    ...unsetServerSettings.map((name) => SERVER_TASKS[name]),
    ...findings
      .filter((finding) => finding.level === 'serious' && !isTold(finding))
      .map(({ topic, text }) => ({ title: topic, detail: text, path: '/admin/server' })),
  ];
}

export function groupsOf(checklist: LaunchChecklist, findings: Finding[]): TaskGroup[] {
  return [
    {
      title: 'Sample settings',
      done: 'The contact details and links are your own.',
      tasks: checklist.sampleSettings
        // These may be true as they are, so they stand among the claims.
        .filter((name) => name !== 'figures' && name !== 'hours')
        .map((name) => settingTask(name, 'Still holds an invented value.')),
    },
    {
      title: 'Sample content',
      done: 'No sample content is left.',
      tasks: [
        ...checklist.sampleContent.map(({ kind, count }) => ({
          ...placeOf(kind),
          detail: count === 1 ? '1 sample' : `${count} samples`,
        })),
        ...checklist.sampleFiles.map(({ kind, id, title }) => ({
          title,
          detail: 'Its PDF is still the sample one, and says so.',
          path: `/${kind === 'topics' ? 'trending' : 'bulletin'}/edit/${id}`,
        })),
      ],
    },
    {
      title: 'On the server',
      done: "The site's address, mail, backups and storage are in order.",
      tasks: serverTasks(checklist, findings),
    },
    {
      title: 'Unset, and optional',
      done: 'Every setting has a value.',
      isOptional: true,
      tasks: [
        ...checklist.newWording.map(({ id, title }) => ({
          title,
          detail: 'A newer wording has come. Visitors see the earlier one until you take it.',
          path: `/admin/pages/${id}`,
        })),
        ...checklist.unsetSettings.map((name) =>
          settingTask(name, WHILE_UNSET[name] ?? 'The site shows none.'),
        ),
      ],
    },
  ];
}
