import parse, { attributesToProps, domToReact } from 'html-react-parser';
import { LeadForm } from './lead-form';
import { Menu } from './menu';

function componentOf({ name, attribs, parent }, Link) {
  if (name === 'header' && parent.attribs?.id === 'root') return Menu;
  if (name === 'a' && attribs.href?.startsWith('/linked')) return Link;
  return name === 'form' ? LeadForm : undefined;
}

function elementsOf(html, Link, main) {
  const options = {
    replace(node) {
      if (node.name === 'main' && main) return <main {...attributesToProps(node.attribs)}>{main}</main>;
      const Component = componentOf(node, Link);
      return (
        Component && (
          <Component {...attributesToProps(node.attribs)}>{domToReact(node.children, options)}</Component>
        )
      );
    },
  };
  return parse(html, options);
}

/** A server component with this markup. It is parsed once, so a render costs Next less than a real page's would. */
export function pageOf(html, Link) {
  const elements = elementsOf(html, Link);
  return () => elements;
}

export function layoutOf(html, Link) {
  return ({ children }) => elementsOf(html, Link, children);
}
