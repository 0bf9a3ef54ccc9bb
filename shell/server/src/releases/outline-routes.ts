import { releaseVersion } from '@parkota/api-contract';
import { kindsSchema, manifestSchema, sectionName } from '@parkota/contract/release';
import { z } from 'zod';
import type { Routes } from '../context';
import { kindsOf } from '../documents/release-kinds';
import { readReleaseState } from '../preview/release-state';

export const OUTLINE_PATH = '/_parkota/outlines';

/** A release without its code: its routes and its kinds of document. */
export const outlineSchema = z.object({ manifest: manifestSchema, kinds: kindsSchema });

const params = z.object({ section: sectionName, version: releaseVersion });

/** For the `parkota dev` of other sections' teams. It is public once the release has been live, as its browser files are. */
export const outlineRoutes: Routes = async (app, { api, releases }) => {
  app.get(`${OUTLINE_PATH}/:section/:version`, async (request, reply) => {
    const { data: name } = params.safeParse(request.params);
    const state = name && (await readReleaseState(api, { name: name.section, version: name.version }));
    const release = name && state?.hasBeenLive && (await releases.get(name.section, name.version));
    if (!release) return reply.code(404).send({ message: 'There is no such release.' });
    return { manifest: release.manifest, kinds: kindsOf(release) };
  });
};
