export const consentNotice = `alter table enquiries add column notice text;`;
