/** The index left one channel out by name, so every query that used it had to name that channel too. */
export const recentDeliveries = `
  drop index deliveries_recent;
  create index deliveries_recent on deliveries (channel, created_at);
`;
