// pdfkit's CommonJS build. Its ES build reads `import.meta.url`, which webpack replaces with a path in the checkout:
// the same source would then make a different release in every folder.
module.exports = require('pdfkit');
