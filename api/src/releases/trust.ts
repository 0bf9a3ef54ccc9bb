import { ADMIN_SECTION } from '@parkota/api-contract/rules/staff';
import type { ApiConfig } from '../platform/config';
import { HttpError } from '../platform/http/errors';

/** Why a section's code can read the admin's login, if it can. Only code that the owner trusts may run there. */
function loginRisk({ adminUrl }: ApiConfig, section: string): string | undefined {
  if (section === ADMIN_SECTION) {
    return `The admin is part of the section "${section}", so its code can read the owner's login and every lead.`;
  }
  if (adminUrl) return undefined;
  return `The admin has no address of its own, so the code of "${section}" can read the owner's login and every lead. Set ADMIN_URL on the server to prevent that.`;
}

/** Why a token, or a release that came by one, may not be used now. It is never stored, so setting ADMIN_URL lifts it. */
export function pauseReason(
  config: ApiConfig,
  { section, isTrusted }: { section: string; isTrusted: boolean },
): string | undefined {
  return isTrusted ? undefined : loginRisk(config, section);
}

export function refuseUntrustedRelease(
  config: ApiConfig,
  release: { section: string; isTrusted: boolean },
): void {
  const risk = pauseReason(config, release);
  if (risk) {
    throw new HttpError(
      409,
      `This release came by a token that is not trusted, or has been revoked. ${risk}`,
    );
  }
}
