import { STAND_IN, TITLE } from '../names';

/** Whether two names could be one person's. */
export const NAME_RULES = String.raw`
  create or replace function all_words(name text) returns text[] language sql immutable as $$
    select array_remove(regexp_split_to_array(replace(fold_text(name), $q$'$q$, ''), '[\s!-@\u005B-\u0060{-~\u00A0\u0964]+'), '')
  $$;

  -- Without titles. Empty for a name that is missing. Mohammad stands before the name by which a man is called.
  create or replace function name_words(name text) returns text[] language plpgsql immutable as $$
  declare
    words text[];
  begin
    if fold_text(name) ~ '${STAND_IN}' then return '{}'; end if;
    words := array(select word from unnest(all_words(name)) word where word !~ '${TITLE}');
    return case when words[1] ~ '^m[ou]ham+[ae]d$' and cardinality(words) > 1 then words[2:] else words end;
  end $$;

  -- Whether the first name is a short form of the other: "A. K. Meena" or "AK Meena", "K. Ravi", or "Mr Meena".
  create or replace function is_short_for(name text, words text[], other text[]) returns boolean language sql immutable as $$
    select starts_with((select string_agg(left(word, 1), '') from unnest(other) word), words[1]) and length(words[1]) <= 3
      or length(words[1]) = 1 and length(other[1]) > 1 and other[1] = any(words)
      or cardinality(words) = 1 and cardinality(all_words(name)) > 1 and words[1] = any(other)
  $$;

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
