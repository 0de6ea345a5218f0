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
var describeError = (error) => error instanceof UserError ? error.message : `helm-gate has a bug, please report it: ${messageOf(error)}`;

// src/kube/json.ts
var isJsonObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function valueAt(value, ...path) {
  return path.reduce((at, key) => isJsonObject(at) && Object.hasOwn(at, key) ? at[key] : void 0, value);
}
function stringAt(value, ...path) {
  const found = valueAt(value, ...path);
  return typeof found === "string" && found !== "" ? found : void 0;
}
function numberAt(value, ...path) {
  const found = valueAt(value, ...path);
  return typeof found === "number" ? found : void 0;
}
function listAt(value, ...path) {
  const found = valueAt(value, ...path);
  return Array.isArray(found) ? found : [];
}
function objectAt(value, ...path) {
  const found = valueAt(value, ...path);
  return isJsonObject(found) ? found : {};
}
function stringMapAt(value, ...path) {
  const entries = Object.entries(objectAt(value, ...path));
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
  describeError,
  isJsonObject,
  valueAt,
  stringAt,
  numberAt,
  listAt,
  objectAt,
  stringMapAt,
  parseJson
};
