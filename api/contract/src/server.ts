import { z } from 'zod';

/** One line of `parkota doctor`. */
export const finding = z.object({
  topic: z.string(),
  level: z.enum(['fine', 'warning', 'serious']),
  text: z.string(),
});
export type Finding = z.infer<typeof finding>;

export const nightlyBackup = z.object({
  beganAt: z.iso.datetime(),
  state: z
    .enum(['running', 'whole', 'incomplete', 'failed'])
    .meta({ description: 'An incomplete backup was written, but lacks files that the store had lost.' }),
  destination: z.string(),
  name: z.string().nullable(),
  bytes: z.number().nullable(),
  problem: z.string().nullable(),
});
export type NightlyBackup = z.infer<typeof nightlyBackup>;

export const serverHealth = z.object({
  findings: z.array(finding),
  backups: z.array(nightlyBackup).meta({ description: 'The latest tries, newest first.' }),
});
