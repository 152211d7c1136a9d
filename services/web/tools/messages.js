// Collects the client's messages into the gettext template, and refuses words that bypass it.

import { readdirSync, readFileSync } from "node:fs";
import { po } from "gettext-parser";
import ts from "typescript";
import { keep } from "./generated.js";

const SOURCE = "src";
const CALLS = {
  t: ["msgid"],
  tx: ["msgid"],
  tc: ["msgctxt", "msgid"],
  tn: ["msgid", "msgid_plural"],
};
/** Attributes that people read or hear. */
const SPOKEN = /\s(?:aria-label|title|placeholder|alt)="([^"]*)"/g;
/** A capitalised word, or two words in a row. */
const PROSE = /^\W*[A-Z][a-z]+\b(?!-[A-Z])|[a-z]{2}[,.:;]? [a-z]{2}|\0 [a-z]{2}|[a-z]{2} \0/;
/** On the line before a statement, or in one, whose strings are for programs. */
const EXEMPTION = "Not for people";

const styles = readdirSync(`${SOURCE}/styles`).map((name) =>
  readFileSync(`${SOURCE}/styles/${name}`),
);
const classes = new Set(styles.join().match(/(?<=\.)[a-z][\w-]*/g));
const isProse = (text) =>
  PROSE.test(text) && !text.match(/[^\s\0]+/g).every((word) => classes.has(word));

const problems = [];
/** By context, and then by English text, as gettext-parser wants them. */
const translations = { "": {} };

function collect(message, fileName) {
  const { msgctxt = "", msgid, msgid_plural } = message;
  const known = ((translations[msgctxt] ??= {})[msgid] ??= {
    ...message,
    msgstr: msgid_plural ? ["", ""] : [""],
    comments: {
      reference: fileName,
      flag: /\{\w+\}/.test(msgid_plural ?? msgid) ? "python-brace-format" : "",
    },
  });
  if (!known.comments.reference.includes(fileName)) known.comments.reference += `\n${fileName}`;
  return known.msgid_plural === msgid_plural;
}

function visit(file, node) {
  const complain = (why) => {
    const { line } = file.getLineAndCharacterOfPosition(node.getStart());
    problems.push(`${file.fileName}:${line + 1}: ${why}`);
  };
  const comments = file.text.slice(node.getFullStart(), node.getStart());
  if (ts.isImportDeclaration(node) || (node !== file && comments.includes(EXEMPTION))) return;
  const fields = ts.isCallExpression(node) && CALLS[node.expression.getText()];
  if (Array.isArray(fields)) {
    const texts = node.arguments.slice(0, fields.length);
    if (!texts.every(ts.isStringLiteral)) complain("a message must be written out in its call");
    else if (
      !collect(
        Object.fromEntries(fields.map((field, index) => [field, texts[index].text])),
        file.fileName,
      )
    )
      complain("this message has another plural elsewhere");
    return node.arguments.slice(fields.length).forEach((value) => visit(file, value));
  }
  const isMarkup =
    ts.isTaggedTemplateExpression(node.parent ?? node) && node.parent.template === node;
  const words = isMarkup ? wordsInMarkup(textOf(node)) : isProse(textOf(node)) && textOf(node);
  if (words) complain(`"${words.replaceAll("\0", "…").slice(0, 60)}" is not a message`);
  ts.forEachChild(node, (child) => visit(file, child));
}

/** Of a string or a template, with NUL where a value goes. */
function textOf(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return "";
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join("\0");
}

function wordsInMarkup(markup) {
  const spoken = [...markup.matchAll(SPOKEN)].map(([, value]) => value);
  const texts = [...spoken, ...markup.split(/<[^>]*>/)];
  return texts.find((text) => /[a-z]{2}/i.test(text.replace(/&\w+;/g, "")))?.trim();
}

for (const name of readdirSync(SOURCE, { recursive: true }).sort()) {
  if (!name.endsWith(".js")) continue;
  const text = readFileSync(`${SOURCE}/${name}`, "utf8");
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true);
  visit(file, file);
}

for (const problem of problems) console.error(problem);
if (problems.length) process.exit(1);
const headers = { "Project-Id-Version": "Trunkline", "Content-Type": "text/plain; charset=utf-8" };
keep("messages.pot", `${po.compile({ charset: "utf-8", headers, translations })}`);
