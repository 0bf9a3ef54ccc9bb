import { z } from 'zod';

export const sectionName = z
  .string()
  .regex(/^[a-z][a-z0-9-]{0,39}$/, "A section's name is lower-case letters, digits and dashes")
  .refine((name) => name !== 'shell', 'No section may be named "shell"');

const path = z.string().regex(/^\/$|^(\/(:\w+|[\w.~-]+))+$/, 'A path looks like /courses or /blog/:id');
const files = z.array(z.string().regex(/^[\w.-]+$/));
const query = z.array(z.string()).default([]);

const route = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('page'),
    path,
    aliases: z.array(path).default([]),
    query,
    indexed: z.boolean().default(true),
    givesWay: z.boolean().optional(),
    translated: z.boolean().optional(),
    hasSitemap: z.boolean().default(false),
    files,
  }),
  z.object({ kind: z.literal('resource'), path, query }),
  z.object({ kind: z.literal('redirect'), path, redirect: z.string().regex(/^(\/(?!\/)|https?:\/\/)\S*$/) }),
]);

/** A release's `manifest.json`: enough to route, draw the menu and preload without running the section's code. */
export const manifestSchema = z.object({
  contract: z.int().positive(),
  section: sectionName,
  /** Which API its admin was written for. A release that does not say is earlier than any that does. */
  apiVersion: z.int().positive().optional(),
  /** The version of each shared library that the section was built against. */
  shared: z.record(z.string(), z.string()),
  /** What it imports from the router. */
  routerExports: z.array(z.string()).default([]),
  /** The scripts that every one of its pages needs. */
  files,
  routes: z.array(route),
  /** The kinds of document that have a page. Their shapes are in `kinds.json`. */
  kindPages: z.array(z.object({ name: z.string(), query, files })).default([]),
  /** The scripts of each `*-block.tsx` file, which only a page that shows it needs. */
  blocks: z.record(z.string(), files).default({}),
  navigation: z.array(
    z.object({
      group: z.string().min(1).max(30),
      label: z.string(),
      hi: z.string().optional(),
      path: z.string(),
      order: z.number(),
    }),
  ),
});

export type Manifest = z.infer<typeof manifestSchema>;
export type ManifestRoute = Manifest['routes'][number];
