/** The Hindi of the menu's own starting words, by their English. A model wrote it. */
export const MENU_HINDI: Record<string, string> = {
  Programs: 'कोर्स',
  Products: 'प्रोडक्ट',
  Media: 'मीडिया',
  Services: 'सेवाएँ',
  Contact: 'संपर्क',
  Learn: 'सीखिए',
  'Work with us': 'हमसे जुड़िए',
  Events: 'इवेंट',
  'Get to know us': 'हमें जानिए',
  Policies: 'नीतियाँ',
  Terms: 'नियम और शर्तें',
  Privacy: 'प्राइवेसी',
  Cancellations: 'कैंसिलेशन',
  Refunds: 'रिफ़ंड',
};

export const MENU_WORDS_HINDI = {
  call: 'फ़ोन करें',
  chat: 'WhatsApp',
  greeting: 'नमस्ते {name}, मुझे आपके पेज "{page}" के बारे में कुछ पूछना है।',
  rights: '© {year} {name}। सर्वाधिकार सुरक्षित।',
};
