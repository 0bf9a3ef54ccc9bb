import { z } from 'zod';

/** One line of `parkota doctor`. */
export const finding = z.object({
  topic: z.string(),
  level: z.enum(['fine', 'warning', 'serious']),
  text: z.string(),
});
export type Finding = z.infer<typeof finding>;

export const automaticBackup = z.object({
  beganAt: z.iso.datetime(),
  state: z
    .enum(['running', 'whole', 'incomplete', 'failed'])
    .meta({ description: 'An incomplete backup was written, but lacks files that the store had lost.' }),
  kind: z
    .enum(['nightly', 'upgrade'])
    .meta({ description: 'One is made before each upgrade of the database.' }),
  destination: z.string(),
  name: z.string().nullable(),
  bytes: z.number().nullable(),
  hasFiles: z.boolean().meta({ description: 'False where only the database had room.' }),
  isOwn: z.boolean().meta({ description: 'False for one of the site that this one was restored from.' }),
  problem: z.string().nullable(),
});
export type AutomaticBackup = z.infer<typeof automaticBackup>;

export const serverHealth = z.object({
  findings: z.array(finding),
  backups: z.array(automaticBackup).meta({ description: 'The latest tries, newest first.' }),
});

/** Why the admin's menu would show a screen that most sites never need. */
export const menuNeeds = z.object({
  hasTeam: z.boolean().meta({ description: 'There is a deploy token, or a release that was uploaded.' }),
  hasReleaseProblem: z.boolean(),
  hasServerProblem: z.boolean(),
  hasFailedWork: z.boolean(),
  hasDemos: z.boolean().meta({ description: 'There is a demo class, or a booking.' }),
});
export type MenuNeeds = z.infer<typeof menuNeeds>;
