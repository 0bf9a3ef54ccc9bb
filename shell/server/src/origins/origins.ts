// With ADMIN_URL one shell serves two origins, so that the login in `localStorage` is out of other sections' reach.
import type { IncomingMessage } from 'node:http';
import { ADMIN_SECTION, STAFF_PATH } from '@parkota/api-contract/rules/staff';
import { PageCache } from '../pages/page-cache';
import type { Edition, OwnedRoute } from '../site/edition';

export function isOnAdminOrigin({ snapshot }: Edition, { headers }: IncomingMessage): boolean {
  const { adminUrl } = snapshot.site;
  if (!adminUrl) return false;
  return URL.parse(`${adminUrl.replace(/\/\/.*/, '//')}${headers.host}`)?.origin === adminUrl;
}

export function isStaffRoute({ worker, route }: OwnedRoute): boolean {
  return worker.release.name === ADMIN_SECTION && STAFF_PATH.test(route.path);
}

function withOnly(edition: Edition, isStaff: boolean): Edition {
  return {
    ...edition,
    match(path) {
      const found = edition.match(path);
      return found && isStaffRoute(found.target) === isStaff ? found : undefined;
    },
  };
}

/** Without the admin's pages. It shares the edition's cache. */
export function publicEdition(edition: Edition): Edition {
  return edition.snapshot.site.adminUrl ? withOnly(edition, false) : edition;
}

const adminEditions = new WeakMap<Edition, Edition>();

/** The admin's pages alone. They name no other section, so none is loaded or fetched ahead from them. */
export function adminEdition(edition: Edition): Edition {
  const { boot } = edition;
  const made = adminEditions.get(edition) ?? {
    ...withOnly(edition, true),
    boot: { ...boot, sections: boot.sections.filter(({ name }) => name === ADMIN_SECTION) },
    cache: new PageCache(),
  };
  adminEditions.set(edition, made);
  return made;
}
