/** Prints each message of the given files as a line of JSON, for scripts/update-po. Fails on one that is no literal. */
import { readFileSync } from "node:fs";
import ts from "typescript";

const ARGUMENTS = new Map([
  ["t", ["msgid"]],
  ["tn", ["msgid", "msgid_plural"]],
  ["tc", ["msgctxt", "msgid"]],
]);

function printMessages(node: ts.Node, source: ts.SourceFile): void {
  const parts = ts.isCallExpression(node) && ts.isIdentifier(node.expression) && ARGUMENTS.get(node.expression.text);
  if (parts) {
    const texts = parts.map((part, index) => {
      const argument = node.arguments[index];
      if (argument && ts.isStringLiteralLike(argument)) return [part, argument.text];
      console.error(`${source.fileName}: the message must be a literal in ${node.getText(source)}`);
      process.exitCode = 1;
      return [part, ""];
    });
    console.log(JSON.stringify({ file: source.fileName, ...Object.fromEntries(texts) }));
  }
  ts.forEachChild(node, (child) => printMessages(child, source));
}

for (const path of process.argv.slice(2)) {
  const source = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  printMessages(source, source);
}
