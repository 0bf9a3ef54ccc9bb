import type { Role } from '@parkota/api-contract';

export const ROLES: Record<Role, { name: string; reach: string }> = {
  owner: { name: 'Owner', reach: 'Everything' },
  counsellor: { name: 'Counsellor', reach: 'Leads only' },
  editor: { name: 'Editor', reach: 'Content only' },
};
