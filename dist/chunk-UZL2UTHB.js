const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);

// src/text/printable.ts
import { stripVTControlCharacters } from "node:util";
var printable = (text) => stripVTControlCharacters(text).replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, "");
var quoted = (text) => text && `\u2068${printable(text)}\u2069`;
var splitQuoted = (sentence) => sentence.split(/\u2068([^\u2069]*)\u2069?/);

export {
  printable,
  quoted,
  splitQuoted
};
