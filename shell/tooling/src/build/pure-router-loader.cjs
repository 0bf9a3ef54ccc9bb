/**
 * React Router makes and names its components as its file loads, so a bundler must keep them all. Without their
 * names, which only React's developer tools show, and marked as free of effects, the unused ones are left out.
 * So is its error boundary, which only its own route tables use.
 * @param {string} source
 */
module.exports = function pureRouterLoader(source) {
  return source
    .replace(/^(\w+\.displayName|RenderErrorBoundary\.contextType) = .*;$/gm, '')
    .replace(/^(var \w+ = )(?=React\d*\.\w+\(|new )/gm, '$1/* @__PURE__ */ ');
};
