// Colours, radii and fonts are CSS variables that the shell sets; docs/team/sections.md lists them.

/** Styles are written for a 360 px phone first. These add to them. */
export const media = {
  medium: '@media (min-width: 768px)',
  wide: '@media (min-width: 1024px)',
  belowWide: '@media not all and (min-width: 1024px)',
} as const;

/** For a dark surface: all that it holds takes its colours from these four. */
export const onInk =
  '--text:#fff;--soft:var(--mist);--accent:var(--blush);--line:var(--slate);--logo-backing:#fff;--rim:var(--rim-on-ink);color:var(--text);';

/** For a light surface that may stand on a dark one. */
export const onPaper =
  '--text:var(--ink);--soft:var(--muted);--accent:var(--sandstone);--line:var(--edge);--rim:transparent;color:var(--text);';

export const visuallyHidden =
  'position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap;';
