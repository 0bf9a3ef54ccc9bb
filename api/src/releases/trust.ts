import { ADMIN_SECTION } from '@parkota/api-contract/rules/staff';
import type { ApiConfig } from '../platform/config';

/** Why a section's code can read the admin's login, if it can. Only code that the owner trusts may run there. */
export function loginRisk({ adminUrl }: ApiConfig, section: string): string | undefined {
  if (section === ADMIN_SECTION) {
    return `The admin is part of the section "${section}", so its code can read the owner's login and every lead.`;
  }
  if (adminUrl) return undefined;
  return `The admin has no address of its own, so the code of "${section}" can read the owner's login and every lead. Set ADMIN_URL on the server to prevent that.`;
}

/** Why a token may not be used now, if it may not. It is never stored, so setting ADMIN_URL lifts a pause. */
export function pauseReason(
  config: ApiConfig,
  { section, isTrusted }: { section: string; isTrusted: boolean },
): string | undefined {
  return isTrusted ? undefined : loginRisk(config, section);
}
