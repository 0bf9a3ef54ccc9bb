// What the messages about fees say, in each language.
import type { Language } from '@parkota/contract/language';
import type { Words } from '../to-leads/fill-in';

/** `course` is empty if none was named. */
interface Entry {
  amount: string;
  course: string;
}

interface Issued extends Entry {
  /** Such as "Tax invoice". The document itself is in English. */
  title: string;
  number: string;
  isRefund: boolean;
  cancels?: string | null;
}

interface FeePhrases {
  hello: string;
  link(course: string): Words;
  receipt(issued: Issued): string;
  due(due: Entry & { day: string; isOverdue: boolean }): Words;
}

const forWhat = (course: string): string => course && ` for ${course}`;

const ENGLISH: FeePhrases = {
  hello: 'Hello',
  link: (course) => ({
    subject: 'Your fees',
    text: `Your fees${forWhat(course)}, your payments and your receipts are on your own page:`,
  }),
  receipt({ amount, course, title, number, isRefund, cancels }) {
    const done = isRefund ? `We have refunded ${amount}` : `Thank you. We have received ${amount}`;
    const news = cancels
      ? `We have corrected an entry of ${amount}${forWhat(course)}, which cancels ${cancels}`
      : done + forWhat(course);
    return `${news}. Your ${title.toLowerCase()} is ${number}. It is on your own page, with your balance:`;
  },
  due({ amount, course, day, isOverdue }) {
    const due = `${isOverdue ? 'was' : 'is'} due by ${day}`;
    return {
      subject: `${amount} ${due}`,
      text: `A reminder that ${amount}${forWhat(course)} ${due}. Your own page shows how to pay. If you have paid already, you can tell us there:`,
    };
  },
};

const feeOf = (course: string): string => (course ? `${course} की फ़ीस` : 'फ़ीस');

const HINDI: FeePhrases = {
  hello: 'नमस्ते',
  link: (course) => ({
    subject: 'आपकी फ़ीस',
    text: `${feeOf(course)}, अब तक जमा रकम और रसीदें आपके इस पेज पर हैं:`,
  }),
  receipt({ amount, course, number, isRefund, cancels }) {
    const paid = `${feeOf(course)} के ${amount}`;
    const done = isRefund ? `हमने ${paid} लौटा दिए हैं` : `धन्यवाद। ${paid} हमें मिल गए हैं`;
    const news = cancels ? `हमने ${paid} की एक एंट्री सुधारी है, जिससे ${cancels} रद्द हो गई है` : done;
    return `${news}। ${isRefund ? 'क्रेडिट नोट' : 'रसीद'} का नंबर ${number} है। इसकी कॉपी और बाकी फ़ीस आपके इस पेज पर है:`;
  },
  due({ amount, course, day, isOverdue }) {
    const due = `${day} तक जमा करने ${isOverdue ? 'थे' : 'हैं'}`;
    return {
      subject: `फ़ीस के ${amount} ${due}`,
      text: `आपको याद दिला दें कि ${feeOf(course)} के ${amount} ${due}। जमा करने का तरीका आपके इस पेज पर है। अगर आप जमा कर चुके हैं, तो वहीं हमें बता दें:`,
    };
  },
};

export const FEE_PHRASES: Record<Language, FeePhrases> = { en: ENGLISH, hi: HINDI };
