const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  createdAt,
  failure,
  namespaceOf,
  ok,
  parseTimestamp,
  refKey,
  refOf
} from "./chunk-XSE4NLNR.js";
import {
  yaml
} from "./chunk-T36YNI2Y.js";
import {
  UserError,
  codeOf,
  isJsonObject,
  listAt,
  numberAt,
  objectAt,
  parseJson,
  stringAt,
  stringMapAt,
  valueAt
} from "./chunk-JUN37BSD.js";

// src/text/encoding.ts
function decodeText(bytes) {
  const [first, second] = bytes;
  const littleEndian = first === 255 && second === 254 || first !== 0 && second === 0;
  const bigEndian = first === 254 && second === 255 || first === 0 && second !== 0;
  const text = new TextDecoder(littleEndian ? "utf-16le" : bigEndian ? "utf-16be" : "utf-8").decode(bytes);
  return text.replace(/\r\n?/g, "\n").replace(/^\ufeff+/gm, "");
}
var toBase64 = (text) => Buffer.from(text).toString("base64");
var fromBase64 = (encoded) => Buffer.from(encoded, "base64").toString();

// src/helm/record.ts
import { gunzipSync } from "node:zlib";

// src/kube/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}
var unique = (items) => [...new Set(items)];
var uniqueBy = (items, keyOf) => [...groupBy(items, keyOf).values()].map(([first]) => first);
var isPresent = (value) => value !== void 0 && value !== null;
function memoize(compute) {
  const results = /* @__PURE__ */ new WeakMap();
  return (argument) => {
    if (!results.has(argument)) results.set(argument, compute(argument));
    return results.get(argument);
  };
}

// src/text/limit.ts
var MAX_BYTES = 32 * 1024 * 1024;
var SIZE_LIMIT = `the limit of ${MAX_BYTES / 2 ** 20} MiB`;

