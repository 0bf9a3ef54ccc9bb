// What `offThread` starts. Every task is listed here by its name, and a process loads only its own.
import { serveTask } from './platform/off-thread/serve-task';

serveTask({
  markdown: async () => (await import('./content/publishing/markdown/markdown-task')).markdownTask,
  picture: async () => (await import('./content/media/picture-task')).pictureTask,
  receipt: async () => (await import('./admissions/receipts/pdf/receipt-task')).receiptTask,
  spreadsheet: async () => (await import('./spreadsheets/reading/read-file')).readFileTask,
  wordpress: async () => (await import('./wordpress/export-task')).exportTask,
});
