const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  listAt,
  stringAt
} from "./chunk-JUN37BSD.js";

// src/text/words.ts
var pluralize = (n, noun, plural = `${noun}s`) => `${n} ${n === 1 ? noun : plural}`;
function listUpTo(items, most = 3) {
  return items.length > most ? `${items.slice(0, most).join(", ")} and ${items.length - most} more` : items.join(", ");
}
var joinMessage = (...parts) => parts.filter(Boolean).join(": ");
function truncate(text, length) {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
var oneLine = (text) => text.replace(/[\s\u0085]+/g, " ").trim();
function shellLine(...words) {
  return words.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`).join(" ");
}

// src/text/duration.ts
var SECOND = 1e3;
var MINUTE = 60 * SECOND;
var HOUR = 60 * MINUTE;
var DAY = 24 * HOUR;
var UNITS = { ns: 1e-6, us: 1e-3, \u00B5s: 1e-3, \u03BCs: 1e-3, ms: 1, s: SECOND, m: MINUTE, h: HOUR, d: DAY };
var NUMBER = String.raw`(\d+(?:\.\d*)?|\.\d+)`;
var TERM = new RegExp(`${NUMBER} *(${Object.keys(UNITS).join("|")}) *`, "gy");
function parseDuration(text) {
  const input = text.trim().toLowerCase();
  const spelled = new RegExp(`^${NUMBER}$`).test(input) ? `${input}s` : input;
  let total = 0;
  let consumed = 0;
  for (const [term, amount, unit] of spelled.matchAll(TERM)) {
    total += Number(amount) * UNITS[unit];
    consumed += term.length;
  }
  return consumed > 0 && consumed === spelled.length && Number.isFinite(total) ? total : void 0;
}
function formatDuration(ms) {
  if (ms < 10 * SECOND) return `${Math.round(Math.max(ms, 0) / 100) / 10}s`;
  if (ms < MINUTE) return `${Math.floor(ms / SECOND)}s`;
  const [large, small] = ms < HOUR ? ["m", "s"] : ms < DAY ? ["h", "m"] : ["d", "h"];
  const rest = Math.floor(ms % UNITS[large] / UNITS[small]);
  return `${Math.floor(ms / UNITS[large])}${large}${rest ? `${rest}${small}` : ""}`;
}
function parseTimestamp(timestamp) {
  const time = typeof timestamp === "string" ? Date.parse(timestamp) : NaN;
  return time > 0 ? time : void 0;
}
var latest = (times) => times.reduce((a, b) => a === void 0 || b !== void 0 && b > a ? b : a, void 0);

// src/kube/result.ts
var ok = (value) => ({ ok: true, value });
var failure = (problem) => ({ ok: false, problem });
var isPermanent = (problem) => problem.type !== "transient";
var isForbidden = (result) => !result.ok && result.problem.type === "forbidden";
var isTransient = (result) => !result.ok && result.problem.type === "transient";
var mapResult = (result, change) => result.ok ? ok(change(result.value)) : result;
var andThen = (result, next) => result.ok ? next(result.value) : result;
var problemsOf = (results) => results.flatMap((result) => result.ok ? [] : result.problem);
function all(results) {
  const values = [];
  for (const result of results) {
    if (!result.ok) return result;
    values.push(result.value);
  }
  return ok(values);
}
var concat = (results) => mapResult(all(results), (lists) => lists.flat());
var anyOf = (results) => results.find((result) => result.ok && result.value) ?? mapResult(all(results), () => false);
var bestEffort = (result) => result.ok ? result.value : void 0;

// src/kube/object.ts
var MOVED_FROM_EXTENSIONS = /* @__PURE__ */ new Map([
  ["Deployment", "apps"],
  ["DaemonSet", "apps"],
  ["ReplicaSet", "apps"],
  ["Ingress", "networking.k8s.io"],
  ["NetworkPolicy", "networking.k8s.io"],
  ["PodSecurityPolicy", "policy"]
]);
function splitApiVersion(apiVersion) {
  const slash = apiVersion.indexOf("/");
  return { group: apiVersion.slice(0, Math.max(slash, 0)), version: apiVersion.slice(slash + 1) };
}
var joinApiVersion = ({ group, version }) => group ? `${group}/${version}` : version;
function kindOf({ apiVersion, kind }) {
  const { group, version } = splitApiVersion(apiVersion);
  const moved = group === "extensions" && MOVED_FROM_EXTENSIONS.get(kind);
  return moved ? { group: moved, kind } : { group, kind, version };
}
var kindKey = ({ group, kind }) => group ? `${kind}.${group}` : kind;
var sameKind = (a, b) => a.kind === b.kind && a.group === b.group;
var isKind = (object, kind) => object.kind === kind.kind && kindOf(object).group === kind.group;
var metadataOf = ({ group, kind }) => ({ group, kind, metadataOnly: true });
var namespaceOf = (object) => object.metadata.namespace ?? "";
function refOf(object) {
  return { group: kindOf(object).group, kind: object.kind, namespace: namespaceOf(object), name: object.metadata.name };
}
var refKey = (ref) => `${kindKey(ref)}/${ref.namespace}/${ref.name}`;
var createdAt = (object) => parseTimestamp(object.metadata.creationTimestamp) ?? 0;
var isTerminating = (object) => Boolean(object.metadata.deletionTimestamp);
function conditionOf(object, type) {
  return listAt(object, "status", "conditions").find((item) => stringAt(item, "type") === type);
}
function trueConditionOf(object, type) {
  const condition = conditionOf(object, type);
  return condition?.status === "True" ? condition : void 0;
}
function kubectl(verb, ref, ...flags) {
  const scope = ref.namespace ? ["-n", ref.namespace] : [];
  return shellLine("kubectl", verb, kindKey(ref).toLowerCase(), ref.name, ...scope, ...flags);
}

export {
  pluralize,
  listUpTo,
  joinMessage,
  truncate,
  oneLine,
  shellLine,
  SECOND,
  MINUTE,
  parseDuration,
  formatDuration,
  parseTimestamp,
  latest,
  splitApiVersion,
  joinApiVersion,
  kindOf,
  kindKey,
  sameKind,
  isKind,
  metadataOf,
  namespaceOf,
  refOf,
  refKey,
  createdAt,
  isTerminating,
  conditionOf,
  trueConditionOf,
  kubectl,
  ok,
  failure,
  isPermanent,
  isForbidden,
  isTransient,
  mapResult,
  andThen,
  problemsOf,
  all,
  concat,
  anyOf,
  bestEffort
};