// src/text/yaml.ts
var MAX_NODES = 5e6;
var MAX_DEPTH = 200;
var scalar = (tag, pattern, construct) => new yaml.Type(`tag:yaml.org,2002:${tag}`, {
  kind: "scalar",
  resolve: (text) => pattern.test(text ?? ""),
  construct
});
function integer(text) {
  const digits = text.replace(/^[-+]|_/g, "");
  return (text.startsWith("-") ? -1 : 1) * (/^0[0-7]+$/.test(digits) ? parseInt(digits, 8) : Number(digits));
}
var schema = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar("null", /^(~|null|Null|NULL|)$/, () => null),
    scalar("merge", /^<<$/, (text) => text),
    scalar(
      "bool",
      /^([yYnN]|yes|Yes|YES|no|No|NO|true|True|TRUE|false|False|FALSE|on|On|ON|off|Off|OFF)$/,
      (text) => /^(y|t|on)/i.test(text)
    ),
    scalar("int", /^[-+]?(0b[01][01_]*|0o[0-7][0-7_]*|0x[\da-fA-F][\da-fA-F_]*|\d[\d_]*)$/, integer),
    scalar("float", /^[-+]?(\.\d+|\d[\d_]*(\.[\d_]*)?)([eE][-+]?\d+)?$/, (text) => Number(text.replaceAll("_", "")))
  ],
  explicit: [
    scalar("binary", /^[\w\s+/=]*$/, (text) => Buffer.from(text, "base64").toString()),
    // Go's parser passes over a tag that it does not know.
    ...["scalar", "sequence", "mapping"].map((kind) => new yaml.Type("", { kind, multi: true }))
  ]
});
function parseYaml(text, source) {
  const documents = [];
  const budget = { nodes: MAX_NODES };
  let line = 0;
  for (const part of splitDocuments(text)) {
    for (const value of load(part, source, line)) {
      if (!fits(value, budget, 0)) {
        throw new UserError(`${source} expands to more than ${MAX_NODES} values or ${MAX_DEPTH} levels`);
      }
      if (value !== null && value !== void 0) documents.push({ value, text: part });
    }
    line += part.split("\n").length - 1;
  }
  return documents;
}
function splitDocuments(text) {
  const jsonStream = /^\s*\{\s*"/.test(text) && !/^---/m.test(text);
  return text.split(jsonStream ? /(?<=\}\n+)(?=\{)/ : /^(?=---(?:\s|$))/m);
}
var PASTE_MARKS = [
  [/^```/m, "it has a Markdown fence"],
  [/^ *\u00a0|:\u00a0/m, "it has a no-break space"]
];
function load(text, source, firstLine) {
  try {
    return yaml.loadAll(text, null, { schema, json: true });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw new UserError(`${source} is nested too deeply to read`);
    const why = PASTE_MARKS.find(([mark2]) => mark2.test(text))?.[1] ?? (/^[a-z ,;]+$/i.test(error.reason) && error.reason);
    const reason = why ? ` (${why})` : "";
    const mark = error.mark;
    const position = mark ? ` at line ${firstLine + mark.line + 1}, column ${mark.column + 1}` : "";
    throw new UserError(`${source} is not valid YAML${position}${reason}`);
  }
}
function fits(value, budget, depth) {
  if (--budget.nodes < 0 || depth > MAX_DEPTH) return false;
  return typeof value !== "object" || value === null || Object.values(value).every((v) => fits(v, budget, depth + 1));
}

// src/helm/manifest.ts
var HOOK_ANNOTATION = "helm.sh/hook";
function parseObjects(text, source, { nameless = false } = {}) {
  return parseYaml(text, source).flatMap((document, index) => {
    const template = /^# Source: (.+)$/m.exec(document.text)?.[1]?.trim();
    const where = `${source}: ${template ?? `document ${index + 1}`}`;
    return unwrap(document.value).flatMap(
      (value) => toObject(value, where, nameless).map((object) => ({ object, template }))
    );
  });
}
function parseManifest(text, source) {
  return uniqueBy(parseObjects(text, source).reverse(), ({ object }) => refKey(refOf(object))).reverse();
}
function unwrap(value) {
  if (Array.isArray(value)) return value.flatMap(unwrap);
  const items = valueAt(value, "items");
  const isList = stringAt(value, "kind")?.endsWith("List") && (items !== void 0 || !valueAt(value, "metadata", "name"));
  return isList ? unwrap(items ?? []) : [value];
}
function toObject(value, where, nameless) {
  const given = objectAt(value, "metadata");
  const metadata = nameless ? { ...given, name: given.name ?? given.generateName ?? "(no name)" } : given;
  if (isJsonObject(value) && !Object.keys(value).length || metadata.generateName && !metadata.name) return [];
  const word = (field) => typeof field === "number" ? String(field) : stringAt({ field }, "field");
  const [apiVersion, kind, name] = [valueAt(value, "apiVersion"), valueAt(value, "kind"), metadata.name].map(word);
  if (!isJsonObject(value) || !apiVersion || !kind || !name) {
    throw new UserError(
      `${where} is not a Kubernetes object: it has no ${!apiVersion ? "apiVersion" : !kind ? "kind" : "metadata.name"}`
    );
  }
  const identity = { name, namespace: word(metadata.namespace) ?? "" };
  const maps = { labels: stringMapAt(metadata, "labels"), annotations: stringMapAt(metadata, "annotations") };
  return [{ ...value, apiVersion, kind, metadata: { ...metadata, ...identity, ...maps } }];
}
var isHook = (object) => object.metadata.annotations?.[HOOK_ANNOTATION] !== void 0;
var expectedLabels = (object, appliedByHelm) => ({
  ...object.metadata.labels,
  ...appliedByHelm && !isHook(object) && { "app.kubernetes.io/managed-by": "Helm" }
});

// src/helm/record.ts
function unpackRecord(stored) {
  const encoded = stringAt(stored, "data", "release");
  if (!encoded) throw new UserError('it has no "release" key');
  const bytes = Buffer.from(stored.kind === "Secret" ? fromBase64(encoded) : encoded, "base64");
  if (bytes[0] !== 31 || bytes[1] !== 139) return bytes.toString();
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES }).toString();
  } catch (error) {
    const tooLarge = codeOf(error) === "ERR_BUFFER_TOO_LARGE";
    throw new UserError(tooLarge ? `it unpacks to more than ${SIZE_LIMIT}` : "its gzip data is corrupt");
  }
}
var decodeRecord = memoize((stored) => {
  try {
    return ok(toRelease(parseJson(unpackRecord(stored)), stored));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const record = `${stored.kind} ${namespaceOf(stored)}/${stored.metadata.name}`;
    return failure({ type: "fatal", message: `the release record in ${record} is damaged: ${error.message}` });
  }
});
function toRelease(json, stored) {
  const name = stringAt(json, "name");
  const revision = numberAt(json, "version");
  const status = stringAt(json, "info", "status");
  const manifest = valueAt(json, "manifest") ?? "";
  if (!name || !revision || !status || typeof manifest !== "string") {
    throw new UserError("it does not hold a Helm release");
  }
  const about = (field) => stringAt(json, "chart", "metadata", field);
  const named = stringAt(json, "namespace");
  const description = stringAt(json, "info", "description") ?? "";
  return {
    name,
    namespace: namespaceOf(stored),
    targetNamespace: named === namespaceOf(stored) ? void 0 : named,
    objects: parseManifest(manifest, "its manifest"),
    hooks: listAt(json, "hooks").flatMap(toHooks),
    record: {
      revision,
      status,
      description,
      // Only newer Helms write rollback_revision, and only they let a user replace the description.
      isRollback: status === "pending-rollback" || Boolean(numberAt(json, "info", "rollback_revision")) || /^Rollback to \d+/.test(description),
      chart: { name: about("name") ?? "", version: about("version") ?? "", appVersion: about("appVersion") },
      deployedAt: parseTimestamp(valueAt(json, "info", "last_deployed")) ?? createdAt(stored),
      storedAt: createdAt(stored),
      stored,
      crdFiles: listAt(json, "chart", "files").filter((file) => /^crds\/.*\.(ya?ml|json)$/.test(stringAt(file, "name") ?? "")).flatMap((file) => stringAt(file, "data") ?? [])
    }
  };
}
function toHooks(hook) {
  return parseManifest(stringAt(hook, "manifest") ?? "", "one of its hooks").map(({ object }) => ({
    object,
    template: stringAt(hook, "path"),
    events: listAt(hook, "events").map(String),
    phase: stringAt(hook, "last_run", "phase") ?? "",
    completedAt: parseTimestamp(valueAt(hook, "last_run", "completed_at"))
  }));
}

export {
  decodeText,
  toBase64,
  fromBase64,
  MAX_BYTES,
  SIZE_LIMIT,
  parseYaml,
  groupBy,
  unique,
  uniqueBy,
  isPresent,
  memoize,
  HOOK_ANNOTATION,
  parseObjects,
  parseManifest,
  isHook,
  expectedLabels,
  unpackRecord,
  decodeRecord
};
