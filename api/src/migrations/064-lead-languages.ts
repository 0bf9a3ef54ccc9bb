export const leadLanguages = `
  alter table enquiries add language text check (language in ('en', 'hi'));
  alter table leads add chosen_language text check (chosen_language in ('en', 'hi'));

  -- A form in Hindi was known by its notice.
  update enquiries set language = case when notice_version like '2026-12-hi%' then 'hi' else 'en' end
  where notice_version like '2026-12-hi%'
    or channel = 'form' and lead_id in (select lead_id from enquiries where notice_version like '2026-12-hi%');

  alter table message_templates add hindi jsonb;
  alter table acknowledgement add hindi jsonb;

  -- Only where the English is still what the site came with.
  update message_templates set hindi = jsonb_build_object('subject', '{course} की जानकारी', 'text',
    E'नमस्ते {name},\\n\\n{company} से संपर्क करने के लिए धन्यवाद।\\n\\nकोर्स: {course}\\nअगला बैच: {batch}\\nफ़ीस: {fee}\\nसिलेबस: {syllabus}\\n\\nआपसे फ़ोन पर बात करने का सही समय क्या रहेगा?')
  where subject = 'The details of {course}' and text =
    E'Hello {name},\\n\\nThank you for your enquiry to {company}.\\n\\nCourse: {course}\\nNext batch: {batch}\\nFee: {fee}\\nSyllabus: {syllabus}\\n\\nWhen is a good time for a short call?';
  update message_templates set hindi = jsonb_build_object('subject', 'हमने आपको फ़ोन किया था', 'text',
    E'नमस्ते {name},\\n\\nयह संदेश {company} की तरफ़ से है। हमने आपको फ़ोन किया था, पर बात नहीं हो पाई। दोबारा कब फ़ोन करें?')
  where subject = 'We tried to call you' and text =
    E'Hello {name},\\n\\nThis is {company}. We called about your enquiry and could not reach you. When is a good time to try again?';
  update message_templates set hindi = jsonb_build_object('subject', '{course} का नया बैच', 'text',
    E'नमस्ते {name},\\n\\n{company} में नए बैच के लिए नाम लिखे जा रहे हैं।\\n\\n{course} का बैच {batch} से शुरू होगा।\\nफ़ीस: {fee}\\n\\nसीट चाहिए तो इस संदेश का जवाब दें।')
  where subject = 'A new batch of {course}' and text =
    E'Hello {name},\\n\\nWe are taking names for new batches at {company}.\\n\\n{course} begins on {batch}.\\nFee: {fee}\\n\\nReply to this message if you would like a seat.';
  update acknowledgement set hindi = jsonb_build_object('subject', 'आपका संदेश हमें मिल गया है', 'text',
    E'नमस्ते,\\n\\n{company} से संपर्क करने के लिए धन्यवाद। आपका संदेश हमें मिल गया है, और हम जल्द ही आपसे बात करेंगे।\\n\\n{course} की पूरी जानकारी: {syllabus}\\n\\nअगर यह संदेश आपने नहीं भेजा था, तो आपको कुछ करने की ज़रूरत नहीं है।')
  where subject = 'We have your enquiry' and text =
    E'Hello,\\n\\nThank you for writing to {company}. We have your enquiry, and one of us will be in touch soon.\\n\\nMore about {course}: {syllabus}\\n\\nIf it was not you who wrote, there is nothing that you need to do.';
`;
