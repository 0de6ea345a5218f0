const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);

// src/text/errors.ts
var UserError = class extends Error {
};
function messageOf(error) {
  if (typeof error !== "object" || error === null || !("message" in error)) return String(error);
  return String(error.message) || (codeOf(error) ?? "unknown error");
}
function codeOf(error) {
  return typeof error === "object" && error !== null && "code" in error ? String(error.code) : void 0;
}
var explain = (error) => error instanceof UserError ? error.message : `helm-gate has a bug, please report it: ${messageOf(error)}`;

// src/kube/json.ts
var isFields = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function dig(value, ...path) {
  return path.reduce((at, key) => isFields(at) && Object.hasOwn(at, key) ? at[key] : void 0, value);
}
function textAt(value, ...path) {
  const found = dig(value, ...path);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function numberAt(value, ...path) {
  const found = dig(value, ...path);
  return typeof found === "number" ? found : void 0;
}
function listAt(value, ...path) {
  const found = dig(value, ...path);
  return Array.isArray(found) ? found : [];
}
function fieldsAt(value, ...path) {
  const found = dig(value, ...path);
  return isFields(found) ? found : {};
}
function stringsAt(value, ...path) {
  const entries = Object.entries(fieldsAt(value, ...path));
  return Object.fromEntries(entries.filter((entry) => typeof entry[1] === "string"));
}
function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return void 0;
  }
}

export {
  UserError,
  messageOf,
  codeOf,
  explain,
  isFields,
  dig,
  textAt,
  numberAt,
  listAt,
  fieldsAt,
  stringsAt,
  parseJson
};
