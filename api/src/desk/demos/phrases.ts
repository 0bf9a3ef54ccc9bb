// What a booking's page and messages say. They never hold the person's name: anyone can type anyone's address.
import type { Language } from '@parkota/contract/language';

const ENGLISH = {
  headings: {
    booked: 'Your place is booked',
    waiting: 'You are on the waiting list',
    place: 'A place has come free, and it is yours',
    moved: 'Your class has changed',
    reminder: 'A reminder of your class',
    cancelled: 'We are sorry: this class is cancelled',
    withdrawn: 'Your booking is cancelled',
    came: 'Thank you for coming',
    over: 'This class has taken place',
  },
  hello: 'Hello',
  title: 'Your class',
  when: 'When',
  where: 'Where',
  waits:
    'This class is full. Places that come free go to the waiting list in order, and we will tell you if you get one.',
  link: 'To add it to your calendar, choose another class or cancel, open:',
  otherLink: 'To choose another class, open:',
  calendar: 'Add to my calendar',
  keep: 'Keep this page’s link. With it you can move or cancel your booking, so do not share it.',
  viewOnly: 'You had already booked this class. To move or cancel, use your first link or talk to us.',
  others: 'Come on another day',
  move: 'Move my booking',
  book: 'Book this class',
  full: 'Full: you would join its waiting list',
  fullAndLose: 'Full: you would give up your place and join its waiting list',
  cannotCome: 'Cannot come?',
  cancelHint: 'Your place goes to the next person who waits.',
  cancel: 'Cancel my booking',
  leave: 'Leave the waiting list',
  confirm: 'Yes, cancel it',
  questions: 'Any questions?',
  call: 'Call',
  chat: 'Chat on WhatsApp',
  refused: 'That could not be done. The class may have begun, or you may have booked it already.',
};

export type Phrases = typeof ENGLISH;
export type Heading = keyof Phrases['headings'];

const HINDI: Phrases = {
  headings: {
    booked: 'आपकी सीट बुक हो गई है',
    waiting: 'आप वेटिंग लिस्ट में हैं',
    place: 'एक सीट खाली हुई है, और अब वह आपकी है',
    moved: 'आपकी क्लास में बदलाव हुआ है',
    reminder: 'आपकी क्लास का रिमाइंडर',
    cancelled: 'माफ़ कीजिए, यह क्लास रद्द हो गई है',
    withdrawn: 'आपकी बुकिंग रद्द हो गई है',
    came: 'आने के लिए धन्यवाद',
    over: 'यह क्लास हो चुकी है',
  },
  hello: 'नमस्ते',
  title: 'आपकी क्लास',
  when: 'कब',
  where: 'कहाँ',
  waits: 'यह क्लास भर चुकी है। खाली होने वाली सीटें वेटिंग लिस्ट के क्रम से मिलती हैं। सीट मिलने पर हम आपको बताएँगे।',
  link: 'कैलेंडर में जोड़ने, दूसरी क्लास चुनने या बुकिंग रद्द करने के लिए यह लिंक खोलें:',
  otherLink: 'दूसरी क्लास चुनने के लिए यह लिंक खोलें:',
  calendar: 'मेरे कैलेंडर में जोड़ें',
  keep: 'इस पेज का लिंक सँभालकर रखें। इससे बुकिंग बदली या रद्द की जा सकती है, इसलिए इसे किसी को न भेजें।',
  viewOnly: 'आप यह क्लास पहले ही बुक कर चुके हैं। बदलने या रद्द करने के लिए अपना पहला लिंक खोलें या हमसे बात करें।',
  others: 'किसी और दिन आइए',
  move: 'मेरी बुकिंग बदलें',
  book: 'यह क्लास बुक करें',
  full: 'भर चुकी है: आप वेटिंग लिस्ट में आएँगे',
  fullAndLose: 'भर चुकी है: आपकी सीट छूट जाएगी और आप वेटिंग लिस्ट में आएँगे',
  cannotCome: 'नहीं आ सकते?',
  cancelHint: 'आपकी सीट वेटिंग लिस्ट के अगले व्यक्ति को मिल जाएगी।',
  cancel: 'मेरी बुकिंग रद्द करें',
  leave: 'वेटिंग लिस्ट छोड़ें',
  confirm: 'हाँ, रद्द करें',
  questions: 'कोई सवाल है?',
  call: 'फ़ोन करें',
  chat: 'WhatsApp पर बात करें',
  refused: 'यह नहीं हो सका। हो सकता है क्लास शुरू हो चुकी हो, या आप उसे पहले ही बुक कर चुके हों।',
};

export const PHRASES: Record<Language, Phrases> = { en: ENGLISH, hi: HINDI };
