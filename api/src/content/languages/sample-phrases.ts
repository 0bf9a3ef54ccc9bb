/** The Hindi that the sample settings and list items come with, by their exact English. A model wrote it. */
export const SAMPLE_PHRASES: Record<string, string> = {
  'Training centre': 'ट्रेनिंग सेंटर',
  'Services office': 'सर्विस ऑफ़िस',
  'Monday to Friday': 'सोमवार से शुक्रवार',
  Saturday: 'शनिवार',
  Sunday: 'रविवार',
  Closed: 'बंद',
  '10:00 AM to 7:00 PM': 'सुबह 10 से शाम 7 बजे तक',
  '10:00 AM to 4:00 PM': 'सुबह 10 से शाम 4 बजे तक',
  '12 Example Marg, Malviya Nagar, Jaipur, Rajasthan 302017':
    '12 उदाहरण मार्ग, मालवीय नगर, जयपुर, राजस्थान 302017',
  '4 Example Tower, Vaishali Nagar, Jaipur, Rajasthan 302021':
    '4 उदाहरण टावर, वैशाली नगर, जयपुर, राजस्थान 302021',
  'Lessons and practice questions for security interviews, arranged by the role you are after.':
    'सिक्योरिटी के इंटरव्यू के लिए पाठ और प्रैक्टिस के सवाल, आपकी पसंद की नौकरी के हिसाब से।',
  'Try scanners, proxies and packet tools against targets that are built to be attacked.':
    'स्कैनर, प्रॉक्सी और पैकेट टूल ऐसे टारगेट पर आज़माइए जो अटैक के लिए ही बने हैं।',
  'A social feed where learners and practitioners share write-ups, questions and news.':
    'एक सोशल फ़ीड, जहाँ सीखने वाले और काम करने वाले अपने नोट्स, सवाल और खबरें शेयर करते हैं।',
  'Advisories and indicators, sorted by what they mean for the systems you run.':
    'खतरों की चेतावनियाँ और सुराग, इस हिसाब से छँटे हुए कि आपके सिस्टम पर उनका क्या असर है।',
  'Weekday mornings': 'सोमवार से शुक्रवार, सुबह',
  'Weekday afternoons': 'सोमवार से शुक्रवार, दोपहर',
  'Weekday evenings': 'सोमवार से शुक्रवार, शाम',
  Weekends: 'शनिवार और रविवार',
  Classroom: 'क्लासरूम में',
  Online: 'ऑनलाइन',
  'Do I need a computer science degree to start?': 'क्या शुरू करने के लिए कंप्यूटर साइंस की डिग्री चाहिए?',
  'No. The 3-month diploma begins with Linux and networking and assumes only that you are at ease with a computer. If you already work in IT, a counsellor can help you judge whether to begin further on.':
    'नहीं। 3 महीने का डिप्लोमा Linux और नेटवर्किंग से शुरू होता है। बस कंप्यूटर चलाना आना चाहिए। अगर आप पहले से IT में हैं, तो काउंसलर बता देंगे कि आगे के कोर्स से शुरू करना ठीक रहेगा या नहीं।',
  'Which diploma should I choose: 3, 6 or 12 months?': 'कौन सा डिप्लोमा चुनें: 3, 6 या 12 महीने का?',
  'Three months gives you the groundwork of ethical hacking. Six adds depth in web, network and cloud security, and defence. Twelve goes on to red teaming, forensics and audit, and ends with a capstone project.':
    'तीन महीने में एथिकल हैकिंग की नींव बनती है। छह महीने में वेब, नेटवर्क और क्लाउड सिक्योरिटी की गहराई और बचाव भी आता है। बारह महीने में रेड टीमिंग, फ़ॉरेंसिक्स और ऑडिट भी है, और आखिर में एक फ़ाइनल प्रोजेक्ट।',
  'How much of the course is practical?': 'कोर्स में प्रैक्टिकल कितना है?',
  'Every topic has a lab, and the labs stay open outside class hours. You practise only on machines that are set up for the purpose.':
    'हर टॉपिक की लैब है, और लैब क्लास के बाद भी खुली रहती है। प्रैक्टिस सिर्फ़ उन्हीं मशीनों पर होती है जो इसी के लिए बनी हैं।',
  'Can I attend a class before I enrol?': 'क्या एडमिशन से पहले एक क्लास देख सकते हैं?',
  'Yes. Use Book A Demo on this page, and a counsellor will call to agree on a class for you to sit in on.':
    'हाँ। इसी पेज पर “डेमो क्लास बुक करें” दबाइए। काउंसलर फ़ोन करके आपके लिए क्लास तय कर देंगे।',
  'Do you train company teams?': 'क्या आप कंपनियों की टीमों को भी ट्रेनिंग देते हैं?',
  'Yes, in security and in the platforms your teams run, from Oracle and Linux to testing and project management. The Corporate Training page has the catalogue.':
    'हाँ, सिक्योरिटी की भी और आपकी टीम के रोज़ के काम की भी: Oracle और Linux से लेकर टेस्टिंग और प्रोजेक्ट मैनेजमेंट तक। पूरी लिस्ट कॉर्पोरेट ट्रेनिंग के पेज पर है।',
  'What if I have to cancel?': 'अगर एडमिशन कैंसिल करना पड़े तो?',
  'Tell us at least 7 days before your batch starts, and we confirm within 3 business days. The cancellation and refund policies, linked at the foot of each page, have the full terms.':
    'बैच शुरू होने से कम से कम 7 दिन पहले हमें बता दीजिए। हम 3 कामकाजी दिनों में कन्फ़र्म कर देंगे। पूरी शर्तें कैंसिलेशन और रिफ़ंड की नीतियों में हैं, जिनके लिंक हर पेज के नीचे हैं।',
  'I had watched videos for a year and could not explain a single finding. Here every lab ended with a report, and someone read it and sent it back until it was right.':
    'मैंने साल भर वीडियो देखे थे, पर एक भी कमी समझाना नहीं आता था। यहाँ हर लैब के बाद रिपोर्ट बनती थी, और कोई उसे पढ़कर तब तक लौटाता था जब तक वह सही न हो जाए।',
  'Sample student A': 'नमूना स्टूडेंट A',
  'Diploma student': 'डिप्लोमा स्टूडेंट',
  'I came from a commerce degree. The first month went slowly through Linux and networks, and that is why the rest made sense.':
    'मेरी डिग्री कॉमर्स की है। पहले महीने Linux और नेटवर्क आराम से पढ़ाए गए, इसीलिए आगे सब समझ आया।',
  'Sample student B': 'नमूना स्टूडेंट B',
  'Ethical Hacking diploma': 'एथिकल हैकिंग डिप्लोमा',
  'The labs were open when I was free, which was after ten at night. I triaged a few hundred alerts before my first interview.':
    'मुझे रात दस बजे के बाद ही समय मिलता था, और लैब तब भी खुली रहती थी। पहले इंटरव्यू से पहले मैंने सैकड़ों अलर्ट छाँट लिए थे।',
  'Sample student C': 'नमूना स्टूडेंट C',
  'SOC Analyst course': 'SOC एनालिस्ट कोर्स',
};
