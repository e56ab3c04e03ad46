// Holds calls of site/words.js to what a catalog needs: templates that are written out, and
// parameters that match them.

const placeholders = ({ value }) => [...value.matchAll(/\{(\w+)\}/g)].map(([, name]) => name);
const isText = (node) => node?.type === "Literal" && typeof node.value === "string";
const isNamed = ({ type, computed }) => type === "Property" && !computed;

export default {
  create(context) {
    const check = (node, templates, params, implied = []) => {
      const complain = (message) => context.report({ node, message });
      if (!templates.every(isText)) return complain("Write the template out, as one plain string.");
      if (params && !(params.type === "ObjectExpression" && params.properties.every(isNamed)))
        return complain("Write the parameters out, each by its name.");
      const wanted = new Set(templates.flatMap(placeholders));
      const given = params?.properties.map(({ key }) => key.name ?? key.value) ?? [];
      for (const name of wanted)
        if (![...given, ...implied].includes(name)) complain(`{${name}} isn't given.`);
      for (const name of given[0] === "sense" && !templates[1] ? given.slice(1) : given)
        if (!wanted.has(name)) complain(`{${name}} isn't in the template.`);
    };
    return {
      "CallExpression[callee.name=/^say(Around)?$/]"(node) {
        const [template, params] = node.arguments;
        check(node, [template], params);
      },
      "CallExpression[callee.name=plural]"(node) {
        const [one, many, n, params] = node.arguments;
        check(node, [one, many], params, n ? ["n"] : []);
      },
    };
  },
};
