/** Turns the results that an example states in its comments into checks. */
import ts from 'typescript';

/** It imports nothing, so that a checked example runs wherever the libraries do. */
const CHECK = `
function checkClaim(actual: unknown, claimed: unknown, statement: string): void {
  const show = (value: unknown) =>
    JSON.stringify(value, (_key, part) => {
      if (part === undefined || (typeof part === 'number' && !isFinite(part))) return \`<\${part}>\`;
      if (typeof part !== 'object' || part === null) return part;
      if (Symbol.iterator in part) return Array.from(part);
      return Object.fromEntries(Object.entries(part).sort(([a], [b]) => a.localeCompare(b)));
    });
  if (show(actual) !== show(claimed)) {
    throw new Error(\`\${statement} gives \${show(actual)}, not \${show(claimed)}\`);
  }
}`;

const parse = (code: string): ts.SourceFile =>
  ts.createSourceFile('example.ts', code, ts.ScriptTarget.Latest, true);

function isLiteral(node: ts.Node): boolean {
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isLiteral);
  if (ts.isObjectLiteralExpression(node)) return node.properties.every(isLiteral);
  if (ts.isPropertyAssignment(node)) return isLiteral(node.initializer);
  if (ts.isPrefixUnaryExpression(node)) return isLiteral(node.operand);
  return (
    ts.isLiteralExpression(node) || /^(true|false|null|undefined|Infinity)$/.test(node.getText())
  );
}

/** A comment claims a value if it is a literal and nothing more. Any other is prose. */
function isValue(comment: string): boolean {
  const [statement, ...more] = parse(`(${comment})`).statements;
  if (statement === undefined || more.length > 0 || !ts.isExpressionStatement(statement)) {
    return false;
  }
  const { expression } = statement;
  return ts.isParenthesizedExpression(expression) && isLiteral(expression.expression);
}

function printedBy(expression: ts.Expression): ts.Expression | undefined {
  const prints =
    ts.isCallExpression(expression) && expression.expression.getText() === 'console.log';
  return prints && expression.arguments.length === 1 ? expression.arguments[0] : undefined;
}

function checkFor(statement: ts.ExpressionStatement, code: string): string | undefined {
  const comment = /^ *\/\/ *(.+)/.exec(code.slice(statement.end))?.[1];
  if (comment === undefined) return undefined;
  const printed = printedBy(statement.expression);
  const subject = (printed ?? statement.expression).getText();
  const check = (claimed: string): string =>
    `checkClaim((${subject}), ${claimed}, ${JSON.stringify(subject)});`;

  if (isValue(comment)) return check(comment);
  // The console prints a string without its quotes.
  if (printed !== undefined && /^[\w-]+$/.test(comment)) return check(JSON.stringify(comment));
  return undefined;
}

/** Makes `game.status; // 'won'` and `console.log(game.status); // won` throw when untrue. */
function withClaimsChecked(code: string): string {
  const pieces: string[] = [];
  let copied = 0;
  const visit = (node: ts.Node): void => {
    const check = ts.isExpressionStatement(node) ? checkFor(node, code) : undefined;
    if (check === undefined) return ts.forEachChild(node, visit);
    pieces.push(code.slice(copied, node.getStart()), check);
    copied = node.end;
  };
  visit(parse(code));
  return [...pieces, code.slice(copied), CHECK].join('');
}

/** An example as JavaScript that checks its claims. */
export function compileExample(code: string, format: 'module' | 'commonjs' = 'module'): string {
  const module = format === 'module' ? ts.ModuleKind.ES2022 : ts.ModuleKind.CommonJS;
  const compilerOptions = { module, target: ts.ScriptTarget.ES2022 };
  return ts.transpileModule(withClaimsChecked(code), { compilerOptions }).outputText;
}
