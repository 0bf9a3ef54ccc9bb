// What a test gets for a picture, a font or a stylesheet.
export default '/assets/file';
