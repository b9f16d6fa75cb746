/** The rules of style that `deno lint` lacks. */
const message = "Write one statement a line";

export default {
  name: "gridbfs",
  rules: {
    "one-statement-a-line": {
      create: (context) => ({
        SequenceExpression(node) {
          if (node.parent.type !== "ForStatement") context.report({ node, message });
        },
        VariableDeclaration(node) {
          if (node.declarations.length > 1 && node.parent.type !== "ForStatement") context.report({ node, message });
        },
      }),
    },
  },
};
