// What a page says where its owner has written nothing.

const ENGLISH = {
  formTitle: 'Ask us',
  name: 'Full Name',
  phone: 'Phone Number',
  email: 'Email Address',
  message: 'Message',
  yes: 'Yes',
  no: 'No',
  choose: 'Choose one',
  unanswered: 'Please answer this question',
  submit: 'Send',
  thanks: 'Thank you! We have your details, and will be in touch soon.',
  failure: 'We could not send that. Please try again.',
  chat: 'Chat on WhatsApp',
  greeting: 'Hello, I have just sent the form on your page',
  download: 'Download the PDF',
  onward: 'Continue',
  enquire: 'Enquire now',
  book: 'Book Now',
  transcript: 'Read what is said',
  contacts: { phone: 'Call', email: 'Write', hours: 'Business hours' },
  figures: {
    students: 'students trained',
    clients: 'corporate clients',
    placement: 'placement rate',
    labs: 'lab access',
  },
};

export type Words = typeof ENGLISH;

const HINDI: Words = {
  formTitle: 'हमसे पूछिए',
  name: 'पूरा नाम',
  phone: 'फ़ोन नंबर',
  email: 'ईमेल पता',
  message: 'संदेश',
  yes: 'हाँ',
  no: 'नहीं',
  choose: 'एक चुनें',
  unanswered: 'कृपया इस सवाल का जवाब दें',
  submit: 'भेजें',
  thanks: 'धन्यवाद! आपकी जानकारी हमें मिल गई है। हम जल्द ही आपसे संपर्क करेंगे।',
  failure: 'आपकी जानकारी भेजी नहीं जा सकी। कृपया फिर से कोशिश करें।',
  chat: 'WhatsApp पर बात करें',
  greeting: 'नमस्ते, मैंने अभी आपके इस पेज का फ़ॉर्म भरा है:',
  download: 'PDF डाउनलोड करें',
  onward: 'आगे बढ़ें',
  enquire: 'जानकारी लें',
  book: 'सीट बुक करें',
  transcript: 'वीडियो की बातें पढ़ें',
  contacts: { phone: 'फ़ोन करें', email: 'ईमेल करें', hours: 'मिलने का समय' },
  figures: {
    students: 'स्टूडेंट ट्रेनिंग ले चुके',
    clients: 'कॉर्पोरेट क्लाइंट',
    placement: 'प्लेसमेंट दर',
    labs: 'लैब की सुविधा',
  },
};

export const WORDS = { en: ENGLISH, hi: HINDI };
