import { WRITERS } from '@parkota/api-contract/rules/publishing';
import { STAFF_HINT_PATH, staffHintCookie } from '@parkota/api-contract/rules/staff';
import { useSite } from '@parkota/kit';
import { useEffect } from 'react';
import { useIsAllowed, useToken } from './session';

/** On an origin of its own, the admin tells the public one whether to draw links for editing. */
export function useSharedHint(): void {
  const { url, adminUrl } = useSite();
  const isKnown = useToken() !== undefined;
  const isOn = useIsAllowed(WRITERS);
  useEffect(() => {
    if (!adminUrl || !isKnown) return;
    document.cookie = staffHintCookie(isOn);
    const options = { mode: 'no-cors', credentials: 'include', keepalive: true } as const;
    fetch(`${url}${STAFF_HINT_PATH}?on=${Number(isOn)}`, options).catch(() => {});
  }, [url, adminUrl, isKnown, isOn]);
}
