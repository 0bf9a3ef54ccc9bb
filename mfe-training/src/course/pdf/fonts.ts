import heading from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-700-normal.woff?inline';
import headingExtended from '@fontsource/bricolage-grotesque/files/bricolage-grotesque-latin-ext-700-normal.woff?inline';
import bodyDevanagari from '@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-400-normal.woff?inline';
import headingDevanagari from '@fontsource/noto-sans-devanagari/files/noto-sans-devanagari-devanagari-700-normal.woff?inline';
import body from '@fontsource/noto-sans/files/noto-sans-latin-400-normal.woff?inline';
import bodyExtended from '@fontsource/noto-sans/files/noto-sans-latin-ext-400-normal.woff?inline';

// Bundled, because a server has no fonts and a release has no node_modules.
const FONTS = { heading, headingExtended, headingDevanagari, body, bodyExtended, bodyDevanagari };

export function registerFonts(pdf: PDFKit.PDFDocument): void {
  for (const [name, dataUrl] of Object.entries(FONTS)) {
    pdf.registerFont(name, Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'));
  }
}
