export const renamedFields = `
  create table field_renames (
    parent text not null,
    name text not null,
    was text not null,
    primary key (parent, name, was)
  );

  alter table documents add column is_unreadable boolean not null default false;

  create trigger unreadable after update of is_unreadable on documents
    for each statement execute function change_content_version();
`;
