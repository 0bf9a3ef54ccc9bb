export const chosenClasses = `
  alter table enquiries add column event_id integer;
`;
