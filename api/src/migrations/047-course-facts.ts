/** Copies of a course's title and duration give way to the course's own. What the owner wrote differently stays. */
export const courseFacts = `
  -- A card keeps its title and duration, for an earlier release. A newer one shows label and tag, or the course's.
  create function home_with_labels(home jsonb) returns jsonb language sql as $$
    with started (name, title, duration, full_title) as (values
      ('course.ethical-hacking', 'Ethical Hacking', '3 months', 'Ethical Hacking Diploma'),
      ('course.advanced-security', 'Advanced Security', '6 months', 'Advanced Security Diploma'),
      ('course.cybersecurity-expert', 'Cybersecurity Expert', '12 months', 'Cybersecurity Expert Diploma'),
      ('course.soc-analyst', 'SOC Analyst', '4 months', 'SOC Analyst Training')
    )
    select jsonb_set(home, '{featured,courses}', coalesce(jsonb_agg(card || jsonb_build_object(
      'label', case when card ->> 'title' in (started.title, coalesce(course.data ->> 'title', started.full_title))
        then '' else coalesce(card ->> 'title', '') end,
      'tag', case when card ->> 'duration' in (started.duration, course.data ->> 'duration')
        then '' else coalesce(card ->> 'duration', '') end
    ) order by place), '[]'))
    from jsonb_array_elements(home #> '{featured,courses}') with ordinality as cards (card, place)
    left join documents course on course.name like 'course.%'
      and course.name = home -> '$links' ->> substring(card ->> 'href' from '^[^?#]*')
    left join started on started.name = course.name
  $$;
  update documents set data = home_with_labels(data) where name = 'home.home' and data #> '{featured,courses,0}' is not null;
  update documents set draft = home_with_labels(draft) where name = 'home.home' and draft #> '{featured,courses,0}' is not null;
  update item_versions set words = home_with_labels(words)
  where document_id = (select id from documents where name = 'home.home') and words #> '{featured,courses,0}' is not null;

  -- The section itself now gives the diplomas' requests these names, until a diploma is renamed or copied.
  create function without_first_name(course jsonb, field text) returns jsonb language sql as $$
    select case when course -> field ->> 'topic' in (
      '3-Month Ethical Hacking Course', '3-Month Threat Expert Course', '6-Month Advanced Security Course',
      'Threat Expert Course', '12-Month Expert Cybersecurity Training', 'ThreatExpert Program'
    ) then jsonb_set(course, array[field, 'topic'], '""') else course end
  $$;
  create temporary table courses as select id from documents
  where name like 'course.%' and not exists (select from live_releases where section = 'training' and deployed);
  update documents set
    data = without_first_name(without_first_name(data, 'syllabus'), 'trackSyllabus'),
    draft = without_first_name(without_first_name(draft, 'syllabus'), 'trackSyllabus')
  where id in (select id from courses);
  update item_versions set words = without_first_name(without_first_name(words, 'syllabus'), 'trackSyllabus')
  where document_id in (select id from courses);

  drop function home_with_labels, without_first_name;
  drop table courses;
`;
