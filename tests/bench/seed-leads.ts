// Leads as years of work leave them. Every share is the same at any size, so each view grows with the whole.
const FIRST_NAMES = `Aarav Aditi Amit Anjali Arjun Asha Deepak Divya Farhan Gaurav Harpreet Imran Isha Kabir Kavita Lokesh
  Manish Meera Mohit Neha Nikhil Pooja Priya Rahul Ravi Ritu Rohan Sakshi Sanjay Simran Sunita Tara Varun Vikram Yash Zoya Om`;
const SURNAMES = `Agarwal Bansal Bhati Choudhary Gupta Gurjar Jain Jangid Joshi Khan Khandelwal Kumawat Mathur Meena Mehta
  Pareek Qureshi Rathore Saini Sharma Shekhawat Singh Soni Verma Yadav Purohit Saxena Tanwar Vyas`;

const pick = (words: string) => {
  const list = words.split(/\s+/);
  return `('{${list.join(',')}}'::text[])[1 + n % ${list.length}]`;
};

const [firstNames, surnames] = [FIRST_NAMES, SURNAMES].map((words) => words.split(/\s+/));

/** Another phone and email for each `n`, scattered through the indexes as real ones are. */
export function personNumber(n: number) {
  const [first, last] = [firstNames[n % firstNames.length], surnames[n % surnames.length]];
  return {
    name: `${first} ${last}`,
    email: `${first}.${last}${n}@example.com`.toLowerCase(),
    phone: String(6e9 + ((n * 2_654_435_761) % 4e9)),
  };
}

/** The one lead of this name, at any size. */
export const NEEDLE = { name: 'Xenia Fernandes', email: 'xenia.f@example.org', phone: '+915550012345' };

/** A fifth are new and in Today, a third are the owner's, one in twenty is due, and a tenth as many again are spam. */
export function seedLeads(count: number) {
  return `
    insert into leads (name, email, phone, contacts, status, topic, source, search, assignee_id, follow_up_at, asked_at, last_enquiry_at, created_at)
    select name, email, phone, array[phone, email], ${pick('new contacted qualified won lost')}, 'Course ' || n % 23,
      ${pick('direct google instagram linkedin whatsapp youtube referral')}, search_text(name, email, phone),
      case when n % 3 = 0 then (select min(id) from accounts) end,
      case when n % 10 = 1 then now() + case when n % 20 = 1 then -1 else 1 end * (2 + n % 59) * interval '1 day' end,
      case when n % 5 = 0 then sent end, sent, sent
    from generate_series(1, ${count}) n,
      lateral (select ${pick(FIRST_NAMES)} as first, ${pick(SURNAMES)} as last) words,
      lateral (
        select first || ' ' || last as name, lower(first || '.' || last) || n || '@example.com' as email,
          '+91' || 6000000000 + n::bigint * 2654435761 % 4000000000 as phone,
          now() - (${count} - n) * interval '10 minutes' as sent
      ) person;

    update leads set name = '${NEEDLE.name}', email = '${NEEDLE.email}', phone = '${NEEDLE.phone}',
      search = search_text('${NEEDLE.name}', '${NEEDLE.email}', '${NEEDLE.phone}')
    where id = ${count / 2};

    insert into enquiries (lead_id, spam_reason, form, name, email, phone, message, topic, interests, utm, source, offers, extra, fingerprint, created_at)
    select case when not as_spam then id end, case when as_spam then 'The hidden field was filled in' end,
      'contact', name, email, phone, 'Is there a weekend batch, and what are the fees?', topic, '{}', '{}', source,
      false, '{}', md5(id::text || as_spam), created_at
    from leads, unnest('{false,true}'::boolean[]) as_spam
    where not as_spam or id % 10 = 3
    order by id;
  `;
}

/** What only one lead has in a note, in a Hindi answer, as a contact and as its company. */
export const RARE = {
  note: 'wheelchair ramp',
  hindi: 'झुंझुनूं',
  contact: 'Quentin',
  company: 'Xylo Works Pvt. Ltd.',
};

/** The same leads with more to search. All have a city, one in ten a company of five leads, and one in three a note. */
export const seedSearchedLeads = (count: number) => `
  ${seedLeads(count)}
  update enquiries set extra = json_strip_nulls(json_build_object(
    'City', case when n = ${count / 2} then '${RARE.hindi}' else ${pick('Jaipur Ajmer Kota Sikar Alwar Udaipur जयपुर')} end,
    'Company', case when n = ${count / 2} then '${RARE.company}' when n % 10 = 0 then initcap(translate(left(md5((n / 50)::text), 8), '0123456789', 'giklmnoprs')) || ' Pvt Ltd' end
  )) from (select id as n from leads) numbers where lead_id = n;
  insert into lead_history (lead_id, kind, note) select id, 'note', 'Called, and will decide after the exams' from leads where id % 3 = 0;
  insert into lead_history (lead_id, kind, note) values (${count / 2}, 'note', 'Needs a ${RARE.note}');
  insert into lead_people (lead_id, name) values (${count / 2}, '${RARE.contact}');
  analyze;
  drop index leads_search;
  select summarise_search(array(select id from leads));
  create index leads_search on leads using gin (search gin_trgm_ops) with (gin_pending_list_limit = 128);
  cluster leads using leads_pkey;
`;
