/** Taps a link, and answers with the message that WhatsApp is opened with. The tap is real, and WhatsApp is not. */
export async function tapChatLink(link) {
  const context = link.page().context();
  await context.route('https://wa.me/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
  );
  const [chat] = await Promise.all([context.waitForEvent('page'), link.click()]);
  await chat.waitForURL(/wa\.me/);
  const message = decodeURIComponent(chat.url().split('?text=')[1]);
  await chat.close();
  return message;
}
