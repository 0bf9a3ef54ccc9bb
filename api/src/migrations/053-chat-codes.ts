export const chatCodes = `
  create table chat_codes (
    code text not null,
    day date not null,
    page text not null,
    source text not null,
    campaign text,
    primary key (code, day)
  );
  create index chat_codes_day on chat_codes (day);
`;
