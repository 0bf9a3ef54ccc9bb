import { PREFIX, STAND_IN, TITLE } from '../names';

/** Whether two names could be one person's. */
export const NAME_RULES = String.raw`
  create or replace function all_words(name text) returns text[] language sql immutable as $$
    select array_remove(regexp_split_to_array(replace(fold_text(name), $q$'$q$, ''), '[\s!-@\u005B-\u0060{-~\u00A0\u0964]+'), '')
  $$;

  -- Without titles. Empty for a name that is missing.
  create or replace function name_words(name text) returns text[] language plpgsql immutable as $$
  declare
    words text[];
  begin
    if fold_text(name) ~ '${STAND_IN}' then return '{}'; end if;
    words := array(select word from unnest(all_words(name)) word where word !~ '${TITLE}');
    while words[1] ~ '${PREFIX}' and cardinality(words) > 1 loop words := words[2:]; end loop;
    return words;
  end $$;

  -- Whether a name is a short form of another: "Mr Meena", or "A. K. Meena", "AK Meena" or "K. Ravi". Its initials must
  -- fit the words that it leaves out, and the words that it has must be the other's too, unless that is only a first name.
  create or replace function is_short_for(name text, words text[], other text[]) returns boolean language plpgsql immutable as $$
  declare
    initials text := '';
    left_out text;
  begin
    if cardinality(words) = 1 and cardinality(all_words(name)) > 1 and words[1] = any(other) then return true; end if;
    while length(words[1]) = 1 loop
      initials := initials || words[1];
      words := words[2:];
    end loop;
    left_out := (select string_agg(left(word, 1), '') from unnest(other) word where word <> all(words));
    if initials = '' then return length(words[1]) <= 3 and cardinality(words) > 1 and words[2:] <@ other and words[1] is not distinct from left_out; end if;
    return left_out is null
      or (starts_with(left_out, initials) or starts_with(initials, left_out)) and (words <@ other or cardinality(other) = 1);
  end $$;

  -- 3 for the same name, 2 for the same first name, 1 where nothing tells them apart, and 0 for two people.
  create or replace function name_likeness(one text, other text) returns integer language plpgsql immutable as $$
  declare
    a text[];
    b text[];
    titles text[];
  begin
    a := name_words(one);
    b := case when one = other then a else name_words(other) end;
    if a = '{}' or b = '{}' then return 1; end if;
    -- Each script of India has a block of 128 characters, and Latin has the first five.
    if greatest(ascii(a[1]) / 128, 4) <> greatest(ascii(b[1]) / 128, 4) then return 1; end if;
    if not a && b and left(a[1], 1) <> left(b[1], 1) then return 0; end if;
    titles := array[(all_words(one))[1], (all_words(other))[1]];
    if titles && '{mr,shri,श्री}' and titles && '{mrs,ms,miss,smt,श्रीमती}' then return 0; end if;
    if a @> b and b @> a then return 3; end if;
    if a[1] = b[1] and length(a[1]) > 1 then return 2; end if;
    return (is_short_for(one, a, b) or is_short_for(other, b, a))::int;
  end $$;

  -- Against all the names that a lead has had. "A. Meena" is not enough for Amit, once the lead has also been Asha.
  create or replace function lead_likeness(sent_name text, known leads) returns integer language plpgsql stable as $$
  begin
    return (
      select case when max(likeness) > 1 then max(likeness) else min(likeness) end
      from (select known.name union select name from enquiries where lead_id = known.id) names (name),
        name_likeness(sent_name, names.name) likeness
    );
  end $$;
`;
