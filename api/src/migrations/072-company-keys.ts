export const companyKeys = String.raw`
  -- A body that is not a string stays bound to fold_text, so pg_dump's script, which has no search path, can fill the table.
  -- A P after another initial belongs to the name: "S.K.P. Pvt Ltd" is not "S.K. Pvt Ltd".
  create function company_key_of_folded(words text) returns text language plpgsql immutable strict as $$
  begin
    words := regexp_replace(replace(words, '(p)', ' pvt '), '^\s*m/s\M', '');
    words := btrim(regexp_replace(replace(words, '&', ' and '), '[\s\u0021-\u002f\u003a-\u0040\u005b-\u0060\u007b-\u007e\u0964\u0970]+', ' ', 'g'));
    words := regexp_replace(words, '^the ', '');
    words := regexp_replace(words, '(\S\S) p (ltd|limited)$', '\1 ltd');
    words := regexp_replace(words, '( (pvt|private|opc|प्रा|प्राइवेट))* (pvt|ltd|pvtltd|limited|llp|l l p|llc|inc|लि|लिमिटेड)$', '');
    return nullif(replace(words, ' ', ''), '');
  end $$;

  create or replace function company_key(company text) returns text language sql immutable strict
    return coalesce(company_key_of_folded(fold_text(company)), company);

  update leads set company = company where company_key <> company_key(company);
`;
