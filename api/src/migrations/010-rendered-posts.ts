export const renderedPosts = `
  -- json and not jsonb: it is only ever written and read whole.
  alter table posts add body json, add words text;
`;
