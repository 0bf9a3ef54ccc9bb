/** A section's kinds are those of its live release, so nothing names another. */
export const liveKinds = `alter table live_releases drop column kinds_version;`;
