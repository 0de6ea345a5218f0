const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  APIService,
  ConfigMap,
  CronJob,
  CustomResourceDefinition,
  DaemonSet,
  Deployment,
  EndpointSlice,
  Endpoints,
  Event,
  Gateway,
  HTTPRoute,
  HorizontalPodAutoscaler,
  Ingress,
  IngressClass,
  Job,
  MutatingWebhookConfiguration,
  Namespace,
  NetworkPolicy,
  Node,
  PersistentVolumeClaim,
  Pod,
  PodDisruptionBudget,
  ReplicaSet,
  ReplicationController,
  Rollout,
  Route,
  Secret,
  Service,
  ServiceAccount,
  StatefulSet,
  StorageClass,
  ValidatingWebhookConfiguration,
  areOutdated,
  blocked,
  conditionSignals,
  conditionsOf,
  describeCondition,
  failed,
  generationIn,
  idle,
  isBuiltIn,
  meaningOfState,
  namesFailure,
  passes,
  quoteCondition,
  ready,
  resolveRef,
  unknown,
  waiting,
  warn,
  withSecretData
} from "./chunk-ZCU4GMS6.js";
import {
  NOT_FETCHED,
  TOO_MANY,
  escapeField,
  getOne,
  hasName,
  isUnreachable,
  listAll,
  listPage,
  podSubresource,
  problemFromError,
  problemFromResponse,
  refusalIn,
  requestFor,
  withTypeMeta
} from "./chunk-JGQ5QXJS.js";
import {
  printable,
  quoted,
  splitQuoted
} from "./chunk-UZL2UTHB.js";
import {
  HOOK_ANNOTATION,
  MAX_BYTES,
  SIZE_LIMIT,
  annotatedRelease,
  decodeRecord,
  decodeRecordOnce,
  decodeText,
  deletePoliciesOf,
  expectedLabels,
  fromBase64,
  groupBy,
  isDeleteHook,
  isHook,
  isPending,
  isPresent,
  memoize,
  onlyReleaseIn,
  otherOwner,
  ownerKey,
  parseManifest,
  parseYaml,
  releaseFromManifest,
  releaseKey,
  targetNamespaceOf,
  toBase64,
  unique,
  uniqueBy,
  wasCompleted
} from "./chunk-Q2UMXTSS.js";
import {
  yaml
} from "./chunk-T36YNI2Y.js";
import {
  MINUTE,
  SECOND,
  all,
  andThen,
  anyOf,
  bestEffort,
  concat,
  conditionOf,
  createdAt,
  failure,
  formatDuration,
  isForbidden,
  isKind,
  isPermanent,
  isTerminating,
  isTransient,
  joinApiVersion,
  joinMessage,
  kindKey,
  kindOf,
  kubectl,
  latest,
  listUpTo,
  mapResult,
  metadataOf,
  namespaceOf,
  ok,
  oneLine,
  parseDuration,
  parseTimestamp,
  pluralize,
  problemsOf,
  refKey,
  refOf,
  sameKind,
  shellLine,
  splitApiVersion,
  trueConditionOf,
  truncate
} from "./chunk-D6MSLDWI.js";
import {
  UserError,
  codeOf,
  describeError,
  isJsonObject,
  listAt,
  messageOf,
  numberAt,
  objectAt,
  parseJson,
  stringAt,
  stringMapAt,
  valueAt
} from "./chunk-JUN37BSD.js";
import {
  __commonJS,
  __toESM
} from "./chunk-WJDBHJ4B.js";

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance2 = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance2;
    var closest = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance2(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest;
  }
});

// src/cluster/target.ts
import { resolve as resolve3 } from "node:path";

// src/text/glob.ts
var isGlob = (pattern) => pattern.includes("*");
function matchesGlob(pattern, text4) {
  const [first = "", ...middle] = pattern.split("*");
  const last = middle.pop();
  if (last === void 0) return pattern === text4;
  if (!text4.startsWith(first)) return false;
  let position = first.length;
  for (const part of middle) {
    const found = text4.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text4.length - position >= last.length && text4.endsWith(last);
}

// src/cluster/helm-variables.ts
import { resolve } from "node:path";
var NAMES = [
  "HELM_KUBEAPISERVER",
  "HELM_KUBECAFILE",
  "HELM_KUBEINSECURE_SKIP_TLS_VERIFY",
  "HELM_KUBETLS_SERVER_NAME",
  "HELM_KUBEASUSER",
  "HELM_KUBEASGROUPS",
  "HELM_KUBETOKEN"
];
var helmVariablesOf = (env) => Object.fromEntries(NAMES.flatMap((name) => env[name] ? [[name, env[name]]] : []));
function withHelmVariables(context, variables) {
  const { HELM_KUBEAPISERVER: server, HELM_KUBECAFILE: caFile, HELM_KUBETLS_SERVER_NAME: serverName } = variables;
  const { HELM_KUBETOKEN: token, HELM_KUBEASUSER: as, HELM_KUBEASGROUPS: groups } = variables;
  const insecure = /^(1|t|T|true|TRUE|True)$/.test(variables.HELM_KUBEINSECURE_SKIP_TLS_VERIFY ?? "");
  const over = (entry, fields) => ({
    ...entry,
    fields: { ...entry.fields, ...fields }
  });
  return {
    ...context,
    cluster: over(context.cluster, {
      ...server && { server },
      ...(server ?? serverName) && { "tls-server-name": serverName },
      ...(insecure || caFile) && {
        "insecure-skip-tls-verify": insecure,
        "certificate-authority": caFile && resolve(caFile),
        "certificate-authority-data": void 0
      }
    }),
    user: over(context.user, {
      ...token && { token, tokenFile: void 0, username: void 0, password: void 0 },
      ...as && { as },
      ...groups && { "as-groups": groups.replace(/^[, ]+|[, ]+$/g, "").split(",") }
    })
  };
}

// src/cluster/in-cluster.ts
import { existsSync, readFileSync } from "node:fs";
import { isIPv6 } from "node:net";
import { join } from "node:path";
var SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";
function inCluster(env, directory = SERVICE_ACCOUNT) {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = "443", POD_NAMESPACE } = env;
  if (!host || !existsSync(join(directory, "token"))) return void 0;
  const file = join(directory, "namespace");
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`;
  return {
    name: "in-cluster",
    namespace: POD_NAMESPACE || existsSync(file) && readFileSync(file, "utf8").trim() || void 0,
    cluster: { fields: { server, "certificate-authority": "ca.crt" }, directory },
    user: { fields: { tokenFile: "token" }, directory }
  };
}

// src/cluster/kubeconfig.ts
import { existsSync as existsSync2 } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join as join2, resolve as resolve2 } from "node:path";

// src/text/file.ts
import { closeSync, openSync, readSync } from "node:fs";
var REASONS = /* @__PURE__ */ new Map([
  ["ENOENT", "does not exist"],
  ["ENAMETOOLONG", "does not exist"],
  ["EISDIR", "is a folder"],
  ["EACCES", "may not be read"]
]);
var STANDARD_INPUT = 0;
function readFile(path, name = truncate(String(path), 200)) {
  const buffer = Buffer.allocUnsafe(MAX_BYTES + 1);
  let length = 0;
  let file;
  try {
    file = path === STANDARD_INPUT ? path : openSync(path, "r");
    for (let read = -1; read !== 0; length += read) read = readSync(file, buffer, { offset: length });
  } catch (error) {
    throw new UserError(`${name} ${REASONS.get(codeOf(error) ?? "") ?? `cannot be read (${codeOf(error)})`}`);
  } finally {
    if (file) closeSync(file);
  }
  if (length > MAX_BYTES) throw tooLarge(name);
  return Buffer.from(buffer.subarray(0, length));
}
async function readStream(stream, name) {
  const chunks = [];
  let length = 0;
  for await (const chunk of stream) {
    length += chunk.length;
    if (length > MAX_BYTES) throw tooLarge(name);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
var tooLarge = (name) => new UserError(`${name} is larger than ${SIZE_LIMIT}`);

// src/cluster/kubeconfig.ts
var NO_ENTRY = { fields: {}, directory: "." };
var findKubeconfig = (input, env) => input ? givenSource(input, env) : defaultSource(env);
var loadKubeconfig = ({ paths, text: text4 }) => text4 === void 0 ? paths.flatMap(readConfig) : parseConfig(text4, "The kubeconfig input", ".");
var currentContextOf = (configs) => configs.map(({ document }) => stringAt(document, "current-context")).find(Boolean);
var home = (env) => env.HOME ?? homedir();
function defaultSource(env) {
  const paths = env.KUBECONFIG ? env.KUBECONFIG.split(delimiter) : [join2(home(env), ".kube", "config")];
  return { paths: paths.filter((path) => existsSync2(path)) };
}
function givenSource(input, env) {
  const isConfig = (text4) => /\b(clusters|contexts)["']?\s*:/.test(text4);
  if (isConfig(input)) return { paths: [], text: input };
  const decoded = decodeText(Buffer.from(input, "base64"));
  if (isConfig(decoded)) return { paths: [], text: decoded };
  const listed = input.split(delimiter).map((path) => path.replace(/^~(?=\/)/, home(env)));
  const paths = listed.filter((path) => existsSync2(path));
  if (paths.length) return { paths };
  const shown = /^(?=.*[/.\\])[\w./\\:~ -]{1,120}$/.test(input) && !/\w{32}/.test(input) ? ` ${input}` : "";
  throw new UserError(
    `The kubeconfig input${shown} is neither a file that exists nor a kubeconfig's text, plain or base64`
  );
}
function readConfig(path) {
  return parseConfig(decodeText(readFile(path, `The kubeconfig ${path}`)), `The kubeconfig ${path}`, dirname(path));
}
function parseConfig(text4, name, directory) {
  const document = parseYaml(text4, name)[0]?.value;
  if (document === void 0) return [];
  if (!isJsonObject(document)) {
    throw new UserError(`${name} is not a kubeconfig: it has no clusters, users and contexts`);
  }
  return [{ document, directory: resolve2(directory) }];
}
function selectContext(configs, context) {
  const entries = (type) => configs.flatMap(
    ({ document, directory }) => listAt(document, `${type}s`).map((item) => ({
      name: String(objectAt(item).name),
      fields: objectAt(item, type),
      directory
    }))
  );
  const find = (type, name) => {
    const found = entries(type).find((entry) => entry.name === name);
    if (found) return found;
    const names = entries(type).map((entry) => entry.name);
    throw new UserError(`The kubeconfig has no ${type} "${name}"; it has ${listUpTo(names, 10) || "none"}`);
  };
  const { fields } = find("context", context);
  const userName = stringAt(fields, "user");
  return {
    name: context,
    namespace: stringAt(fields, "namespace"),
    cluster: find("cluster", stringAt(fields, "cluster") ?? ""),
    user: userName ? find("user", userName) : NO_ENTRY
  };
}
function readInlineOrFile({ fields, directory }, key) {
  const inline = stringAt(fields, `${key}-data`);
  if (inline) return Buffer.from(inline, "base64");
  const path = stringAt(fields, key);
  return path ? readFile(resolve2(directory, path), `The kubeconfig's ${key} ${path}`) : void 0;
}
function pluginCommand({ fields, directory }) {
  const command = stringAt(fields, "exec", "command") ?? "";
  return /[/\\]/.test(command) ? resolve2(directory, command) : command;
}

// src/cluster/target.ts
function resolveTarget(inputs, env, pod = inCluster(env)) {
  const variables = inputs.kubeconfig ?? inputs.context ? {} : helmVariablesOf(env);
  const source = findKubeconfig(inputs.kubeconfig, env);
  const configs = loadKubeconfig(source);
  const context = inputs.context ?? (env.HELM_KUBECONTEXT || currentContextOf(configs));
  if (!configs.length && inputs.kubeconfig) throw new UserError("The kubeconfig is empty");
  if (!configs.length && (context || !(pod ?? variables.HELM_KUBEAPISERVER))) {
    const searched = env.KUBECONFIG ? `KUBECONFIG (${env.KUBECONFIG})` : "~/.kube/config";
    throw new UserError(
      `There is no kubeconfig in ${searched}: set the kubeconfig input, or log in to the cluster in an earlier step`
    );
  }
  if (configs.length && !context && !variables.HELM_KUBEAPISERVER) {
    throw new UserError("The kubeconfig has no current-context: choose one with the context input");
  }
  const selected = context ? selectContext(configs, context) : void 0;
  const ofContext = selected?.namespace ?? pod?.namespace ?? "default";
  const namespace = inputs.namespace ?? helmNamespace(env) ?? ofContext;
  const target = targetFrom({ source, context, variables }, selected ?? withoutKubeconfig(variables, pod), namespace);
  if (!isGlob(namespace)) return target;
  return {
    ...target,
    defaultNamespace: isGlob(env.HELM_NAMESPACE ?? "") ? ofContext : helmNamespace(env) ?? ofContext
  };
}
function helmNamespace({ HELM_NAMESPACE }) {
  if (!HELM_NAMESPACE || /^[a-z\d-]+$/.test(HELM_NAMESPACE)) return HELM_NAMESPACE || void 0;
  throw new UserError(`HELM_NAMESPACE is not a namespace's name: ${JSON.stringify(truncate(HELM_NAMESPACE, 80))}`);
}
var withoutKubeconfig = (variables, pod) => pod && !variables.HELM_KUBEAPISERVER ? pod : { name: "HELM_KUBEAPISERVER", namespace: void 0, cluster: NO_ENTRY, user: NO_ENTRY };
function targetFrom(origin, context, namespace) {
  const { name, cluster, user } = withHelmVariables(context, origin.variables);
  const server = stringAt(cluster.fields, "server") ?? "";
  const url = server.includes("://") ? server : `https://${server}`;
  if (!/^https?:/.test(url) || !URL.canParse(url)) {
    throw new UserError(`The cluster of context "${name}" has no valid server URL`);
  }
  return { context: name, namespace, server: new URL(url), cluster, user, origin };
}
var serverAddress = ({ server }) => server.origin + server.pathname.replace(/\/$/, "");
function kubeconfigOf(target) {
  const { context: name, namespace, cluster, user } = target;
  const withPaths = ({ fields, directory }, ...keys) => {
    const paths = keys.map((key) => [key, stringAt(fields, key)]);
    return { ...fields, ...Object.fromEntries(paths.map(([key, path]) => [key, path && resolve3(directory, path)])) };
  };
  const exec = user.fields.exec ? { ...objectAt(user.fields, "exec"), command: pluginCommand(user) } : void 0;
  return JSON.stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: [{ name, cluster: { ...withPaths(cluster, "certificate-authority"), server: serverAddress(target) } }],
    users: [{ name, user: { ...withPaths(user, "client-certificate", "client-key", "tokenFile"), exec } }]
  });
}

// src/report/escape.ts
var ACTIVE = /[\\`*~<>[\]&@#$]|(?<![a-z\d])_|_(?![a-z\d])|:\/\/|www\.|(?<![\w:]):[\w+-]+:|\bgh-\d/i;
var fenceFor = (text4, least) => "`".repeat((text4.match(/`+/g) ?? []).reduce((longest, run2) => Math.max(longest, run2.length + 1), least));
function codeSpan(text4) {
  const fence = fenceFor(text4, 1);
  const padding = fence.length > 1 ? " " : "";
  return fence + padding + text4 + padding + fence;
}
var markdownText = (text4) => oneLine(printable(text4)).replace(
  /\S+/g,
  (word, at) => (
    // At the start of a line, these would begin a list, a rule or a table.
    ACTIVE.test(word) || at === 0 && /^([-+=|]|\d+[.)]$)/.test(word) ? codeSpan(word) : word
  )
);
var inCell = (markdown) => markdown.replace(/(\\?)\|/g, (_, backslash) => backslash ? "\\ \\|" : "\\|");
var markdownCell = (text4) => inCell(markdownText(text4));
var codeCell = (text4) => inCell(codeSpan(oneLine(printable(text4))));
function codeBlock(text4, language = "text") {
  const body = printable(text4);
  const fence = fenceFor(body, 3);
  return `${fence}${language}
${body}
${fence}`;
}
var ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
var xmlText = (text4) => printable(text4).replace(/[&<>"\p{Surrogate}\ufffe\uffff]/gu, (character2) => ENTITIES[character2] ?? "\uFFFD");
var safeLogLine = (line) => printable(line).replaceAll("\n", " ").replace(/^(\s*):(?=:)/, "$1: ").replace(/##(?=\w*\[)/g, "## ");

// src/modes/process.ts
function cancellation(forceAfterMs) {
  const [cancelled, forced] = [new AbortController(), new AbortController()];
  let cancelledAt;
  function onSignal() {
    cancelledAt ??= Date.now();
    if (Date.now() - cancelledAt > SECOND) forced.abort();
    if (forceAfterMs) setTimeout(() => forced.abort(), forceAfterMs);
    cancelled.abort();
  }
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, onSignal);
  return { cancelled: cancelled.signal, forced: forced.signal };
}
function exit() {
  process.stderr.write("", () => process.stdout.write("", () => process.exit()));
}

// src/text/unescape.ts
var character = (digits, radix) => String.fromCodePoint(Math.min(parseInt(digits, radix), 1114111));
var CONTROLS = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "	", v: "\v" };
var ENTITIES2 = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };
function fromBackslash(escape) {
  const body = escape.slice(1);
  if (/^[0-7]{3}$/.test(body)) return character(body, 8);
  return body.length > 1 ? character(body.slice(1).replace(/[{}]/g, ""), 16) : CONTROLS[body] ?? body;
}
function fromEntity(escape) {
  const body = escape.slice(1, -1).toLowerCase();
  return ENTITIES2[body] ?? (body[1] === "x" ? character(body.slice(2), 16) : character(body.slice(1), 10));
}
var fromPercent = (escape) => escape === "+" ? " " : character(escape.slice(1), 16);
var ESCAPINGS = [
  // URLs, and forms, in which + is a space.
  [/%[\da-f]{2}/gi, fromPercent],
  [/%[\da-f]{2}|\+/gi, fromPercent],
  // JSON, and the string literals of Go, Python, Rust and the shell.
  [/\\(u[\da-fA-F]{4}|U[\da-fA-F]{8}|u\{[\da-fA-F]{1,6}\}|x[\da-fA-F]{2}|[0-7]{3}|[^])/g, fromBackslash],
  // HTML and XML.
  [/&(amp|lt|gt|quot|apos|#\d{1,7}|#x[\da-f]{1,6});/gi, fromEntity],
  // A quote within quotes, in the shell, SQL, YAML and CSV.
  [/'\\''|'"'"'|''|""/g, (escape) => escape.charAt(0)]
];
var LINE_WRAPPING = [/\s+/g, () => ""];
function removeEscaping(source, [pattern, decode]) {
  const matches2 = [...source.text.matchAll(pattern)];
  if (!matches2.length) return source;
  const [starts, ends] = [new Uint32Array(source.text.length), new Uint32Array(source.text.length)];
  let [text4, position] = ["", 0];
  const copyUpTo = (end) => {
    for (let at = position; at < end; at++) {
      starts[text4.length + at - position] = at;
      ends[text4.length + at - position] = at + 1;
    }
    text4 += source.text.slice(position, end);
  };
  for (const { 0: escape, index } of matches2) {
    copyUpTo(index);
    const decoded = decode(escape);
    position = index + escape.length;
    starts.fill(index, text4.length, text4.length + decoded.length);
    ends.fill(position, text4.length, text4.length + decoded.length);
    text4 += decoded;
  }
  copyUpTo(source.text.length);
  return { text: text4, origin: (start, end) => source.origin(starts[start] ?? 0, ends[end - 1] ?? 0) };
}
var unchanged = (text4) => ({ text: text4, origin: (start, end) => [start, end] });
function unescapedForms(text4) {
  const layerOff = (sources) => sources.flatMap(
    (source) => ESCAPINGS.map((escaping) => removeEscaping(source, escaping)).filter((form) => form !== source)
  );
  const original = unchanged(text4);
  const once4 = layerOff([original]);
  return [original, ...once4, ...layerOff(once4)];
}

// src/text/redact.ts
var MASK = "***";
var MIN_LENGTH = 4;
var MIN_BASE64 = 8;
var MIN_BASE64_LINE = 24;
function createRedactor({ values, publicNames }) {
  const isPublic = (value) => publicNames.some((name) => name.includes(value));
  const distinct = [...new Set(values)];
  const plain = [...new Set(distinct.flatMap(plainForms))].filter(({ length }) => length >= MIN_LENGTH);
  const unlikeWords = plain.filter((value) => value.length >= 8 && /[^a-z .-]/i.test(value));
  let encoded;
  const found = (needles, text4) => needles.filter((needle) => text4.includes(needle) && !isPublic(needle));
  function redactText(given) {
    const text4 = printable(given);
    if (!distinct.length) return text4;
    const base64 = encoded ??= [...new Set(distinct.flatMap((value) => [value, value.trim()]).flatMap(base64Forms))];
    const spans = unescapedForms(text4).flatMap((form) => {
      const inBase64 = found(base64, form.text.replace(LINE_WRAPPING[0], ""));
      const wrapped = inBase64.length ? spansOf(inBase64, removeEscaping(form, LINE_WRAPPING)) : [];
      return [...spansOf(found(plain, form.text), form), ...wrapped];
    });
    return mask(text4, [...spans, ...piecesOf(base64, text4, isPublic)]);
  }
  function redactOwnWords(given) {
    const original = unchanged(printable(given));
    return mask(original.text, spansOf(found(unlikeWords, original.text), original));
  }
  const sentences = /* @__PURE__ */ new Map();
  return {
    text: redactText,
    sentence(text4) {
      const redacted = sentences.get(text4) ?? splitQuoted(text4).map((part, index) => (index % 2 ? redactText : redactOwnWords)(part)).join("");
      sentences.set(text4, redacted);
      return redacted;
    },
    output(text4) {
      const publicWords = new Set(publicNames.flatMap((name) => name.split(/[^a-z\d]+/i)));
      const short = new Set(
        distinct.map((value) => value.trim()).filter((value) => value.length < MIN_LENGTH && !publicWords.has(value))
      );
      return redactText(text4).replace(/[^\s"'=:,;@()[\]{}]+/g, (word) => short.has(word) ? MASK : word);
    }
  };
}
function plainForms(secret) {
  const shown = printable(secret).trim();
  const passwords = [...shown.matchAll(/:\/\/[^\s:/@]*:([^\s/]+)@/g)].flatMap(
    ([, password = ""]) => unescapedForms(password).map(({ text: text4 }) => text4)
  );
  const forms = [secret.trim(), shown, ...shown.split("\n").map((line) => line.trim()), ...passwords];
  const hex = shown.length < MIN_LENGTH ? "" : Buffer.from(secret).toString("hex");
  return [...forms, ...forms.map((form) => Buffer.from(form).toString("latin1")), hex, hex.toUpperCase()];
}
function base64Forms(secret) {
  const bytes = Buffer.from(secret);
  const embedded = [0, 1, 2].map((skip) => {
    const rest = bytes.subarray(skip);
    return rest.subarray(0, rest.length - rest.length % 3).toString("base64");
  });
  const forms = [
    bytes.toString("base64"),
    toBase64(`${secret}
`),
    ...embedded.filter(({ length }) => length >= MIN_BASE64)
  ];
  if (/^[a-z\d+/]{16,}={0,2}$/i.test(secret)) forms.push(secret);
  const urlSafe = forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replace(/=+$/, ""));
  return secret.length < MIN_LENGTH ? forms.filter((form) => form.endsWith("=") && secret) : [...forms, ...urlSafe];
}
function spansOf(needles, form) {
  const spans = [];
  for (const needle of needles) {
    for (let at = form.text.indexOf(needle); at >= 0; at = form.text.indexOf(needle, at + 1)) {
      spans.push(form.origin(at, at + needle.length));
    }
  }
  return spans;
}
function piecesOf(encoded, text4, isPublic) {
  const spans = [];
  let rest = "";
  for (const { 0: run2, index } of text4.matchAll(/[\w+/-]+=*/g)) {
    const source = run2.length >= MIN_BASE64_LINE && /[A-Z]/.test(run2) ? encoded.find((whole) => whole.includes(run2)) : void 0;
    if (source ? !isPublic(run2) : run2 === rest) spans.push([index, index + run2.length]);
    if (source) rest = source.slice(source.lastIndexOf(run2) + run2.length);
  }
  return spans;
}
function mask(text4, spans) {
  if (!spans.length) return text4;
  const hidden = new Uint8Array(text4.length);
  for (const [start, end] of spans) hidden.fill(1, start, end);
  const continues = (at) => hidden[at - 1] && text4[at - 1] !== "\n";
  return text4.replace(/[^\n]/g, (character2, at) => !hidden[at] ? character2 : continues(at) ? "" : MASK);
}

// src/report/report.ts
var NO_SUBJECT = { release: "", kind: "", namespace: "", name: "" };
var releaseSubject = ({ name, namespace }) => ({
  release: name,
  kind: "Release",
  namespace,
  name
});
var subjectOf = (release, { kind, namespace, name }) => ({
  release: release?.name ?? "",
  ...release && release.namespace !== namespace && { releaseNamespace: release.namespace },
  kind,
  namespace,
  name
});
var releaseIdOf = ({ release, releaseNamespace, namespace }) => ({
  name: release,
  namespace: releaseNamespace ?? namespace
});
var subjectKey = ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`;
function labelOf({ kind, namespace, name }, releases) {
  const obvious = !namespace || kind === "Request" || releases.every((release) => release.namespace === namespace);
  return kind ? `${kind} ${obvious ? name : `${namespace}/${name}`}` : "";
}

// src/report/draft.ts
var RANK = { access: 0, release: 1, loss: 2, refusal: 3, cause: 10, audit: 40, note: 50, afterwards: 60 };
var runFinding = (level, code, message) => ({
  ...NO_SUBJECT,
  level,
  code,
  rank: RANK.note,
  message
});
var withoutLookAt = (findings, releases) => findings.map(
  (finding) => releases.map(releaseKey).includes(releaseKey(releaseIdOf(finding))) ? { ...finding, lookAt: void 0 } : finding
);
var hasReadFailure = ({ findings }) => findings.some(({ rank }) => rank === RANK.access);
function summarizeRelease({ name, namespace, record }) {
  if (!record) return { name, namespace, status: "from a manifest file" };
  const { revision, status, chart } = record;
  return {
    name,
    namespace,
    revision,
    status,
    chart: chart.name,
    chartVersion: chart.version,
    appVersion: chart.appVersion
  };
}

// src/report/progress.ts
function progressOf({ objects, findings, releases, secrets, publicNames }, elapsed) {
  const redactor = createRedactor({ values: secrets, publicNames });
  const trouble = findings.find(({ rank }) => rank === RANK.access);
  const unfinished = new Set(objects.filter(({ kind, blocking }) => kind === "Release" && blocking).map(subjectKey));
  const isImplied = (object) => object.kind !== "Release" && object.state === "present" && unfinished.has(subjectKey(releaseSubject(releaseIdOf(object))));
  const awaited = [
    ...trouble ? [{ key: "cluster", label: "Cluster", reason: trouble.message }] : [],
    ...objects.filter((object) => object.blocking && object.state !== "unknown" && !isImplied(object)).map((object) => ({ key: subjectKey(object), label: labelOf(object, releases), reason: object.reason }))
  ];
  return {
    elapsed,
    pending: awaited.map((entry) => ({ ...entry, reason: oneLine(redactor.sentence(entry.reason)) })),
    settled: new Map(objects.filter(({ blocking }) => !blocking).map((object) => [subjectKey(object), object.state]))
  };
}
var stillReading = (elapsed) => ({ elapsed, pending: [], settled: /* @__PURE__ */ new Map() });
var WORTH_TELLING = 5 * SECOND;
var WHILE_CHANGING = 15 * SECOND;
var REMINDER = 30 * SECOND;
var MAX_LINES = 10;
var ProgressLog = class {
  #states = /* @__PURE__ */ new Map();
  /** What was last said of each object. */
  #told = /* @__PURE__ */ new Map();
  #spokeAt;
  #hasListed = false;
  lines(progress) {
    const { elapsed, pending } = progress;
    const changes = [...this.#ended(progress), ...this.#lasting(progress)];
    const lines = changes.length > MAX_LINES ? [...changes.slice(0, MAX_LINES), `and ${pluralize(changes.length - MAX_LINES, "more change")}`] : changes;
    const isSilent = !lines.length && elapsed - (this.#spokeAt ?? -Infinity) >= REMINDER;
    if (pending.length && (!this.#hasListed || isSilent)) {
      lines.unshift(`${this.#hasListed ? "Still waiting" : "Waiting"} for ${describeAwaited(progress)}`);
      this.#hasListed = true;
    } else if (isSilent && !progress.settled.size && elapsed >= SECOND) lines.push("Reading the cluster");
    if (lines.length) this.#spokeAt = elapsed;
    return lines.map((line) => safeLogLine(`[${formatDuration(elapsed).padStart(5)}] ${line}`));
  }
  #ended({ settled }) {
    const ended = [...this.#told].filter(([key]) => settled.has(key));
    for (const [key] of ended) this.#told.delete(key);
    return ended.map(([key, { label }]) => `${label}: ${settled.get(key)}`);
  }
  #lasting({ elapsed, pending }) {
    const before = this.#states;
    this.#states = /* @__PURE__ */ new Map();
    return pending.flatMap(({ key, label, reason }) => {
      const gist = reason.replace(/\b(\d[\d.]*[smhd])+\b/g, "");
      const known = before.get(key);
      const since = known?.gist === gist ? known.since : elapsed;
      const isTold = this.#told.get(key)?.gist === gist;
      const toldAt = known?.toldAt ?? elapsed;
      const isDue = elapsed - since >= WORTH_TELLING || elapsed - toldAt >= WHILE_CHANGING;
      this.#states.set(key, { gist, since, toldAt: isTold || isDue ? elapsed : toldAt });
      if (isTold || !isDue) return [];
      this.#told.set(key, { label, gist });
      return `${label}: ${truncate(reason, 300)}`;
    });
  }
};
function describeAwaited({ pending, settled }) {
  const labels = pending.map(({ label }) => label);
  return `${pending.length} of ${pending.length + settled.size}: ${listUpTo(labels, 5)}`;
}

// src/engine/assessment.ts
var EMPTY_ASSESSMENT = {
  outcome: "pass",
  actions: [],
  success: "",
  releases: [],
  objects: [],
  findings: [],
  secrets: [],
  publicNames: []
};

// src/options/read.ts
import { isDeepStrictEqual } from "node:util";

// src/checks/smoke-line.ts
var FORM = 'http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"]';
var LINE = /^(?<url>(?<scheme>https?):\/\/(?<host>[^\s/?#:@]+)(?::(?<port>[a-z\d-]+))?(?<path>[/?]\S*)?)(?<options>\s.*)?$/i;
var HOST = /^(?<service>[a-z]([a-z\d-]*[a-z\d])?)(\.(?<namespace>[a-z\d]([a-z\d-]*[a-z\d])?)(\.svc(\.cluster\.local)?)?)?$/;
var OPTION = /\s+(?:status=(?<status>[1-5]\d\d)|contains=(?:"(?<double>(?:[^"\\]|\\.)+)"|'(?<single>[^']+)'|(?<bare>[^\s"'“”‘’]+))|#.*)(?=\s|$)/gy;
var parseSmoke = (text4) => text4.split(/\r\n?|\n/).flatMap((line, index) => {
  const trimmed = line.trim();
  return trimmed && !trimmed.startsWith("#") ? parseLine(trimmed, `line ${index + 1}`) : [];
});
function parseLine(line, where) {
  const { url, scheme, host: written, port, path = "", options = "" } = LINE.exec(line)?.groups ?? {};
  if (!url || !scheme || !written) throw new UserError(`${where} does not have the form ${FORM}`);
  const host = written.toLowerCase();
  const { service, namespace } = HOST.exec(host)?.groups ?? {};
  if (!service || host === "localhost") {
    throw new UserError(
      `${where}: ${host} is not the name of a Service. Requests go to a Service's pod through the API server, and not to a public host or an address, so write SERVICE or SERVICE.NAMESPACE`
    );
  }
  if (port && /^\d+$/.test(port) && (Number(port) < 1 || Number(port) > 65535)) {
    throw new UserError(`${where}: a port is a name, or a number from 1 to 65535`);
  }
  const { pathname, search: search2 } = new URL(`http://service${path}`);
  const secure = scheme.toLowerCase() === "https";
  return { url, secure, host, service, namespace, port, path: pathname + search2, ...parseOptions(options, where) };
}
function parseOptions(text4, where) {
  const matches2 = [...text4.matchAll(OPTION)];
  const statuses = matches2.flatMap(({ groups }) => groups?.status ?? []);
  const texts = matches2.flatMap(
    ({ groups = {} }) => groups.double?.replace(/\\(["\\])/g, "$1") ?? groups.single ?? groups.bare ?? []
  );
  if (matches2.map(([match]) => match).join("") !== text4 || statuses.length > 1 || texts.length > 1) {
    throw new UserError(
      `${where}: after the URL there may be one status=N, from 100 to 599, and one contains="TEXT", in straight quotes`
    );
  }
  return { status: statuses[0] ? Number(statuses[0]) : void 0, contains: texts[0] };
}

// src/options/files.ts
import { statSync } from "node:fs";

// src/health/custom/rule-source.ts
var EXPRESSIONS = ["inProgress", "failed", "current"];
function parseRules(text4, source) {
  const entries = parseYaml(text4, source).flatMap(
    ({ value }) => [valueAt(value, "spec", "healthCheckExprs") ?? valueAt(value, "healthCheckExprs") ?? value].flat()
  );
  if (!entries.length) throw new UserError(`${source} holds no rules`);
  const rules = entries.map((entry, index) => toRule(entry, `rule ${index + 1}`));
  const twice = rules.find(
    (rule2, index) => rules.findIndex(({ kind }) => kind.toLowerCase() === rule2.kind.toLowerCase()) < index
  );
  if (twice) throw new UserError(`there are two rules for ${twice.kind}`);
  return rules;
}
function toRule(entry, name) {
  const [apiVersion, kind] = [stringAt(entry, "apiVersion"), stringAt(entry, "kind")];
  if (!isJsonObject(entry) || !apiVersion || !kind) throw new UserError(`${name} needs apiVersion, kind and current`);
  if (!/^[a-z][a-z\d-]*$/i.test(kind)) throw new UserError(`${name}: ${JSON.stringify(kind)} is not the name of a kind`);
  const stray = Object.keys(entry).find((key) => !["apiVersion", "kind", ...EXPRESSIONS].includes(key));
  if (stray) {
    throw new UserError(
      `${name} (${kind}) has the field ${stray}, and takes only apiVersion, kind, ${EXPRESSIONS.join(", ")}`
    );
  }
  const expressions = EXPRESSIONS.flatMap((key) => {
    const value = entry[key] ?? "";
    if (typeof value !== "string" && typeof value !== "boolean") {
      throw new UserError(`${name} (${kind}): ${key} must be an expression; put it in quotes`);
    }
    return value === "" ? [] : { name: key, text: String(value).trim() };
  });
  if (expressions.at(-1)?.name !== "current") throw new UserError(`${name} (${kind}) needs current`);
  return { kind: kindKey(kindOf({ apiVersion, kind })), expressions };
}

// src/helm/saved-output.ts
var USE = "Save the output of helm template, or of helm upgrade --dry-run=server";
var NO_MANIFEST = [
  [/^Error: /m, `holds an error of Helm's, so the chart did not render. ${USE}, once that succeeds`],
  [/^# HIDDEN: The Secret output/m, "lacks its Secrets, because of --hide-secret. Render it without that flag"],
  [/^\S+, \S+, \w+ \(\S*\) has (changed|been added|been removed):$/m, `is the output of helm diff. ${USE}`],
  [/^(NAME: .*\nLAST DEPLOYED: |USER-SUPPLIED VALUES:$)/m, `describes a release, and has no MANIFEST section. ${USE}`]
];
var CHATTER = /^(WARNING: |[\w/]+\.go:\d+: |(time=\S+ )?level=\w+ |[IWE]\d{4} \d\d:\d\d|(Pulled|Digest): |Saving \d+ charts|Downloading \S+ from repo|Deleting outdated charts).*/gm;
var blank = (text4) => text4.replace(/[^\n]/g, "");
function manifestIn(saved, source) {
  const text4 = withoutStatus(saved.replace(/\r\n?/g, "\n").replace(CHATTER, ""));
  const cause = NO_MANIFEST.find(([mark]) => mark.test(text4))?.[1];
  if (cause) throw new UserError(`${source} ${cause}`);
  return fromRelease(text4, source) ?? withoutPreamble(text4);
}
function withoutStatus(text4) {
  const start = /^MANIFEST:$/m.test(text4) ? text4.search(/^(HOOKS|MANIFEST):$/m) : -1;
  if (start < 0) return text4;
  const [sections = ""] = text4.slice(start).split(/^NOTES:$/m);
  return blank(text4.slice(0, start)) + sections.replace(/^(HOOKS|MANIFEST):$/gm, "---");
}
function fromRelease(text4, source) {
  const start = /^manifest: |^\s*\{\s*"name":/m.test(text4) ? text4.search(/^(\{|[a-z_]+:)/m) : -1;
  const [release] = start < 0 ? [] : parseYaml(blank(text4.slice(0, start)) + text4.slice(start), source);
  const manifest = stringAt(release?.value, "manifest");
  if (manifest === void 0 || stringAt(release?.value, "kind")) return void 0;
  const hooks = listAt(release?.value, "hooks").map(
    (hook) => `# Source: ${stringAt(hook, "path")}
${stringAt(hook, "manifest")}`
  );
  return [manifest, ...hooks].join("\n---\n");
}
function withoutPreamble(text4) {
  const end = text4.search(/^---/m);
  const preamble = text4.slice(0, Math.max(end, 0));
  return /^[\s-]*["']?(apiVersion|kind|metadata)["']?\s*:|^\s*[{[]/m.test(preamble) ? text4 : blank(preamble) + text4.slice(preamble.length);
}

// src/options/files.ts
function readTextFile(path) {
  if (path.includes("\n")) throw new UserError("takes a file's path, not its contents");
  return decodeText(readFile(path));
}
var manifestFile = (path) => {
  const source = path === "-" ? "standard input" : path;
  const text4 = path === "-" ? decodeText(readFile(STANDARD_INPUT, source)) : readTextFile(path);
  const objects = parseManifest(manifestIn(text4, source), source);
  if (!objects.length) throw new UserError(`${source} holds no objects`);
  return objects;
};
var rulesOrFile = (value) => /\n|:\s|^[[{]/.test(value) ? parseRules(value, "the text") : parseRules(readTextFile(value), value);
var existingFolder = (path) => {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path;
  throw new UserError(`${truncate(path, 200)} is not a folder`);
};

// src/helm/expectation.ts
var EXPECTATION_KEYS = ["revision", "chart-version", "app-version", "image"];
function describeMismatch(release, expectations) {
  for (const { key, value } of expectations) {
    const found = valuesOf(release, key);
    if (!found.some((candidate) => matchesGlob(value, candidate))) {
      return `expected ${key} ${value}, found ${listUpTo(found) || "none"}`;
    }
  }
  return void 0;
}
function valuesOf({ record, objects, hooks }, key) {
  if (key === "image") {
    return unique([...objects, ...hooks].flatMap(({ object }) => object.kind === "Secret" ? [] : imagesIn(object)));
  }
  const value = {
    revision: record?.revision,
    "chart-version": record?.chart.version,
    "app-version": record?.chart.appVersion
  }[key];
  return value === void 0 ? [] : [String(value)];
}
function imagesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(
    ([key, child]) => key === "image" && typeof child === "string" ? [child] : imagesIn(child)
  );
}

// src/options/values.ts
function refuse(text4, expected) {
  throw new UserError(`takes ${expected}, not ${JSON.stringify(truncate(text4, 80))}`);
}
var text = (value) => value;
var script = (value) => value.replaceAll("\r\n", "\n");
var duration = (value) => parseDuration(value) ?? refuse(value, "a duration such as 90s, 5m, 1h30m or 3d");
var durationOrAuto = (value) => value.toLowerCase() === "auto" ? "auto" : parseDuration(value) ?? refuse(value, "auto, or a duration such as 30s");
var oneOf = (...choices) => (value) => choices.find((choice) => choice === value.toLowerCase()) ?? refuse(value, `${choices.slice(0, -1).join(", ")} or ${choices.at(-1)}`);
var flag = (value) => oneOf("true", "false")(value) === "true";
var upTo = (most) => (value) => /^\d+$/.test(value) && Number(value) <= most ? Number(value) : refuse(value, `a whole number from 0 to ${most}`);
var listOf = (item) => (value) => value.split(/[,\r\n]/).map((entry) => entry.trim()).filter(Boolean).map(item);
var segments = (value) => value.split("/").map((part) => part.trim());
var NAMESPACE = /^[a-z\d*]([a-z\d*-]{0,61}[a-z\d*])?$/;
var RELEASE_NAME = /^[a-z\d*]([a-z\d*.-]{0,61}[a-z\d*])?$/;
var namespaceName = (value) => NAMESPACE.test(value) ? value : refuse(value, "a namespace's name: lower-case letters, digits and dashes");
var releaseName = (value) => {
  const [name = "", namespace, ...extra] = segments(value).reverse();
  const valid = RELEASE_NAME.test(name) && (namespace === void 0 || NAMESPACE.test(namespace)) && !extra.length;
  return valid ? { namespace, name } : refuse(value, "name or namespace/name, in lower-case letters, digits, dashes, dots and *");
};
function toPattern(value) {
  const [, object = "", field] = /^([^#]*)(?:#(.*))?$/s.exec(value) ?? [];
  const [name = "", kind = "", namespace, ...extra] = segments(object).reverse();
  const valid = /^\S+$/.test(name) && /^[\w*.-]+$/.test(kind) && (namespace === void 0 || NAMESPACE.test(namespace));
  return valid && !extra.length && field?.trim() !== "" ? { namespace, kind, name, field: field?.trim() } : void 0;
}
var objectPattern = (value) => toPattern(value) ?? refuse(value, "Kind/name or namespace/Kind/name, with * as a wildcard");
var objectName = (value) => (/[*#]/.test(value) ? void 0 : toPattern(value)) ?? refuse(value, "Kind/name or namespace/Kind/name, without wildcards");
var expectation = (entry) => {
  const [, name = "", value = ""] = /^([^=]*)=(.*)$/s.exec(entry)?.map((part) => part.trim()) ?? [];
  const key = EXPECTATION_KEYS.find((candidate) => candidate === name.toLowerCase());
  if (!key || !value) return refuse(entry, "revision=N, chart-version=V, app-version=V or image=NAME");
  if (key !== "revision") return { key, value };
  return /^0*[1-9]\d{0,8}$/.test(value) ? { key, value: String(Number(value)) } : refuse(entry, "a revision that is a number from 1 up");
};

// src/options/inputs.ts
var MODES = ["install-wait", "delete-wait", "verify"];
var READINESS = ["install-wait", "verify"];
var INPUTS = {
  release: {
    description: "One or more releases, each as name or namespace/name, with * as a wildcard. They are judged together under one timeout.",
    modes: MODES,
    parse: listOf(releaseName),
    default: ""
  },
  exclude: {
    description: "Releases to leave out, in the form of release. A name without a namespace is left out in every namespace.",
    modes: MODES,
    parse: listOf(releaseName),
    default: ""
  },
  mode: {
    description: "install-wait waits until the release is ready. delete-wait waits until it is gone. verify checks it once, without waiting.",
    modes: MODES,
    parse: oneOf(...MODES),
    default: "install-wait",
    actionOnly: true
  },
  namespace: {
    description: "The namespace of Helm's release record. The release's objects may be in any namespace. The default is HELM_NAMESPACE, then the context's namespace, then the pod's, then default.",
    modes: MODES,
    parse: namespaceName
  },
  timeout: {
    description: "How long the step may take. A rollback gets the same time again.",
    modes: MODES,
    parse: duration,
    default: "5m"
  },
  deploy: {
    description: "In install-wait, the shell lines that deploy the release, such as helm upgrade --install. helm-gate runs them with bash, watches the revision that they make, and stops them when it cannot come up.",
    modes: ["install-wait"],
    refusedElsewhere: true,
    parse: script
  },
  rollback: {
    description: "In install-wait, set to true to go back to the last revision that Helm completed if the new one fails or times out. The step waits for that with a timeout of its own, and still fails.",
    modes: ["install-wait"],
    refusedElsewhere: true,
    parse: flag,
    default: "false"
  },
  test: {
    description: "In install-wait and verify, set to true to run helm test once the release is ready. A test that fails gives the step its log as the cause.",
    modes: READINESS,
    refusedElsewhere: true,
    parse: flag,
    default: "false"
  },
  smoke: {
    description: 'In install-wait and verify, HTTP requests that must succeed once the release is ready, one on each line, as http[s]://SERVICE[.NAMESPACE][:PORT]/PATH [status=N] [contains="TEXT"]. They go through a port-forward of the API server.',
    modes: READINESS,
    refusedElsewhere: true,
    parse: parseSmoke,
    default: ""
  },
  evidence: {
    description: "A folder to fill with the report and the release's history, objects, events and logs, whatever the result. All of it is redacted.",
    modes: MODES,
    parse: text
  },
  junit: {
    description: "A file to write the report to as JUnit XML, with a suite for each release and a case for each object, test and request.",
    modes: MODES,
    parse: text
  },
  kubeconfig: {
    description: "The path of a kubeconfig, or its text, plain or in base64. The default is what kubectl would use, and then the service account of the pod that the step runs in.",
    modes: MODES,
    parse: text
  },
  context: {
    description: "The kubeconfig context to use. The default is HELM_KUBECONTEXT, then the kubeconfig's current context.",
    modes: MODES,
    parse: text
  },
  manifest: {
    description: "A rendered manifest file to use in place of Helm's release record. It is for Helm 2, the SQL driver and pipelines that use helm template.",
    modes: MODES,
    parse: manifestFile
  },
  expect: {
    description: "What the newest revision must be, as any of revision=N, chart-version=V, app-version=V and image=NAME. The step does not pass on a revision that differs.",
    modes: READINESS,
    parse: listOf(expectation),
    default: ""
  },
  allowRollback: {
    description: "Set to true to accept a newest revision that is a rollback from a failed one.",
    modes: READINESS,
    parse: flag,
    default: "false"
  },
  ignore: {
    description: "Objects that are reported but never fail the step, each as Kind/name or namespace/Kind/name, with * as a wildcard. Kind/name#field ignores only the drift of that field. In a teardown, it also overrides the checks before helm uninstall, unless another release has adopted the object.",
    modes: MODES,
    parse: listOf(objectPattern),
    default: ""
  },
  waitFor: {
    description: "Objects outside the manifest, such as those that an operator creates, each as Kind/name or namespace/Kind/name. They must exist and be ready or, in delete-wait, be gone.",
    modes: MODES,
    parse: listOf(objectName),
    default: ""
  },
  rules: {
    description: "Your own readiness rules, written in CEL like Flux's healthCheckExprs. Give the rules themselves or the path of a file.",
    modes: READINESS,
    parse: rulesOrFile
  },
  failFast: {
    description: "Set to false to wait until the timeout for anything that could still recover.",
    modes: MODES,
    parse: flag,
    default: "true"
  },
  grace: {
    description: "How long an image, Secret, ServiceAccount, object or release may be missing before the step fails.",
    modes: MODES,
    parse: duration,
    default: "30s"
  },
  stableFor: {
    description: "How long everything must stay ready before the step passes. With auto, only containers without a readiness probe are waited for, until they have run for 5 s.",
    modes: READINESS,
    parse: durationOrAuto,
    default: "auto"
  },
  logLines: {
    description: "How many lines of a failing container's log to show. Set to 0 to show no logs.",
    modes: MODES,
    parse: upTo(1e3),
    default: "20"
  },
  chartPath: {
    description: "The chart's folder, for annotations on its templates. By default the chart is found in the workspace by its name.",
    modes: MODES,
    parse: existingFolder,
    actionOnly: true
  },
  comment: {
    description: "Set to true to keep one pull request comment up to date with the report.",
    modes: MODES,
    parse: flag,
    default: "false",
    actionOnly: true
  },
  githubToken: {
    description: "The token that writes the comment. The default is the job's token.",
    modes: MODES,
    parse: text,
    actionOnly: true
  },
  uninstall: {
    description: "In delete-wait, set to true to list the release's objects, run helm uninstall, and then wait for them to go.",
    modes: ["delete-wait"],
    refusedElsewhere: true,
    parse: flag,
    default: "false"
  },
  leftovers: {
    description: "In delete-wait or with teardown, what to do about objects that Helm leaves behind, such as hooks and PVCs. It takes report, fail or delete.",
    modes: ["delete-wait"],
    refusedElsewhere: true,
    parse: oneOf("report", "fail", "delete"),
    default: "report"
  },
  deleteNamespace: {
    description: "In delete-wait or with teardown, set to true to delete the release's namespace once the release is gone, and to wait for that too.",
    modes: ["delete-wait"],
    refusedElsewhere: true,
    parse: flag,
    default: "false"
  },
  olderThan: {
    description: "In delete-wait, act only on releases that were last deployed at least this long ago.",
    modes: ["delete-wait"],
    refusedElsewhere: true,
    parse: duration
  },
  teardown: {
    description: "In install-wait, set to true to uninstall the release and wait for it to go at the end of the job, whatever the result of the job.",
    modes: ["install-wait"],
    refusedElsewhere: true,
    parse: flag,
    default: "false",
    actionOnly: true
  },
  dryRun: {
    description: "Set to true to report what would be changed in the cluster, and to change nothing.",
    modes: MODES,
    parse: flag,
    default: "false"
  },
  drift: {
    description: "In verify, what to do when a live object differs from what the chart wrote. It takes off, warn or fail.",
    modes: ["verify"],
    parse: oneOf("off", "warn", "fail"),
    default: "warn"
  },
  audit: {
    description: "In verify, what to do about selectors that match nothing, overlap or contain a version, and about the losses and conflicts of a next-manifest. It takes off, warn or fail.",
    modes: ["verify"],
    parse: oneOf("off", "warn", "fail"),
    default: "warn"
  },
  nextManifest: {
    description: "In verify, a file with the next version of the release, as helm template renders it. The report says what the upgrade to it would delete, change and restart, and the step fails if it would be refused.",
    modes: ["verify"],
    refusedElsewhere: true,
    parse: manifestFile
  },
  repair: {
    description: "In install-wait and verify, set to true to mark a release that has been pending for longer than stale-after as deployed or failed, so that Helm can upgrade it again.",
    modes: READINESS,
    parse: flag,
    default: "false"
  },
  staleAfter: {
    description: "How long a release may be pending before it counts as stuck.",
    modes: READINESS,
    parse: duration,
    default: "15m"
  }
};
var inputName = (key) => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
var inputEntries = () => Object.entries(INPUTS);

// src/options/read.ts
function readOptions(source) {
  const inputs = inputEntries().map(([key, input]) => {
    const name = inputName(key);
    return { ...input, key, name, value: readInput(name, input, source(name)) };
  });
  const valuesOf3 = (chosen) => Object.fromEntries(chosen.map(({ key, value }) => [key, value]));
  const values = valuesOf3(inputs);
  const { mode, teardown } = values;
  const isSet = (input) => !isDeepStrictEqual(input.value, readInput(input.name, input, void 0));
  const isForPostStep = ({ name, modes }) => teardown && modes.includes("delete-wait") && name !== "older-than";
  const misplaced = inputs.filter((input) => !input.modes.includes(mode) && isSet(input) && !isForPostStep(input));
  const refused = misplaced.find(({ refusedElsewhere }) => refusedElsewhere);
  const conflict = conflictIn(values) ?? (refused && `Input ${refused.name} works only in mode ${refused.modes.join(" or ")}, and the mode is ${mode}`) ?? recklessPattern(values);
  if (conflict) throw new UserError(conflict);
  return {
    options: valuesOf3(inputs.filter(({ modes }) => modes.includes(mode))),
    warnings: misplaced.map(
      ({ name, modes }) => `Input ${name} does nothing in mode ${mode}: it works only in ${modes.join(" and ")}`
    )
  };
}
function readInput(name, input, given) {
  const text4 = given?.trim() ? given.trim().includes("\n") ? given : given.trim() : input.default;
  try {
    return text4 === void 0 ? void 0 : input.parse(text4);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`Input ${name}${error.message.startsWith("takes ") ? "" : ":"} ${error.message}`);
  }
}
function conflictIn(options) {
  const { release, manifest, expect } = options;
  const several = release.length > 1 || release.some(({ name, namespace = options.namespace ?? "" }) => isGlob(name + namespace));
  if (!release.length) return "Input release is required: the name of a Helm release";
  if (manifest && several) return "Input manifest stands for one release, but release names several";
  if (options.nextManifest && several) return "Input next-manifest is for one release, but release names several";
  if (manifest && expect.some(({ key }) => key !== "image")) {
    return "Input expect can only check image with manifest, which has no revision or chart";
  }
  if (manifest && options.olderThan !== void 0) {
    return "Input older-than needs a release record, which manifest takes the place of";
  }
  const needsRecord = ["rollback", "test"].find((name) => manifest && options[name]);
  if (needsRecord) return `Input ${needsRecord} needs a release record, which manifest takes the place of`;
  return void 0;
}
function recklessPattern({
  release,
  namespace: home2 = "",
  teardown,
  uninstall,
  leftovers,
  deleteNamespace
}) {
  if (!teardown && !uninstall && leftovers !== "delete" && !deleteNamespace) return void 0;
  const onlyWildcards = (pattern) => /^\*+$/.test(pattern);
  const reckless = release.find(
    ({ namespace = home2, name }) => onlyWildcards(name) && (!isGlob(namespace) || onlyWildcards(namespace))
  );
  return reckless && `Input release is refused for deleting: ${reckless.name} is only wildcards, so it matches every release. Give part of a name, as in pr-*`;
}

// src/report/subchart.ts
function describeSubchart(source) {
  const [, charts, template] = /^[^/]+\/((?:charts\/[^/]+\/)+)(.+)$/.exec(source?.template ?? "") ?? [];
  if (!charts) return void 0;
  const names = charts.split("/").filter((_, index) => index % 2);
  return `It comes from ${template}${source?.line ? `:${source.line}` : ""} in the subchart ${names.join("/")}.`;
}
function dependencyLine(text4, name, occurrence) {
  const lines = text4.split("\n").map((line) => line.replace(/(^|\s)#.*/, ""));
  const start = lines.findIndex((line) => /^["']?dependencies["']?\s*:/.test(line));
  const pattern = new RegExp(String.raw`\bname["']?\s*:\s*["']?${name.replace(/\W/g, "\\$&")}(?![\w.-])`, "g");
  const naming = lines.flatMap((line, index) => index < start ? [] : [...line.matchAll(pattern)].map(() => index));
  return (naming[occurrence] ?? Math.max(start, 0)) + 1;
}

// src/report/groups.ts
var MAX_DESCRIBED = 2;
function groupFindings({ findings, releases }) {
  return [...groupBy(findings, ({ level, message, snippet }) => `${level} ${message} ${snippet}`).values()].map(
    (group) => ({
      finding: group[0],
      title: joinMessage(
        listUpTo(unique(group.map((finding) => labelWithRelease(finding, releases))), 2),
        group[0].message
      )
    })
  );
}
function labelWithRelease(subject, releases) {
  const label = labelOf(subject, releases);
  const isUnclear = releases.length > 1 && label && subject.release && !["Release", "Namespace"].includes(subject.kind);
  if (!isUnclear) return label;
  const lacksNamespace = subject.releaseNamespace !== void 0 || subject.kind === "Request";
  const hasNamesake = lacksNamespace && releases.filter(({ name }) => name === subject.release).length > 1;
  return `${label} of release ${hasNamesake ? releaseKey(releaseIdOf(subject)) : subject.release}`;
}
var detailsOf = ({ details = [], source }) => [...details, describeSubchart(source)].filter(isPresent);
function subtitleOf({ mode, releases, seconds }) {
  const which = releases.length > MAX_DESCRIBED ? `${releases.length} releases` : releases.map(describeRelease).join(", ");
  return [mode, which, formatDuration(seconds * SECOND)].filter(Boolean).join(" \xB7 ");
}
function describeRelease({ namespace, name, revision, chart, chartVersion, rolledBackTo }) {
  const facts = [
    revision && `revision ${revision}`,
    chart && `chart ${chart} ${chartVersion ?? ""}`,
    rolledBackTo && `rolled back to revision ${rolledBackTo}`
  ].filter(Boolean);
  return `${namespace}/${name}${facts.length ? ` (${facts.join(", ")})` : ""}`;
}

// src/report/releases.ts
function releasesWithResults(draft, run2, ranOutOfTime) {
  const { releases, judged = [], unchecked = [] } = draft;
  const outcomes = new Map(judged.map(({ id, outcome }) => [releaseKey(id), outcome]));
  const resultOf = (key) => {
    const outcome = outcomes.get(key) ?? "wait";
    if (outcome === "wait") return run2 === "timeout" || ranOutOfTime ? "timeout" : "undecided";
    return outcome === "pass" && unchecked.map(releaseKey).includes(key) ? "undecided" : outcome;
  };
  return releases.map((release) => ({
    ...release,
    result: releases.length === 1 ? run2 : resultOf(releaseKey(release))
  }));
}
var hasFailed = ({ result }) => result !== "pass" && result !== "undecided";
function tallyOf(releases) {
  const { length } = releases.filter(hasFailed);
  return length && releases.length > 1 ? `${length} of ${releases.length} releases failed` : void 0;
}
function releaseOf(subject, releases) {
  const id = releaseIdOf(subject);
  return releases.find(({ name, namespace }) => name === id.name && namespace === id.namespace);
}

// src/report/build.ts
var LEVELS = ["error", "warning", "notice"];
var MAX_MESSAGE = 1500;
var MAX_LOG_LINE = 500;
var MAX_VALUE = 200;
function buildReport(draft, run2) {
  const { result } = run2;
  const releases = releasesWithResults(draft, result, run2.ranOutOfTime === true);
  const redactor = createRedactor({ values: draft.secrets, publicNames: draft.publicNames });
  const findings = draft.findings.toSorted((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || a.rank - b.rank).map((finding) => redactFinding(finding, redactor));
  const objects = draft.objects.map((object) => ({ ...object, reason: sentence(object.reason, redactor) }));
  const elapsed = run2.endedAt - run2.startedAt;
  const waited = (draft.waitEndedAt ?? run2.endedAt) - run2.startedAt;
  const cause = groupFindings({ findings, releases })[0]?.title;
  const stopped = result === "timeout" && `${run2.cancelled ? "Cancelled" : "Timed out"} after ${formatDuration(waited)}`;
  const failure2 = [tallyOf(releases), joinMessage(stopped, cause)].filter(Boolean).join(". ");
  return {
    version: 1,
    mode: run2.mode,
    result,
    reason: truncate(oneLine(printable(result === "pass" ? draft.success : failure2)), 600),
    startedAt: new Date(run2.startedAt).toISOString(),
    seconds: Math.round(elapsed / 100) / (SECOND / 100),
    context: run2.context,
    releases,
    findings,
    objects,
    notReady: result === "pass" ? [] : notReady(objects, findings),
    plan: draft.plan && redactPlan(draft.plan, redactor)
  };
}
function headlineOf(draft) {
  return buildReport(draft, { result: "fail", mode: "", context: "", startedAt: 0, endedAt: 0, cancelled: false }).reason;
}
var sentence = (text4, redactor) => truncate(oneLine(redactor.sentence(text4)), MAX_MESSAGE);
var onlySubject = (subject) => subjectOf(releaseIdOf(subject), subject);
function redactFinding({ level, code, message, details, log, lookAt, fix = lookAt, snippet, source, ...subject }, redactor) {
  return {
    level,
    code,
    ...onlySubject(subject),
    message: sentence(message, redactor),
    details: details?.length ? details.map((detail) => sentence(detail, redactor)) : void 0,
    log: log && redactor.text(log.join("\n")).split("\n").map((line) => truncate(line.trimEnd(), MAX_LOG_LINE)),
    // These two are our own words and the names of objects. Masking a name would only spoil the command.
    fix: fix && oneLine(printable(fix)),
    snippet: snippet && printable(snippet),
    source
  };
}
function redactPlan({ summary, changes }, redactor) {
  const value = (text4) => text4 && truncate(redactor.output(text4), MAX_VALUE);
  return {
    summary,
    changes: changes.map((change) => ({
      ...change,
      fields: change.fields.map((field) => ({ ...field, before: value(field.before), after: value(field.after) }))
    }))
  };
}
function notReady(objects, findings) {
  const errors = findings.filter(({ level, kind }) => level === "error" && kind);
  const order = new Map(uniqueBy(errors, subjectKey).map((finding, index) => [subjectKey(finding), index]));
  const entries = [
    ...objects.filter(({ blocking }) => blocking).map((o) => ({ ...onlySubject(o), state: o.state, reason: o.reason })),
    ...errors.map((finding) => ({ ...onlySubject(finding), state: "failed", reason: finding.message }))
  ];
  const position = (entry) => order.get(subjectKey(entry)) ?? order.size;
  return uniqueBy(entries, subjectKey).sort((a, b) => position(a) - position(b));
}

// src/engine/loop.ts
var TICK = SECOND / 4;
async function runUntilDecided(engine, assess, beforeWriting) {
  const { snapshot, executor, expired } = engine;
  let state = "starting";
  let previous;
  let lastReadable;
  let attempts = executor.attempts;
  for (; ; ) {
    const startedAt = performance.now();
    const context = { snapshot, confirming: state === "confirming", attempts };
    const assessment = await snapshot.evaluate(() => assess({ ...context, now: engine.now() }, previous));
    previous = assessment;
    if (!hasReadFailure(assessment)) lastReadable = assessment;
    executor.want(assessment.actions);
    const mustWrite = executor.due.length > 0;
    const isFinal = assessment.outcome !== "wait" && !assessment.keepWaiting && !executor.hasWork;
    const decided = isFinal || expired.aborted;
    if (!decided && !mustWrite) {
      engine.onWaiting(assessment);
      snapshot.follow(kindsToWatch(assessment));
      snapshot.poll();
      await nextChange(snapshot, state === "watching" ? performance.now() - startedAt : 0);
      attempts = executor.attempts;
      state = "watching";
    } else if (state !== "confirming") {
      if (state === "watching") await snapshot.refresh();
      state = "confirming";
    } else if (mustWrite) {
      beforeWriting?.(assessment);
      await executor.startDue();
      attempts = executor.attempts;
      await snapshot.refresh();
    } else {
      return assessment.outcome === "wait" && lastReadable ? withEarlierFindings(assessment, lastReadable) : assessment;
    }
  }
}
function kindsToWatch({ objects }) {
  const awaited = objects.filter(({ blocking }) => blocking);
  return new Set((awaited.some(({ kind }) => kind === "Release") ? objects : awaited).map(({ kind }) => kind));
}
function nextChange(snapshot, busyFor) {
  return new Promise((wake) => {
    const tick = setTimeout(wake, TICK);
    snapshot.listen(() => {
      clearTimeout(tick);
      setTimeout(wake, Math.min(busyFor, TICK));
    });
  });
}
function withEarlierFindings(last, earlier) {
  const explained = new Set(last.findings.map(subjectKey));
  const decided = new Set(last.judged?.filter(({ outcome }) => outcome !== "wait").map(({ id }) => releaseKey(id)));
  const isOpen = (subject) => !decided.has(releaseKey(releaseIdOf(subject)));
  const kept = earlier.findings.filter((finding) => isOpen(finding) && !explained.has(subjectKey(finding)));
  const objects = uniqueBy([...last.objects, ...earlier.objects.filter(isOpen)], subjectKey);
  return last === earlier ? last : {
    ...last,
    objects,
    findings: [...last.findings, ...kept],
    secrets: [...last.secrets, ...earlier.secrets],
    publicNames: [...last.publicNames, ...earlier.publicNames]
  };
}

// src/engine/outcome.ts
var OUTCOMES = ["pass", "wait", "fail", "error"];
var worstOf = (outcomes) => OUTCOMES.findLast((outcome) => outcomes.includes(outcome)) ?? "pass";
var worstOnceFinished = (outcomes) => outcomes.includes("wait") ? "wait" : worstOf(outcomes);
var outcomeOfProblems = (problems) => worstOf(problems.map((problem) => isPermanent(problem) ? "error" : "wait"));

// src/kube/pods.ts
var POD_CONTROLLERS = ["Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController", "Job"];
var isWorkload = ({ apiVersion, kind }) => !apiVersion.includes(".") && (kind === "Pod" || POD_CONTROLLERS.includes(kind));
var podTemplateOf = (object) => valueAt(object, "spec", "template") ?? valueAt(object, "spec", "jobTemplate", "spec", "template");
var isFinished = (pod) => ["Succeeded", "Failed"].includes(pod.status?.phase ?? "");
var isActive = (pod) => !isFinished(pod) && !isTerminating(pod);
var isPodReady = (pod) => Boolean(trueConditionOf(pod, "Ready"));
var claimsOf = (pod) => (pod.spec?.volumes ?? []).flatMap(
  (volume) => volume.ephemeral ? `${pod.metadata.name}-${volume.name}` : volume.persistentVolumeClaim?.claimName ?? []
);
function containersOf(pod) {
  const statuses = [...pod.status?.initContainerStatuses ?? [], ...pod.status?.containerStatuses ?? []];
  const describe = (role, spec2) => ({
    role,
    spec: spec2,
    status: statuses.find(({ name }) => name === spec2.name)
  });
  return [
    ...(pod.spec?.initContainers ?? []).map(
      (c) => describe(c.restartPolicy === "Always" ? "sidecar" : "init container", c)
    ),
    ...(pod.spec?.containers ?? []).map((c) => describe("container", c))
  ];
}
var controllerOf = ({ metadata }) => metadata.ownerReferences?.find(({ controller }) => controller);
var byController = memoize((objects) => groupBy(objects, (o) => controllerOf(o)?.uid));
function children(snapshot, kind, owner, hint) {
  const { uid } = owner.metadata;
  const listed = snapshot.list(kind, namespaceOf(owner), hint);
  return mapResult(listed, (objects) => uid ? byController(objects).get(uid) ?? [] : []);
}
var selectorLabels = (workload) => stringMapAt(workload, "spec", "selector", ...workload.kind === "ReplicationController" ? [] : ["matchLabels"]);
var revisionOf = (object) => object.metadata.annotations?.["deployment.kubernetes.io/revision"];
function currentReplicaSet(snapshot, deployment) {
  const owned = children(snapshot, ReplicaSet, deployment, selectorLabels(deployment));
  return mapResult(owned, (sets) => sets.find((set) => revisionOf(set) === revisionOf(deployment)));
}
var ownedPods = (snapshot, workload) => children(snapshot, Pod, workload, selectorLabels(workload));
function currentPods(snapshot, workload) {
  if (isKind(workload, Pod)) return ok([workload]);
  const owned = ownedPods(snapshot, workload);
  if (!isKind(workload, Deployment)) {
    return mapResult(owned, (pods) => pods.filter((pod) => !isOutdated(pod, workload)));
  }
  const replicaSet = currentReplicaSet(snapshot, workload);
  if (!replicaSet.ok) return replicaSet;
  return replicaSet.value ? children(snapshot, Pod, replicaSet.value, selectorLabels(workload)) : owned;
}
function isOutdated(pod, workload) {
  if (valueAt(workload, "spec", "updateStrategy", "type") === "OnDelete") return false;
  if (isKind(workload, StatefulSet)) {
    const ordinal = Number(pod.metadata.name.split("-").at(-1)) - (workload.spec?.ordinals?.start ?? 0);
    if (ordinal < (workload.spec?.updateStrategy?.rollingUpdate?.partition ?? 0)) return false;
  }
  return hasEarlierTemplate(pod, workload);
}
function hasEarlierTemplate({ metadata: { labels = {} } }, workload) {
  if (isKind(workload, StatefulSet)) return labels["controller-revision-hash"] !== workload.status?.updateRevision;
  if (!isKind(workload, DaemonSet)) return false;
  const { observedGeneration: observedGeneration2, updatedNumberScheduled = 0, desiredNumberScheduled = 0 } = workload.status ?? {};
  if (observedGeneration2 === workload.metadata.generation && updatedNumberScheduled >= desiredNumberScheduled) {
    return false;
  }
  const generation = workload.metadata.annotations?.["deprecated.daemonset.template.generation"];
  return generation !== void 0 && labels["pod-template-generation"] !== generation;
}

// src/text/sensitive.ts
var HIDDEN = "***";
var SENSITIVE_WORD = /passw|passphrase|secret|token|credential|private|keys?$|(?<!by|com)pass$|^(pwd|pw|(master)?auth|authorization|bearer|creds?|jwt|dsn|salt|signature|sig|cookie|pat)$/;
var ABOUT_IT = /^(name|ref|path|file|dir|ttl|seconds|enabled|type|mode|method|issuer|audience)$/;
var wordsOf = (name) => name.replace(/([a-z\d])([A-Z])/g, "$1 $2").toLowerCase().split(/[^a-z\d]+/).filter(Boolean);
function isSensitiveName(name) {
  const words = wordsOf(name);
  if (name === "key" || name === "topologyKey" || ABOUT_IT.test(words.at(-1) ?? "")) return false;
  return words.some((word) => SENSITIVE_WORD.test(word));
}
var isSensitiveFlag = (argument) => typeof argument === "string" && /^-[\w.-]+$/.test(argument) && isSensitiveName(argument);
var TOKEN_PREFIXES = "gh[pousr]_|github_pat_|glpat-|xox[a-z]-|[sr]k_live_|AKIA";
var CREDENTIAL_SHAPES = new RegExp(
  String.raw`:\/\/[^\s/@]+@|(?<![\w.-])[\w.-]+:[^\s/@:]+@(?!sha\d)|user[= ][\w.-]+:\S|PRIVATE KEY-----|\b(Bearer|Basic) \S{8}|\beyJ[\w-]{8,}\.|\b(${TOKEN_PREFIXES})\w{8}|hooks\.slack\.com\/services`
);
function assignsCredential(text4) {
  const assigned = text4.matchAll(/(?<![\w.-])(?:(-[\w.-]+)\s+[^\s-]|([\w.-]+)["']?\s*[=:])/g);
  return CREDENTIAL_SHAPES.test(text4) || [...assigned].some(([, flag2, key]) => isSensitiveName(flag2 ?? key ?? ""));
}
var DIRECTIVES = /^[ \t]*(?!\w*cgi_pass|(?:proxy|uwsgi|grpc)_pass)([\w.-]+)[ \t]+(?!\/|https?:|(?:on|off|yes|no)\b)(?:"[^"\n]*"|\S+);?[ \t\r]*$|<([\w.-]+)>[^<\s]/gm;
var STATEMENTS = /\b(PASSWORD|IDENTIFIED\b.{0,40} BY) +['"]|\bauth-pass \S|^user .{0,200} >\S/im;
var looksSensitive = (text4) => assignsCredential(text4) || STATEMENTS.test(text4) || [...text4.matchAll(DIRECTIVES)].some(([, directive, tag]) => isSensitiveName(directive ?? tag ?? ""));
var VALUE = String.raw`(?:"(?<double>[^"\n]*)"|'(?<single>[^'\n]*)'|(?<bare>[^\s,"'}]+))`;
var ASSIGNMENTS = [
  String.raw`(?<![\w.-])(?<name>[\w.-]+)=${VALUE}`,
  String.raw`(?<!\S)(?<name>--[\w-]+) +(?!-)${VALUE}`,
  String.raw`["'](?<name>[\w.-]+)["']: ?${VALUE}`,
  String.raw`^ *(?<name>[\w.-]+): +${VALUE} *$`,
  // At the end of a sentence it takes letters and digits, so that "no token: unauthorized" stays readable.
  String.raw` (?<name>[\w.-]+): (?=[^\s\d]*\d)(?=[^\sa-zA-Z]*[a-zA-Z])(?<bare>\S{6,}) *$`
].map((source) => new RegExp(`(?=${source})`, "gm"));
var SHAPED_VALUES = [
  /:\/\/[^\s:/@]*:([^\s/]+)@/g,
  /\b(?:Bearer|Basic) (?![A-Za-z][a-z]*\b)([\w.~+/=-]{8,})/g,
  new RegExp(String.raw`\b(eyJ[\w-]{8,}\.[\w.-]+|(?:${TOKEN_PREFIXES})\w{8}[\w-]*)`, "g"),
  /hooks\.slack\.com\/services\/([\w/]+)/g,
  /BEGIN [A-Z ]*PRIVATE KEY-----\s*([^-]+)/g
];
function credentialsIn(text4) {
  const assigned = ASSIGNMENTS.flatMap((pattern) => [...text4.matchAll(pattern)]).flatMap(
    ({ groups = {} }) => isSensitiveName(groups.name ?? "") ? groups.double ?? groups.single ?? groups.bare ?? [] : []
  );
  const shaped = SHAPED_VALUES.flatMap((pattern) => [...text4.matchAll(pattern)]).flatMap(([, value]) => value ?? []);
  return [...assigned, ...shaped];
}
var isLikelyCredential = (value) => !/^(true|false|\d{0,3})$/i.test(value);
function hideSensitive(value) {
  if (typeof value === "string") return looksSensitive(value) ? hideText(value) : value;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    return value.map((item, index) => isSensitiveFlag(value[index - 1]) ? HIDDEN : hideSensitive(item));
  }
  const isVariable = "name" in value && isSensitiveName(String(value.name));
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [
      key,
      isSensitiveName(key) || isVariable && key === "value" ? HIDDEN : hideSensitive(child)
    ])
  );
}
var hideText = (text4) => (/^\s*[\w.-]+(=|: )/.exec(text4)?.[0] ?? "") + HIDDEN;

// src/helm/secrets.ts
function secretValues(object) {
  if (!isKind(object, Secret) || stringAt(object, "type") === "helm.sh/release.v1") return [];
  const encoded = Object.values(stringMapAt(object, "data"));
  return [...encoded, ...encoded.map(fromBase64), ...Object.values(objectAt(object, "stringData")).map(String)];
}
function literalCredentials(object) {
  const spec2 = valueAt(podTemplateOf(object) ?? object, "spec");
  return [...listAt(spec2, "initContainers"), ...listAt(spec2, "containers")].flatMap((container) => [
    ...listAt(container, "env").flatMap((variable) => {
      const value = stringAt(variable, "value") ?? "";
      return isSensitiveName(stringAt(variable, "name") ?? "") ? value : credentialsIn(value);
    }),
    ...credentialsIn([...listAt(container, "command"), ...listAt(container, "args")].map(String).join(" "))
  ]).filter(isLikelyCredential);
}
var declaredSecrets = memoize(
  ({ objects, hooks }) => [...objects, ...hooks].flatMap(({ object }) => secretValues(object))
);
var PAYLOADS = ["data", "stringData", "binaryData", "annotations"];
function publicNamesOf(value, isPublic = false) {
  if (typeof value !== "object" || value === null) {
    return isPublic && (typeof value === "string" || typeof value === "number") ? [String(value)] : [];
  }
  if (Array.isArray(value)) return value.flatMap((item) => publicNamesOf(item));
  return Object.entries(value).flatMap(([key, child]) => {
    if (PAYLOADS.includes(key)) return [];
    if (/^(labels|matchLabels)$/.test(key)) return Object.entries(stringMapAt(child)).flat();
    return publicNamesOf(child, /^(name|namespace|image|port)$|[a-z](Name|Port)$/.test(key));
  });
}
var declaredNames = memoize(
  (release) => unique([
    release.name,
    release.namespace,
    targetNamespaceOf(release),
    ...[...release.objects, ...release.hooks].flatMap(({ object }) => publicNamesOf(object))
  ])
);

// src/readiness/observations.ts
var Observations = class {
  /** The revision being judged, by release. */
  revisions;
  /** The restart count at first sight, for containers that are older than the rollout. */
  restarts;
  /** What was last seen of each object that did not pass. */
  notReady;
  /** The kinds of `wait-for` that the cluster has been seen to serve. */
  served;
  #before;
  #since = /* @__PURE__ */ new Map();
  constructor(previous) {
    this.revisions = new Map(previous?.revisions);
    this.restarts = new Map(previous?.restarts);
    this.notReady = new Map(previous?.notReady);
    this.served = new Set(previous?.served);
    this.#before = previous ? previous.#since : /* @__PURE__ */ new Map();
  }
  /** Since when `fact` has been true in every check. */
  since(fact, now) {
    const time = this.#before.get(fact) ?? now;
    this.#since.set(fact, time);
    return time;
  }
};

// src/helm/history.ts
var STORAGE = { secret: metadataOf(Secret), configmap: metadataOf(ConfigMap) };
var isRecord = ({ metadata }) => metadata.labels?.owner === "helm" && metadata.name.startsWith("sh.helm.release.v1.");
var isPattern = ({ namespace, name }) => isGlob(namespace) || isGlob(name);
var matchesRelease = (pattern, id) => matchesGlob(pattern.namespace, id.namespace) && matchesGlob(pattern.name, id.name);
function findHistories(snapshot, pattern, preferred) {
  const named = !isPattern(pattern);
  const first = storedIn(snapshot, pattern, preferred);
  if (first.ok ? named && first.value.length : !isForbidden(first)) return first;
  const second = storedIn(snapshot, pattern, preferred === "secret" ? "configmap" : "secret");
  if (!first.ok) return named && second.ok && second.value.length ? second : first;
  if (isForbidden(second) && (named || isGlob(pattern.namespace))) return first;
  return mapResult(second, (more) => uniqueBy([...first.value, ...more], releaseKey));
}
function storedIn(snapshot, pattern, driver) {
  const labels = { owner: "helm", ...!isGlob(pattern.name) && { name: pattern.name } };
  const listed = snapshot.list(STORAGE[driver], isGlob(pattern.namespace) ? "" : pattern.namespace, labels);
  return mapResult(listed, (objects) => {
    const idOf2 = (record) => ({ namespace: namespaceOf(record), name: record.metadata.labels?.name ?? "" });
    const records = objects.filter((object) => isRecord(object) && matchesRelease(pattern, idOf2(object)));
    const revisions = records.map(toRevision).sort((a, b) => b.number - a.number);
    return [...groupBy(revisions, ({ stored }) => releaseKey(idOf2(stored))).values()].map((group) => ({ ...idOf2(group[0].stored), driver, revisions: group })).sort((a, b) => releaseKey(a).localeCompare(releaseKey(b)));
  });
}
var toRevision = (stored) => ({
  number: Number(/\d+$/.exec(stored.metadata.name)?.[0] ?? 0),
  status: stored.metadata.labels?.status ?? "",
  stored
});
function readRevision(snapshot, { stored }) {
  return andThen(snapshot.contents(stored), decodeRecord);
}
var provenAbsent = (snapshot, pattern) => mapResult(
  concat([storedIn(snapshot, pattern, "secret"), storedIn(snapshot, pattern, "configmap")]),
  ({ length }) => length === 0
);
var isUninstalled = ({ revisions: [newest] }) => newest.status === "uninstalled";

// src/engine/action.ts
var UNINSTALL_LOCK = "helm-gate/uninstall-started";
var deleteKey = ({ metadata }) => `delete ${metadata.uid}`;
var uninstallKey = (release) => `uninstall ${releaseKey(release)}`;
var rollbackKey = (release) => `rollback ${releaseKey(release)}`;
var testKey = (release) => `test ${releaseKey(release)}`;
function actionKey(action) {
  switch (action.type) {
    case "delete":
      return deleteKey(action.object);
    case "uninstall":
      return uninstallKey(action.precondition.release);
    case "rollback":
      return rollbackKey(action.precondition.release);
    case "test":
      return testKey(action.precondition.release);
    case "repair":
      return `repair ${action.record.metadata.uid} ${action.status}`;
  }
}
var refusalOf = (attempt) => attempt?.state === "refused" ? attempt.failures.at(-1) : void 0;
function preconditionOf({ namespace, name }, driver, histories) {
  const newest = histories.map(({ revisions: [{ stored }] }) => stored.metadata);
  const versions = newest.map(({ uid, resourceVersion }) => `${uid}@${resourceVersion}`).join();
  return { release: { namespace, name }, driver, versions };
}
var isPreconditionMet = (snapshot, { release, driver, versions }) => mapResult(
  findHistories(snapshot, release, driver),
  (now) => preconditionOf(release, driver, now).versions === versions
);

// src/teardown/batches.ts
var BATCH_EVERY = 30 * SECOND;
function waitsForBatch({ attempts, observations, now }) {
  const all2 = [...attempts.values()];
  if (!all2.some(({ action, state }) => action.type === "uninstall" && state === "queued")) return false;
  const deletes = all2.filter(({ action }) => action.type === "delete").length;
  return now - observations.since(`batch after ${deletes} deletes`, now) < BATCH_EVERY;
}

// src/helm/inventory.ts
var hasKeepPolicy = ({ metadata }) => metadata.annotations?.["helm.sh/resource-policy"] !== void 0;
var hasInventory = ({ entries, deployedAt }) => entries.length > 0 || deployedAt !== void 0;
var emptyInventory = ({ namespace, name, targetNamespace }) => ({
  namespace,
  name,
  targetNamespace,
  entries: [],
  claims: [],
  uids: []
});
function declarationsOf(release) {
  const { record } = release;
  const entry = (object, source) => {
    const { apiVersion, kind, metadata } = object;
    const reference2 = { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace ?? "" } };
    return { object: reference2, source, kept: hasKeepPolicy(object) };
  };
  return {
    ...emptyInventory(release),
    deployedAt: record?.deployedAt,
    entries: [
      ...release.objects.map(({ object }) => entry(object, "manifest")),
      ...release.hooks.map((hook) => ({ ...entry(hook.object, "hook"), ranUntil: record && lastRunEnd(hook, record) })),
      ...(record ? crdsOf(record) : []).map((object) => entry(object, "crds"))
    ],
    claims: release.objects.flatMap(
      ({ object }) => claimPatternsOf(object, object.metadata.namespace || targetNamespaceOf(release))
    )
  };
}
var resolveDeclarations = (snapshot, declarations) => ({
  ...declarations,
  entries: declarations.entries.map(({ object, ...entry }) => ({
    ...resolveRef(snapshot, object, targetNamespaceOf(declarations)),
    ...entry
  }))
});
var inventoryOf = (snapshot, release) => resolveDeclarations(snapshot, declarationsOf(release));
function claimPatternsOf(set, namespace) {
  if (!isKind(set, StatefulSet)) return [];
  return listAt(set, "spec", "volumeClaimTemplates").map((template) => ({
    namespace,
    prefix: `${stringAt(template, "metadata", "name")}-${set.metadata.name}-`,
    labels: stringMapAt(set, "spec", "selector", "matchLabels"),
    kept: hasKeepPolicy(set)
  }));
}
function lastRunEnd(hook, { storedAt, deployedAt }) {
  const { phase, completedAt } = hook;
  if (phase === "Running" || isDeleteHook(hook)) return void 0;
  if (!completedAt) return 0;
  const offset = storedAt - deployedAt;
  return completedAt + (offset < -SECOND ? offset + SECOND : Math.max(offset, 0));
}
var crdsOf = memoize(
  ({ crdFiles }) => crdFiles.flatMap((file) => {
    try {
      return parseManifest(fromBase64(file), "crds/").map(({ object }) => object);
    } catch {
      return [];
    }
  })
);
function mergeInventories(newer, older) {
  const earlier = new Map(older.entries.map((entry) => [refKey(entry), entry]));
  const ranUntil = ({ ranUntil: last, ...ref }) => last === void 0 ? last : Math.max(last, earlier.get(refKey(ref))?.ranUntil ?? 0);
  const entries = [
    ...newer.entries.map((entry) => ({ ...entry, ranUntil: ranUntil(entry) })),
    ...older.entries.map(
      (entry) => entry.source === "manifest" ? { ...entry, source: "history" } : entry
    )
  ];
  return {
    ...newer,
    entries: uniqueBy(entries, refKey),
    claims: uniqueBy(
      [...newer.claims, ...older.claims],
      ({ namespace, prefix, labels }) => JSON.stringify([namespace, prefix, labels])
    ),
    uids: unique([...newer.uids, ...older.uids])
  };
}

// src/teardown/evidence.ts
var RELEASE_LABELS = ["app.kubernetes.io/instance", "release"];
var isOutsideNamespace = (object, release) => namespaceOf(object) !== targetNamespaceOf(release);
var isWorkloadOrClaim = (object) => isWorkload(object) || isKind(object, CronJob) || isKind(object, PersistentVolumeClaim);

// src/teardown/managers.ts
var managedFieldsOf = ({ metadata }) => metadata.managedFields ?? [];
function writersOf(object, map, keys) {
  return managedFieldsOf(object).filter(({ fieldsV1 }) => keys.some((key) => valueAt(fieldsV1, "f:metadata", `f:${map}`, `f:${key}`))).map(({ manager = "" }) => manager);
}
var GITOPS_TOOLS = [
  [/^argocd/, "Argo CD"],
  [/kustomize-controller$/, "Flux"]
];
function appliedBy(object) {
  const appliers = [
    ...managedFieldsOf(object).flatMap(
      ({ operation, subresource, manager = "" }) => operation === "Apply" && !subresource ? manager : []
    ),
    ...writersOf(object, "annotations", ["kubectl.kubernetes.io/last-applied-configuration"]),
    ...writersOf(object, "labels", RELEASE_LABELS)
  ];
  return GITOPS_TOOLS.find(([manager]) => appliers.some((name) => manager.test(name)))?.[1];
}
function gitOpsOwner(object) {
  const { labels = {}, annotations = {} } = object.metadata;
  if (annotations["argocd.argoproj.io/tracking-id"] ?? labels["argocd.argoproj.io/instance"]) return "Argo CD";
  return labels["kustomize.toolkit.fluxcd.io/name"] ? "Flux" : appliedBy(object);
}
var declaredManager = ({ metadata: { labels = {} } }) => [labels["app.kubernetes.io/managed-by"], labels.heritage].find((name) => name && !/^(helm|tiller)$/i.test(name));
var HELM_OR_BY_HAND = /helm|^(tiller|Go-http-client|kubectl.*|before-first-apply|kube-controller-manager|k3s)$/i;
var labelledBy = (object) => writersOf(object, "labels", RELEASE_LABELS).find((manager) => !HELM_OR_BY_HAND.test(manager));
var annotatorsOf = (object) => writersOf(object, "annotations", ["meta.helm.sh/release-name"]);
var isAnnotatedByHelm = (object) => annotatorsOf(object).some((manager) => /helm/i.test(manager));
var isAnnotatedByAnother = (object) => annotatorsOf(object).length > 0 && !isAnnotatedByHelm(object);
var isOfHelmRelease = (object) => object.metadata.labels?.["helm.toolkit.fluxcd.io/name"] !== void 0 || managedFieldsOf(object).some(({ manager }) => manager === "helm-controller");

// src/teardown/may-delete.ts
var allow = (rule2) => ({ allowed: true, rule: rule2 });
var refuse2 = (reason) => ({ allowed: false, reason });
function mayDelete(object, evidence, precondition) {
  const proof = prove(object, evidence);
  return proof.allowed ? { ...proof, action: { type: "delete", object, rule: proof.rule, precondition } } : proof;
}
function prove(object, evidence) {
  if (evidence.link === "namespace") return proveNamespace(object, evidence);
  return evidence.link === "test" ? proveTest(object, evidence) : proveObject(object, evidence);
}
function isProven({ object, evidence }, inventory) {
  if (evidence.link !== "dependent") return proveOwnership(object, evidence.link, inventory).allowed;
  return !evidence.root || isProven(evidence.root, inventory);
}
function proveObject(object, evidence) {
  const { link, inventory, kept, ignored, usedBy, release } = evidence;
  const ownership = proveOwnership(object, link, inventory);
  if (!ownership.allowed) return ownership;
  if (ignored) return refuse2("it matches ignore");
  if (kept || hasKeepPolicy(object)) return refuse2("it has a helm.sh/resource-policy");
  if (holdsOthers(object)) return refuse2("deleting it would take other objects along");
  if (usedBy) return refuse2(`pod ${usedBy} uses it`);
  const goesBeforeOperator = release === "uninstalling-next" && !isBuiltIn(kindOf(object));
  return release === "gone" || goesBeforeOperator ? ownership : refuse2("the release may still be installed");
}
var holdsOthers = (object) => isKind(object, Namespace) || isKind(object, CustomResourceDefinition);
function proveTest(object, { hook, runStartedAt }) {
  if (!isHook(object) || createdAt(object) < runStartedAt - SECOND) return refuse2("this run did not create it");
  if (holdsOthers(object)) return refuse2("deleting it would take other objects along");
  const policy = hook.phase === "Succeeded" ? "hook-succeeded" : "hook-failed";
  return deletePoliciesOf(hook).includes(policy) ? allow("test") : refuse2("Helm would have kept it too");
}
function proveOwnership(object, link, inventory) {
  const guessed = ["annotations", "labels", "one-label"].includes(link);
  const manager = guessed ? gitOpsOwner(object) ?? declaredManager(object) : appliedBy(object);
  if (manager) return refuse2(`it is managed by ${manager}`);
  switch (link) {
    case "manifest":
      return annotatedRelease(object) ? allow("manifest") : refuse2("it lacks Helm's ownership annotations");
    case "history":
      return isReplicated(object, inventory) ? refuse2("another program has copied it there") : allow("earlier-revision");
    case "hook":
      return allow("hook");
    case "claim":
      return allow("claim");
    case "annotations":
      return proveByAnnotations(object, inventory);
    case "labels":
      return proveByLabels(object, inventory);
    case "one-label":
      return refuse2("one label does not prove that it is the release's");
    case "later-hook":
      return refuse2("it is newer than the last run of that hook which is on record");
    case "crds":
      return refuse2("Helm never deletes what is in crds/");
    case "dependent":
      return refuse2("it goes with its owner");
  }
}
var isReplicated = (object, release) => [Secret, ConfigMap].some((kind) => isKind(object, kind)) && isOutsideNamespace(object, release) && isAnnotatedByAnother(object);
function proveByAnnotations(object, inventory) {
  if (isOutsideNamespace(object, inventory) && (namespaceOf(object) || hasInventory(inventory))) {
    return refuse2("it is outside the release's namespace and in no known revision, so it may be a copy");
  }
  if (!hasInventory(inventory) && isOfHelmRelease(object)) {
    return refuse2("it is managed by a Flux HelmRelease, whose record may be in another namespace");
  }
  return allow("annotations");
}
function proveByLabels(object, inventory) {
  if (isOutsideNamespace(object, inventory)) return refuse2("labels are no proof outside the release's namespace");
  const manager = labelledBy(object);
  return manager ? refuse2(`it is managed by ${manager}`) : allow("labels");
}
function proveNamespace(namespace, { releases, seen, installed: installed2, contents, remaining }) {
  const { name } = namespace.metadata;
  if (name === "default" || name.startsWith("kube-")) return refuse2("it belongs to Kubernetes itself");
  const ours = new Set(releases.map(ownerKey));
  const [neighbour] = installed2;
  if (neighbour) {
    return refuse2(
      ours.has(ownerKey(neighbour)) ? `release ${neighbour.name} has been installed again` : `it holds another release, ${neighbour.name}`
    );
  }
  const uidsOf = (chosen) => new Set(chosen.map(({ object }) => object.metadata.uid));
  const kept = uidsOf(remaining.filter(({ evidence }) => evidence.kept));
  const staying = [namespace, ...contents].filter((object) => !isTerminating(object));
  for (const object of staying) {
    const [owner, manager] = [annotatedRelease(object), appliedBy(object)];
    const what = object === namespace ? "it" : `it holds ${object.kind} ${object.metadata.name}, which`;
    if (hasKeepPolicy(object) || kept.has(object.metadata.uid)) {
      return refuse2(`${what} is kept by helm.sh/resource-policy`);
    }
    if (owner && !ours.has(ownerKey(owner)) && !isReplicated(object, owner)) {
      return refuse2(`${what} belongs to another release, ${ownerKey(owner)}`);
    }
    if (manager) return refuse2(`${what} is managed by ${manager}`);
  }
  if (seen) return allow("namespace");
  const proven = uidsOf(remaining.filter((owned) => releases.some((release) => isProven(owned, release))));
  const unproven = staying.filter((object) => isWorkloadOrClaim(object) && !proven.has(object.metadata.uid));
  if (!unproven.length) return allow("namespace");
  const uids = new Set(unproven.map(({ metadata }) => metadata.uid));
  const topmost = unproven.filter(({ metadata }) => !metadata.ownerReferences?.some(({ uid }) => uids.has(uid)));
  const names = listUpTo(
    topmost.map(({ kind, metadata }) => `${kind} ${metadata.name}`),
    10
  );
  return refuse2(
    `no release ${listUpTo(releases.map((release) => release.name))} was found there, and it holds ${names}`
  );
}

// src/teardown/progress.ts
var NOTHING_TO_DO = { outcome: "pass", objects: [], findings: [], problems: [], actions: [] };
var unreadable = (...problems) => ({
  ...NOTHING_TO_DO,
  outcome: outcomeOfProblems(problems),
  problems
});

// src/teardown/search.ts
var ESSENTIAL_KINDS = [
  ...[Pod, Deployment, ReplicaSet, StatefulSet, DaemonSet, Job, CronJob],
  ...[Service, Ingress, PersistentVolumeClaim, ConfigMap, Secret]
];
var DEPENDENT_KINDS = /* @__PURE__ */ new Map([
  ["Deployment", [ReplicaSet]],
  ["StatefulSet", [PersistentVolumeClaim]],
  ["CronJob", [Job]]
]);
var isWorthSearching = ({ kind, verbs }) => verbs.includes("list") && verbs.includes("delete") && !["Event", "Endpoints", "Node"].includes(kind);
function search(snapshot, places) {
  const apiResources = snapshot.apiResources();
  if (!apiResources.ok) return { objects: [], problems: [apiResources.problem], unsearched: [] };
  const resources = apiResources.value.resources.filter(isWorthSearching);
  const found = {
    objects: [],
    problems: [],
    unsearched: apiResources.value.unavailable.map((api) => `the unavailable API ${api}`)
  };
  for (const { namespaced, namespace, hint, required } of places) {
    for (const resource of resources.filter((candidate) => candidate.namespaced === namespaced)) {
      const list = snapshot.list(metadataOf(resource), namespace, hint);
      if (list.ok) for (const object of list.value) found.objects.push(object);
      else if (!isRefusalOfKind(list.problem) || required.some((kind) => sameKind(kind, resource))) {
        found.problems.push(list.problem);
      } else found.unsearched.push(namespace ? resource.plural : "anything outside the namespace");
    }
  }
  return { ...found, unsearched: unique(found.unsearched) };
}
var isRefusalOfKind = (problem) => isPermanent(problem) && problem.status !== void 0 && problem.status !== 401;
var searchNamespace = (snapshot, namespace) => search(snapshot, [{ namespaced: true, namespace, required: ESSENTIAL_KINDS }]);
function searchFor(snapshot, inventory, known, leftoversCount) {
  const home2 = targetNamespaceOf(inventory);
  const requiredIn = (namespace) => {
    if (namespace === home2 && (leftoversCount || !hasInventory(inventory))) return ESSENTIAL_KINDS;
    const entries = inventory.entries.filter((entry) => entry.namespace === namespace);
    const mayHavePods = namespace === home2 || entries.some((entry) => !isBuiltIn(entry) || ["apps", "batch"].includes(entry.group));
    return [...mayHavePods ? [Pod] : [], ...entries.flatMap(({ kind }) => DEPENDENT_KINDS.get(kind) ?? [])];
  };
  const namespaces = unique([home2, ...known.map(({ namespace }) => namespace)]).filter(Boolean);
  const hint = { "app.kubernetes.io/managed-by": "Helm" };
  return search(snapshot, [
    ...namespaces.map((namespace) => ({ namespaced: true, namespace, required: requiredIn(namespace) })),
    { namespaced: false, namespace: "", required: [] },
    ...hasInventory(inventory) ? [] : [{ namespaced: true, namespace: "", hint, required: [] }]
  ]);
}

// src/teardown/terminating.ts
var NODE_DELAY = 10 * SECOND;
var KNOWN_FINALIZERS = /* @__PURE__ */ new Map([
  ["foregroundDeletion", "its dependents go first"],
  ["orphan", "the garbage collector is releasing its dependents"],
  ["kubernetes.io/pv-protection", "a claim is still bound to it"],
  ["service.kubernetes.io/load-balancer-cleanup", "the cloud's controller has not removed its load balancer"],
  ["batch.kubernetes.io/job-tracking", "the Job controller has not counted it"],
  ["customresourcecleanup.apiextensions.k8s.io", "objects of its kind still exist"]
]);
function whyTerminating(object, context) {
  const { finalizers = [], deletionTimestamp, deletionGracePeriodSeconds = 0 } = object.metadata;
  if (isKind(object, Namespace)) {
    return {
      code: "namespace-terminating",
      reason: joinMessage("is Terminating", whyNamespaceRemains(object, context)),
      byFinalizer: true
    };
  }
  if (deletionGracePeriodSeconds > 0) {
    const left = (parseTimestamp(deletionTimestamp) ?? 0) - context.now;
    const period = `its grace period of ${formatDuration(deletionGracePeriodSeconds * SECOND)}`;
    const reason = left < -NODE_DELAY ? `is still Terminating: ${period} ended ${formatDuration(-left)} ago, and its node has not confirmed that it stopped` : `is Terminating, with ${formatDuration(left)} left of ${period}`;
    return { code: "object-terminating", reason, byFinalizer: false };
  }
  if (!finalizers.length) return { code: "object-terminating", reason: "is Terminating", byFinalizer: false };
  const explained = finalizers.map((finalizer) => {
    const why = explain(finalizer, object, context);
    return why ? `${finalizer} (${why})` : finalizer;
  });
  return {
    code: "finalizer-pending",
    reason: `is Terminating, held by the finalizer ${explained.join(", and by ")}`,
    byFinalizer: finalizers.some((name) => name !== "foregroundDeletion")
  };
}
var adviceOnFinalizers = (ref) => `Only the controller of a finalizer can complete it. See what it is waiting for: ${kubectl("describe", ref)}`;
function explain(finalizer, object, { snapshot }) {
  if (finalizer === "kubernetes.io/pvc-protection") {
    const users = bestEffort(snapshot.list(Pod, namespaceOf(object)))?.filter(
      (pod) => !isFinished(pod) && claimsOf(pod).includes(object.metadata.name)
    );
    return users?.length ? `pod ${listUpTo(users.map(({ metadata }) => metadata.name))} still uses it` : void 0;
  }
  const setter = object.metadata.managedFields?.find(
    ({ fieldsV1 }) => valueAt(fieldsV1, "f:metadata", "f:finalizers", `v:${JSON.stringify(finalizer)}`)
  );
  return KNOWN_FINALIZERS.get(finalizer) ?? (setter && `set by ${setter.manager}`);
}
function whyNamespaceRemains({ metadata }, { snapshot }) {
  const conditions = bestEffort(snapshot.get(Namespace, "", metadata.name))?.status?.conditions ?? [];
  const finalizers = (metadata.finalizers ?? []).map((finalizer) => `finalizer ${finalizer}`);
  return [
    ...conditions.filter(({ status }) => status === "True").map(({ message }) => quoted(message)),
    ...finalizers
  ].join("; ");
}
function claimSize(object, { snapshot }) {
  if (!isKind(object, PersistentVolumeClaim)) return "";
  const claim = bestEffort(snapshot.get(PersistentVolumeClaim, namespaceOf(object), object.metadata.name));
  const size = stringAt(claim, "status", "capacity", "storage") ?? stringAt(claim, "spec", "resources", "requests", "storage");
  return size ? ` (${size})` : "";
}

// src/teardown/namespace.ts
function noteNamespaces(names, snapshot, known = /* @__PURE__ */ new Map()) {
  const seen = new Map(known);
  for (const name of names.filter((each) => !known.has(each))) {
    const found = snapshot.get(Namespace, "", name);
    if (found.ok) seen.set(name, found.value?.metadata.uid);
  }
  return seen;
}
function judgeNamespace(name, releases, firstSeen, context) {
  const { snapshot, policy, attempts } = context;
  const subject = subjectOf(releases[0]?.target.inventory, { kind: "Namespace", namespace: "", name });
  const progress = (outcome, state, code, reason2) => ({
    ...NOTHING_TO_DO,
    outcome,
    objects: [{ ...subject, state, reason: reason2, blocking: outcome !== "pass" }],
    findings: [{ ...subject, level: outcome === "pass" ? "notice" : "error", code, rank: RANK.cause, message: reason2 }]
  });
  const found = snapshot.get(Namespace, "", name);
  if (!found.ok) return unreadable(found.problem);
  const namespace = found.value;
  if (!namespace) {
    return { ...NOTHING_TO_DO, outcome: "pass", objects: [{ ...subject, state: "gone", reason: "", blocking: false }] };
  }
  if (namespace.metadata.uid !== firstSeen.get(name)) {
    return progress(
      "pass",
      "kept",
      "namespace-not-deleted",
      "has been created since this step began, and is left alone"
    );
  }
  if (isTerminating(namespace)) {
    return progress("wait", "terminating", "namespace-terminating", whyTerminating(namespace, context).reason);
  }
  const attempt = attempts.get(deleteKey(namespace));
  const refusal = refusalOf(attempt);
  if (refusal) return unreadable(refusal);
  if (waitsForBatch(context)) return progress("wait", "present", "object-not-deleted", "is queued for deletion");
  const everyRelease = { namespace: name, name: "*" };
  const histories = findHistories(snapshot, everyRelease, policy.driver);
  const contents = searchNamespace(snapshot, name);
  if (!histories.ok) return unreadable(histories.problem);
  if (contents.problems.length) return unreadable(...contents.problems);
  const targets = releases.map(({ target }) => target);
  const evidence = {
    link: "namespace",
    releases: targets.map(({ inventory }) => inventory),
    seen: targets.some(({ proven }) => proven),
    installed: histories.value.filter((history) => !targets.some((target) => isRemainOf(history, target, policy))),
    contents: contents.objects,
    remaining: releases.flatMap(({ remaining }) => remaining.map(({ owned }) => owned))
  };
  const decision = mayDelete(namespace, evidence, preconditionOf(everyRelease, policy.driver, histories.value));
  if (!decision.allowed) return progress("fail", "kept", "namespace-not-deleted", `is not deleted: ${decision.reason}`);
  if (policy.dryRun) return progress("pass", "would go", "dry-run", "would be deleted, with all that is still in it");
  const reason = joinMessage("is about to be deleted", attempt?.failures.at(-1)?.message);
  return {
    ...progress("wait", "present", attempt?.failures.length ? "delete-failed" : "object-not-deleted", reason),
    actions: [decision.action]
  };
}
function isRemainOf(history, { inventory, release }, { dryRun }) {
  const isChosen = history.revisions[0].stored.metadata.uid === release?.record?.stored.metadata.uid;
  return releaseKey(history) === releaseKey(inventory) && (isUninstalled(history) || dryRun && isChosen);
}

// src/report/problems.ts
function problemFindings(problems, about = NO_SUBJECT) {
  const distinct = uniqueBy(problems, ({ message }) => message).sort(
    (a, b) => Number(isPermanent(b)) - Number(isPermanent(a))
  );
  const finding = (code, message) => ({
    ...about,
    level: "error",
    code,
    rank: RANK.access,
    message
  });
  const others = distinct.filter(({ access }) => !access).map((problem) => finding(codeOf2(problem), problem.message));
  const [refused, ...more] = distinct.filter(({ access }) => access);
  if (!refused) return others;
  const snippet = rolesFor(distinct.map(({ access }) => access).filter(isPresent));
  const fix = "Bind this RBAC role to the user or service account, or add its rules to the role that it has:";
  return [
    {
      ...finding("rbac-forbidden", refused.message),
      details: more.slice(0, 10).map(({ message }) => message),
      fix,
      snippet
    },
    ...others
  ];
}
function codeOf2({ code, type, status }) {
  if (code) return code;
  if (status === 401) return "credentials-rejected";
  if (type === "forbidden") return "request-forbidden";
  return type === "transient" ? "cluster-unavailable" : "operation-failed";
}
function rolesFor(accesses) {
  const roles = [...groupBy(accesses, ({ namespace }) => namespace)].map(([namespace, needed]) => [
    "apiVersion: rbac.authorization.k8s.io/v1",
    `kind: ${namespace ? "Role" : "ClusterRole"}`,
    `metadata: { name: helm-gate${namespace && `, namespace: ${JSON.stringify(namespace)}`} }`,
    "rules:",
    ...[...groupBy(needed, ({ group, resource }) => `${resource}.${group}`).values()].map(ruleFor)
  ]);
  return roles.map((lines) => lines.join("\n")).join("\n---\n");
}
function ruleFor(accesses) {
  const [{ group, resource }] = accesses;
  const verbs = unique(accesses.flatMap(verbsFor));
  return `  - { apiGroups: [${JSON.stringify(group)}], resources: [${resource}], verbs: [${verbs.join(", ")}] }`;
}
function verbsFor({ verb, resource }) {
  if (resource === "pods/portforward") return ["get", "create"];
  const reading = ["get", "list", "watch"];
  return reading.includes(verb) ? reading : [verb];
}

// src/teardown/problems.ts
function teardownProblems(parts, releases) {
  const troubled = parts.filter(({ problems }) => problems.length);
  const only = troubled.length === 1 && releases.length > 1 ? releases.find((each) => each === troubled[0]) : void 0;
  return problemFindings(
    troubled.flatMap(({ problems }) => problems),
    only && releaseSubject(only.target.inventory)
  );
}
var problemRows = (releases) => (releases.length > 1 ? releases : []).flatMap(
  ({ target, objects, problems: [problem] }) => problem && !objects.some(({ kind }) => kind === "Release") ? { ...releaseSubject(target.inventory), state: "unknown", reason: problem.message, blocking: true } : []
);

// src/readiness/makers.ts
var textOf = memoize(
  (object) => JSON.stringify(
    isWorkload(object) && "spec" in object ? object.spec : object,
    (key, value) => isWorkload(object) && /^(valueFrom|envFrom|volumes|volumeMounts|imagePullSecrets|labels|selector)$/.test(key) ? void 0 : value
  )
);
function namesIt({ live, ref }, name) {
  if (!live) return false;
  if (!isBuiltIn(ref)) return name.startsWith(ref.name) || textOf(live).includes(`"${name}"`);
  return isWorkload(live) && textOf(live).includes(name);
}
var grantsCreating = (objects) => objects.filter(({ ref }) => ref.kind.endsWith("Role")).flatMap(({ live }) => listAt(live, "rules")).some((rule2) => {
  const has = (field, ...wanted) => [...wanted, "*"].some((word) => listAt(rule2, field).includes(word));
  return has("verbs", "create") && has("resources", "secrets", "configmaps");
});
var mayMake = (maker, name, mayCreate) => namesIt(maker, name) || mayCreate && maker.live !== void 0 && isWorkload(maker.live);
var TARGET_FIELDS = [
  "secretName",
  "target.name",
  "template.metadata.name",
  "destination.name",
  "writeConnectionSecretToRef.name"
];
function targetOf({ live, ref }) {
  const named = TARGET_FIELDS.map((path) => stringAt(live, "spec", ...path.split("."))).find(Boolean);
  return named ?? (/Secret$|^Bundle$/.test(ref.kind) ? ref.name : void 0);
}
function namingMakers(objects) {
  const troubled = objects.filter(
    ({ ref, verdict }) => !isBuiltIn(ref) && !passes(verdict) && verdict.state !== "unknown"
  );
  const explain3 = (cause, { ref }) => {
    const { missingObject: name, message, fix } = cause;
    if (!name) return cause;
    const beside = troubled.filter((other) => other.ref !== ref && other.ref.namespace === ref.namespace);
    const certain = beside.find((other) => targetOf(other) === name);
    const maker = certain ?? beside.find((other) => !targetOf(other) && namesIt(other, name));
    if (!maker) return cause;
    const who = `${maker.ref.kind} ${maker.ref.name}`;
    const look = kubectl("describe", maker.ref);
    return certain ? {
      ...cause,
      message: `${message}, which ${who} should make: ${maker.verdict.reason}`,
      fix: `Start from what keeps ${who} from making it: ${look}`
    } : { ...cause, fix: `${fix ?? ""} If ${who} is meant to make it, start from why that is not ready: ${look}` };
  };
  return (object) => ({ ...object, causes: object.causes.map((cause) => explain3(cause, object)) });
}

// src/diagnosis/cause.ts
var STAGES = ["creation", "configuration", "storage", "scheduling", "running", "probing", "starting"];
var isFault = ({ stage }) => stage !== "starting";
var byStage = (a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage);

// src/kube/pattern.ts
function matchesObject({ namespace = "*", kind, name }, ref) {
  const spellings = [ref.kind, kindKey(ref)].map((spelling) => spelling.toLowerCase());
  return spellings.some((spelling) => matchesGlob(kind.toLowerCase(), spelling)) && matchesGlob(name, ref.name) && matchesGlob(namespace, ref.namespace);
}
var isIgnored = (patterns, ref) => patterns.some((pattern) => !pattern.field && matchesObject(pattern, ref));
function resolveKind(snapshot, spelled) {
  const apiResources = snapshot.apiResources();
  if (!apiResources.ok) return apiResources;
  const [name = "", ...groupParts] = spelled.toLowerCase().split(".");
  const group = groupParts.join(".");
  const matches2 = apiResources.value.resources.filter(
    (resource) => [resource.kind.toLowerCase(), resource.plural, ...resource.shortNames].includes(name) && (!group || resource.group === group)
  );
  const chosen = matches2.find(isBuiltIn) ?? (matches2.length === 1 ? matches2[0] : void 0);
  if (chosen) return ok(chosen);
  if (matches2.length) {
    return failure({
      type: "fatal",
      message: `${spelled} is ambiguous: write one of ${matches2.map(kindKey).join(", ")}`
    });
  }
  const down = apiResources.value.unavailable.find((api) => api.startsWith(`${group}/`));
  return down ? failure({ type: "transient", message: `the server of API ${down} is not available` }) : ok(void 0);
}

// src/kube/events.ts
var firstSeenAt = (event) => parseTimestamp(event.firstTimestamp) ?? parseTimestamp(event.eventTime) ?? createdAt(event);
var lastSeenAt = (event) => parseTimestamp(event.series?.lastObservedTime) ?? parseTimestamp(event.lastTimestamp) ?? firstSeenAt(event);
var newestFirst = (events) => events.toSorted(
  (a, b) => lastSeenAt(b) - lastSeenAt(a) || Number(b.metadata.resourceVersion) - Number(a.metadata.resourceVersion)
);
var bySubject = memoize((events) => groupBy(newestFirst(events), (e) => e.involvedObject.uid));
function eventsOf(snapshot, object) {
  const listed = snapshot.events(namespaceOf(object) || "default", object.metadata.name);
  return mapResult(listed, (events) => bySubject(events).get(object.metadata.uid) ?? []);
}
var ofContainer = (events, name) => events.filter(({ involvedObject }) => involvedObject.fieldPath?.endsWith(`{${name}}`) ?? true);
var mayBeIncomplete = (events) => events.reduce((sent, { count: count3 = 1 }) => sent + count3, 0) >= 25;
var isWarning = (event) => event.type === "Warning";

// src/diagnosis/creation.ts
var FINAL = /violates PodSecurity|denied the request|denied request|must specify|is invalid|usage per (Container|Pod)|no PriorityClass|RuntimeClass .* not found|security (context constraint|policy)/;
var CANNOT_CREATE = "cannot create pods (FailedCreate)";
function creationCause(workload, pods, context) {
  const wanted = numberAt(workload, "status", "desiredNumberScheduled") ?? numberAt(workload, "spec", "replicas") ?? 1;
  if (workload.kind === "Pod" || pods.filter(isActive).length >= wanted) return void 0;
  const refusal = lastRefusal(workload, pods, context);
  const cause = { key: "creation", stage: "creation", since: refusal?.since };
  const aboutAccount = /service ?account/i.test(refusal?.message ?? "");
  const account = stringAt(podTemplateOf(workload), "spec", "serviceAccountName");
  const found = account && (aboutAccount || !pods.length) ? context.snapshot.get(metadataOf(ServiceAccount), namespaceOf(workload), account) : void 0;
  if (account && found?.ok && !found.value) {
    const fix = `Create ServiceAccount ${account} in namespace ${namespaceOf(workload)}, or correct serviceAccountName.`;
    return {
      ...cause,
      code: "service-account-not-found",
      severity: "blocked",
      missingObject: account,
      fix,
      anchors: ["serviceAccountName"],
      message: `${CANNOT_CREATE}: ServiceAccount "${account}" not found`
    };
  }
  if (!refusal) return void 0;
  const final = FINAL.test(refusal.message) || aboutAccount && found !== void 0 && isForbidden(found);
  const anchors = /quota|usage per/.test(refusal.message) ? ["resources:"] : /security/i.test(refusal.message) ? ["securityContext:"] : [];
  return {
    ...cause,
    code: codeOfRefusal(refusal.message),
    severity: final ? "blocked" : "transient",
    anchors,
    message: joinMessage(CANNOT_CREATE, quoted(refusal.message.replace(/^Error creating: /, "")))
  };
}
function codeOfRefusal(message) {
  if (/exceeded quota/.test(message)) return "quota-exceeded";
  if (/serviceaccount ".*" not found/.test(message)) return "service-account-not-found";
  if (/violates PodSecurity|security (context constraint|policy)/.test(message)) return "pod-security-violation";
  return FINAL.test(message) ? "pod-creation-denied" : "pod-creation-failed";
}
function lastRefusal(workload, pods, { snapshot, rolloutStartedAt }) {
  const creator = isKind(workload, Deployment) ? bestEffort(currentReplicaSet(snapshot, workload)) : workload;
  if (!creator) return void 0;
  const condition = trueConditionOf(creator, "ReplicaFailure");
  if (condition?.message) return { message: condition.message, since: parseTimestamp(condition.lastTransitionTime) };
  const after = Math.max(rolloutStartedAt, ...pods.map(createdAt));
  const [event] = (bestEffort(eventsOf(snapshot, creator)) ?? []).filter(
    ({ reason }) => reason === "FailedCreate" || reason === "SuccessfulCreate"
  );
  if (event?.reason !== "FailedCreate" || lastSeenAt(event) < after) return void 0;
  return { message: event.message ?? event.reason, since: firstSeenAt(event) };
}

// src/diagnosis/references.ts
function reference(kind, source) {
  if (!source?.name) return [];
  const keys = source.key ? [source.key] : (source.items ?? []).map(({ key }) => key);
  return [{ kind, name: source.name, keys, optional: source.optional ?? false }];
}
var environmentReferences = ({ env = [], envFrom = [] }) => [
  ...envFrom.flatMap((from) => [...reference(Secret, from.secretRef), ...reference(ConfigMap, from.configMapRef)]),
  ...env.flatMap(({ valueFrom }) => [
    ...reference(Secret, valueFrom?.secretKeyRef),
    ...reference(ConfigMap, valueFrom?.configMapKeyRef)
  ])
];
var sourcesOf = ({ secret, configMap, projected }) => [
  [Secret, secret && { ...secret, name: secret.secretName }],
  [ConfigMap, configMap],
  ...(projected?.sources ?? []).flatMap((source) => [
    [Secret, source.secret],
    [ConfigMap, source.configMap]
  ])
];
function volumeReferences(pod) {
  const volumes = (pod.spec?.volumes ?? []).filter(({ name }) => !name.startsWith("kube-api-access-"));
  return volumes.flatMap(sourcesOf).flatMap(([kind, source]) => reference(kind, source));
}
var subPathReferences = (pod, { volumeMounts = [] }) => volumeMounts.flatMap(({ name, subPath }) => {
  const volume = subPath && pod.spec?.volumes?.find((candidate) => candidate.name === name);
  return (volume ? sourcesOf(volume) : []).flatMap(([kind, source]) => {
    const key = source?.items ? source.items.find(({ path }) => path === subPath)?.key : subPath;
    return key ? reference(kind, source && { ...source, key }) : [];
  });
});
var secretsReferredTo = (pod) => [...volumeReferences(pod), ...containersOf(pod).flatMap(({ spec: spec2 }) => environmentReferences(spec2))].filter(({ kind }) => kind === Secret).map(({ name }) => name);
function missingReference(snapshot, pod, references, failing) {
  const namespace = namespaceOf(pod);
  const check = ({ kind, name, keys }) => {
    const found = snapshot.get(kind, namespace, name);
    if (!found.ok) return found;
    const cause = {
      key: `lacks ${kind.kind} ${name}`,
      stage: "configuration",
      severity: "blocked",
      missingObject: name
    };
    if (!found.value) {
      const fix = `Create ${kind.kind} ${name} in namespace ${namespace}, or correct its name.`;
      return ok({
        ...cause,
        code: kind === Secret ? "secret-not-found" : "configmap-not-found",
        fix,
        anchors: [name, "secretKeyRef", "envFrom", "volumes:"],
        message: `${kind.kind} "${name}" not found`
      });
    }
    if (!keys.length || kind === Secret && !failing) return ok(void 0);
    return mapResult(kind === Secret ? snapshot.contents(found.value) : ok(found.value), (body) => {
      const present = { ...objectAt(body, "data"), ...objectAt(body, "binaryData") };
      const key = keys.find((wanted) => !Object.hasOwn(present, wanted));
      if (key === void 0) return void 0;
      const fix = `Add the key to ${kind.kind} ${name}, or use one that it has: ${Object.keys(present).join(", ") || "it has none"}.`;
      const code = kind === Secret ? "secret-key-not-found" : "configmap-key-not-found";
      return { ...cause, code, fix, anchors: [key, name], message: `couldn't find key ${key} in ${kind.kind} ${name}` };
    });
  };
  return mapResult(all(references.filter(({ optional }) => !optional).map(check)), (causes) => causes.find(Boolean));
}

// src/diagnosis/logs.ts
function readSecret(snapshot, namespace, name) {
  const values = andThen(
    snapshot.get(Secret, namespace, name),
    (secret) => secret ? mapResult(snapshot.contents(secret), secretValues) : ok([])
  );
  return isForbidden(values) ? ok([]) : values;
}
var liveSecretValues = (snapshot, { namespace, name }) => bestEffort(readSecret(snapshot, namespace, name)) ?? [];
function withLogs(cause, context) {
  const { snapshot, now, logLines, confirming, podsMayVanish, publicNames } = context;
  const { pods: [pod] = [], container, run: run2, output, ...rest } = cause;
  if (!pod || !container) return cause;
  const silent = { ...rest, container, pods: cause.pods ?? [] };
  const isWanted = run2?.ended || confirming || podsMayVanish && isFault(cause);
  if (run2 ? !isWanted : !output) return silent;
  const version = run2?.ended ? "" : confirming || Math.floor(Math.log2(Math.max((now - createdAt(pod)) / SECOND, 1)));
  const request = run2 && { pod, container, previous: run2.previous, run: `${run2.id} ${version}` };
  const log = request && logLines > 0 ? snapshot.log(request) : void 0;
  const secrets = secretsOf(snapshot, pod);
  if (!secrets.ok) {
    return {
      ...silent,
      unreadableNote: joinMessage(
        "its output is withheld, since its Secrets could not be read to redact it",
        secrets.problem.message
      )
    };
  }
  const redactor = createRedactor({ values: secrets.value, publicNames });
  return {
    ...cause,
    output: output && redactor.output(output),
    secrets: secrets.value,
    ...log?.ok && log.value.trim() && { log: redactor.output(log.value).trimEnd().split("\n").slice(-logLines) },
    ...log?.ok === false && { unreadableNote: joinMessage("its log could not be read", log.problem.message) }
  };
}
var secretsOf = (snapshot, pod) => mapResult(
  all(unique(secretsReferredTo(pod)).map((name) => readSecret(snapshot, namespaceOf(pod), name))),
  (values) => values.flat()
);
function keepEarlierCauses(current, earlier, stillThere) {
  const filled = current.map((cause) => {
    if (cause.saysLittle) return { ...earlier.find(({ key }) => key === cause.key) ?? cause, pods: cause.pods ?? [] };
    const before = earlier.find(({ key, log }) => key === cause.key && log);
    if (cause.log || !before?.log) return cause;
    return {
      ...cause,
      log: before.log,
      secrets: [...cause.secrets ?? [], ...before.secrets ?? []],
      unreadableNote: void 0
    };
  });
  if (filled.some(isFault)) return filled;
  const vanished = earlier.filter(isFault).filter(({ pods = [] }) => pods.length && !pods.some(stillThere) && !pods.every(isTerminating));
  return [...vanished.map((cause) => ({ ...cause, severity: "transient" })), ...filled];
}
var ERROR_WORDS = [
  /\b(fatal|panic)\b/i,
  /(error|exception)\b/i,
  /\b(fail(ed|ure)?|cannot|can't|unable|denied|refused|missing|invalid|not found)\b/i
];
function errorLineOf(log) {
  const lines = log.filter((line) => line.trim());
  const unindented = lines.filter((line) => !/^\s/.test(line));
  return (ERROR_WORDS.map((alarm) => unindented.findLast((line) => alarm.test(line))).find(Boolean) ?? lines.at(-1))?.trim();
}
function describeCause({ message, output, log, run: run2 }) {
  const lastWords = run2?.ended && log ? errorLineOf(log) : void 0;
  return joinMessage(message, quoted(output?.trim().replace(/:$/, "") || lastWords));
}

// src/diagnosis/configuration.ts
var REFUSED_BY_RUNTIME = /no command specified|no users found|unable to find (user|group)|no matching entries in|executable file|not a directory|seccomp|apparmor|invalid|relative path/i;
var KUBELET_NOT_READY = /timed out|deadline exceeded|failed to sync|not yet been read|connection re/;
var isLasting = (reason, message) => !KUBELET_NOT_READY.test(message) && (reason === "CreateContainerConfigError" || REFUSED_BY_RUNTIME.test(message));
function configurationCause(snapshot, pod, { role, spec: spec2, status }, events) {
  const { reason, message = "" } = status?.state?.waiting ?? {};
  if (reason !== "CreateContainerConfigError" && reason !== "CreateContainerError") return void 0;
  const cannotStart = `${role} ${spec2.name} cannot start (${reason})`;
  const reported = events.find((event) => event.message?.endsWith(message));
  const since = reported && firstSeenAt(reported);
  const missing = missingReference(snapshot, pod, environmentReferences(spec2), true);
  if (missing.ok && missing.value) {
    return { ...missing.value, since, message: joinMessage(cannotStart, missing.value.message) };
  }
  const supplied = missing.ok && /not found|couldn't find key/.test(message) && reason === "CreateContainerConfigError";
  return {
    key: `configuration ${spec2.name}`,
    code: "container-config-error",
    stage: "configuration",
    severity: !supplied && isLasting(reason, message) ? "blocked" : "transient",
    since,
    anchors: /runAsNonRoot/.test(message) ? ["runAsNonRoot", "securityContext:"] : [],
    message: joinMessage(cannotStart, quoted(message))
  };
}

// src/diagnosis/probe.ts
var probeFailure = (events, probe) => events.find(({ reason, message }) => reason === "Unhealthy" && message?.toLowerCase().startsWith(`${probe} probe`));
function probeTimes(probe) {
  const {
    initialDelaySeconds: delay = 0,
    periodSeconds: period = 10,
    timeoutSeconds: timeout = 1,
    failureThreshold = 3
  } = probe;
  return {
    /** The longest time between two results. */
    interval: (period + timeout) * SECOND,
    firstResult: (delay + period + timeout) * SECOND,
    earliestKill: (delay + period * (failureThreshold - 1)) * SECOND,
    latestKill: (delay + Math.max(period, timeout) * failureThreshold + timeout) * SECOND
  };
}
function probeCause({ role, spec: spec2, status }, events) {
  if (!status?.state?.running || status.ready) return void 0;
  const run2 = { previous: false, id: `${status.containerID} running`, ended: false };
  if (role === "init container") {
    return {
      key: `init ${spec2.name}`,
      code: "init-container-unfinished",
      stage: "probing",
      severity: "transient",
      run: run2,
      message: `init container ${spec2.name} has not finished`
    };
  }
  const probe = spec2.startupProbe && !status.started ? "startup" : "readiness";
  const failure2 = probeFailure(events, probe);
  const target = describeProbe(spec2[`${probe}Probe`]);
  return {
    key: `probe ${spec2.name}`,
    code: probe === "startup" ? "startup-probe-failed" : "readiness-probe-failed",
    stage: failure2 ? "probing" : "starting",
    severity: "transient",
    run: run2,
    anchors: [`${probe}Probe`],
    message: `${role} ${spec2.name} has not passed its ${probe} probe${target ? ` (${target})` : ""}`,
    output: failure2?.message
  };
}
function describeProbe({ httpGet, tcpSocket, grpc } = {}) {
  const port = (value) => JSON.stringify(value).replaceAll('"', "");
  if (httpGet) return `GET ${httpGet.path ?? "/"} on port ${port(httpGet.port)}`;
  if (tcpSocket) return `TCP port ${port(tcpSocket.port)}`;
  return grpc && `gRPC port ${grpc.port}`;
}

// src/diagnosis/crash.ts
var RECOVERY = 30 * SECOND;
var LONG_RUN = 10 * MINUTE;
function crashCause(pod, container, events, now) {
  const { role, spec: spec2, status } = container;
  const { running, terminated } = status?.state ?? {};
  const exit2 = terminated ?? status?.lastState?.terminated;
  if (!status || !exit2) return void 0;
  const policy = pod.spec?.restartPolicy ?? "Always";
  const meantToEnd = role === "init container" || role === "container" && policy !== "Always";
  if (exit2.exitCode === 0 && meantToEnd) return void 0;
  if (role === "sidecar" && isFinished(pod)) return void 0;
  if (running) {
    const outlasted = now - (parseTimestamp(running.startedAt) ?? now) > Math.min(runDurationOf(exit2), LONG_RUN) + RECOVERY;
    if (outlasted || status.ready && spec2.readinessProbe) return void 0;
  }
  const { what, ...explanation } = explain2(container, exit2, events);
  const neverRan = NEVER_RAN.includes(exit2.reason ?? "");
  return {
    key: `crash ${spec2.name}`,
    stage: "running",
    severity: "crashing",
    message: joinMessage(`${role} ${spec2.name} ${what}${describeRestarts(status)}`, neverRan && quoted(exit2.message)),
    crash: {
      restarts: status.restartCount,
      down: !running,
      startedAt: parseTimestamp(exit2.startedAt) ?? parseTimestamp(exit2.finishedAt) ?? now
    },
    run: neverRan ? void 0 : { previous: !terminated, id: `${exit2.containerID ?? exit2.finishedAt} ${!terminated}`, ended: true },
    ...explanation
  };
}
function describeRestarts({ restartCount, state }) {
  const backsOff = restartCount >= 2 || state?.waiting?.reason === "CrashLoopBackOff";
  const facts = [backsOff && "CrashLoopBackOff", restartCount && pluralize(restartCount, "restart")].filter(Boolean);
  return facts.length ? ` (${facts.join(", ")})` : "";
}
var NEVER_RAN = ["StartError", "ContainerCannotRun"];
var runDurationOf = ({ startedAt, finishedAt }) => {
  const [start, finish] = [parseTimestamp(startedAt), parseTimestamp(finishedAt)];
  return start && finish ? finish - start : 0;
};
var wasKilled = ({ exitCode }) => exitCode === 137 || exitCode === 143;
function probeThatFits({ startupProbe, livenessProbe }, exit2) {
  const ranFor = runDurationOf(exit2);
  const [startup, liveness] = [startupProbe, livenessProbe].map((probe) => probe && probeTimes(probe));
  const outlastedStartup = !startup || ranFor > startup.latestKill + MINUTE || ranFor < startup.earliestKill;
  if (!outlastedStartup) return "startup";
  return liveness && ranFor >= liveness.earliestKill ? "liveness" : void 0;
}
function likelyKiller(container, exit2, events) {
  const fits = probeThatFits(container, exit2);
  if (wasKilled(exit2)) return fits;
  const probe = fits && container[`${fits}Probe`];
  const isInWindow = probe && runDurationOf(exit2) <= probeTimes(probe).latestKill + 5 * SECOND;
  return exit2.exitCode === 0 && isInWindow && (!events.length || mayBeIncomplete(events)) ? fits : void 0;
}
function explain2({ spec: spec2, status }, exit2, events) {
  if (exit2.reason === "OOMKilled") {
    const limit = spec2.resources?.limits?.memory;
    return limit ? {
      code: "container-oom-killed",
      what: `is OOMKilled at its memory limit of ${limit}`,
      anchors: ["memory:", "resources:"],
      fix: "Raise resources.limits.memory, or make it use less."
    } : {
      code: "container-oom-killed",
      what: "is OOMKilled: it has no memory limit, so its node ran out",
      anchors: ["resources:"],
      fix: "Set resources.requests.memory to what it needs, so that it gets a node with room for it."
    };
  }
  if (NEVER_RAN.includes(exit2.reason ?? "")) {
    return {
      code: "container-cannot-run",
      what: "cannot start its command",
      anchors: ["command:", "image:"],
      fix: "Check that the command exists in the image, and may be executed."
    };
  }
  const inThatRun = events.filter((event) => lastSeenAt(event) >= (parseTimestamp(exit2.startedAt) ?? 0));
  const telling = wasKilled(exit2) || exit2.exitCode === 0 ? events : inThatRun;
  const hookFailure = telling.find(({ reason }) => reason === "FailedPostStartHook");
  if (hookFailure ?? status?.state?.waiting?.reason?.startsWith("PostStartHookError")) {
    return {
      code: "post-start-hook-failed",
      what: "is killed because its postStart hook fails (FailedPostStartHook)",
      anchors: ["postStart", "lifecycle:"],
      fix: "Check what lifecycle.postStart runs. It starts together with the container, which may not be listening yet.",
      output: status?.state?.waiting?.reason === "PostStartHookError" ? status.state.waiting.message : hookFailure?.message
    };
  }
  const killerIn = (some) => some.map(({ reason, message }) => reason === "Killing" && /failed (liveness|startup) probe/.exec(message ?? "")?.[1]).find(Boolean);
  const named = killerIn(inThatRun);
  const killer = killerIn(telling) || likelyKiller(spec2, exit2, events);
  if (killer) {
    return {
      code: killer === "startup" ? "startup-probe-failed" : "liveness-probe-failed",
      what: `is killed${named ? "" : ` with exit code ${exit2.exitCode}, most likely`} for failing its ${killer} probe`,
      anchors: [`${killer}Probe`],
      fix: `Check what ${killer}Probe tests. If the container only needs longer to start, allow for that in a startupProbe.`,
      output: probeFailure(events, killer)?.message
    };
  }
  const what = exit2.exitCode === 0 ? "exits with code 0, but is meant to keep running" : `exits with code ${exit2.exitCode}`;
  const code = exit2.exitCode === 0 ? "container-completed" : "container-crashed";
  return { code, what, output: spec2.terminationMessagePolicy === "FallbackToLogsOnError" ? void 0 : exit2.message };
}

// src/diagnosis/image.ts
var PULL_FAILURES = [
  "ErrImagePull",
  "ImagePullBackOff",
  "ErrImageNeverPull",
  "ImageInspectError",
  "RegistryUnavailable",
  "SignatureValidationFailed"
];
var PREAMBLE = /^(rpc error: code = \w+ desc = |failed to (pull and unpack image|resolve reference) ".*?": )+/;
var PULL_ERRORS = [
  {
    pattern: /toomanyrequests|too many requests|rate limit|QPS exceeded/i,
    code: "image-pull-rate-limited",
    summary: "the registry or the node limits the rate of pulls",
    severity: "transient",
    fix: "If it is the registry, pull with imagePullSecrets or from a mirror."
  },
  {
    pattern: /no match for platform|no matching manifest/i,
    code: "image-platform-mismatch",
    summary: "it is not built for the node's platform",
    severity: "blocked",
    fix: "Build the image for the node's architecture, or select nodes by kubernetes.io/arch."
  },
  {
    pattern: /no such host|x509|HTTP response to HTTPS client/i,
    code: "registry-unknown-or-untrusted",
    summary: "the registry is unknown or not trusted",
    severity: "blocked",
    fix: "Check the registry's host name, and that the nodes trust its certificate."
  },
  {
    pattern: /dial tcp|time(out|d out)|deadline exceeded|context canceled|connection re|broken pipe|EOF|unavailable|bad gateway|internal server error|(status|code):? 5\d\d/i,
    code: "registry-unavailable",
    summary: "the registry did not answer properly, and the kubelet will try again",
    severity: "transient",
    fix: "If that lasts, check that the registry is up and that the nodes can reach it."
  },
  {
    // "failed to authorize" only names the step at which something went wrong.
    pattern: /denied|unauthorized|forbidden|authorization failed|authentication required|insufficient_scope|no basic auth/i,
    code: "image-pull-denied",
    summary: "access is denied",
    severity: "blocked",
    fix: "Check the repository's name, and that imagePullSecrets holds credentials for its registry."
  },
  {
    // containerd says "not found" of its own state too, when two pulls or a pull and its garbage collector meet.
    pattern: /parent snapshot|failed to extract layer|content digest|\blease\b/i,
    code: "image-pull-failed",
    summary: "the node could not unpack it, and the kubelet will try again",
    severity: "transient"
  },
  {
    pattern: /not ?found|manifest unknown|name unknown/i,
    code: "image-not-found",
    summary: "it does not exist",
    severity: "blocked",
    fix: "Correct the image's name or tag, or push the image before deploying."
  }
];
var REFUSED_BY_NODE = ["ErrImageNeverPull", "SignatureValidationFailed"];
function classify(error, image) {
  const words = error.replaceAll(image, "").replace(/https?:\/\/\S+/g, "");
  return PULL_ERRORS.find(({ pattern }) => pattern.test(words));
}
function imageCause({ role, spec: spec2, status }, events) {
  const { reason = "", message } = status?.state?.waiting ?? {};
  const image = spec2.image ?? "";
  const about = { key: `image ${image}`, stage: "configuration", anchors: ["image:"] };
  if (reason === "InvalidImageName") {
    const fix = /:$/.test(image) ? "The tag is empty: set the value that the template puts there." : "Correct the image in the chart or its values.";
    return {
      ...about,
      code: "image-name-invalid",
      severity: "fatal",
      fix,
      message: joinMessage(`${role} ${spec2.name} has an invalid image name`, reason, quoted(message))
    };
  }
  if (!PULL_FAILURES.includes(reason)) return void 0;
  const errorIn = (event) => event.message?.replace(/^Failed to pull image ".*?": /, "") ?? "";
  const failures = events.filter((event) => event.message?.startsWith("Failed to pull image"));
  const inStatus = message?.replace(/^Back-off pulling image ".*?"(: ErrImagePull: |: |$)/, "");
  const error = inStatus || failures[0] && errorIn(failures[0]);
  const known = classify(error ?? "", image);
  const alike = failures.filter((event) => classify(errorIn(event), image) === known);
  const severity = known?.severity ?? (REFUSED_BY_NODE.includes(reason) ? "blocked" : "transient");
  const isRetrying = failures.length > 0 && events[0]?.reason === "Pulling";
  const shownAs = reason === "ErrImagePull" ? "ImagePullBackOff" : reason;
  return {
    ...about,
    code: known?.code ?? "image-pull-failed",
    severity: isRetrying ? "transient" : severity,
    saysLittle: !error,
    fix: known?.fix,
    since: alike.length ? Math.min(...alike.map(firstSeenAt)) : void 0,
    message: joinMessage(
      `cannot pull image ${image} (${joinMessage(shownAs, known?.summary)})`,
      quoted((error ?? message)?.replace(PREAMBLE, ""))
    )
  };
}

// src/diagnosis/node.ts
var wasMarkedNotReady = (pod) => conditionOf(pod, "Ready")?.status === "False" && !conditionOf(pod, "Ready")?.reason && containersOf(pod).every(({ status }) => status?.ready);
function nodeCause(snapshot, pod, events) {
  const name = pod.spec?.nodeName ?? "";
  const node = snapshot.get(Node, "", name);
  const ready2 = node.ok && node.value ? conditionOf(node.value, "Ready") : void 0;
  if (node.ok && !node.value && pod.status?.containerStatuses && !wasMarkedNotReady(pod)) return void 0;
  const isDown = node.ok ? ready2?.status !== "True" : events[0]?.reason === "NodeNotReady" || wasMarkedNotReady(pod);
  if (!isDown) return void 0;
  return {
    key: `node ${name}`,
    code: "node-not-ready",
    stage: "scheduling",
    severity: "transient",
    message: joinMessage(
      `its node ${name} ${node.ok && !node.value ? "does not exist" : "is not ready (NodeNotReady)"}`,
      quoted(ready2?.message)
    ),
    fix: `Start from the node's conditions: ${shellLine("kubectl", "describe", "node", name)}`
  };
}

// src/diagnosis/pull-secrets.ts
function withPullSecrets(cause, pod, events, snapshot) {
  if (cause.code !== "image-pull-denied") return cause;
  const secrets = (pod.spec?.imagePullSecrets ?? []).flatMap(({ name }) => {
    const found = name ? snapshot.get(Secret, namespaceOf(pod), name) : void 0;
    return name && found?.ok ? { name, live: found.value } : [];
  });
  const refusal = events.find(({ message }) => message?.startsWith("Failed to pull image"));
  const isUntried = secrets.some(({ live }) => live && refusal && createdAt(live) >= lastSeenAt(refusal));
  if (isUntried) return { ...cause, severity: "transient" };
  const missing = secrets.find(({ live }) => !live)?.name;
  if (!missing) return cause;
  return {
    ...cause,
    missingObject: missing,
    message: `${cause.message}; Secret "${missing}" of its imagePullSecrets not found`,
    fix: `Create Secret ${missing} in namespace ${namespaceOf(pod)}, or correct its name.`
  };
}

// src/health/claim.ts
var judgeClaim = (claim, { snapshot }) => {
  const phase = claim.status?.phase ?? "Pending";
  if (phase === "Bound") return ready("is bound");
  if (phase === "Lost") return { ...failed("is Lost: its volume no longer exists"), code: "pvc-lost" };
  const lazy = bindsOnFirstUse(snapshot, claim);
  if (!lazy.ok) return unknown(lazy.problem);
  if (!lazy.value) return waiting("is Pending, not bound to a volume");
  const pods = snapshot.list(Pod, namespaceOf(claim));
  if (!pods.ok) return unknown(pods.problem);
  const user = pods.value.find((pod) => isActive(pod) && claimsOf(pod).includes(claim.metadata.name));
  return user ? waiting(`is Pending, not bound to a volume, and pod ${user.metadata.name} needs it`) : idle("will be bound when a pod first uses it");
};
function bindsOnFirstUse(snapshot, claim) {
  if (claim.spec?.volumeName) return ok(false);
  const storageClass = classOf(snapshot, claim);
  if (!isForbidden(storageClass)) {
    return mapResult(storageClass, (found) => found?.volumeBindingMode === "WaitForFirstConsumer");
  }
  return mapResult(eventsOf(snapshot, claim), ([newest]) => newest?.reason === "WaitForFirstConsumer");
}
var classNameOf = ({ metadata, spec: spec2 }) => metadata.annotations?.["volume.beta.kubernetes.io/storage-class"] ?? spec2?.storageClassName;
function classOf(snapshot, claim) {
  const name = classNameOf(claim);
  const isDefault = ({ metadata: { annotations = {} } }) => ["kubernetes.io", "beta.kubernetes.io"].some(
    (domain) => annotations[`storageclass.${domain}/is-default-class`] === "true"
  );
  return mapResult(
    snapshot.list(StorageClass, ""),
    (classes) => name === void 0 ? classes.filter(isDefault).sort((a, b) => createdAt(b) - createdAt(a))[0] : classes.find(({ metadata }) => metadata.name === name)
  );
}

// src/diagnosis/storage.ts
function claimCause(snapshot, claim) {
  if ((claim.status?.phase ?? "Pending") !== "Pending" || isTerminating(claim)) return void 0;
  const { name } = claim.metadata;
  const events = bestEffort(eventsOf(snapshot, claim)) ?? [];
  const storageClass = classOf(snapshot, claim);
  const className = classNameOf(claim);
  const said = (events.find(isWarning) ?? events[0])?.message;
  const provisioner = bestEffort(storageClass)?.provisioner;
  const pending = (why) => ({
    key: `claim ${name.replace(/-\d+$/, "")}`,
    code: "pvc-pending",
    stage: "storage",
    severity: "transient",
    anchors: ["storageClassName", "claimName"],
    message: joinMessage(`PVC ${name} is Pending, not bound to a volume`, why)
  });
  const lacksClass = storageClass.ok ? !storageClass.value : said?.endsWith(`"${className}" not found`);
  if (className && lacksClass && !claim.spec?.volumeName) {
    const fix = 'Set storageClassName to a class that "kubectl get storageclass" lists.';
    return {
      ...pending(`StorageClass "${className}" not found`),
      code: "storage-class-not-found",
      severity: "blocked",
      missingObject: className,
      fix
    };
  }
  const bindsOnFirstUse2 = storageClass.ok ? storageClass.value?.volumeBindingMode === "WaitForFirstConsumer" : events[0]?.reason?.startsWith("WaitFor");
  const hasNode = claim.metadata.annotations?.["volume.kubernetes.io/selected-node"] !== void 0;
  if (bindsOnFirstUse2 && !hasNode && !claim.spec?.volumeName && !events.some(isWarning)) {
    return { ...pending("it waits for its pod to be scheduled"), stage: "starting" };
  }
  return pending(quoted(said) ?? (provisioner && `waiting for provisioner ${provisioner}`));
}
function unboundClaim(snapshot, pod) {
  const claims = claimsOf(pod).map((name) => ({
    name,
    claim: snapshot.get(PersistentVolumeClaim, namespaceOf(pod), name)
  }));
  for (const { name, claim } of claims) {
    if (!claim.ok) continue;
    if (!claim.value) {
      return {
        key: `lacks claim ${name}`,
        code: "pvc-not-found",
        stage: "storage",
        severity: "blocked",
        missingObject: name,
        anchors: ["claimName"],
        fix: `Create PersistentVolumeClaim ${name} in namespace ${namespaceOf(pod)}, or correct claimName.`,
        message: `PersistentVolumeClaim "${name}" not found`
      };
    }
    const cause = claimCause(snapshot, claim.value);
    if (cause && isFault(cause)) return cause;
  }
  return void 0;
}
function mountCause(snapshot, pod, events) {
  const event = events.find(
    ({ reason = "" }) => ["FailedMount", "FailedAttachVolume", "FailedMapVolume"].includes(reason)
  );
  const missing = missingReference(snapshot, pod, volumeReferences(pod), event !== void 0);
  if (missing.ok && missing.value) {
    const reported = events.find(
      ({ reason, message }) => reason === "FailedMount" && message?.includes(`"${missing.value?.missingObject}"`)
    );
    return {
      ...missing.value,
      since: reported && firstSeenAt(reported),
      message: joinMessage("cannot mount a volume (FailedMount)", missing.value.message)
    };
  }
  if (!event) return void 0;
  const unverified = isForbidden(missing) && /(secret|configmap) ".*" not found/.test(event.message ?? "");
  return {
    key: "mount",
    code: "volume-mount-failed",
    stage: "storage",
    severity: unverified ? "blocked" : "transient",
    anchors: ["volumes:"],
    message: joinMessage(`cannot mount a volume (${event.reason})`, quoted(event.message))
  };
}

// src/diagnosis/pod.ts
var YOUNG = 15 * SECOND;
function podCauses(pod, context) {
  const untroubled = isPodReady(pod) && containersOf(pod).every(({ status }) => !status?.restartCount);
  if (untroubled || isTerminating(pod) || pod.status?.phase === "Succeeded") return [];
  return causesOf(pod, context).map((cause) => ({ ...cause, pods: [pod] }));
}
function causesOf(pod, context) {
  const { phase, reason, message } = pod.status ?? {};
  if (phase === "Failed" && reason) {
    return [
      {
        key: reason,
        code: "pod-stopped",
        stage: "running",
        severity: "transient",
        anchors: ["resources:"],
        message: joinMessage(`its pod was stopped (${reason})`, quoted(message))
      }
    ];
  }
  if (!pod.spec?.nodeName) return [schedulingCause(pod, context)];
  const events = needsEvents(pod, context) ? bestEffort(eventsOf(context.snapshot, pod)) ?? [] : [];
  const causes = containersOf(pod).map((container) => containerCause(pod, container, events, context)).filter(isPresent);
  if (isPodReady(pod) || causes.some(({ stage }) => stage === "configuration" || stage === "running")) return causes;
  const onNode = suspectsNode(pod, events, context) ? nodeCause(context.snapshot, pod, events) : void 0;
  if (onNode) return [onNode];
  return causes.length ? causes : [stalledCause(pod, stillOpen(pod, events), context)];
}
function suspectsNode(pod, [newest], { now, confirming }) {
  const isUnclaimed = !pod.status?.containerStatuses;
  return newest?.reason === "NodeNotReady" || wasMarkedNotReady(pod) || (confirming || isUnclaimed) && now - createdAt(pod) > YOUNG;
}
var PROGRESS = ["SuccessfulAttachVolume", "Pulling", "Pulled", "Created", "Started"];
function stillOpen(pod, events) {
  const progress = events.findIndex(({ reason = "" }) => PROGRESS.includes(reason));
  const open = progress < 0 ? events : events.slice(0, progress + 1);
  return trueConditionOf(pod, "PodReadyToStartContainers") ? open.filter(({ reason = "" }) => !/Mount|Volume|SandBox/.test(reason)) : open;
}
function needsEvents(pod, { now, confirming, podsMayVanish }) {
  const isTroubled = ({ status }) => Boolean(status?.restartCount || status?.state?.terminated?.exitCode || status?.state?.waiting?.message);
  return confirming || podsMayVanish || now - createdAt(pod) > YOUNG || containersOf(pod).some(isTroubled);
}
function containerCause(pod, container, podEvents, { snapshot, now }) {
  const { name } = container.spec;
  const events = ofContainer(podEvents, name);
  const pull = imageCause(container, events);
  const cause = (pull && withPullSecrets(pull, pod, events, snapshot)) ?? configurationCause(snapshot, pod, container, events) ?? crashCause(pod, container, events, now) ?? probeCause(container, events);
  return cause && { ...cause, container: name };
}
function schedulingCause(pod, { snapshot }) {
  const scheduled = conditionOf(pod, "PodScheduled");
  const said = scheduled?.message?.replace(/\.? (no new claims to deallocate, )?preemption: .*/s, "");
  const claim = !said || /volume|claim/i.test(said) ? unboundClaim(snapshot, pod) : void 0;
  if (claim) return claim;
  if (scheduled?.status !== "False") {
    return {
      key: "starting",
      code: "pod-starting",
      stage: "starting",
      severity: "transient",
      message: "its pod is Pending, and has no node yet"
    };
  }
  const shownAs = scheduled.reason === "SchedulingGated" ? scheduled.reason : "FailedScheduling";
  const advice = /Insufficient/.test(said ?? "") ? { anchors: ["requests:", "resources:"], fix: "Lower resources.requests, or add a node with room for them." } : { anchors: ["nodeSelector", "affinity", "tolerations"] };
  return {
    key: "scheduling",
    code: /Insufficient/.test(said ?? "") ? "insufficient-resources" : "pod-unschedulable",
    stage: "scheduling",
    severity: "transient",
    ...advice,
    message: joinMessage(`its pod is Pending and cannot be scheduled (${shownAs})`, quoted(said) ?? scheduled.reason)
  };
}
function stalledCause(pod, events, { snapshot }) {
  const started = containersOf(pod).some(({ status }) => status?.state && !status.state.waiting);
  if (started) {
    const ready2 = conditionOf(pod, "Ready");
    const stage2 = ready2?.reason === "ReadinessGatesNotReady" ? "probing" : "starting";
    return {
      key: "starting",
      code: stage2 === "probing" ? "readiness-gate-not-ready" : "pod-starting",
      stage: stage2,
      severity: "transient",
      anchors: ["readinessGates"],
      message: joinMessage("its pod is not ready", quoted(ready2?.message))
    };
  }
  const mount = mountCause(snapshot, pod, events);
  if (mount) return mount;
  const newest = events.find(
    (event) => isWarning(event) ? event.reason !== "FailedScheduling" : event.reason === "Pulling"
  );
  const stage = newest && isWarning(newest) ? "scheduling" : "starting";
  return {
    key: "starting",
    code: stage === "scheduling" ? "pod-setup-failed" : "pod-starting",
    stage,
    severity: "transient",
    message: joinMessage("its pod is being created (ContainerCreating)", quoted(newest?.message))
  };
}

// src/diagnosis/outdated-pod.ts
function outdatedPodCause(workload, context) {
  if (!isKind(workload, StatefulSet) || workload.spec?.podManagementPolicy === "Parallel") return void 0;
  const pod = bestEffort(ownedPods(context.snapshot, workload))?.find(
    (p) => isActive(p) && !isPodReady(p) && isOutdated(p, workload)
  );
  const [own] = pod ? podCauses(pod, context) : [];
  if (!pod || !own) return void 0;
  const broken = own.severity === "fatal" || own.severity === "blocked" || keepsCrashing(pod, own, context);
  return {
    key: "outdated pod",
    code: "statefulset-rollout-stuck",
    stage: "creation",
    severity: broken ? "blocked" : "transient",
    pods: [pod],
    ...own.missingObject !== void 0 && { missingObject: own.missingObject },
    message: `pod ${pod.metadata.name} is stuck on an earlier revision, and a StatefulSet does not replace a pod that is not ready (${own.message})`,
    fix: `Delete the pod, and it comes back on the new revision: ${kubectl("delete", refOf(pod))}`
  };
}
function keepsCrashing(pod, { crash }, { rolloutStartedAt }) {
  if (!crash || crash.restarts < 3) return false;
  const reads = [...volumeReferences(pod), ...containersOf(pod).flatMap(({ spec: spec2 }) => environmentReferences(spec2))];
  return crash.startedAt >= rolloutStartedAt || crash.down && !reads.length;
}

// src/diagnosis/terminating-pod.ts
var OVERDUE = 15 * SECOND;
var waitsForOldPods = (workload) => ["StatefulSet", "DaemonSet"].includes(workload.kind) || stringAt(workload, "spec", "strategy", "type") === "Recreate";
function terminatingPodCause(workload, { snapshot, now }) {
  if (!waitsForOldPods(workload)) return void 0;
  const { name, uid } = workload.metadata;
  const isOwn = (pod2) => controllerOf(pod2)?.uid === uid || controllerOf(pod2)?.name === `${name}-${pod2.metadata.labels?.["pod-template-hash"]}`;
  const pods = snapshot.list(Pod, namespaceOf(workload), stringMapAt(workload, "spec", "selector", "matchLabels"));
  const pod = bestEffort(pods)?.find(
    (each) => now - (parseTimestamp(each.metadata.deletionTimestamp) ?? now) > OVERDUE && isOwn(each)
  );
  if (!pod) return void 0;
  const stuck = `pod ${pod.metadata.name} is still Terminating, and is not replaced until it is gone`;
  const onNode = pod.spec?.nodeName ? nodeCause(snapshot, pod, []) : void 0;
  if (onNode) return { ...onNode, pods: [pod], message: joinMessage(stuck, onNode.message) };
  const finalizers = listUpTo(pod.metadata.finalizers ?? []);
  return {
    key: "terminating pod",
    code: finalizers ? "finalizer-pending" : "object-terminating",
    stage: "creation",
    severity: "transient",
    pods: [pod],
    message: joinMessage(stuck, finalizers && `it waits for the finalizer ${finalizers}`),
    fix: `See what holds it up: ${kubectl("describe", refOf(pod))}`
  };
}

// src/diagnosis/diagnose.ts
function diagnose(object, reason, context) {
  return merge(causesOf2(object, reason, context)).sort(byStage).map((cause) => withLogs(cause, context));
}
function causesOf2(object, reason, context) {
  if (isWorkload(object)) return workloadCauses(object, context);
  if (isKind(object, PersistentVolumeClaim)) return [claimCause(context.snapshot, object)].filter(isPresent);
  const ofPods = isBuiltIn(kindOf(object)) ? [] : operatorPodCauses(object, context);
  const warning = bestEffort(eventsOf(context.snapshot, object))?.find(
    (event) => isWarning(event) && lastSeenAt(event) >= context.rolloutStartedAt
  );
  if (!warning?.message || reason.includes(warning.message)) return ofPods;
  return [
    ...ofPods,
    {
      key: "event",
      code: "object-not-ready",
      stage: "probing",
      severity: "transient",
      message: joinMessage(reason, warning.reason, quoted(warning.message))
    }
  ];
}
function workloadCauses(workload, context) {
  const pods = bestEffort(currentPods(context.snapshot, workload));
  if (!pods) return [];
  const runsOnce = workload.kind === "Job" || workload.kind === "Pod";
  const relevant = pods.filter((pod) => runsOnce || !isFinished(pod) || createdAt(pod) >= context.rolloutStartedAt);
  const ofPods = relevant.flatMap((pod) => podCauses(pod, context));
  const counted = workload.kind === "Job" ? ofPods.map((c) => c.crash ? { ...c, severity: "transient" } : c) : ofPods;
  const heldUp = [outdatedPodCause(workload, context), terminatingPodCause(workload, context)];
  return [creationCause(workload, pods, context), ...heldUp, ...counted].filter(isPresent);
}
function operatorPodCauses(resource, context) {
  const { snapshot, rolloutStartedAt } = context;
  if (!namespaceOf(resource)) return [];
  return (bestEffort(snapshot.list(Pod, namespaceOf(resource))) ?? []).filter((pod) => !isPodReady(pod) && descendsFrom(snapshot, pod, /* @__PURE__ */ new Set([resource.metadata.uid]))).flatMap(
    (pod) => podCauses(pod, context).map(
      (c) => createdAt(pod) < rolloutStartedAt ? { ...c, severity: "transient" } : c
    )
  );
}
function descendsFrom(snapshot, object, ancestors, generations = 5) {
  const owners = object.metadata.ownerReferences ?? [];
  if (owners.some(({ uid }) => ancestors.has(uid))) return true;
  const owner = controllerOf(object) ?? owners[0];
  if (!owner || generations === 0) return false;
  const parent = bestEffort(snapshot.get(metadataOf(kindOf(owner)), namespaceOf(object), owner.name));
  return parent?.metadata.uid === owner.uid && descendsFrom(snapshot, parent, ancestors, generations - 1);
}
function merge(causes) {
  const weight = ({ crash, output }) => crash ? crash.restarts * 2 + Number(crash.down) : Number(Boolean(output));
  const age = ({ pods: [pod] = [] }) => pod ? createdAt(pod) : 0;
  const ordered = causes.toSorted((a, b) => weight(b) - weight(a) || age(b) - age(a));
  return [...groupBy(ordered, ({ key }) => key).values()].map((group) => ({
    ...group[0],
    pods: group.flatMap(({ pods = [] }) => pods)
  }));
}

// src/health/job.ts
var judgeJob = (job2) => {
  const condition = trueConditionOf(job2, "Failed") ?? trueConditionOf(job2, "FailureTarget");
  if (condition) return { ...failed(describeCondition(condition)), code: "job-failed" };
  if (trueConditionOf(job2, "Complete")) return ready("has completed");
  if (job2.spec?.suspend) return idle("is suspended");
  const { succeeded = 0, failed: retries = 0 } = job2.status ?? {};
  const progress = `${succeeded} of ${job2.spec?.completions ?? 1} completions`;
  return waiting(retries ? `${progress}, after ${pluralize(retries, "failed pod")}` : progress);
};
var judgeCronJob = (cronJob) => idle(cronJob.spec?.suspend ? "is suspended" : "runs on its schedule");
var hasTtl = (job2) => typeof valueAt(job2, "spec", "ttlSecondsAfterFinished") === "number";
var FAILURES = [
  "BackoffLimitExceeded",
  "DeadlineExceeded",
  "PodFailurePolicy",
  "FailedIndexes",
  "MaxFailedIndexesExceeded"
];
function judgeExpiredJob(ref, lastSeen, context) {
  const known = lastSeen && judgeJob(lastSeen, context);
  if (known && known.state !== "waiting") return known;
  const events = context.snapshot.events(ref.namespace, ref.name);
  if (!events.ok) return unknown(events.problem);
  const concernsIt = (event) => {
    const { kind, name, uid } = event.involvedObject;
    return lastSeen ? uid === lastSeen.metadata.uid : kind === "Job" && name === ref.name && lastSeenAt(event) >= context.rolloutStartedAt;
  };
  const outcome = newestFirst(events.value.filter(concernsIt)).find(
    ({ reason = "" }) => reason === "Completed" || FAILURES.includes(reason)
  );
  if (outcome?.reason === "Completed") return ready("completed, and was removed by its TTL");
  if (outcome) {
    return {
      ...failed(joinMessage("failed, and was removed by its TTL", outcome.reason, quoted(outcome.message))),
      code: "job-failed"
    };
  }
  if (lastSeen) {
    return { ...waiting("disappeared while it ran, and left no outcome"), code: "job-outcome-unknown", blocked: true };
  }
  return {
    ...warn(idle("was removed by its TTL before it was seen, so its outcome is not known")),
    code: "job-outcome-unknown"
  };
}

// src/health/api-extension.ts
var judgeCrd = (definition) => {
  const names = conditionOf(definition, "NamesAccepted");
  if (names?.status === "False") return blocked(joinMessage("its names are refused", describeCondition(names)));
  return trueConditionOf(definition, "Established") ? ready("is established") : waiting("is not established");
};
var judgeApiService = (service) => trueConditionOf(service, "Available") ? ready("is available") : waiting(joinMessage("is not available", describeCondition(conditionOf(service, "Available"))));

// src/health/autoscaler.ts
var METRICS_DELAY = 5 * MINUTE;
var judgeAutoscaler = (autoscaler, { now, rolloutStartedAt }) => {
  const [able, active] = ["AbleToScale", "ScalingActive"].map((type) => conditionOf(autoscaler, type));
  if (able?.status === "False") {
    return { ...warn(idle(joinMessage("cannot scale", describeCondition(able)))), code: "hpa-cannot-scale" };
  }
  if (active?.status !== "False" || active.reason === "ScalingDisabled") return ready("exists");
  const verdict = idle(joinMessage("has no metrics", describeCondition(active)));
  return now - Math.max(parseTimestamp(active.lastTransitionTime) ?? 0, rolloutStartedAt) < METRICS_DELAY ? verdict : { ...warn(verdict), code: "hpa-metrics-missing" };
};

// src/health/operators/argo.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/health/custom/parts.ts
var ELSEWHERE = /conditions$|history|previous|desired|spec$|template$|events$/i;
var statusOf = (object) => ({ fields: objectAt(object, "status"), path: "status" });
var isInList = ({ path }) => path.includes("[");
function partsOf({ fields: parent, path }) {
  return Object.entries(parent).filter(([key]) => !ELSEWHERE.test(key)).flatMap(
    ([key, value]) => Array.isArray(value) ? value.map((fields, index) => ({ fields, path: `${path}.${key}[${index}]` })) : { fields: value, path: `${path}.${key}` }
  ).flatMap(({ fields, path: at }) => isJsonObject(fields) ? { fields, path: at } : []);
}
var ASIDE = /\.(last|latest|recent|old|past)[^.]*|backup|snapshot|savepoint|checkpoint|violation|executor|attempt/i;
function componentsOf(object) {
  const first = partsOf(statusOf(object));
  return [...first, ...first.flatMap(partsOf)].filter(({ path }) => !ASIDE.test(path));
}

// src/health/custom/counts.ts
var TOTALS = ["desiredReplicas", "expectedNodes", "desiredNumberScheduled", "replicas", "size", "desired", "total"];
var READY = ["availableReplicas", "readyReplicas", "readyInstances", "availableNodes", "numberReady", "ready"];
var UPDATED = [
  "updatedReplicas",
  "updatedReadyReplicas",
  "upToDateReplicas",
  "upToDateNodes",
  "updatedNumberScheduled"
];
var UNAVAILABLE = /^((unavailable|unready|notReady)(Replicas|Pods|Nodes|Instances|Members)|numberUnavailable)$/;
var READY_OF = /^(?:ready|available|healthy)([A-Z]\w+)$|^(\w+)(?:Ready|Available|Healthy)$/;
var HOLDS_FRACTION = /ready|available|healthy|replicas|instances|members|nodes|pods/i;
var count = (field, reached, wanted) => ({
  meaning: reached < wanted ? "busy" : "good",
  quote: `${field} is ${reached} of ${wanted}`
});
var firstNumber = (holder, keys) => keys.map((key) => numberAt(holder, key)).find((number) => number !== void 0);
function wantedReplicas(object) {
  const spec2 = objectAt(object, "spec");
  const inSpec = firstNumber(spec2, ["replicas", "instances"]);
  const inStatus = firstNumber(valueAt(object, "status"), TOTALS);
  if (inSpec === void 0 || inStatus === void 0) return inSpec ?? inStatus;
  return isAutoscaled(object) ? inStatus : Math.max(inSpec, inStatus);
}
var isAutoscaled = (object) => Object.entries(objectAt(object, "spec")).some(
  ([key, value]) => /^(autoscal|hpa$)/i.test(key) && isJsonObject(value) && value.enabled !== false
);
var keepsOldPods = (strategy) => strategy === "OnDelete" || Object.entries(objectAt(strategy)).some(
  ([key, value]) => key === "partition" ? Boolean(value) && value !== "0%" : keepsOldPods(value)
);
function countsIn({ fields, path }, keys, wanted) {
  return keys.flatMap((key) => {
    const reached = numberAt(fields, key);
    return reached === void 0 || wanted === void 0 ? [] : count(`${path}.${key}`, reached, wanted);
  });
}
function pairedCounts({ fields, path }) {
  return Object.entries(fields).flatMap(([key, value]) => {
    const [, reached, total] = typeof value === "string" && /^(\d+) ?\/ ?(\d+)$/.exec(value) || [];
    if (Number(total) && HOLDS_FRACTION.test(key)) return count(`${path}.${key}`, Number(reached), Number(total));
    const [, after, before] = READY_OF.exec(key) ?? [];
    const noun = after ?? before;
    if (!noun || !/(replica|worker|shard|member|node|pod|instance|broker|server)s$/i.test(noun)) return [];
    const totals = new RegExp(`^(desired|expected|total)?${noun}$`, "i");
    const names = Object.keys(fields).filter((name) => totals.test(name));
    return READY.includes(key) ? [] : countsIn({ fields, path }, [key], firstNumber(fields, names));
  });
}
function readyCounts(object) {
  const status = statusOf(object);
  const scale = { fields: objectAt(object, "status", "scale"), path: "status.scale" };
  return [...countsIn(status, READY, wantedReplicas(object)), ...pairedCounts(status), ...pairedCounts(scale)];
}
function otherCounts(object) {
  const status = statusOf(object);
  const wanted = wantedReplicas(object);
  const updated = countsIn(status, UPDATED, wanted);
  const partial = Object.entries(objectAt(object, "spec")).some(
    ([key, value]) => /strategy$/i.test(key) && keepsOldPods(value)
  );
  const noneReady = updated.length > 0 && firstNumber(status.fields, READY) === void 0;
  const unavailable = Object.entries(status.fields).flatMap(
    ([key, value]) => UNAVAILABLE.test(key) && typeof value === "number" && value > 0 ? { meaning: "busy", quote: `status.${key} is ${value}` } : []
  );
  const components = componentsOf(object).flatMap((part) => [
    ...countsIn(part, READY, firstNumber(part.fields, TOTALS)),
    ...keepsOldPods(objectAt(object, "spec")) ? [] : countsIn(part, UPDATED, firstNumber(part.fields, TOTALS)),
    ...pairedCounts(part)
  ]);
  return [
    ...partial ? [] : updated,
    ...noneReady ? [count("status.readyReplicas", 0, wanted ?? 0)] : [],
    ...unavailable,
    ...components.filter(({ meaning }) => meaning !== "good")
  ];
}

// src/health/custom/echo.ts
var ECHO = /^(?:current|running|installed|deployed|applied|observed)?(\w*?)(version|image)(?:Name)?$/i;
var lowerFirst = (name) => name.charAt(0).toLowerCase() + name.slice(1);
function sourcesOf2(key, within) {
  const [, subject = "", noun] = ECHO.exec(key) ?? [];
  if (!noun) return [];
  const name = lowerFirst(subject + noun);
  const capitalized = name.charAt(0).toUpperCase() + name.slice(1);
  return [
    ["spec", ...within, name],
    ["spec", ...within, `${name}Name`],
    ...subject ? [["spec", ...within, lowerFirst(subject), noun.toLowerCase()]] : [],
    ["status", ...within, `desired${capitalized}`],
    ["status", ...within, `target${capitalized}`]
  ];
}
function compareVersions(running, wanted) {
  const [left = [], right = []] = [running, wanted].map((text4) => /^v?(\d+(?:\.\d+)+)/.exec(text4)?.[1]?.split("."));
  return left.map((part, index) => Number(part) - Number(right[index] ?? part)).find(Boolean) ?? 0;
}
var nameAndTag = (image = "") => /(?:^|\/)([^/:@]+:[^/:@]+)(?:@|$)/.exec(image)?.[1];
function imagesDiffer(running, wanted) {
  const [left, right] = [nameAndTag(running), nameAndTag(wanted)];
  return left !== void 0 && right !== void 0 && left !== right;
}
function echoesOldSpec(object) {
  const { generation } = object.metadata;
  if (generation === 1) return void 0;
  const seen = generation !== void 0 && generationIn(valueAt(object, "status", "observedGeneration")) === generation;
  const differ2 = (key, running, wanted) => {
    if (/image(Name)?$/i.test(key)) return imagesDiffer(running, wanted);
    if (nameAndTag(stringAt(object, "spec", "image"))) return false;
    const order = compareVersions(running, wanted);
    return order < 0 || order > 0 && !seen;
  };
  for (const within of [[], ...Object.keys(objectAt(object, "status")).map((key) => [key])]) {
    for (const [key, running] of Object.entries(objectAt(object, "status", ...within))) {
      for (const source of sourcesOf2(key, within)) {
        const wanted = stringAt(object, ...source);
        if (typeof running === "string" && wanted && differ2(key, running, wanted)) {
          const field = ["status", ...within, key].join(".");
          return waiting(`${field} is ${quoted(running)}, but ${source.join(".")} is ${quoted(wanted)}`);
        }
      }
    }
  }
  return void 0;
}

// src/health/custom/fields.ts
var MAIN_STATE = /^(phase|state|status|health)$/i;
var HEALTH = /^health(Status|State)?$/;
var OTHER_STATE = /(Phase|State|Status|Health)$|^result$/;
var MAIN_FLAG = /^(is)?(ready|readyToUse|healthy|available|synced|applied|succeeded|valid)$/i;
var OTHER_FLAG = /^(is)?(deployed|installed|provisioned|reconciled|success|successful)$/i;
var BAD_FLAG = /^(is|has)?(failed|errors?|degraded|invalid)$|^noMatching/i;
var COMPLAINT = /^(?!last)\w*(errors?|err(or)?(Message|Msg|Reason)|failure(Message|Reason))$/i;
var BAD_LIST = /^(failed|unhealthy|unready|notReady)(Pods|Nodes|Members|Instances|Replicas|Components|Resources)?$/;
var PRESENT_STATE = /^(?!last|.*[bB]ackup).*(Phase|State|Status)$/;
var EXPLANATION = /^(last|status)?(message|msg|reason)$/i;
var DATED = /^\W?\d{4}-\d\d-\d\d/;
var explanationIn = (fields) => quoted(
  ["message", "reason", "phaseReason", "errorMessage", "failureReason", "error", "lastMessage", "description"].map((key) => stringAt(fields, key)).find(Boolean)
);
var entriesOf = ({ fields }, keys) => Object.entries(fields).filter(([key]) => keys.test(key) && !ELSEWHERE.test(key));
function wordSignals(part, keys, read = meaningOfState) {
  return entriesOf(part, keys).flatMap(([key, value]) => {
    if (typeof value !== "string") return [];
    const meaning = read(value);
    const final = part.path === "status" && MAIN_STATE.test(key) && /^failed$/i.test(value);
    const quote = joinMessage(
      `${part.path}.${key} is ${quoted(value)}`,
      meaning !== "good" && explanationIn(part.fields)
    );
    return meaning ? { meaning, final, quote, word: value } : [];
  });
}
var onlyFailure = (text4) => namesFailure(text4) ? "bad" : void 0;
function flagIn(value) {
  if (typeof value === "boolean") return value;
  return typeof value === "string" && /^(true|false)$/i.test(value) ? /^true$/i.test(value) : void 0;
}
function flagSignals(part, keys) {
  return entriesOf(part, keys).flatMap(([key, value]) => {
    const flag2 = flagIn(value);
    if (flag2 === void 0) return [];
    const quote = joinMessage(`${part.path}.${key} is ${flag2}`, !flag2 && explanationIn(part.fields));
    return { meaning: flag2 ? "good" : "busy", quote };
  });
}
function errorSignals(part, keys) {
  return entriesOf(part, keys).flatMap(([key, value]) => {
    const [first] = [value].flat();
    const said = typeof first === "string" ? first : stringAt(first, "message");
    const empty = !said || /^(none|false|0|<nil>|no errors?)$/i.test(said);
    return empty || DATED.test(said) ? [] : { meaning: "bad", quote: `${part.path}.${key} is ${quoted(said)}` };
  });
}
function complaintSignals(part) {
  const flags = entriesOf(part, BAD_FLAG).flatMap(([key, value]) => value === true ? `${key} is true` : []);
  const lists = entriesOf(part, BAD_LIST).flatMap(
    ([key, value]) => Array.isArray(value) && value.length ? `${key} has ${pluralize(value.length, "entry", "entries")}` : []
  );
  return [
    ...errorSignals(part, COMPLAINT),
    ...[...flags, ...lists].map((said) => ({ meaning: "bad", quote: `${part.path}.${said}` }))
  ];
}
function mainSignals(object) {
  const status = statusOf(object);
  const health = partsOf(status).flatMap((part) => isInList(part) ? [] : wordSignals(part, /^health$/));
  return [
    ...wordSignals(status, MAIN_STATE),
    ...wordSignals(status, HEALTH),
    ...flagSignals(status, MAIN_FLAG),
    ...health,
    ...wordSignals(status, PRESENT_STATE, onlyFailure),
    ...errorSignals(status, /^failure(Message|Reason)$/)
  ];
}
function minorSignals(object) {
  const status = statusOf(object);
  return [...wordSignals(status, OTHER_STATE), ...flagSignals(status, OTHER_FLAG), ...complaintSignals(status)];
}
var failedComponents = (object) => componentsOf(object).flatMap((part) => [
  ...wordSignals(part, MAIN_STATE, onlyFailure),
  ...wordSignals(part, OTHER_STATE, onlyFailure),
  ...complaintSignals(part)
]);
function deepSignals(object) {
  const status = statusOf(object);
  let level = partsOf(status);
  for (let depth = 0; depth < 3; depth++) {
    const signals = level.flatMap((part) => [
      ...wordSignals(part, MAIN_STATE),
      ...isInList(part) ? [] : flagSignals(part, MAIN_FLAG)
    ]);
    if (signals.length) return signals;
    level = level.flatMap(partsOf);
  }
  const messages = entriesOf(status, EXPLANATION).flatMap(
    ([key, value]) => typeof value === "string" && namesFailure(value) ? { meaning: "bad", quote: `status.${key} is ${quoted(value)}` } : []
  );
  return [...messages, ...errorSignals(status, /^last\w*Error$/)];
}

// src/health/custom/opt-out.ts
var ON = /^(true|yes|on)$/i;
var OFF = /^(false|no|off)$/i;
var AT_REST = /^(halted|hibernated|paused|stopped|suspended)$/i;
var SWITCHES = {
  suspend: ON,
  suspended: ON,
  pause: ON,
  paused: ON,
  stop: ON,
  stopped: ON,
  hibernate: ON,
  hibernated: ON,
  shutdown: ON,
  unmanaged: ON,
  "runPolicy.suspend": ON,
  running: OFF,
  state: AT_REST,
  desiredState: AT_REST,
  runStrategy: AT_REST,
  "job.state": AT_REST,
  managementState: /^(unmanaged|removed)$/i
};
var ANNOTATIONS = {
  pause: ON,
  paused: /^(true)?$/i,
  "pause-reconciliation": ON,
  "pause-orchestration": ON,
  stop: ON,
  managed: OFF,
  reconciliationLoop: /^disabled$/
};
var ownerOf = (domain) => domain.split(".").slice(-2).join(".");
function switchedOff(object) {
  for (const [path, pattern] of Object.entries(SWITCHES)) {
    const value = valueAt(object, "spec", ...path.split("."));
    const isWord = typeof value === "string" || typeof value === "boolean";
    if (isWord && pattern.test(String(value))) return `spec.${path} is ${value}`;
  }
  return valueAt(object, "spec", "replicas") === 0 && !numberAt(object, "status", "replicas") ? "spec.replicas is 0" : void 0;
}
function annotatedOff(object) {
  const domains = [ownerOf(kindOf(object).group), "crossplane.io"];
  const [key, value] = Object.entries(object.metadata.annotations ?? {}).find(([annotation, text4]) => {
    const [domain = "", name = ""] = annotation.split("/");
    return domains.includes(ownerOf(domain)) && Object.hasOwn(ANNOTATIONS, name) && ANNOTATIONS[name]?.test(text4);
  }) ?? [];
  return key && `the annotation ${key} is "${value}"`;
}
function optedOut(object) {
  const how = switchedOff(object) ?? annotatedOff(object);
  if (!how) return void 0;
  const stopping = ["phase", "state"].find((key) => /^stopping$/i.test(stringAt(object, "status", key) ?? ""));
  return stopping ? waiting(`${how}, and status.${stopping} is ${stringAt(object, "status", stopping)}`) : idle(how);
}

// src/health/custom/runs.ts
var TAKEN_IN = /(accepted|admitted|approved|created|initialized|scheduled|validated)$/i;
var UNDER_WAY = /(active|running|started)$/i;
function beginnings(object) {
  if (/Cron|Schedule/.test(object.kind) || valueAt(object, "spec", "schedule")) return [];
  if (/(Backup|Restore)$/.test(object.kind)) return [TAKEN_IN, UNDER_WAY];
  return /(Job|Run)$/.test(object.kind) ? [TAKEN_IN] : [];
}
function forRun(signals, object) {
  const patterns = beginnings(object);
  const good = signals.filter(({ meaning }) => meaning === "good");
  const onlyBegun = good.every(({ word = "" }) => patterns.some((pattern) => pattern.test(word)));
  return signals.map((signal) => onlyBegun && good.includes(signal) ? { ...signal, meaning: "busy" } : signal);
}

// src/health/custom/general.ts
var FIRST_STATUS = 10 * SECOND;
var isNew = (object, now) => now - createdAt(object) < FIRST_STATUS;
var GENERATION_FIELDS = [
  "observedGeneration",
  "lastObservedGeneration",
  "reconciledGeneration",
  "lastReconciledGeneration",
  "lastAppliedGeneration",
  "lastGeneration"
];
var generationField = (object) => GENERATION_FIELDS.find((key) => valueAt(object, "status", key) !== void 0) ?? "observedGeneration";
var observedGeneration = (object) => generationIn(valueAt(object, "status", generationField(object)));
function outdatedStatus(object) {
  const { generation = 0 } = object.metadata;
  const observed = observedGeneration(object);
  if (observed !== void 0 && observed < generation) {
    const trouble = conditionSignals(conditionsOf(valueAt(object, "status"))).find(({ meaning }) => meaning === "bad");
    return waiting(
      `status.${generationField(object)} is ${observed}, behind generation ${generation}${trouble ? `; ${trouble.quote}` : ""}`
    );
  }
  return areOutdated(conditionsOf(valueAt(object, "status")), generation) ? waiting(`its conditions are older than generation ${generation}`) : void 0;
}
var nestedConditions = (object) => partsOf(statusOf(object)).filter(({ path }) => !path.startsWith("status.last")).map(({ fields }) => conditionsOf(fields)).filter(({ length }) => length);
function judgeByStatus(object) {
  const verdict = optedOut(object) ?? outdatedStatus(object) ?? judgeSignals(object);
  return !verdict || verdict.state === "ready" ? echoesOldSpec(object) ?? verdict : verdict;
}
function judgeSignals(object) {
  const status = objectAt(object, "status");
  const { generation = 0 } = object.metadata;
  const conditions = conditionsOf(status);
  const groups = nestedConditions(object);
  const current = groups.filter((group) => !areOutdated(group, generation));
  if (groups.length && !current.length && !conditions.length) {
    return waiting(`its conditions are older than generation ${generation}`);
  }
  const hasSummary = conditions.some(({ type }) => type === "Ready");
  const signals = [
    ...conditionSignals(conditions),
    ...mainSignals(object),
    ...hasSummary ? [] : [...current.flatMap(conditionSignals), ...minorSignals(object)],
    ...readyCounts(object)
  ];
  const details = hasSummary ? [] : [...otherCounts(object), ...failedComponents(object)];
  const all2 = [...signals.length ? signals : deepSignals(object), ...details];
  return verdictFromSignals(forRun(all2, object), object) ?? (Array.isArray(status.conditions) && !status.conditions.length ? waiting("status.conditions is still empty") : void 0);
}
function verdictFromSignals(signals, object) {
  const final = signals.find((signal) => signal.final);
  if (final) return terminalFailure(final.quote, object);
  const [bad, busy, good] = ["bad", "busy", "good"].map(
    (meaning) => signals.find((signal) => signal.meaning === meaning)
  );
  const trouble = bad ?? busy;
  return trouble ? waiting(trouble.quote) : good && ready(good.quote);
}
function terminalFailure(reason, object) {
  const { generation = 1 } = object.metadata;
  const observed = [
    observedGeneration(object),
    ...conditionsOf(valueAt(object, "status")).map((condition) => condition.generation)
  ];
  return generation === 1 || observed.includes(generation) ? { ...failed(reason), recoverable: true } : blocked(reason);
}

// src/health/operators/operator.ts
var findCondition = (object, type) => conditionsOf(valueAt(object, "status")).find((c) => c.type === type);
var findTrueCondition = (object, type) => [findCondition(object, type)].find((c) => c?.status === "True");
var forKinds = (kinds, rule2) => Object.fromEntries(kinds.map((kind) => [kind, rule2]));
var readyIfExists = () => ready("exists");
var configurationKinds = (...kinds) => forKinds(kinds, readyIfExists);
var awaitsStatus = (object) => judgeByStatus(object) ?? waiting("has no status yet");
var requires = (...types) => (object, context) => {
  const verdict = awaitsStatus(object, context);
  const lacking = types.find((type) => !findTrueCondition(object, type));
  if (verdict.state !== "ready" || !lacking) return verdict;
  const condition = findCondition(object, lacking);
  return waiting(condition ? quoteCondition(condition) : `has no ${lacking} condition yet`);
};
var unlessPaused = (type, rule2) => (object, context) => {
  const paused = findTrueCondition(object, type);
  return paused ? idle(quoteCondition(paused)) : rule2(object, context);
};
var ifReported = (object) => judgeByStatus(object) ?? ready("exists");
var ifReportedSoon = (object, { now }) => judgeByStatus(object) ?? (isNew(object, now) ? waiting("has no status yet") : ready("exists"));
var allOf = (first, ...others) => (object, context) => {
  const verdict = first(object, context);
  if (verdict.state !== "ready") return verdict;
  return others.map((check) => check(object, context)).find((other) => other && other.state !== "ready") ?? verdict;
};
var byState = (field, states) => (object) => {
  const early = optedOut(object) ?? outdatedStatus(object);
  if (early) return early;
  const path = field.split(".");
  const state = stringAt(object, ...path);
  const why = explanationIn(valueAt(object, ...path.slice(0, -1))) ?? explanationIn(valueAt(object, "status"));
  if (!state) return waiting(joinMessage(`has no ${field} yet`, why));
  const said = `${field} is ${quoted(state)}`;
  if (states.ready.includes(state)) return echoesOldSpec(object) ?? ready(said);
  return states.failed?.includes(state) ? terminalFailure(joinMessage(said, why), object) : waiting(joinMessage(said, why));
};
var ifPresent = (field, check) => (object, context) => valueAt(object, ...field.split(".")) ? check(object, context) : void 0;
var repeats = (field, source) => (object) => {
  const [actual, wanted] = [field, source].map((path) => {
    const keys = path.split(".");
    return stringAt(object, ...keys) ?? numberAt(object, ...keys)?.toString();
  });
  return actual && wanted && actual !== wanted ? waiting(`${field} is ${quoted(actual)}, but ${source} is ${quoted(wanted)}`) : void 0;
};
var countsUpTo = (field, wantedBy) => (object) => {
  const [reached, wanted = 0] = [numberAt(object, ...field.split(".")), wantedBy(objectAt(object, "spec"))];
  return reached !== void 0 && reached < wanted ? waiting(`${field} is ${reached} of ${wanted}`) : void 0;
};
var waitsWhile = (type, status = "True") => (object) => {
  const condition = findCondition(object, type);
  return condition?.status === status ? waiting(quoteCondition(condition)) : void 0;
};
var withStatusFields = (keeps, rule2) => (object, context) => {
  const status = Object.fromEntries(Object.entries(objectAt(object, "status")).filter(([key]) => keeps(key)));
  const narrowed = { ...object, status };
  return rule2(narrowed, context);
};
var ignoring = (field, rule2) => withStatusFields((key) => key !== field, rule2);
var ignoringCondition = (type, rule2) => (object, context) => {
  const conditions = listAt(object, "status", "conditions").filter((each) => stringAt(each, "type") !== type);
  const narrowed = { ...object, status: { ...objectAt(object, "status"), conditions } };
  return rule2(narrowed, context);
};
var readingOnly = (fields, rule2) => withStatusFields((key) => fields.includes(key), rule2);

// src/health/operators/argo-rollouts.ts
var judgeRollout = (rollout, { snapshot }) => {
  if (!valueAt(rollout, "status")) return waiting("has no status yet");
  const outdated = outdatedStatus(rollout);
  if (outdated) return outdated;
  const source = stringAt(rollout, "spec", "workloadRef", "name");
  const deployment = source ? snapshot.get(Deployment, namespaceOf(rollout), source) : ok(void 0);
  if (!deployment.ok) return unknown(deployment.problem);
  const wanted = deployment.value?.metadata.generation ?? generationIn(rollout.metadata.annotations?.["rollout.argoproj.io/workload-generation"]);
  const seen = generationIn(valueAt(rollout, "status", "workloadObservedGeneration"));
  if (wanted !== void 0 && seen !== void 0 && seen < wanted) {
    return waiting(`status.workloadObservedGeneration is ${seen}, behind ${wanted}`);
  }
  const phase = stringAt(rollout, "status", "phase");
  const unfinished = phase === "Degraded" ? void 0 : unfinishedAnalysis(rollout);
  if (unfinished) return unfinished;
  if (!phase) return judgeWithoutPhase(rollout);
  const said = joinMessage(`status.phase is ${phase}`, quoted(stringAt(rollout, "status", "message")));
  if (phase === "Healthy") return ready(said);
  if (phase === "Paused") return judgePause(rollout, said);
  return phase === "Degraded" ? terminalFailure(said, rollout) : waiting(said);
};
function unfinishedAnalysis(rollout) {
  const runs = [
    ["canary", "currentStepAnalysisRunStatus", /Pending|Running|Inconclusive/],
    ["canary", "currentBackgroundAnalysisRunStatus", /Inconclusive/],
    ["blueGreen", "prePromotionAnalysisRunStatus", /Pending|Running|Inconclusive/],
    ["blueGreen", "postPromotionAnalysisRunStatus", /Pending|Running|Inconclusive/]
  ];
  const isPromoted = stringAt(rollout, "status", "phase") === "Healthy";
  for (const [strategy, field, open] of isPromoted ? [] : runs) {
    const [name, state = "", message] = ["name", "status", "message"].map(
      (key) => stringAt(rollout, "status", strategy, field, key)
    );
    if (open.test(state)) {
      return waiting(joinMessage(`its analysis ${name ? `${name} ` : ""}is ${state}`, quoted(message)));
    }
  }
  return void 0;
}
function judgePause(rollout, said) {
  const reasons = listAt(rollout, "status", "pauseConditions").map((pause) => stringAt(pause, "reason") ?? "");
  if (reasons.some((reason) => reason.startsWith("Inconclusive"))) {
    return waiting(`${said}, since its analysis was inconclusive`);
  }
  if (valueAt(rollout, "spec", "paused") === true) return idle(said);
  const strategy = valueAt(rollout, "spec", "strategy");
  const step = listAt(strategy, "canary", "steps")[numberAt(rollout, "status", "currentStepIndex") ?? 0];
  const endsByItself = valueAt(strategy, "blueGreen") ? valueAt(strategy, "blueGreen", "autoPromotionEnabled") !== false : step !== void 0 && (!valueAt(step, "pause") || valueAt(step, "pause", "duration") !== void 0);
  const wasResumed = valueAt(rollout, "status", "controllerPause") === true && !reasons.length;
  return endsByItself || wasResumed ? waiting(`${said}, and it will go on by itself`) : idle(said);
}
function judgeWithoutPhase(rollout) {
  const progressing = findCondition(rollout, "Progressing");
  const broken = findTrueCondition(rollout, "InvalidSpec") ?? (/^(ProgressDeadlineExceeded|RolloutAborted)$/.test(progressing?.reason ?? "") ? progressing : void 0);
  if (broken) return terminalFailure(quoteCondition(broken), rollout);
  if (valueAt(rollout, "spec", "paused") === true || listAt(rollout, "status", "pauseConditions").length) {
    return judgePause(rollout, "is paused");
  }
  const wanted = numberAt(rollout, "spec", "replicas") ?? 1;
  const [total = 0, updated = 0, available = 0] = ["replicas", "updatedReplicas", "availableReplicas"].map(
    (key) => numberAt(rollout, "status", key)
  );
  const progress = `${updated} of ${wanted} replicas updated, ${available} available`;
  const serving = stringAt(rollout, "status", "blueGreen", "activeSelector") ?? stringAt(rollout, "status", "stableRS") ?? stringAt(rollout, "status", "canary", "stableRS");
  const promoted = serving !== void 0 && serving === stringAt(rollout, "status", "currentPodHash");
  const oldPodsServe = total > updated && !valueAt(rollout, "spec", "strategy", "blueGreen");
  return updated >= wanted && available >= wanted && promoted && !oldPodsServe ? ready(progress) : waiting(progress);
}

// src/health/operators/argo.ts
var judgeRun = (run2) => {
  const phase = stringAt(run2, "status", "phase") ?? "Pending";
  const said = joinMessage(`status.phase is ${phase}`, quoted(stringAt(run2, "status", "message")));
  if (["Succeeded", "Successful"].includes(phase)) return ready(said);
  if (["Failed", "Error", "Inconclusive"].includes(phase)) return failed(said);
  return valueAt(run2, "spec", "suspend") === true ? idle("spec.suspend is true") : waiting(said);
};
var judgeCronWorkflow = (workflow) => {
  const error = findTrueCondition(workflow, "SpecError") ?? findTrueCondition(workflow, "SubmissionError");
  return error ? waiting(quoteCondition(error)) : idle("runs on its schedule");
};
function withoutEmpty(value) {
  if (Array.isArray(value)) return value.length ? value.map(withoutEmpty) : void 0;
  if (!isJsonObject(value)) return value || void 0;
  const entries = Object.entries(value).map(([key, field]) => [key, withoutEmpty(field)]).filter(([, field]) => field !== void 0);
  return entries.length ? Object.fromEntries(entries) : void 0;
}
function wasComparedWithOtherSource(application) {
  const key = listAt(application, "spec", "sources").length ? "sources" : "source";
  const compared = valueAt(application, "status", "sync", "comparedTo");
  const [wanted, seen] = [valueAt(application, "spec", key), valueAt(compared, key)].map(withoutEmpty);
  return compared !== void 0 && wanted !== void 0 && !isDeepStrictEqual2(wanted, seen);
}
var revisionsIn = (holder) => [stringAt(holder, "revision"), ...listAt(holder, "revisions")].filter(Boolean);
var judgeApplication = (application) => {
  const error = listAt(application, "status", "conditions").find(
    (condition) => stringAt(condition, "type")?.endsWith("Error")
  );
  if (error) return waiting(joinMessage(stringAt(error, "type"), quoted(stringAt(error, "message"))));
  const [health, sync] = ["health", "sync"].map((key) => stringAt(application, "status", key, "status"));
  if (!health) return waiting("has no status yet");
  if (wasComparedWithOtherSource(application)) return waiting("status.sync.comparedTo is not the source in its spec");
  const operation = valueAt(application, "status", "operationState");
  const phase = stringAt(operation, "phase");
  const synced = revisionsIn(valueAt(operation, "syncResult"));
  const isOfThisRevision = synced.length > 0 && isDeepStrictEqual2(synced, revisionsIn(valueAt(application, "status", "sync")));
  if (phase === "Running" || (phase === "Failed" || phase === "Error") && (sync !== "Synced" || isOfThisRevision)) {
    return waiting(joinMessage(`its sync is ${phase}`, quoted(stringAt(operation, "message"))));
  }
  if (valueAt(application, "operation")) return waiting("a sync has been requested");
  const said = `status.health.status is ${health}, and status.sync.status is ${sync ?? "Unknown"}`;
  const automated = valueAt(application, "spec", "syncPolicy", "automated");
  const byHand = !automated || valueAt(automated, "enabled") === false;
  if (health === "Suspended" || byHand && sync === "OutOfSync" && ["Healthy", "Missing"].includes(health)) {
    return idle(said);
  }
  return health === "Healthy" && sync === "Synced" ? ready(said) : waiting(said);
};
var argo = {
  groups: ["argoproj.io"],
  kinds: {
    Rollout: judgeRollout,
    AnalysisRun: judgeRun,
    Experiment: judgeRun,
    Workflow: judgeRun,
    CronWorkflow: judgeCronWorkflow,
    Application: judgeApplication,
    ApplicationSet: awaitsStatus,
    ...configurationKinds(
      "AnalysisTemplate",
      "ClusterAnalysisTemplate",
      "WorkflowTemplate",
      "ClusterWorkflowTemplate",
      "WorkflowEventBinding",
      "AppProject"
    )
  }
};

// src/health/operators/aws.ts
var whenSynced = readingOnly(["conditions", "status", "state"], requires("ACK.ResourceSynced"));
var judgeResource = (resource, context) => {
  const terminal = findTrueCondition(resource, "ACK.Terminal");
  if (terminal) return terminalFailure(quoteCondition(terminal), resource);
  const recoverable = findTrueCondition(resource, "ACK.Recoverable");
  return recoverable ? waiting(quoteCondition(recoverable)) : whenSynced(resource, context);
};
var awsControllers = { groups: ["*.services.k8s.aws"], kinds: { "*": judgeResource } };
var awsLoadBalancer = {
  groups: ["elbv2.k8s.aws"],
  kinds: {
    // The observed generation is written only after a reconcile has succeeded.
    // See https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/controllers/elbv2/targetgroupbinding_controller.go
    TargetGroupBinding: (binding, context) => valueAt(binding, "status", "observedGeneration") === void 0 ? waiting("has no status.observedGeneration yet") : ifReported(binding, context),
    ...configurationKinds("IngressClassParams")
  }
};

// src/health/operators/by-state.ts
var perconaCluster = byState("status.state", { ready: ["ready"] });
var perconaRun = byState("status.state", { ready: ["Succeeded"], failed: ["Failed"] });
var sumOf = (list, field) => (spec2) => listAt(spec2, list).reduce((sum, entry) => sum + (numberAt(entry, field) ?? 1), 0);
var BY_STATE = [
  // The conditions are a history of states, mixed with settings such as `tls` and `sharding`.
  // See https://github.com/percona/percona-xtradb-cluster-operator/blob/main/pkg/controller/pxc/status.go
  {
    groups: ["pxc.percona.com"],
    kinds: {
      PerconaXtraDBCluster: perconaCluster,
      ...forKinds(["PerconaXtraDBClusterBackup", "PerconaXtraDBClusterRestore"], perconaRun)
    }
  },
  // See https://github.com/percona/percona-server-mongodb-operator/blob/main/pkg/controller/perconaservermongodb/status.go
  {
    groups: ["psmdb.percona.com"],
    kinds: {
      PerconaServerMongoDB: allOf(
        perconaCluster,
        waitsWhile("pendingSmartUpdate"),
        repeats("status.mongoImage", "spec.image")
      ),
      ...forKinds(
        ["PerconaServerMongoDBBackup", "PerconaServerMongoDBRestore"],
        byState("status.state", { ready: ["ready"], failed: ["error", "rejected"] })
      )
    }
  },
  // See https://github.com/percona/percona-server-mysql-operator/blob/v1.2.0/pkg/controller/ps/status.go#L155-L178
  {
    groups: ["ps.percona.com"],
    kinds: {
      PerconaServerMySQL: allOf(
        perconaCluster,
        countsUpTo("status.mysql.ready", (spec2) => numberAt(spec2, "mysql", "size"))
      ),
      // Only a restore is tried again after `Error`.
      PerconaServerMySQLBackup: byState("status.state", { ready: ["Succeeded"], failed: ["Failed", "Error"] }),
      PerconaServerMySQLRestore: perconaRun
    }
  },
  // The state is `ready` if the pods that exist are, however many are wanted.
  // See https://github.com/percona/percona-postgresql-operator/blob/v3.0.0/percona/controller/pgcluster/status.go#L62-L96
  {
    groups: ["pgv2.percona.com"],
    kinds: {
      PerconaPGCluster: allOf(perconaCluster, countsUpTo("status.postgres.ready", sumOf("instances", "replicas"))),
      ...forKinds(["PerconaPGBackup", "PerconaPGRestore"], perconaRun)
    }
  },
  // A later sync can mend `CreateFailed` and `UpdateFailed`.
  // See https://github.com/zalando/postgres-operator/blob/master/pkg/apis/acid.zalan.do/v1/const.go
  {
    groups: ["acid.zalan.do"],
    kinds: {
      postgresql: byState("status.PostgresClusterStatus", { ready: ["Running"], failed: ["Invalid"] }),
      ...configurationKinds("OperatorConfiguration", "PostgresTeam")
    }
  },
  // It tries again after `Failed`, and scales by one member at a time.
  // See https://github.com/mongodb/mongodb-kubernetes-operator/blob/master/controllers/replica_set_controller.go
  {
    groups: ["mongodbcommunity.mongodb.com"],
    kinds: {
      MongoDBCommunity: allOf(
        byState("status.phase", { ready: ["Running"] }),
        repeats("status.currentMongoDBMembers", "spec.members")
      )
    }
  },
  // See https://github.com/Altinity/clickhouse-operator/blob/master/pkg/apis/clickhouse.altinity.com/v1/type_status.go
  {
    groups: ["clickhouse.altinity.com"],
    kinds: {
      ClickHouseInstallation: byState("status.status", { ready: ["Completed"] }),
      ...configurationKinds("ClickHouseInstallationTemplate", "ClickHouseOperatorConfiguration")
    }
  },
  // The colour stays as it was while the operator cannot reach the tenant.
  // See https://github.com/minio/operator/blob/v7.1.1/pkg/controller/main-controller.go#L1352-L1385
  {
    groups: ["minio.min.io"],
    kinds: {
      Tenant: allOf(
        byState("status.currentState", { ready: ["Initialized"] }),
        byState("status.healthStatus", { ready: ["green"] }),
        countsUpTo("status.availableReplicas", sumOf("pools", "servers"))
      )
    }
  },
  // See https://github.com/vmware-tanzu/velero/tree/main/pkg/apis/velero/v1
  {
    groups: ["velero.io"],
    kinds: {
      ...forKinds(
        ["Backup", "Restore"],
        byState("status.phase", { ready: ["Completed"], failed: ["Failed", "PartiallyFailed", "FailedValidation"] })
      ),
      Schedule: byState("status.phase", { ready: ["Enabled"], failed: ["FailedValidation"] }),
      BackupStorageLocation: byState("status.phase", { ready: ["Available"] }),
      ...configurationKinds("VolumeSnapshotLocation")
    }
  }
];

// src/health/operators/cert-manager.ts
var whenReady = requires("Ready");
var judgeCertificate = (certificate, context) => {
  const issuing = findCondition(certificate, "Issuing");
  const valid = findTrueCondition(certificate, "Ready");
  if (issuing?.status === "False" && !valid) {
    return outdatedStatus(certificate) ?? terminalFailure(quoteCondition(issuing), certificate);
  }
  if (issuing?.reason === "Renewing" && valid) return outdatedStatus(certificate) ?? ready(quoteCondition(valid));
  return whenReady(certificate, context);
};
var judgeRequest = (request, context) => {
  const outcome = findCondition(request, "Ready");
  const refusal = findTrueCondition(request, "Denied") ?? findTrueCondition(request, "InvalidRequest") ?? (outcome?.reason === "Failed" ? outcome : void 0);
  return refusal ? failed(quoteCondition(refusal)) : whenReady(request, context);
};
var certManager = {
  groups: ["cert-manager.io"],
  kinds: { Certificate: judgeCertificate, CertificateRequest: judgeRequest, "*": whenReady }
};

// src/health/operators/cloudnative-pg.ts
var judgeCluster = (cluster) => {
  const off = optedOut(cluster);
  if (off) return off;
  const phase = stringAt(cluster, "status", "phase");
  if (!phase) return waiting("has no status yet");
  const said = joinMessage(`status.phase is "${phase}"`, quoted(stringAt(cluster, "status", "phaseReason")));
  if (phase !== "Cluster in healthy state") return waiting(said);
  const [wanted, up = 0] = [numberAt(cluster, "spec", "instances") ?? 1, numberAt(cluster, "status", "readyInstances")];
  return up < wanted ? waiting(`status.readyInstances is ${up} of ${wanted}`) : ready(said);
};
var judgeBackup = (backup) => {
  const phase = stringAt(backup, "status", "phase") ?? "pending";
  return (phase === "completed" ? ready : phase === "failed" ? failed : waiting)(
    joinMessage(`status.phase is ${phase}`, quoted(stringAt(backup, "status", "error")))
  );
};
var judgePooler = (pooler) => {
  const [wanted, up = 0] = [numberAt(pooler, "spec", "instances") ?? 1, numberAt(pooler, "status", "instances")];
  return (up < wanted ? waiting : ready)(`status.instances is ${up} of ${wanted}`);
};
var cloudNativePg = {
  groups: ["postgresql.cnpg.io"],
  kinds: {
    Cluster: unlessPaused(
      "cnpg.io/hibernation",
      // In a major upgrade, the image of the data is the last to change.
      // See https://github.com/cloudnative-pg/cloudnative-pg/blob/v1.30.0/internal/controller/cluster_image.go
      allOf(
        judgeCluster,
        repeats("status.image", "spec.imageName"),
        repeats("status.pgDataImageInfo.image", "status.image")
      )
    ),
    Backup: judgeBackup,
    Pooler: allOf(judgePooler, ifPresent("status.phase", byState("status.phase", { ready: ["active", "paused"] }))),
    ScheduledBackup: () => idle("runs on its schedule"),
    ...configurationKinds("ImageCatalog", "ClusterImageCatalog"),
    "*": awaitsStatus
  }
};

// src/health/operators/conventional.ts
var whenReady2 = requires("Ready");
var prometheusAgent = (agent, context) => (stringAt(agent, "spec", "mode") === "DaemonSet" ? readingOnly(["conditions"], ignoringCondition("Available", requires("Reconciled"))) : requires("Available"))(agent, context);
var rabbitmqCluster = (cluster, context) => cluster.metadata.labels?.["rabbitmq.com/pauseReconciliation"] === "true" ? idle('the label rabbitmq.com/pauseReconciliation is "true"') : ignoring("quorumStatus", requires("AllReplicasReady", "ClusterAvailable"))(cluster, context);
var karpenterKind = (object, context) => (object.apiVersion.endsWith("/v1beta1") && object.kind !== "NodeClaim" ? ifReportedSoon : whenReady2)(object, context);
var CONVENTIONAL = [
  // See https://github.com/bitnami-labs/sealed-secrets/blob/v0.36.6/pkg/controller/controller.go#L468-L520
  { groups: ["bitnami.com"], kinds: { SealedSecret: requires("Synced") } },
  // See https://github.com/prometheus-operator/prometheus-operator/blob/v0.93.0/pkg/prometheus/operator.go#L264-L361
  {
    groups: ["monitoring.coreos.com"],
    kinds: {
      ...forKinds(["Prometheus", "Alertmanager", "ThanosRuler"], requires("Available")),
      PrometheusAgent: prometheusAgent,
      // These get a status only with a feature gate.
      ...forKinds(
        ["ServiceMonitor", "PodMonitor", "Probe", "PrometheusRule", "ScrapeConfig", "AlertmanagerConfig"],
        ifReported
      )
    }
  },
  // See https://github.com/VictoriaMetrics/operator/blob/master/api/operator/v1beta1/vmextra_types.go
  {
    groups: ["operator.victoriametrics.com"],
    kinds: {
      ...forKinds(
        ["VMSingle", "VMCluster", "VMAgent", "VMAlert", "VMAlertmanager", "VMAuth", "VMAnomaly"],
        awaitsStatus
      ),
      ...forKinds(["VLogs", "VLSingle", "VLCluster", "VLAgent", "VTSingle", "VTCluster"], awaitsStatus),
      // Rules and scrapes get a status from whatever selects them.
      "*": ifReportedSoon
    }
  },
  // See https://github.com/rabbitmq/cluster-operator/blob/v2.22.3/api/v1beta1/rabbitmqcluster_status.go#L67-L103
  { groups: ["rabbitmq.com"], kinds: { RabbitmqCluster: rabbitmqCluster, "*": whenReady2 } },
  // See https://github.com/kubernetes-sigs/lws/blob/060ab4da17ee/pkg/controllers/leaderworkerset_controller.go#L494-L504
  { groups: ["leaderworkerset.x-k8s.io"], kinds: { LeaderWorkerSet: requires("Available") } },
  // A plugin keeps the `Programmed=Unknown` that its CRD gives it, because the controller does not report on plugins.
  // See https://github.com/Kong/kubernetes-ingress-controller/blob/main/hack/generators/controllers/networking/main.go
  {
    groups: ["configuration.konghq.com"],
    kinds: forKinds(["KongPlugin", "KongClusterPlugin"], allOf(readyIfExists, waitsWhile("Programmed", "False")))
  },
  // See https://github.com/cilium/cilium/blob/026740195c43/operator/pkg/lbipam/lbipam.go
  {
    groups: ["cilium.io"],
    kinds: {
      ...forKinds(["CiliumNetworkPolicy", "CiliumClusterwideNetworkPolicy"], ifReportedSoon),
      // Its other conditions hold numbers of addresses, and are always `Unknown`. The conflict has had two names.
      CiliumLoadBalancerIPPool: allOf(
        readyIfExists,
        waitsWhile("cilium.io/PoolConflict"),
        waitsWhile("io.cilium/conflict")
      )
    }
  },
  // See https://github.com/kubernetes-sigs/karpenter/blob/v1.14.1/pkg/apis/v1/nodepool_status.go#L58-L63
  {
    groups: ["karpenter.sh", "karpenter.k8s.aws", "karpenter.azure.com"],
    kinds: { ...configurationKinds("Provisioner", "AWSNodeTemplate"), "*": karpenterKind }
  },
  // See https://github.com/knative/serving/blob/knative-v1.23.0/pkg/apis/serving/v1/service_lifecycle.go#L48-L53
  {
    groups: ["*.knative.dev"],
    kinds: { ...configurationKinds("ClusterDomainClaim", "Image"), EventType: ifReported, "*": whenReady2 }
  },
  {
    groups: [
      "networking.istio.io",
      "security.istio.io",
      "telemetry.istio.io",
      "extensions.istio.io",
      "traefik.io",
      "traefik.containo.us"
    ],
    kinds: { "*": readyIfExists }
  }
];

// src/health/operators/crossplane.ts
var installed = allOf(requires("Installed", "Healthy"), repeats("status.currentIdentifier", "spec.package"));
var crossplanePackages = {
  groups: ["pkg.crossplane.io"],
  kinds: {
    Provider: installed,
    Configuration: installed,
    Function: installed,
    ...configurationKinds("ControllerConfig", "DeploymentRuntimeConfig", "ImageConfig", "Lock"),
    "*": awaitsStatus
  }
};
var managedResource = allOf(
  requires("Ready"),
  waitsWhile("LastAsyncOperation", "False"),
  waitsWhile("AsyncOperation", "False")
);
var crossplane = {
  groups: ["*.crossplane.io", "*.upbound.io"],
  kinds: {
    CompositeResourceDefinition: allOf(requires("Established"), ifPresent("spec.claimNames", requires("Offered"))),
    // These never get a `Ready` condition.
    Operation: requires("Succeeded"),
    CronOperation: requires("Scheduling"),
    WatchOperation: requires("Watching"),
    ManagedResourceDefinition: (definition, context) => (valueAt(definition, "spec", "state") === "Active" ? requires("Established") : readyIfExists)(
      definition,
      context
    ),
    ...configurationKinds("Composition", "CompositionRevision", "EnvironmentConfig", "StoreConfig"),
    "*": (object, context) => {
      if (/ProviderConfig(Usage)?$/.test(object.kind)) return readyIfExists(object, context);
      const policies = valueAt(object, "spec", "managementPolicies");
      if (Array.isArray(policies) && !policies.length) return idle("spec.managementPolicies is empty");
      const managed = valueAt(object, "spec", "forProvider") ?? findCondition(object, "Synced");
      return (managed ? managedResource : awaitsStatus)(object, context);
    }
  }
};

// src/health/operators/elastic.ts
var judgeHealth = (object) => {
  const [health, phase = "Ready"] = ["health", "phase"].map((key) => stringAt(object, "status", key));
  const early = optedOut(object) ?? outdatedStatus(object);
  if (early) return early;
  if (valueAt(object, "spec", "count") === 0) return idle("spec.count is 0");
  if (phase !== "Ready") return (phase === "Invalid" ? blocked : waiting)(`status.phase is ${phase}`);
  if (!health) return waiting("has no status.health yet");
  const nodeSets = listAt(object, "spec", "nodeSets").reduce(
    (sum, set) => sum + (numberAt(set, "count") ?? 0),
    0
  );
  const wanted = nodeSets || (numberAt(object, "status", "expectedNodes") ?? numberAt(object, "spec", "count") ?? 0);
  const available = numberAt(object, "status", "availableNodes") ?? wanted;
  if (available < wanted) return waiting(`status.availableNodes is ${available} of ${wanted}`);
  const said = `status.health is ${health}`;
  if (health === "yellow" && nodeSets === 1) {
    return warn(ready(said), `${said}: its one node cannot hold replica shards`);
  }
  return (health === "green" ? ready : waiting)(said);
};
var isAssociated = (object) => {
  for (const [key, value] of Object.entries(objectAt(object, "status"))) {
    const states = /associations?Status$/i.test(key) ? [value, ...Object.values(objectAt(value))] : [];
    const state = states.find((word) => word === "Pending" || word === "Failed");
    if (state) return waiting(`status.${key} is ${quoted(state)}`);
  }
  return void 0;
};
var judgeResource2 = allOf(
  judgeHealth,
  repeats("status.version", "spec.version"),
  waitsWhile("ReconciliationComplete", "False"),
  isAssociated
);
var KINDS = [
  "Elasticsearch",
  "Kibana",
  "ApmServer",
  "EnterpriseSearch",
  "Beat",
  "Agent",
  "Logstash",
  "ElasticMapsServer"
];
var elastic = {
  groups: ["*.k8s.elastic.co"],
  kinds: forKinds(KINDS, judgeResource2)
};

// src/health/operators/external-secrets.ts
var whenReady3 = requires("Ready");
var hasSyncedSpec = (secret) => {
  const synced = Number(/^(\d+)-/.exec(stringAt(secret, "status", "syncedResourceVersion") ?? "")?.[1]);
  const policy = stringAt(secret, "spec", "refreshPolicy") ?? "Periodic";
  const refreshes = policy === "OnChange" || policy === "Periodic" && parseDuration(stringAt(secret, "spec", "refreshInterval") ?? "") !== 0;
  return refreshes && synced < (secret.metadata.generation ?? 0) ? waiting(`status.syncedResourceVersion is of generation ${synced}`) : void 0;
};
var hasSecret = (secret) => {
  const condition = findCondition(secret, "Ready");
  return condition && /^Secret(Missing|Deleted)$/.test(condition.reason ?? "") ? waiting(quoteCondition(condition)) : void 0;
};
var externalSecrets = {
  groups: ["external-secrets.io"],
  kinds: {
    ExternalSecret: allOf(whenReady3, hasSyncedSpec, hasSecret),
    // Older versions append Ready, PartiallyReady or NotReady, and leave the earlier ones true.
    ClusterExternalSecret: (secret) => {
      const last = conditionsOf(valueAt(secret, "status")).at(-1);
      if (!last) return waiting("has no status yet");
      return (last.type === "Ready" && last.status === "True" ? ready : waiting)(quoteCondition(last));
    },
    "*": whenReady3
  }
};
var secretGenerators = { groups: ["generators.external-secrets.io"], kinds: { "*": readyIfExists } };

// src/health/operators/flagger.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
var judgeCanary = (canary, { snapshot, rolloutStartedAt }) => {
  if (valueAt(canary, "spec", "suspend") === true) return idle("spec.suspend is true");
  const phase = stringAt(canary, "status", "phase");
  if (!phase) return waiting("has no status yet");
  const promoted = conditionOf(canary, "Promoted");
  const said = joinMessage(`status.phase is ${phase}`, quoted(promoted?.message));
  if (!["Initialized", "Succeeded", "Failed"].includes(phase)) return waiting(said);
  const compared = compareWithPrimary(snapshot, canary);
  if (!compared.ok) return unknown(compared.problem);
  const { differs, changedAt, primary } = compared.value;
  const times = [
    promoted?.lastUpdateTime,
    promoted?.lastTransitionTime,
    valueAt(canary, "status", "lastTransitionTime")
  ];
  const decidedAt = times.map(parseTimestamp).find(Boolean) ?? Infinity;
  const isEarlier = decidedAt < rolloutStartedAt;
  if (changedAt > decidedAt || differs && (isEarlier || phase !== "Failed")) {
    return waiting(`the analysis of this revision has yet to start, and for the one before, ${said}`);
  }
  if (phase === "Failed") {
    return isEarlier && differs === false ? idle("is back at the version that was last promoted") : { ...failed(said), recoverable: true };
  }
  const isDown = primary && isKind(primary, Deployment) && (primary.status?.availableReplicas ?? 0) < (primary.spec?.replicas ?? 1);
  return isDown ? waiting(`not all replicas of Deployment ${primary.metadata.name} are available`) : ready(said);
};
function compareWithPrimary(snapshot, canary) {
  const withPrimary = (kind, name) => all([name, `${name}-primary`].map((wanted) => snapshot.get(kind, namespaceOf(canary), wanted)));
  const target = valueAt(canary, "spec", "targetRef");
  const workloads = withPrimary(
    { group: "apps", kind: stringAt(target, "kind") ?? "Deployment" },
    stringAt(target, "name") ?? ""
  );
  if (!workloads.ok) return workloads;
  const [workload, primary] = workloads.value;
  const configsDiffer = Object.keys(objectAt(canary, "status", "trackedConfigs")).map((key) => {
    const [kind, name = ""] = key.split("/");
    const bodies = andThen(
      withPrimary(kind === "secret" ? Secret : ConfigMap, name),
      (found) => all(found.flatMap((object) => object ? withSecretData(snapshot, object) : []))
    );
    return mapResult(
      bodies,
      ([own, copy]) => copy !== void 0 && !isDeepStrictEqual3(objectAt(own, "data"), objectAt(copy, "data"))
    );
  });
  const differs = anyOf([ok(!isDeepStrictEqual3(whatRunsIn(workload), whatRunsIn(primary))), ...configsDiffer]);
  const replicaSet = workload && isKind(workload, Deployment) ? currentReplicaSet(snapshot, workload) : ok(void 0);
  if (!replicaSet.ok) return replicaSet;
  const changedAt = replicaSet.value ? createdAt(replicaSet.value) : 0;
  return mapResult(differs, (found) => ({ differs: workload && primary && found, changedAt, primary }));
}
var whatRunsIn = (workload) => listAt(workload && podTemplateOf(workload), "spec", "containers").map((container) => [
  ...["image", "command", "args"].map((field) => valueAt(container, field)),
  listAt(container, "env").map((variable) => valueAt(variable, "value"))
]);
var flagger = {
  groups: ["flagger.app"],
  kinds: { Canary: judgeCanary, ...configurationKinds("MetricTemplate", "AlertProvider") }
};

// src/health/operators/flink.ts
var job = byState("status.jobStatus.state", { ready: ["RUNNING", "FINISHED"] });
var sessionCluster = byState("status.jobManagerDeploymentStatus", { ready: ["READY"] });
var lifecycle = byState("status.lifecycleState", { ready: ["STABLE"], failed: ["ROLLED_BACK"] });
var hasNoError = (object) => {
  const error = stringAt(object, "status", "error");
  return error ? waiting(`status.error is ${quoted(error)}`) : void 0;
};
var hasReconciledSpec = (object) => {
  if (valueAt(object, "status", "observedGeneration") !== void 0) return void 0;
  const copy = parseJson(stringAt(object, "status", "reconciliationStatus", "lastReconciledSpec") ?? "");
  const reconciled = numberAt(copy, "resource_metadata", "metadata", "generation");
  const { generation = 0 } = object.metadata;
  return reconciled !== void 0 && reconciled < generation ? waiting(`its last reconciled spec is of generation ${reconciled}, behind generation ${generation}`) : void 0;
};
var judgeWorkload = (object, context) => (object.kind === "FlinkSessionJob" || valueAt(object, "spec", "job") ? job : sessionCluster)(object, context);
var flink = {
  groups: ["flink.apache.org"],
  kinds: forKinds(
    ["FlinkDeployment", "FlinkSessionJob"],
    allOf(judgeWorkload, hasReconciledSpec, ifPresent("status.lifecycleState", lifecycle), hasNoError)
  )
};

// src/health/operators/flux.ts
var whenReady4 = requires("Ready");
var ifReconciled = (object, context) => (conditionsOf(valueAt(object, "status")).length ? whenReady4 : readyIfExists)(object, context);
var flux = {
  groups: ["*.toolkit.fluxcd.io"],
  kinds: {
    HelmRepository: (repository, context) => (valueAt(repository, "spec", "type") === "oci" ? ifReconciled : whenReady4)(repository, context),
    Alert: ifReconciled,
    Provider: ifReconciled,
    "*": whenReady4
  }
};

// src/health/operators/gatekeeper.ts
var reportsOn = (object) => listAt(object, "status", "byPod");
var podOf = (report) => `pod ${quoted(stringAt(report, "id")) ?? "without a name"}`;
var judgeReports = (object) => {
  const { generation = 0 } = object.metadata;
  if (!reportsOn(object).length) return waiting("has no status.byPod yet");
  for (const report of reportsOn(object)) {
    const observed = numberAt(report, "observedGeneration") ?? generation;
    if (observed < generation) {
      return waiting(`${podOf(report)} has observed generation ${observed}, behind generation ${generation}`);
    }
    const [error] = listAt(report, "errors");
    if (error) return waiting(joinMessage(`${podOf(report)} reports an error`, quoted(stringAt(error, "message"))));
  }
  return ready("every pod in status.byPod has loaded it");
};
var isEnforced = (object) => {
  const lacking = reportsOn(object).find((report) => valueAt(report, "enforced") !== true);
  return lacking ? waiting(`${podOf(lacking)} does not enforce it`) : void 0;
};
var hasDefinition = (template) => valueAt(template, "status", "created") === true ? void 0 : waiting("status.created is not true");
var gatekeeper = [
  { groups: ["templates.gatekeeper.sh"], kinds: { ConstraintTemplate: allOf(judgeReports, hasDefinition) } },
  { groups: ["constraints.gatekeeper.sh", "mutations.gatekeeper.sh"], kinds: { "*": allOf(judgeReports, isEnforced) } }
];

// src/health/operators/gateway-api.ts
var findOutdated = (conditions, { metadata }) => conditions.find(
  ({ type, generation = Infinity }) => ["Accepted", "Programmed", "ResolvedRefs"].includes(type) && generation < (metadata.generation ?? 0)
);
var judgeRoute = (route, context) => {
  const nameOf = (ref) => `${stringAt(ref, "namespace") ?? namespaceOf(route)}/${stringAt(ref, "name") ?? ""}`;
  const kindOf2 = (ref) => stringAt(ref, "kind") ?? "Gateway";
  const isAbout = (reported, parent) => nameOf(reported) === nameOf(parent) && kindOf2(reported) === kindOf2(parent);
  const reports = listAt(route, "status", "parents").map((parent) => ({
    ref: valueAt(parent, "parentRef"),
    conditions: conditionsOf(parent)
  }));
  const parents = listAt(route, "spec", "parentRefs");
  if (!parents.length) {
    const hasParent = reports.length > 0 || stringAt(route, "spec", "useDefaultGateways") === "All";
    return hasParent ? awaitsStatus(route, context) : idle("has no parent");
  }
  const current = reports.filter(
    ({ ref, conditions }) => parents.some((parent) => isAbout(ref, parent)) && !findOutdated(conditions, route)
  );
  const verdict = verdictFromSignals(
    current.flatMap(({ conditions }) => conditionSignals(conditions)),
    route
  );
  const silent = parents.find(
    (parent) => !current.some(
      ({ ref, conditions }) => isAbout(ref, parent) && conditions.some(({ type }) => type === "Accepted")
    )
  );
  return verdict && (verdict.state !== "ready" || !silent) ? verdict : waiting(`its parent ${nameOf(silent)} has not accepted this generation`);
};
var programmed = allOf(ignoringCondition("Ready", requires("Programmed")), (gateway) => {
  const outdated = findOutdated(conditionsOf(valueAt(gateway, "status")), gateway);
  return outdated && waiting(`condition ${outdated.type} is older than generation ${gateway.metadata.generation}`);
});
var gatewayApi = {
  groups: ["gateway.networking.k8s.io"],
  kinds: {
    GatewayClass: requires("Accepted"),
    // Programmed was called Ready before 0.6.
    Gateway: (gateway, context) => (findCondition(gateway, "Ready") && !findCondition(gateway, "Programmed") ? requires("Ready") : programmed)(
      gateway,
      context
    ),
    ...Object.fromEntries(["HTTP", "GRPC", "TLS", "TCP", "UDP"].map((protocol) => [`${protocol}Route`, judgeRoute])),
    ReferenceGrant: readyIfExists
  }
};

// src/health/operators/grafana.ts
var whenComplete = allOf(
  byState("status.stageStatus", { ready: ["success"] }),
  byState("status.stage", { ready: ["complete"] })
);
var judgeInstance = (instance, context) => {
  const hasOwnImage = listAt(instance, "spec", "deployment", "spec", "template", "spec", "containers").some(
    (container) => stringAt(container, "name") === "grafana" && stringAt(container, "image")
  );
  return (hasOwnImage ? ignoring("version", whenComplete) : whenComplete)(instance, context);
};
var judgeContent = (content, context) => {
  const sent = ["lastResync", "hash"].some((key) => valueAt(content, "status", key));
  return (sent ? ifReported : awaitsStatus)(content, context);
};
var grafana = {
  groups: ["grafana.integreatly.org"],
  kinds: { Grafana: judgeInstance, "*": judgeContent }
};

// src/health/operators/keda.ts
var judgeScaler = unlessPaused("Paused", (scaler, context) => {
  const fallback = findTrueCondition(scaler, "Fallback");
  return fallback ? waiting(quoteCondition(fallback)) : requires("Ready")(scaler, context);
});
var keda = {
  groups: ["keda.sh"],
  kinds: {
    ScaledObject: judgeScaler,
    ScaledJob: judgeScaler,
    ...configurationKinds("TriggerAuthentication", "ClusterTriggerAuthentication")
  }
};

// src/health/operators/kserve.ts
var hasLoadedModel = (service) => {
  const model = valueAt(service, "status", "modelStatus");
  const transition = stringAt(model, "transitionStatus") ?? "UpToDate";
  const mayBeAtZero = transition === "InProgress" && valueAt(service, "spec", "predictor", "minReplicas") === 0;
  if (transition === "UpToDate" || mayBeAtZero) return void 0;
  const said = `status.modelStatus.transitionStatus is ${quoted(transition)}`;
  return waiting(joinMessage(said, explanationIn(valueAt(model, "lastFailureInfo"))));
};
var servesLatestRevisions = (service, context) => Object.keys(objectAt(service, "status", "components")).map((name) => `status.components.${name}`).map((path) => repeats(`${path}.latestReadyRevision`, `${path}.latestCreatedRevision`)(service, context)).find(Boolean);
var whenReady5 = ignoring("observedGeneration", requires("Ready"));
var kserve = {
  groups: ["serving.kserve.io"],
  kinds: {
    InferenceService: allOf(whenReady5, hasLoadedModel, servesLatestRevisions),
    InferenceGraph: whenReady5,
    ...configurationKinds("ServingRuntime", "ClusterServingRuntime", "ClusterStorageContainer")
  }
};

// src/health/operators/kyverno.ts
var CEL_POLICIES = ["ValidatingPolicy", "ImageValidatingPolicy", "MutatingPolicy", "GeneratingPolicy"];
var kyverno = {
  groups: ["kyverno.io", "policies.kyverno.io"],
  kinds: {
    ...forKinds(
      ["ClusterPolicy", "Policy", ...CEL_POLICIES.flatMap((kind) => [kind, `Namespaced${kind}`])],
      awaitsStatus
    ),
    // These have no status until they first run.
    ...forKinds(["CleanupPolicy", "ClusterCleanupPolicy", "DeletingPolicy", "GlobalContextEntry"], ifReportedSoon),
    ...configurationKinds("PolicyException")
  }
};

// src/health/operators/opentelemetry.ts
var hasWantedPods = (collector) => {
  const fraction = stringAt(collector, "status", "scale", "statusReplicas");
  const wanted = isAutoscaled(collector) ? 1 : numberAt(collector, "spec", "replicas") ?? 1;
  const up = Number.parseInt(fraction ?? "");
  return up < wanted ? waiting(`status.scale.statusReplicas has ${up} ready of ${wanted}`) : void 0;
};
var judgeCollector = (collector, context) => {
  const mode = stringAt(collector, "spec", "mode");
  if (mode === "sidecar") return ifReported(collector, context);
  if (mode === "daemonset") {
    return (stringAt(collector, "status", "version") ? ifReported : awaitsStatus)(collector, context);
  }
  return allOf(awaitsStatus, hasWantedPods)(collector, context);
};
var openTelemetry = {
  groups: ["opentelemetry.io"],
  kinds: { OpenTelemetryCollector: judgeCollector, ...configurationKinds("Instrumentation") }
};

// src/health/operators/ray.ts
var hasWorkers = (cluster) => {
  const isOld = !listAt(cluster, "status", "conditions").length;
  const up = numberAt(cluster, "status", "readyWorkerReplicas") ?? (isOld ? numberAt(cluster, "status", "availableWorkerReplicas") : void 0) ?? 0;
  const wanted = numberAt(cluster, "status", "desiredWorkerReplicas") ?? 0;
  return up < wanted ? waiting(`status.readyWorkerReplicas is ${up} of ${wanted}`) : void 0;
};
var servesItsSpec = (service) => {
  const pending = stringAt(service, "status", "pendingServiceStatus", "rayClusterName");
  if (pending) return waiting(`its new cluster ${quoted(pending)} does not serve yet`);
  const applications = objectAt(service, "status", "activeServiceStatus", "applicationStatuses");
  for (const [name, application] of Object.entries(applications)) {
    const state = stringAt(application, "status");
    if (state && state !== "RUNNING") {
      return waiting(joinMessage(`its application ${quoted(name)} is ${quoted(state)}`, explanationIn(application)));
    }
  }
  return void 0;
};
var ray = {
  groups: ["ray.io"],
  kinds: {
    RayCluster: ignoring("observedGeneration", allOf(awaitsStatus, hasWorkers)),
    RayService: ignoring("observedGeneration", allOf(awaitsStatus, servesItsSpec)),
    RayJob: ignoring(
      "observedGeneration",
      allOf(
        byState("status.jobDeploymentStatus", {
          ready: ["Running", "Complete"],
          failed: ["Failed", "ValidationFailed"]
        }),
        byState("status.jobStatus", { ready: ["RUNNING", "SUCCEEDED"] })
      )
    )
  }
};

// src/health/operators/spark.ts
var hasExecutors = (application) => {
  const states = Object.values(objectAt(application, "status", "executorState"));
  const running = objectAt(application, "status", "applicationState").state === "RUNNING";
  return running && states.length && !states.some((state) => state === "RUNNING" || state === "COMPLETED") ? waiting("its driver runs, but no executor in status.executorState does") : void 0;
};
var spark = {
  groups: ["sparkoperator.k8s.io"],
  kinds: {
    // A streaming application never completes.
    SparkApplication: allOf(
      byState("status.applicationState.state", { ready: ["RUNNING", "COMPLETED"], failed: ["FAILED"] }),
      hasExecutors
    ),
    ScheduledSparkApplication: byState("status.scheduleState", { ready: ["Scheduled"], failed: ["FailedValidation"] })
  }
};

// src/health/operators/strimzi.ts
var whenReady6 = unlessPaused("ReconciliationPaused", requires("Ready"));
var judgeConnector = allOf(whenReady6, (connector) => verdictFromSignals(failedComponents(connector), connector));
var judgeRebalance = (rebalance, context) => {
  const annotation = (name) => rebalance.metadata.annotations?.[`strimzi.io/${name}`];
  if (annotation("rebalance-template") === "true") return idle("is a template");
  const atRest = findTrueCondition(rebalance, "ProposalReady") ?? findTrueCondition(rebalance, "Stopped");
  if (!atRest) return whenReady6(rebalance, context);
  const approved = annotation("rebalance-auto-approval") === "true" || annotation("rebalance") === "approve";
  const goesOn = approved && atRest.type === "ProposalReady";
  return outdatedStatus(rebalance) ?? (goesOn ? waiting : idle)(quoteCondition(atRest));
};
var strimzi = {
  groups: ["kafka.strimzi.io"],
  kinds: {
    // A node pool's health is reported on its Kafka.
    KafkaNodePool: readyIfExists,
    KafkaConnector: judgeConnector,
    KafkaMirrorMaker2: judgeConnector,
    KafkaRebalance: judgeRebalance,
    KafkaTopic: unlessPaused("Unmanaged", whenReady6),
    "*": whenReady6
  }
};

// src/health/operators/index.ts
var OPERATORS = [
  argo,
  awsControllers,
  awsLoadBalancer,
  certManager,
  cloudNativePg,
  crossplanePackages,
  crossplane,
  elastic,
  externalSecrets,
  secretGenerators,
  flagger,
  flink,
  flux,
  ...gatekeeper,
  gatewayApi,
  grafana,
  keda,
  kserve,
  kyverno,
  openTelemetry,
  ray,
  spark,
  strimzi,
  ...BY_STATE,
  ...CONVENTIONAL
];
function operatorRule({ group, kind }) {
  const { kinds = {} } = OPERATORS.find(({ groups }) => groups.some((pattern) => matchesGlob(pattern, group))) ?? {};
  return Object.hasOwn(kinds, kind) ? kinds[kind] : kinds["*"];
}

// src/health/custom/judge-custom.ts
var judgeCustom = (object, context) => {
  const { snapshot, now } = context;
  const served = snapshot.resource(kindOf(object));
  const judged = served.ok && served.value?.hasStatus === false ? beforeStatusWrite(object) : object;
  const verdict = operatorRule(kindOf(object))?.(judged, context) ?? judgeByStatus(judged);
  if (verdict) return verdict;
  const hasStatus = Object.keys(objectAt(object, "status")).length > 0;
  if (!served.ok) return unknown(served.problem);
  if (!hasStatus && !served.value?.hasStatus) return idle("has no status to wait for");
  if (isNew(object, now)) {
    return waiting(hasStatus ? "its status says nothing of its health yet" : "has no status yet");
  }
  return unjudged(object, hasStatus ? "has a status that says nothing known about its health" : "has no status");
};
function beforeStatusWrite(object) {
  const { generation = 1 } = object.metadata;
  return generation > 1 ? { ...object, metadata: { ...object.metadata, generation: generation - 1 } } : object;
}
function unjudged({ apiVersion, kind }, reason) {
  const snippet = [
    "rules: |",
    `  - apiVersion: ${apiVersion}`,
    `    kind: ${kind}`,
    "    current: status.phase == 'Ready'"
  ].join("\n");
  return {
    ...idle(reason),
    code: "health-rule-missing",
    warning: {
      message: `${reason}, so it passes unjudged`,
      fix: 'Say what ready means for this kind, or write current: "true" if it has no status:',
      snippet
    }
  };
}

// src/health/generation.ts
function unobservedGeneration(object) {
  const { generation = 0 } = object.metadata;
  const observed = numberAt(object, "status", "observedGeneration") ?? 0;
  return observed < generation ? waiting(`its controller has not seen generation ${generation} yet`) : void 0;
}

// src/health/on-delete.ts
function judgeOnDelete(progress, stale) {
  if (stale <= 0) return ready(progress);
  return {
    ...warn(
      ready(progress),
      `has ${pluralize(stale, "pod")} of an earlier revision, which OnDelete does not replace until you delete them`
    ),
    code: "pods-not-replaced"
  };
}

// src/health/daemon-set.ts
var judgeDaemonSet = (set) => {
  const early = unobservedGeneration(set);
  if (early) return early;
  const {
    desiredNumberScheduled: desired = 0,
    updatedNumberScheduled: updated = 0,
    numberAvailable = 0
  } = set.status ?? {};
  if (desired === 0) return idle("no node matches it");
  const progress = `${numberAvailable} of ${desired} pods available`;
  if (numberAvailable < desired) return waiting(progress);
  if (set.spec?.updateStrategy?.type === "OnDelete") return judgeOnDelete(progress, desired - updated);
  return updated < desired ? waiting(`${updated} of ${desired} pods updated`) : ready(progress);
};

// src/health/scale.ts
var ScaledObject = { group: "keda.sh", kind: "ScaledObject" };
var desiredReplicas = (workload) => numberAt(workload, "spec", "replicas") ?? 1;
function scalerOf(snapshot, kind, workload) {
  const targets = (scaler) => stringAt(scaler, "spec", "scaleTargetRef", "name") === workload.metadata.name && (stringAt(scaler, "spec", "scaleTargetRef", "kind") ?? "Deployment") === workload.kind;
  return mapResult(snapshot.list(kind, namespaceOf(workload)), (scalers) => scalers.find(targets));
}
var autoscalerOf = (snapshot, workload) => scalerOf(snapshot, HorizontalPodAutoscaler, workload);
var kedaScalerOf = (snapshot, workload) => scalerOf(snapshot, ScaledObject, workload);
var restsAtZero = (scaler) => !numberAt(scaler, "spec", "minReplicaCount") || valueAt(scaler, "spec", "idleReplicaCount") === 0 || scaler.metadata.annotations?.["autoscaling.keda.sh/paused-replicas"] === "0";
function judgeScale(workload, context, progress) {
  const desired = desiredReplicas(workload);
  if (desired === 0) return judgeZero(workload, context);
  const minimum = minimumOf(context.snapshot, workload);
  if (!minimum.ok) return passes(progress) ? unknown(minimum.problem) : progress;
  return desired < (minimum.value ?? 0) ? waiting(`has ${desired} of the ${minimum.value} replicas that its autoscaler asks for`) : progress;
}
var minimumOf = (snapshot, workload) => mapResult(autoscalerOf(snapshot, workload), (found) => found && (numberAt(found, "spec", "minReplicas") ?? 1));
function judgeZero(workload, { snapshot, declared }) {
  const remaining = numberAt(workload, "status", "replicas") ?? 0;
  if (remaining) return waiting(`is scaling to zero, with ${remaining} still to stop`);
  if (desiredReplicas(declared ?? workload) === 0) return idle("is scaled to zero");
  const allowsZero = anyOf([
    mapResult(minimumOf(snapshot, workload), (minimum) => minimum === 0),
    mapResult(kedaScalerOf(snapshot, workload), (scaler) => scaler !== void 0 && restsAtZero(scaler))
  ]);
  if (!allowsZero.ok) return unknown(allowsZero.problem);
  return allowsZero.value ? idle("is scaled to zero by its autoscaler") : {
    ...blocked("is scaled to zero, and neither the chart nor an autoscaler says that it should be"),
    code: "scaled-to-zero"
  };
}

// src/health/taken-over.ts
var ROLLOUT = { kind: Rollout, reference: "workloadRef", judge: judgeRollout };
var CANARY = {
  kind: { group: "flagger.app", kind: "Canary", optional: true },
  reference: "targetRef",
  judge: judgeCanary
};
function isOfSameRelease(object, other) {
  const release = annotatedRelease(object);
  return release !== void 0 && annotatedRelease(other) !== void 0 && !otherOwner(other, release);
}
function judgeTakenOver(deployment, own, context) {
  const isUnexplainedZero = deployment.spec?.replicas === 0 && own.blocked === true;
  if (!passes(own) && !isUnexplainedZero) return own;
  const searches = [ROLLOUT, CANARY].map(
    ({ kind, reference: reference2, judge: judge3 }) => mapResult(
      context.snapshot.list(kind, namespaceOf(deployment)),
      (objects) => objects.filter((object2) => stringAt(object2, "spec", reference2, "name") === deployment.metadata.name).filter((object2) => (stringAt(object2, "spec", reference2, "kind") ?? "Deployment") === "Deployment").filter((object2) => isUnexplainedZero || kind !== Rollout || !isOfSameRelease(object2, deployment)).map((object2) => ({ object: object2, judge: judge3 }))
    )
  );
  const [found] = searches.flatMap((search2) => search2.ok ? search2.value : []);
  if (!found) {
    const [problem] = problemsOf(searches.filter((search2) => isUnexplainedZero || !isForbidden(search2)));
    return problem ? unknown(problem) : own;
  }
  const { object, judge: judge2 } = found;
  const verdict = judge2(object, { ...context, declared: void 0 });
  const reason = joinMessage(`is run by ${object.kind} ${object.metadata.name}`, verdict.reason);
  return !passes(verdict) ? { ...verdict, reason } : isUnexplainedZero ? idle(reason) : own;
}

// src/health/deployment.ts
var judgeDeployment = (deployment, context) => {
  const pausedByChart = valueAt(context.declared ?? deployment, "spec", "paused") === true;
  if (deployment.spec?.paused && pausedByChart) return idle("is paused");
  const own = unobservedGeneration(deployment) ?? judgeScale(deployment, context, heldByPause(deployment) ?? judgeRollingUpdate(deployment, context));
  return judgeTakenOver(deployment, own, context);
};
function heldByPause(deployment) {
  const { replicas = 0, updatedReplicas = 0 } = deployment.status ?? {};
  if (!deployment.spec?.paused || updatedReplicas > 0 && updatedReplicas >= replicas) return void 0;
  const progress = `${updatedReplicas} of ${desiredReplicas(deployment)} replicas updated`;
  return {
    ...blocked(`is paused, and not by the chart, so its new pod template has not been rolled out (${progress})`),
    code: "deployment-paused",
    fix: shellLine(
      "kubectl",
      "rollout",
      "resume",
      `deployment/${deployment.metadata.name}`,
      "-n",
      namespaceOf(deployment)
    )
  };
}
function judgeRollingUpdate(deployment, context) {
  const desired = desiredReplicas(deployment);
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = deployment.status ?? {};
  const pending = (reason) => missedDeadline(deployment, context) ?? waiting(reason);
  if (updatedReplicas < desired) return pending(`${updatedReplicas} of ${desired} replicas updated`);
  if (replicas > updatedReplicas) {
    return pending(`${pluralize(replicas - updatedReplicas, "old replica")} still in place`);
  }
  if (availableReplicas < updatedReplicas) {
    return pending(`${availableReplicas} of ${updatedReplicas} replicas available`);
  }
  return ready(`${availableReplicas} of ${desired} replicas available`);
}
function missedDeadline(deployment, { snapshot, rolloutStartedAt }) {
  const progressing = conditionOf(deployment, "Progressing");
  if (progressing?.reason !== "ProgressDeadlineExceeded") return void 0;
  if ((parseTimestamp(progressing.lastUpdateTime) ?? Infinity) <= rolloutStartedAt) return void 0;
  const named = /^ReplicaSet "(.+?)"/.exec(progressing.message ?? "")?.[1];
  const current = currentReplicaSet(snapshot, deployment);
  if (!current.ok || named && current.value && named !== current.value.metadata.name) return void 0;
  return { ...failed(describeCondition(progressing)), code: "progress-deadline-exceeded", recoverable: true };
}

// src/health/disruption-budget.ts
var judgeDisruptionBudget = ({ status }) => {
  const { expectedPods = 0, desiredHealthy = 0 } = status ?? {};
  if (expectedPods === 0 || desiredHealthy <= expectedPods) return ready("exists");
  return {
    ...warn(idle(`wants ${desiredHealthy} healthy pods and has only ${expectedPods}, so it blocks every eviction`)),
    code: "pdb-blocks-eviction"
  };
};

// src/health/pod.ts
var judgePod = (pod) => {
  const { phase = "Pending", reason, message } = pod.status ?? {};
  if (phase === "Succeeded") return ready("has completed");
  if (phase === "Failed") return failed(joinMessage("has failed", reason, quoted(message)));
  return isPodReady(pod) ? ready("is ready") : waiting(`is ${phase.toLowerCase()} and not ready`);
};

// src/health/replica-set.ts
var judgeReplicaSet = (set, context) => {
  const desired = desiredReplicas(set);
  const available = set.status?.availableReplicas ?? 0;
  const progress = `${available} of ${desired} replicas available`;
  return unobservedGeneration(set) ?? judgeScale(set, context, available < desired ? waiting(progress) : ready(progress));
};

// src/kube/services.ts
var portsOf = (service) => service.spec?.ports ?? [];
var isPort = ({ port, name }, wanted) => String(port) === String(wanted) || name === wanted;
var describePorts = (ports) => ports.map(({ number, name }) => name ? `${number} (${name})` : number).join(", ") || "none";
var describeServicePorts = (service) => describePorts(portsOf(service).map(({ port, name }) => ({ number: port, name })));
function containerPortsOf(pod) {
  const sidecars = listAt(pod, "spec", "initContainers").filter((init) => stringAt(init, "restartPolicy") === "Always");
  return [...listAt(pod, "spec", "containers"), ...sidecars].flatMap(
    (container) => listAt(container, "ports").map((port) => ({
      container: stringAt(container, "name") ?? "",
      name: stringAt(port, "name"),
      number: numberAt(port, "containerPort") ?? 0,
      protocol: stringAt(port, "protocol") ?? "TCP"
    }))
  );
}
function targetPortIn(pod, { port, targetPort = port, protocol = "TCP" }) {
  if (typeof targetPort === "number") return targetPort;
  return containerPortsOf(pod).find((declared) => declared.name === targetPort && declared.protocol === protocol)?.number;
}
var addressOf = (object) => listAt(object, "status", "loadBalancer", "ingress").map((entry) => stringAt(entry, "hostname") ?? stringAt(entry, "ip")).find(Boolean);

// src/health/service.ts
var judgeService = (service) => {
  if (service.spec?.type !== "LoadBalancer") return ready("exists");
  const address = addressOf(service) ?? service.spec.externalIPs?.[0];
  return address ? ready(`has the address ${address}`) : { ...waiting("its load balancer has no address: EXTERNAL-IP is <pending>"), code: "load-balancer-pending" };
};
var TIME_FOR_ADDRESS = 5 * MINUTE;
var judgeIngress = (ingress, { now }) => {
  const address = addressOf(ingress);
  if (address) return ready(`has the address ${address}`);
  const verdict = idle("has no address yet");
  return now - createdAt(ingress) < TIME_FOR_ADDRESS ? verdict : { ...warn(verdict), code: "ingress-address-pending" };
};

// src/health/stateful-set.ts
var judgeStatefulSet = (set, context) => unobservedGeneration(set) ?? judgeScale(set, context, judgeReplicas(set));
function judgeReplicas(set) {
  const desired = desiredReplicas(set);
  const { replicas = 0, readyReplicas = 0, updatedReplicas = 0, availableReplicas = 0 } = set.status ?? {};
  const { type, rollingUpdate } = set.spec?.updateStrategy ?? {};
  const up = set.spec?.minReadySeconds ? availableReplicas : readyReplicas;
  const progress = `${up} of ${desired} replicas ready`;
  if (up < desired) return waiting(progress);
  if (replicas > desired) return waiting(`is scaling down from ${replicas} to ${desired} replicas`);
  if (type === "OnDelete") return judgeOnDelete(progress, desired - updatedReplicas);
  const due = Math.max(desired - (rollingUpdate?.partition ?? 0), 0);
  if (updatedReplicas < due) return waiting(`${updatedReplicas} of ${due} replicas updated`);
  return ready(due < desired ? `${progress}, ${due} updated as the partition asks` : progress);
}

// src/health/webhook.ts
var SERVICE_NAME = "kubernetes.io/service-name";
var judgeWebhooks = ({ webhooks = [] }, { snapshot }) => {
  const strict = webhooks.flatMap(
    ({ name, failurePolicy = "Fail", clientConfig: { service } }) => failurePolicy === "Fail" && service ? [{ name, service }] : []
  );
  const served = all(strict.map(({ service }) => isServed(snapshot, service.namespace, service.name)));
  if (!served.ok) return unknown(served.problem);
  const down = strict[served.value.indexOf(false)];
  if (down) {
    return waiting(
      `webhook ${down.name} has no ready endpoint behind Service ${down.service.namespace}/${down.service.name}`
    );
  }
  return ready(strict.length ? "its Services have ready endpoints" : "exists");
};
function isServed(snapshot, namespace, name) {
  const service = snapshot.get(Service, namespace, name);
  if (service.ok && service.value?.spec?.type === "ExternalName") return ok(true);
  const served = snapshot.resource(EndpointSlice);
  if (!served.ok) return served;
  const slices = served.value?.version === "v1" ? snapshot.list(EndpointSlice, namespace, { [SERVICE_NAME]: name }) : void 0;
  if (!slices || isForbidden(slices)) {
    return mapResult(
      snapshot.get(Endpoints, namespace, name),
      (found) => found?.subsets?.some((s) => s.addresses?.length) ?? false
    );
  }
  const hasReady = (slice) => slice.endpoints?.some(({ conditions }) => conditions?.ready !== false);
  return mapResult(
    slices,
    (found) => found.some((slice) => slice.metadata.labels?.[SERVICE_NAME] === name && hasReady(slice))
  );
}

// src/health/judge.ts
var rule = (kind, judge2) => [kindKey(kind), judge2];
var BUILT_IN = new Map([
  rule(APIService, judgeApiService),
  rule(CronJob, judgeCronJob),
  rule(CustomResourceDefinition, judgeCrd),
  rule(DaemonSet, judgeDaemonSet),
  rule(Deployment, judgeDeployment),
  rule(HorizontalPodAutoscaler, judgeAutoscaler),
  rule(Ingress, judgeIngress),
  rule(Job, judgeJob),
  rule(MutatingWebhookConfiguration, judgeWebhooks),
  rule(PersistentVolumeClaim, judgeClaim),
  rule(Pod, judgePod),
  rule(PodDisruptionBudget, judgeDisruptionBudget),
  rule(ReplicaSet, judgeReplicaSet),
  rule(ReplicationController, judgeReplicaSet),
  rule(Service, judgeService),
  rule(StatefulSet, judgeStatefulSet),
  rule(ValidatingWebhookConfiguration, judgeWebhooks)
]);
var userRuleFor = (object, rules) => rules?.get(kindKey(kindOf(object)).toLowerCase());
function judge(object, context, userRules) {
  if (isTerminating(object)) {
    return waiting(joinMessage("is being deleted (Terminating)", listUpTo(object.metadata.finalizers ?? [])));
  }
  const kind = kindOf(object);
  const chosen = userRuleFor(object, userRules) ?? BUILT_IN.get(kindKey(kind));
  if (chosen) return chosen(object, context);
  return isBuiltIn(kind) ? ready("exists") : judgeCustom(object, context);
}

// src/readiness/liveness.ts
var LONGEST_WAIT = MINUTE;
var SLACK = 2 * SECOND;
function checkLiveness(pod, { role, spec: spec2, status }, { snapshot, now, policy }) {
  const startedAt = parseTimestamp(status?.state?.running?.startedAt);
  if (spec2.readinessProbe || !spec2.livenessProbe || !startedAt) return void 0;
  const { interval, firstResult, latestKill } = probeTimes(spec2.livenessProbe);
  const readyAt = spec2.startupProbe && parseTimestamp(conditionOf(pod, "Ready")?.lastTransitionTime);
  const age = now - Math.max(startedAt, (readyAt ?? 0) - (firstResult - interval)) - SLACK;
  const longest = Math.min(LONGEST_WAIT, (policy.timeout ?? Infinity) / 2);
  const stopping = (pod.spec?.terminationGracePeriodSeconds ?? 30) * SECOND;
  if (firstResult > longest || age > latestKill + stopping) return void 0;
  const name = `${role} ${spec2.name}`;
  const unproven = waiting(`${name} has no readiness probe, and its liveness probe has yet to report`);
  if (age < firstResult) return unproven;
  const events = eventsOf(snapshot, pod);
  const withoutEvents = age < Math.min(latestKill + stopping, longest) ? unproven : void 0;
  if (!events.ok) return withoutEvents;
  const ofThisRun = ofContainer(events.value, spec2.name).filter((event) => lastSeenAt(event) >= startedAt);
  const failure2 = probeFailure(ofThisRun, "liveness");
  const isFailing = failure2 && now - lastSeenAt(failure2) < interval + SLACK;
  const isBeingKilled = ofThisRun.some((event) => event.reason === "Killing" && lastSeenAt(event) > startedAt);
  if (!isFailing && !isBeingKilled) return mayBeIncomplete(events.value) ? withoutEvents : void 0;
  return {
    ...waiting(joinMessage(`${name} fails its liveness probe`, quoted(failure2?.message))),
    code: "liveness-probe-failed"
  };
}

// src/readiness/stability.ts
var MIN_UPTIME = 6 * SECOND;
function checkPods(workload, pods, context) {
  const { now, policy } = context;
  if (!pods.length) return workload.kind === "Pod" ? void 0 : waiting("has no running pod");
  const unready = pods.find((pod) => !isPodReady(pod));
  if (unready) return waiting(`pod ${unready.metadata.name} is not ready`);
  const byUptime = policy.stableFor === "auto" || !policy.waits && policy.stableFor > 0;
  const young = byUptime ? pods.flatMap(containersOf).find((container) => isTooYoung(container, now, policy.waits)) : void 0;
  if (young) return waiting(`${young.role} ${young.spec.name} has no readiness probe and has only just started`);
  if (!byUptime || !policy.waits) return void 0;
  return pods.flatMap((pod) => containersOf(pod).map((container) => checkLiveness(pod, container, context))).find(Boolean);
}
function isTooYoung({ role, spec: spec2, status }, now, waits) {
  if (role === "init container" || spec2.readinessProbe || !status?.state?.running) return false;
  const ranFor = now - (parseTimestamp(status.state.running.startedAt) ?? 0);
  const crash = status.lastState?.terminated;
  if (crash && runDurationOf(crash) < MINUTE) return ranFor < runDurationOf(crash) + MIN_UPTIME;
  return waits && ranFor < MIN_UPTIME;
}
function checkStableFor(key, pods, verdict, { now, observations, policy }) {
  if (policy.stableFor === "auto" || !policy.waits) return void 0;
  const runs = pods.map((pod) => [pod.metadata.uid, ...containersOf(pod).map(({ status }) => status?.restartCount)].join()).sort();
  const held = now - observations.since(`ready ${key} ${runs.join()}`, now);
  return held < policy.stableFor ? waiting(`${verdict.reason}, for ${formatDuration(held)} of the ${formatDuration(policy.stableFor)} asked`) : void 0;
}

// src/readiness/object.ts
function judgeObject(target, context) {
  const { snapshot, now, policy, observations, confirming } = context;
  const { ref, rollout, declared } = target;
  const key = refKey(ref);
  const ignored = isIgnored(policy.ignore, ref);
  const health = { snapshot, now, declared: declared?.object, rolloutStartedAt: rollout.startedAt };
  if (declared?.unreadable) {
    const message = `${ref.kind} ${ref.name} cannot be judged, because ${declared.unreadable}`;
    return { ...target, ignored, verdict: unknown({ type: "fatal", message }), causes: [] };
  }
  const hint = declared && expectedLabels(declared.object, rollout.appliedByHelm);
  const found = snapshot.get(declared ? kindOf(declared.object) : ref, ref.namespace, ref.name, hint);
  const live = found.ok ? found.value : void 0;
  const listed = live && isWorkload(live) ? currentPods(snapshot, live) : ok([]);
  const pods = listed.ok ? listed.value : [];
  const verdict = !found.ok ? unknown(found.problem) : live ? judgeLive(live, key, listed, health, context) : judgeAbsent(ref, health);
  const earlier = observations.notReady.get(key);
  const present = new Set(pods.filter(isActive).map(({ metadata }) => metadata.uid));
  const stillThere = (pod) => present.has(pod.metadata.uid) || live !== void 0 && !isWorkload(live);
  const mayBeUndone = policy.deploy !== void 0 && earlier !== void 0;
  if (passes(verdict)) {
    const ownPods = earlier?.causes.filter(isFault).flatMap((cause) => cause.pods ?? []) ?? [];
    const wasReplaced = ownPods.some((pod) => createdAt(pod) >= rollout.startedAt) && !ownPods.some(stillThere);
    if (!(mayBeUndone && (rollout.failed || wasReplaced))) observations.notReady.delete(key);
    return { ...target, ignored, live, verdict, causes: [], readyAt: live && readyTime(live, pods) };
  }
  const diagnosis = {
    snapshot,
    now,
    confirming,
    rolloutStartedAt: rollout.startedAt,
    logLines: policy.logLines,
    publicNames: rollout.publicNames,
    podsMayVanish: policy.deploy !== void 0
  };
  const current = live && verdict.state !== "unknown" && (confirming || !ignored) ? diagnose(live, verdict.reason, diagnosis) : [];
  const causes = keepEarlierCauses(current, earlier?.causes ?? [], stillThere);
  if (!(mayBeUndone && rollout.failed) || causes.some(isFault)) {
    observations.notReady.set(key, { verdict, causes, existed: live !== void 0 });
  }
  const related = verdict.problem && declared ? relatedReads(declared.object, ref, snapshot) : [];
  return { ...target, ignored, live, verdict, causes, refusals: problemsOf(related.filter(isForbidden)) };
}
function relatedReads(declared, { namespace }, snapshot) {
  if (!["Deployment", "StatefulSet", "DaemonSet"].includes(declared.kind) || !isWorkload(declared)) return [];
  const workload = { ...declared, metadata: { ...declared.metadata, namespace } };
  const scaling = workload.kind === "DaemonSet" ? [] : [autoscalerOf(snapshot, workload)];
  return [currentPods(snapshot, workload), ownedPods(snapshot, workload), ...scaling];
}
function judgeLive(live, key, pods, health, context) {
  const { rules, stableFor } = context.policy;
  const verdict = judge(live, health, rules);
  if (live.kind === "Job" || !["ready", "waiting"].includes(verdict.state)) return verdict;
  const byOurRule = isWorkload(live) && !userRuleFor(live, rules);
  if (!pods.ok) {
    if (!byOurRule && stableFor === "auto") return verdict;
    return verdict.state === "ready" || isPermanent(pods.problem) ? unknown(pods.problem) : verdict;
  }
  if (verdict.state === "waiting") return verdict;
  const active = pods.value.filter(isActive);
  return (byOurRule ? checkPods(live, active, context) : void 0) ?? checkStableFor(key, active, verdict, context) ?? verdict;
}
function judgeAbsent(ref, health) {
  const { snapshot, declared } = health;
  const served = snapshot.resource(ref);
  if (!served.ok) return unknown(served.problem);
  if (!served.value) {
    return { ...blocked(`does not exist: the cluster does not serve ${kindKey(ref)}`), code: "api-not-served" };
  }
  const lastSeen = sameKind(ref, Job) ? snapshot.lastSeen(ref) : void 0;
  return sameKind(ref, Job) && hasTtl(lastSeen ?? declared) ? judgeExpiredJob(ref, lastSeen, health) : { ...blocked("does not exist"), code: "object-not-found" };
}
function readyTime(live, pods) {
  if (live.kind === "Job") return parseTimestamp(valueAt(live, "status", "completionTime"));
  const conditions = pods.length ? pods.filter(isActive).map((pod) => conditionOf(pod, "Ready")) : listAt(live, "status", "conditions");
  return latest(conditions.map((condition) => parseTimestamp(valueAt(condition, "lastTransitionTime"))));
}

// src/readiness/revision.ts
function rolloutOf(release) {
  const { name, namespace, record } = release;
  return {
    release: { name, namespace },
    startedAt: record?.storedAt ?? 0,
    pending: record !== void 0 && isPending(record.status),
    failed: record?.status === "failed",
    appliedByHelm: Boolean(record),
    publicNames: declaredNames(release)
  };
}
function expectedObjects(release, manifest, { snapshot }) {
  const rollout = rolloutOf(release);
  return manifest.map((declared) => ({
    ref: resolveRef(snapshot, declared.object, targetNamespaceOf(release)),
    rollout,
    declared,
    hook: declared.events
  }));
}
function judgeObjects(release, context) {
  const hooks = judgeHooks(release, context);
  if (context.policy.deploy && hooks.some(holdsBackManifest)) return hooks;
  return [...hooks, ...expectedObjects(release, release.objects, context).map((object) => judgeObject(object, context))];
}
var holdsBackManifest = (judged) => !judged.hook?.some((event) => /^post-(install|upgrade|rollback)$/.test(event)) && (judged.verdict.state === "failed" || isRunningHook(judged));
function isRunningHook({ hook, live, verdict }) {
  if (!hook || !live || verdict.state === "failed") return false;
  return isKind(live, Pod) ? !isFinished(live) : !passes(verdict);
}
function judgeUndone(release, how, context) {
  const hooks = judgeHooks(release, context);
  const seen = expectedObjects(release, [...release.hooks, ...release.objects], context).flatMap(
    (expected) => {
      const last = context.observations.notReady.get(refKey(expected.ref));
      const ignored = isIgnored(context.policy.ignore, expected.ref);
      const causes = last?.causes.filter(isFault) ?? [];
      if (causes.length) return [{ ...expected, ignored, causes, verdict: failed(`was ${how}`) }];
      if (!last?.existed || last.verdict.state === "unknown") return [];
      const reason = `${last.verdict.reason}, until it was ${how}`;
      return [{ ...expected, ignored, causes, verdict: { state: last.verdict.state, reason } }];
    }
  );
  return uniqueBy([...hooks, ...seen], ({ ref }) => refKey(ref));
}
function judgeHooks(release, context) {
  if (release.record?.status === "deployed") return [];
  const unfinished = release.hooks.filter(
    ({ phase, events }) => ["Running", "Failed", "Unknown"].includes(phase) && !events.includes("test")
  );
  return expectedObjects(release, unfinished, context).flatMap((expected, index) => {
    const judged = judgeObject(expected, context);
    if (judged.live || judged.verdict.state === "unknown") return judged;
    return unfinished[index]?.phase === "Failed" ? { ...judged, verdict: failed("failed, and has been deleted") } : [];
  });
}

// src/readiness/fail-early.ts
var CRASH_LOOP_RESTARTS = 3;
var MAX_RESTARTS = 6;
function siblingsOf(objects, releaseToCome) {
  const workloads = objects.filter(
    ({ live, ref, ignored }) => live && !ignored && (isWorkload(live) || !isBuiltIn(ref))
  );
  const mayCreate = grantsCreating(objects);
  const lastReadyAt = latest(workloads.map(({ readyAt }) => readyAt)) ?? 0;
  return {
    starting: startingAmong(workloads, lastReadyAt, mayCreate),
    workloads,
    mayCreate,
    releaseToCome,
    runningHook: objects.some(isRunningHook),
    lastReadyAt,
    allPass: objects.every(({ declared, ignored, verdict }) => !declared || ignored || passes(verdict))
  };
}
function startingAmong(workloads, lastReadyAt, mayCreate) {
  const open = workloads.filter(
    ({ verdict }) => verdict.state === "unknown" || verdict.state === "waiting" && !verdict.blocked
  );
  const starting = [];
  const mayPass = ({ severity, crash, missingObject }) => crash ? crash.restarts < CRASH_LOOP_RESTARTS - 1 || crash.restarts < MAX_RESTARTS && crash.startedAt < lastReadyAt : severity === "transient" || missingObject !== void 0 && starting.some((maker) => mayMake(maker, missingObject, mayCreate));
  for (; ; ) {
    const more = open.filter((workload) => !starting.includes(workload) && workload.causes.every(mayPass));
    if (!more.length) return starting;
    starting.push(...more);
  }
}
function shouldFailEarly(judged, siblings, context) {
  const { verdict, live, rollout } = judged;
  const isOurs = (object) => !rollout.pending || object !== void 0 && createdAt(object) >= rollout.startedAt;
  if (verdict.state === "failed") return isOurs(live) && (context.policy.failFast || !verdict.recoverable);
  if (verdict.state !== "waiting") return false;
  if (verdict.blocked) {
    const mayArrive = rollout.pending || isDeploying(context) || !(judged.declared ?? siblings.allPass);
    return !mayArrive && isPastGrace(refKey(judged.ref), context);
  }
  return judged.causes.filter((cause) => cannotRecover(cause, judged, siblings, context) && isOurs(cause.pods?.[0] ?? live)).length > 0;
}
function isPastGrace(key, { now, observations, policy }, reportedAt = now) {
  return policy.failFast && now - Math.min(observations.since(`blocked ${key}`, now), reportedAt) >= policy.grace;
}
function cannotRecover(cause, judged, siblings, context) {
  if (cause.severity === "fatal") return true;
  const others = siblings.starting.filter((other) => other !== judged);
  if (cause.severity === "crashing") {
    const othersStarting = others.length > 0 || siblings.releaseToCome && isPastHelm(judged, context);
    return context.policy.failFast && isCrashLoop(cause, judged, othersStarting, siblings.lastReadyAt, context);
  }
  if (cause.severity !== "blocked") return false;
  const { missingObject } = cause;
  const key = `${refKey(judged.ref)} ${cause.key}`;
  const reportedAt = cause.since && Math.max(cause.since, judged.rollout.startedAt);
  if (missingObject === void 0) return isPastGrace(key, context, reportedAt);
  const isMaker = (other) => other !== judged && mayMake(other, missingObject, siblings.mayCreate);
  if (others.some(isMaker)) return false;
  const makerReadyAt = latest(siblings.workloads.filter(isMaker).map(({ readyAt }) => readyAt)) ?? 0;
  if (!context.policy.deploy) {
    return isPastGrace(key, context, reportedAt && Math.max(reportedAt, makerReadyAt)) && !judged.rollout.pending;
  }
  return !isPastHelm(judged, context) && !siblings.runningHook && isPastGrace(key, context);
}
var isDeploying = ({ policy }) => policy.deploy?.state === "running";
var isPastHelm = ({ rollout }, context) => isDeploying(context) && !rollout.pending;
function isCrashLoop({ crash, pods: [pod] = [], container }, { rollout }, othersStarting, lastReadyAt, { observations }) {
  if (!crash || !pod) return false;
  const key = `${pod.metadata.uid} ${container}`;
  const inherited = observations.restarts.get(key) ?? (createdAt(pod) < rollout.startedAt ? crash.restarts : 0);
  observations.restarts.set(key, inherited);
  const restarts = crash.restarts - inherited;
  if (!crash.down || restarts < CRASH_LOOP_RESTARTS) return false;
  return restarts >= MAX_RESTARTS || !othersStarting && crash.startedAt >= lastReadyAt;
}

// src/teardown/dangling.ts
function servicesOf(object) {
  const references = [
    valueAt(object, "spec", "service"),
    ...listAt(object, "webhooks").map((webhook) => valueAt(webhook, "clientConfig", "service"))
  ];
  return references.flatMap((service) => {
    const [namespace, name] = [stringAt(service, "namespace"), stringAt(service, "name")];
    return namespace && name ? { namespace, name } : [];
  });
}
function danglingFindings(inventory, going, snapshot) {
  const services = new Set(inventory.entries.filter((entry) => sameKind(entry, Service)).map(refKey));
  if (hasInventory(inventory) && !services.size) return [];
  const wentWithRelease = ({ namespace, name }) => {
    const ours = hasInventory(inventory) ? services.has(refKey({ ...Service, namespace, name })) : namespace === targetNamespaceOf(inventory);
    const service = ours ? snapshot.get(metadataOf(Service), namespace, name) : void 0;
    return service?.ok && (!service.value || going.has(service.value.metadata.uid));
  };
  const kinds = [ValidatingWebhookConfiguration, MutatingWebhookConfiguration, APIService];
  return kinds.flatMap((kind) => bestEffort(snapshot.list(kind, "")) ?? []).filter((object) => !isTerminating(object) && !going.has(object.metadata.uid)).flatMap((object) => {
    const service = servicesOf(object).find(wentWithRelease);
    if (!service) return [];
    const fate = hasInventory(inventory) ? "goes with the release" : "does not exist";
    const effect = isKind(object, APIService) ? "so API discovery fails and namespaces cannot be deleted" : "so the requests that it matches may be refused";
    return {
      ...subjectOf(inventory, refOf(object)),
      level: "warning",
      code: isKind(object, APIService) ? "api-service-left-behind" : "webhook-left-behind",
      rank: RANK.cause,
      message: `still points at Service ${service.namespace}/${service.name}, which ${fate}, ${effect}`,
      fix: "Delete it, unless the release is about to be installed again:",
      snippet: kubectl("delete", refOf(object))
    };
  });
}

// src/teardown/disposition.ts
var ORIGINS = {
  manifest: "it is in the manifest",
  history: "only an earlier revision had it",
  hook: "Helm does not delete hooks",
  "later-hook": "Helm does not delete hooks",
  crds: "Helm does not delete what is in crds/",
  claim: "a StatefulSet made it",
  annotations: "it has the release's ownership annotations",
  labels: "it has the release's labels",
  "one-label": "it has the release's label",
  dependent: ""
};
function dispositionsOf(objects, facts, context) {
  const byUid = new Map(objects.map((owned) => [owned.object.metadata.uid, dispositionOf(owned, facts, context)]));
  return [...byUid.values()].map((own) => {
    const { owned } = own;
    const root = byUid.get(owned.evidence.root?.object.metadata.uid);
    const settled = root && (!isTerminating(owned.object) || root.state === "kept") ? following(root, owned) : own;
    return owned.ignored || root?.owned.ignored ? { ...settled, effect: "report", reason: joinMessage("ignored", settled.reason) } : settled;
  });
}
var following = ({ state, code, owned: { ref } }, owned) => ({
  owned,
  state,
  code,
  reason: `belongs to ${ref.kind} ${ref.name}`,
  effect: state === "terminating" ? "wait" : "report",
  silent: true
});
function dispositionOf(owned, facts, context) {
  const { object, evidence, likelyForeign } = owned;
  const { link, kept } = evidence;
  if (isTerminating(object) && (!likelyForeign || isWorkload(object))) {
    const { code, reason, byFinalizer } = whyTerminating(object, context);
    const stopping = { owned, state: "terminating", code, reason, effect: "wait", rank: RANK.cause + 1 };
    return byFinalizer ? { ...stopping, rank: RANK.cause, fix: adviceOnFinalizers(owned.ref) } : stopping;
  }
  if (kept) {
    const byPolicy = link === "manifest" || object.kind !== "CustomResourceDefinition";
    const why = byPolicy ? "helm.sh/resource-policy says so" : "deleting a CRD would delete every object of its kind";
    return {
      owned,
      state: "kept",
      code: "object-kept",
      reason: joinMessage(`is kept${claimSize(object, context)}`, why),
      effect: "report"
    };
  }
  if (link === "dependent" && !likelyForeign) {
    const reason = "has lost its owner, and waits for the garbage collector";
    return { owned, state: "terminating", code: "object-terminating", reason, effect: "wait", rank: RANK.cause + 2 };
  }
  if (facts.installed && link === "manifest") {
    return {
      owned,
      state: "present",
      code: "object-not-deleted",
      reason: "has not been deleted",
      effect: "wait",
      silent: true
    };
  }
  return leftover(owned, facts, context);
}
function leftover(owned, { inventory, release, precondition }, context) {
  const { object, evidence, ref, ignored, likelyForeign } = owned;
  const { policy, attempts } = context;
  const decision = mayDelete(object, { ...evidence, inventory, ignored, release }, precondition);
  const deleting = policy.leftovers === "delete";
  const home2 = targetNamespaceOf(inventory);
  const goesWithNamespace = policy.deleteNamespace && (ref.kind === "Namespace" ? ref.name : ref.namespace) === home2;
  const isOverdue = evidence.link === "manifest" || evidence.link === "annotations" && !hasInventory(inventory) && !likelyForeign && !goesWithNamespace;
  const what = likelyForeign ? "is left alone" : isOverdue ? "is still there" : "is left over";
  const described = joinMessage(what + claimSize(object, context), ORIGINS[evidence.link]);
  if (decision.allowed && deleting) {
    const attempt = attempts.get(deleteKey(object));
    const reason = joinMessage(described, attempt?.failures.at(-1)?.message);
    return {
      owned,
      state: "leftover",
      code: attempt?.failures.length ? "delete-failed" : "object-left-over",
      reason,
      ...refusalOf(attempt) ? { effect: "fail" } : { effect: "delete", action: decision.action }
    };
  }
  const fails = policy.leftovers === "fail" && !likelyForeign && !goesWithNamespace;
  const whyNot = !decision.allowed && !ignored && (likelyForeign ? `, but ${decision.reason}` : deleting && `, and it is not deleted because ${decision.reason}`);
  const ageUnknown = policy.olderThan !== void 0 && !hasInventory(inventory);
  const fix = ageUnknown ? "Without a record, the age of its release is not known. To have it deleted, set leftovers: delete without older-than." : "Set leftovers: delete to have it deleted.";
  return {
    owned,
    state: "leftover",
    code: likelyForeign ? "object-left-alone" : isOverdue ? "object-not-deleted" : "object-left-over",
    reason: described + (whyNot || ""),
    effect: isOverdue ? "overdue" : fails ? "fail" : "report",
    fix: decision.allowed && evidence.link !== "manifest" ? fix : void 0
  };
}
var dispositionStatus = (release, { owned, state, reason, effect }) => ({
  ...subjectOf(release, owned.ref),
  state,
  reason,
  blocking: effect !== "report"
});
function dispositionFindings(release, { owned, state, code, reason, effect, silent, fix, rank = RANK.cause }) {
  if (silent) return [];
  const worthAWarning = state === "leftover" && !owned.ignored && !owned.likelyForeign;
  const level = effect !== "report" ? "error" : worthAWarning ? "warning" : "notice";
  return [{ ...subjectOf(release, owned.ref), level, code, rank, message: reason, fix }];
}

// src/kube/selector.ts
var fromLabels = (labels) => Object.entries(labels).map(([key, value]) => ({ key, operator: "In", values: [value] }));
function fromLabelSelector(selector) {
  const expressions = listAt(selector, "matchExpressions").map((expression) => ({
    key: stringAt(expression, "key") ?? "",
    operator: stringAt(expression, "operator") ?? "",
    values: listAt(expression, "values").map(String)
  }));
  return [...fromLabels(stringMapAt(selector, "matchLabels")), ...expressions];
}
function satisfies(labels, { key, operator, values }) {
  const value = Object.hasOwn(labels, key) ? labels[key] : void 0;
  if (operator === "Exists") return value !== void 0;
  if (operator === "DoesNotExist") return value === void 0;
  return (value !== void 0 && values.includes(value)) === (operator === "In");
}
var selects = (selector, labels = {}) => selector.every((requirement) => satisfies(labels, requirement));
var formatSelector = (selector) => selector.map(formatRequirement).join(",");
function formatRequirement({ key, operator, values }) {
  if (operator === "Exists") return key;
  if (operator === "DoesNotExist") return `!${key}`;
  if (values.length === 1) return `${key}${operator === "In" ? "=" : "!="}${values.join()}`;
  return `${key} ${operator.toLowerCase()} (${values.join()})`;
}
var MAX_VALUES = 20;
var LABEL_VALUE = /^([a-z\d]([\w.-]{0,61}[a-z\d])?)?$/i;
var LABEL_KEY = /^([a-z\d]([a-z\d.-]{0,251}[a-z\d])?\/)?[a-zA-Z\d]([\w.-]{0,61}[a-zA-Z\d])?$/;
function commonSelector(labelSets) {
  const shared = Object.keys(labelSets[0] ?? {}).filter((key) => labelSets.every((set) => Object.hasOwn(set, key)));
  return shared.filter((key) => LABEL_KEY.test(key)).map((key) => {
    const values = unique(labelSets.map((labels) => labels[key] ?? ""));
    const listable = values.length <= MAX_VALUES && values.every((value) => value && LABEL_VALUE.test(value));
    return listable ? { key, operator: "In", values } : { key, operator: "Exists", values: [] };
  });
}

// src/teardown/ownership.ts
var NOT_OURS = ok(void 0);
var MAX_GENERATIONS = 10;
var indexOf = memoize((inventory) => ({
  namespaces: /* @__PURE__ */ new Set(["", targetNamespaceOf(inventory), ...inventory.entries.map((entry) => entry.namespace)]),
  entries: new Map(inventory.entries.map((entry) => [refKey(entry), entry])),
  uids: new Set(inventory.uids),
  operators: new Set(inventory.entries.filter((entry) => !isBuiltIn(entry)).map(domainOf))
}));
var domainOf = ({ group }) => group.split(".").slice(-2).join(".");
function evidenceFor(object, inventory, snapshot, generation = 0) {
  if (isRecord(object) || otherOwner(object, inventory) || generation > MAX_GENERATIONS) return NOT_OURS;
  const entry = indexOf(inventory).entries.get(refKey(refOf(object)));
  const linked = (link, kept = entry?.kept ?? false) => mapResult(foreignUserOf(object, inventory, snapshot), (usedBy) => ({
    link,
    usedBy,
    kept: kept || link !== "manifest" && (hasKeepPolicy(object) || isKind(object, CustomResourceDefinition))
  }));
  if (entry?.source === "manifest") return linked("manifest");
  if (object.metadata.ownerReferences?.length) return byOwners(object, inventory, snapshot, generation);
  if (entry?.source === "crds") return linked("crds");
  if (entry?.source === "history" && annotatedRelease(object)) return linked("history");
  if (entry?.source === "hook" && isOwnHook(object, entry, inventory)) return linked("hook");
  if (entry?.source === "hook" && isHook(object) && isLabelled(object, inventory)) return linked("later-hook");
  if (annotatedRelease(object)) return linked("annotations");
  if (isHook(object) && hasInventory(inventory) || isKind(object, Endpoints)) return NOT_OURS;
  const pattern = inventory.claims.find((claims) => isClaimOf(claims, object));
  if (pattern ? labelledForAnother(object, inventory, pattern) : !isLabelled(object, inventory)) return NOT_OURS;
  return andThen(isClaimOfAnother(object, inventory, snapshot), (theirs) => {
    if (theirs) return NOT_OURS;
    return pattern ? linked("claim", pattern.kept) : linked(followsConvention(object) ? "labels" : "one-label");
  });
}
var releaseLabels = ({ metadata }) => RELEASE_LABELS.map((key) => metadata.labels?.[key]).filter(isPresent);
function isLabelled(object, inventory) {
  const named = releaseLabels(object);
  return named.length > 0 && named.every((value) => value === inventory.name) && indexOf(inventory).namespaces.has(namespaceOf(object));
}
function followsConvention({ metadata: { labels = {} } }) {
  const isPair = (release, manager) => release in labels && /^(helm|tiller)$/i.test(labels[manager] ?? "");
  return isPair("release", "heritage") || isPair("app.kubernetes.io/instance", "app.kubernetes.io/managed-by");
}
function labelledForAnother({ metadata }, { name }, pattern) {
  return RELEASE_LABELS.some((key) => ![void 0, name, pattern.labels[key]].includes(metadata.labels?.[key]));
}
function isOwnHook(object, { ranUntil = Infinity }, inventory) {
  const named = releaseLabels(object);
  return isHook(object) && createdAt(object) <= ranUntil && (!named.length || named.includes(inventory.name));
}
function isClaimOf({ namespace, prefix, labels }, object) {
  const { name } = object.metadata;
  const named = name.startsWith(prefix) && /^\d+$/.test(name.slice(prefix.length));
  return named && isKind(object, PersistentVolumeClaim) && namespaceOf(object) === namespace && selects(fromLabels(labels), object.metadata.labels);
}
function firstForeign(objects, inventory, snapshot) {
  return mapResult(
    all(objects.map((object) => evidenceFor(object, inventory, snapshot))),
    (found) => objects.find((object, index) => {
      const evidence = found[index];
      return !evidence || evidence.kept || !isProven({ object, evidence }, inventory);
    })
  );
}
function isClaimOfAnother(object, inventory, snapshot) {
  if (!isKind(object, PersistentVolumeClaim)) return ok(false);
  const makesIt = (set) => claimPatternsOf(set, namespaceOf(set)).some((claims) => isClaimOf({ ...claims, labels: {} }, object));
  return andThen(
    snapshot.list(StatefulSet, namespaceOf(object)),
    (sets) => mapResult(firstForeign(sets.filter(makesIt), inventory, snapshot), Boolean)
  );
}
function foreignUserOf(object, inventory, snapshot) {
  if (!isKind(object, PersistentVolumeClaim)) return ok(void 0);
  const usesIt = (pod) => isActive(pod) && claimsOf(pod).includes(object.metadata.name);
  return andThen(
    snapshot.list(Pod, namespaceOf(object)),
    (pods) => mapResult(firstForeign(pods.filter(usesIt), inventory, snapshot), (pod) => pod?.metadata.name)
  );
}
function byOwners(object, inventory, snapshot, generation) {
  const owners = object.metadata.ownerReferences ?? [];
  const recognised = owners.some((owner) => isInInventory(owner, object, inventory)) || annotatedRelease(object) !== void 0 || isLabelled(object, inventory);
  const found = all(owners.map((owner) => snapshot.get(metadataOf(kindOf(owner)), namespaceOf(object), owner.name)));
  if (!found.ok) {
    const couldBeOurs = recognised || owners.some((owner) => couldDescendFromRelease(kindOf(owner), inventory));
    return isForbidden(found) && !couldBeOurs ? NOT_OURS : found;
  }
  const living = found.value.filter(isPresent).filter(({ metadata }) => owners.some(({ uid }) => uid === metadata.uid));
  const [parent] = living;
  if (!parent) return recognised ? ok({ link: "dependent", kept: false }) : NOT_OURS;
  return mapResult(all(living.map((owner) => evidenceFor(owner, inventory, snapshot, generation + 1))), (parents) => {
    const [first] = parents;
    if (!first || !parents.every(isPresent)) return void 0;
    return {
      link: "dependent",
      kept: parents.some(({ kept }) => kept),
      root: first.link === "dependent" ? first.root : { object: parent, evidence: first }
    };
  });
}
function couldDescendFromRelease(kind, inventory) {
  const { operators } = indexOf(inventory);
  return isBuiltIn(kind) ? operators.size > 0 && kind.kind !== "Node" : operators.has(domainOf(kind));
}
function isInInventory(owner, dependent, inventory) {
  const { entries, uids } = indexOf(inventory);
  const listed = (kind, name) => entries.has(refKey({ group: kindOf(owner).group, kind, namespace: namespaceOf(dependent), name }));
  const hash = `-${dependent.metadata.labels?.["pod-template-hash"]}`;
  return uids.has(owner.uid) || listed(owner.kind, owner.name) || owner.kind === "ReplicaSet" && owner.name.endsWith(hash) && listed("Deployment", owner.name.slice(0, -hash.length)) || owner.kind === "Job" && listed("CronJob", owner.name.replace(/-\d+$/, ""));
}

// src/teardown/scan.ts
function scanRelease(target, { snapshot, policy, confirming }) {
  const { inventory, tracked } = target;
  const known = uniqueBy([...inventory.entries, ...tracked], refKey);
  const reads = known.map((ref) => ({ ref, live: snapshot.get(metadataOf(ref), ref.namespace, ref.name) }));
  const present = (chosen) => chosen.flatMap(({ live }) => live.ok && live.value || []);
  const search2 = confirming || !target.searched ? searchFor(snapshot, inventory, known, policy.leftovers !== "report") : void 0;
  const gating = reads.filter(({ ref }) => ref.source !== "crds" && !isIgnored(policy.ignore, ref));
  const problems = [...problemsOf(gating.map(({ live }) => live)), ...search2?.problems ?? []];
  const owned = [];
  const unknown2 = [];
  for (const object of uniqueBy([...present(reads), ...search2?.objects ?? []], ({ metadata }) => metadata.uid)) {
    const evidence = evidenceFor(object, inventory, snapshot);
    const ref = refOf(object);
    const ignored = isIgnored(policy.ignore, ref);
    if (!evidence.ok) {
      if (evidence.problem.type !== "forbidden") problems.push(evidence.problem);
      else if (!ignored) unknown2.push({ object, problem: evidence.problem });
    } else if (evidence.value) {
      const found = { object, evidence: evidence.value };
      owned.push({ ...found, ref, ignored, likelyForeign: isLikelyForeign(found, inventory) });
    }
  }
  const everSeen = new Set(tracked.map(refKey));
  const absent2 = reads.filter(({ live }) => live.ok && !live.value).map(({ ref }) => ref);
  return {
    target: { ...remember(target, owned, unknown2), searched: search2 ? !search2.problems.length : target.searched },
    owned,
    unknown: unknown2,
    inManifest: present(reads.filter(({ ref }) => ref.source === "manifest" && !ref.kept)),
    gone: absent2.filter((ref) => ref.source === "manifest" || everSeen.has(refKey(ref))),
    problems,
    unsearched: search2?.unsearched ?? []
  };
}
function isLikelyForeign({ object, evidence: { link, root } }, inventory) {
  if (root) return isLikelyForeign(root, inventory);
  if (link === "manifest" || link === "dependent") return false;
  const markedByGitOps = ["annotations", "labels", "one-label"].includes(link) && gitOpsOwner(object) && !isAnnotatedByHelm(object);
  if (appliedBy(object) ?? markedByGitOps) return true;
  if (link === "labels") return !namespaceOf(object);
  if (link === "one-label") return !isWorkloadOrClaim(object);
  if (!namespaceOf(object) || !isOutsideNamespace(object, inventory) || isTerminating(object)) return false;
  return link === "annotations" ? !isAnnotatedByHelm(object) : link === "history" && isAnnotatedByAnother(object);
}
function remember(target, owned, unknown2) {
  const { inventory, tracked, existed, proven } = target;
  const certain = owned.filter(({ likelyForeign }) => !likelyForeign);
  const uids = unique([...inventory.uids, ...certain.flatMap(({ object }) => object.metadata.uid ?? [])]);
  const provesName = (found) => isProven(found, inventory) && (found.evidence.root ?? found).evidence.link !== "hook";
  const showsRelease = ({ object, evidence: { link, kept } }) => isTerminating(object) || link === "annotations" && !kept;
  return {
    ...target,
    inventory: { ...inventory, uids },
    tracked: uniqueBy([...tracked, ...[...owned, ...unknown2].map(({ object }) => refOf(object))], refKey),
    proven: proven || owned.some(provesName),
    existed: existed || certain.some(showsRelease)
  };
}
var remainingWith = (link, { owned }) => owned.filter(({ object, evidence }) => evidence.link === link && !evidence.kept && !isTerminating(object));
function scanLimitFindings({ target: { inventory }, unsearched }) {
  const partial = !hasInventory(inventory);
  const level = partial && unsearched.length ? "warning" : "notice";
  const caveat = (code, message) => ({
    ...releaseSubject(inventory),
    level,
    code,
    rank: RANK.note,
    message
  });
  const noRecord = "has no record, so the inventory is partial: only what has Helm's annotations or the release's labels can be found";
  return [
    ...partial ? [caveat("inventory-partial", noRecord)] : [],
    ...unsearched.length ? [caveat("search-incomplete", `was not looked for in ${listUpTo(unsearched, 5)}`)] : []
  ];
}

// src/teardown/dry-run.ts
function wouldGo(remaining) {
  const direct = remaining.filter(
    ({ state, effect }) => state === "terminating" || state === "present" || effect === "delete"
  );
  const roots = new Set(direct.map(({ owned }) => owned.object.metadata.uid));
  const dependents = remaining.filter(({ owned }) => roots.has(owned.evidence.root?.object.metadata.uid));
  return /* @__PURE__ */ new Set([...roots, ...dependents.map(({ owned }) => owned.object.metadata.uid)]);
}
function previewTeardown(progress, scan) {
  const { inventory, release, warnings } = progress.target;
  const uids = wouldGo(progress.remaining);
  const going = progress.remaining.filter(({ owned }) => uids.has(owned.object.metadata.uid));
  const staying = progress.remaining.filter(({ owned }) => !uids.has(owned.object.metadata.uid));
  const message = `would ${release ? "be uninstalled, and " : ""}lose ${pluralize(going.length, "object")}`;
  const details = going.map(({ owned }) => labelOf(subjectOf(inventory, owned.ref), [inventory]));
  return {
    ...progress,
    target: { ...progress.target, existed: progress.target.existed || going.length > 0 },
    outcome: staying.some(({ effect }) => effect === "fail" || effect === "overdue") ? "fail" : "pass",
    remaining: staying,
    objects: [
      ...going.map(({ owned, action }) => ({
        ...subjectOf(inventory, owned.ref),
        state: "would go",
        reason: action ? `would be deleted by the rule "${action.rule}"` : "",
        blocking: false
      })),
      ...staying.map((disposition) => dispositionStatus(inventory, disposition))
    ],
    findings: [
      { ...releaseSubject(inventory), level: "notice", code: "dry-run", rank: RANK.release, message, details },
      ...warnings,
      ...staying.flatMap((disposition) => dispositionFindings(inventory, disposition)),
      ...scanLimitFindings(scan)
    ]
  };
}

// src/readiness/rank.ts
var ORDER = [
  "creation",
  "configuration",
  // It ended the wait, so it comes before what merely has not happened yet.
  "decisive",
  "storage",
  "scheduling",
  "running",
  // A crash for want of something else, which may be crashing too.
  "connecting",
  // The deploy command's own error. A pod that is not ready yet does not explain that.
  "command",
  "probing",
  // It only says that something else went wrong.
  "consequence",
  "unexplained",
  "starting",
  // Beside a deploy command, every object explains more than the command's or Helm's notice that it gave up.
  "gave-up"
];
var rankAt = (place, first = false) => RANK.cause + 2 * ORDER.indexOf(place) + (first ? 0 : 1);
var isStarting = ({ rank }) => rank >= rankAt("unexplained", true) && rank <= rankAt("starting");
var CANNOT_CONNECT = /ECONNREFUSED|ECONNRESET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|connection (refused|reset|timed out)|(could not|cannot|can't|unable to|failed to) (connect|reach)|no such host|UnknownHost|no route to host|dial tcp/i;
var placeOf = ({ stage, log = [], output = "" }) => stage === "running" && CANNOT_CONNECT.test([output, errorLineOf(log), ...log.slice(-3)].join("\n")) ? "connecting" : stage;
function rankOf({ verdict, declared, rollout }, cause, failsEarly) {
  const missing = verdict.blocked && declared && !rollout.pending;
  const own = rankAt((cause && placeOf(cause)) ?? (missing ? "creation" : "unexplained"), failsEarly);
  return failsEarly && cause?.severity !== "crashing" ? Math.min(own, rankAt("decisive", true)) : own;
}

// src/readiness/findings.ts
var MAX_TIMELINE = 60 * MINUTE;
var qualified = ({ hook, ignored }, text4) => joinMessage(ignored && "ignored", hook && `${hook.join(", ")} hook`, text4);
function objectStatusOf(judged, now) {
  const { ref, rollout, verdict, causes, ignored } = judged;
  const [cause] = verdict.state === "unknown" ? [] : causes;
  return {
    ...subjectOf(rollout.release, ref),
    state: verdict.state,
    reason: qualified(judged, cause ? describeCause(cause) : verdict.reason),
    blocking: !ignored && !passes(verdict),
    seconds: now && secondsTaken(judged, now)
  };
}
function secondsTaken({ live, verdict, readyAt, rollout }, now) {
  const end = passes(verdict) ? readyAt : now;
  if (!live || !isWorkload(live) || verdict.state === "idle" || end === void 0) return void 0;
  const taken = end - rollout.startedAt;
  return taken >= 0 && taken < MAX_TIMELINE ? Math.round(taken / SECOND) : void 0;
}
function objectFindings(judged, failsEarly) {
  const { ref, rollout, verdict, ignored, declared } = judged;
  const template = declared?.template;
  const finding = (cause) => ({
    ...subjectOf(rollout.release, ref),
    level: ignored ? "notice" : "error",
    code: codeOf3(judged, cause),
    rank: rankOf(judged, cause, failsEarly),
    message: qualified(judged, cause ? describeCause(cause) : verdict.reason),
    source: template ? { template, anchors: cause?.anchors ?? [], container: cause?.container } : void 0,
    ...cause && {
      details: detailsOf2(cause, judged),
      log: cause.log,
      fix: cause.fix,
      lookAt: whereToLook(judged, cause)
    }
  });
  if (passes(verdict)) {
    return verdict.warning && !ignored ? [{ ...finding(), level: "warning", rank: RANK.note, ...verdict.warning }] : [];
  }
  const causes = causesToShow(judged);
  if (causes.length && !verdict.fix) return causes.map(finding);
  if (verdict.state === "unknown") return [];
  return [
    {
      ...finding(),
      fix: failsEarly && !declared && verdict.blocked ? "If it takes longer to appear, raise grace." : verdict.fix,
      lookAt: whereToLook(judged)
    }
  ];
}
function codeOf3({ verdict, hook }, cause) {
  if (cause?.code === "container-crashed" && hook?.includes("test")) return "test-failed";
  if (cause && cause.code !== "object-not-ready") return cause.code;
  if (hook && verdict.state === "failed") return hook.includes("test") ? "test-failed" : "hook-failed";
  if (verdict.code) return verdict.code;
  if (passes(verdict)) return "object-warning";
  return verdict.state === "failed" ? "object-failed" : "object-not-ready";
}
function whereToLook({ live, ref, ignored }, cause) {
  if (!live || ignored) return void 0;
  const [pod] = cause?.pods ?? [];
  if (!pod || !cause?.container || !cause.run?.ended) {
    return `Start from its status and events: ${kubectl("describe", pod ? refOf(pod) : ref)}`;
  }
  const flags = ["-n", namespaceOf(pod), "-c", cause.container, ...cause.run.previous ? ["--previous"] : []];
  return `Start from the whole log: ${shellLine("kubectl", "logs", pod.metadata.name, ...flags)}`;
}
function causesToShow({ causes, verdict }) {
  const specific = causes.filter(isFault);
  return specific.length || verdict.state !== "waiting" || verdict.blocked ? specific : causes.slice(0, 1);
}
function detailsOf2({ pods = [], unreadableNote, message }, { verdict, ref }) {
  const names = ref.kind === "Pod" ? [] : pods.map(({ metadata }) => metadata.name);
  const where = names.length > 1 ? `${names.length} pods: ${listUpTo(names)}` : names[0] && `pod ${names[0]}`;
  const progress = message.includes(verdict.reason) ? "" : verdict.reason;
  return [[progress, where].filter(Boolean).join("; "), unreadableNote ?? ""].filter(Boolean);
}
var isConsequence = (error) => !error.includes("webhook") && /timed out|deadline exceeded|progress deadline|not ready|\bhooks? |failed (pre|post)-|context canceled|underway|Preparing upgrade/i.test(
  error
);
var RELEASE_CODES = {
  pending: "release-pending",
  stuck: "release-stuck",
  failed: "release-failed",
  "rolled-back": "release-rolled-back",
  uninstalled: "release-uninstalled",
  unexpected: "revision-unexpected",
  replaced: "revision-replaced"
};
function releaseFindings({ id, verdict, releaseState, awaitsDeploy: awaitsDeploy2 }) {
  if (passes(verdict) || verdict.state === "unknown" || awaitsDeploy2) return [];
  const state = releaseState?.state;
  const followsFromObjects = state === "pending" || (state === "failed" || state === "rolled-back") && isConsequence(verdict.reason);
  const rank = followsFromObjects ? rankAt("consequence") : RANK.release;
  const history = shellLine("helm", "history", id.name, "-n", id.namespace);
  const afterRollback = `What runs now is the earlier version (${history}). Set allow-rollback to judge that.`;
  const details = state === "rolled-back" ? [afterRollback] : [];
  const code = state && state !== "deployed" ? RELEASE_CODES[state] : verdict.code ?? "release-not-found";
  return [{ ...releaseSubject(id), level: "error", code, rank, message: verdict.reason, details }];
}

// src/teardown/hooks.ts
var SLOW_HOOK = 10 * SECOND;
var hookContext = (given) => ({
  ...given,
  policy: { ...given.policy, rules: void 0, waits: true, stableFor: "auto" }
});
function judgeDeleteHooks(release, given) {
  const context = hookContext(given);
  const rollout = {
    release,
    startedAt: 0,
    pending: false,
    failed: false,
    appliedByHelm: true,
    publicNames: declaredNames(release)
  };
  const awaited = release.hooks.filter((hook) => isDeleteHook(hook) && ["Job", "Pod"].includes(hook.object.kind));
  return awaited.map((declared) => {
    const ref = resolveRef(context.snapshot, declared.object, targetNamespaceOf(release));
    return judgeObject({ ref, rollout, declared, hook: declared.events }, context);
  });
}
function hopelessHook(hooks, given) {
  const context = hookContext(given);
  const siblings = siblingsOf(hooks, false);
  const running = hooks.filter(isRunningHook);
  if (!running.every(({ causes }) => causes.some(isFault))) return void 0;
  return running.find((hook) => {
    const isSeenLongEnough = isPastGrace(`hook ${hook.live?.metadata.uid}`, context);
    return shouldFailEarly(hook, siblings, context) && isSeenLongEnough;
  });
}
var isHeldByHook = (hooks, now) => hooks.filter(isRunningHook).some(({ causes, live }) => causes.some(isFault) || live !== void 0 && now - createdAt(live) >= SLOW_HOOK);
var hookFindings = (hooks) => hooks.filter(({ verdict, causes }) => verdict.state === "failed" || causes.some(isFault)).flatMap((hook) => objectFindings(hook, true)).map((finding) => ({ ...finding, rank: RANK.release }));
var failedHookOnRecord = (snapshot, revision) => bestEffort(readRevision(snapshot, revision))?.hooks.find((hook) => isDeleteHook(hook) && hook.phase === "Failed")?.object.metadata.name;

// src/teardown/findings.ts
function describeProgress(facts, step, remaining, installed2, { attempts }) {
  const { scan, record, hooks } = facts;
  const secrets = hooks.flatMap(({ causes }) => causes.flatMap((cause) => cause.secrets ?? []));
  const target = { ...scan.target, ...step.learnt, secrets: unique([...scan.target.secrets, ...secrets]) };
  const { inventory } = target;
  const state = record.history?.revisions[0].status ?? "present";
  const refusals = remaining.flatMap(({ owned }) => refusalOf(attempts.get(deleteKey(owned.object))) ?? []);
  const unknown2 = scan.unknown.map(({ object, problem }) => ({
    ...subjectOf(inventory, refOf(object)),
    reason: joinMessage("may be the release's, and is still there", problem.message)
  }));
  return {
    outcome: "wait",
    actions: [],
    target,
    remaining,
    problems: [...scan.problems, ...step.problem ? [step.problem] : [], ...refusals],
    objects: [
      ...step.message ? [{ ...releaseSubject(inventory), state, reason: step.message, blocking: true }] : [],
      ...remaining.map((disposition) => dispositionStatus(inventory, disposition)),
      ...unknown2.map((row) => ({ ...row, state: "present", blocking: true })),
      ...goneStatuses(inventory, scan.gone, attempts)
    ],
    findings: [
      ...helmFindings(facts, step),
      ...target.warnings,
      // While Helm is not done, it is too early to call anything left over.
      ...remaining.filter((found) => !installed2 || found.state === "terminating").flatMap((found) => dispositionFindings(inventory, found)),
      ...(installed2 ? [] : unknown2).map(({ reason, ...subject }) => ({
        ...subject,
        level: "error",
        code: "owner-unknown",
        rank: RANK.cause + 2,
        message: reason
      })),
      ...scanLimitFindings(scan)
    ]
  };
}
function goneStatuses(release, gone, attempts) {
  const rules = new Map(
    [...attempts.values()].flatMap(
      ({ action, state }) => action.type === "delete" && state === "done" ? [[refKey(refOf(action.object)), action.rule]] : []
    )
  );
  return gone.map((ref) => {
    const rule2 = rules.get(refKey(ref));
    return {
      ...subjectOf(release, ref),
      state: "gone",
      reason: rule2 ? `was deleted by the rule "${rule2}"` : "",
      blocking: false
    };
  });
}
function helmFindings({ scan, attempt, hooks, busy }, { outcome, code, message, fix }) {
  const subject = releaseSubject(scan.target.inventory);
  const failures = attempt?.failures ?? [];
  const last = outcome !== "pass" && (attempt?.state === "failed" || attempt?.state === "refused") ? failures.at(-1) : void 0;
  const helmSaid = uniqueBy(failures.toReversed(), (problem) => problem.message).map((problem) => ({
    ...subject,
    level: problem === last ? "error" : "warning",
    code: "uninstall-failed",
    rank: RANK.release + 1,
    message: problem.message
  }));
  const rank = busy && outcome === "wait" ? RANK.note : RANK.release + 2;
  const own = message && message !== last?.message ? [{ ...subject, level: "error", code, rank, message, fix }] : [];
  return [...outcome === "pass" ? [] : hookFindings(hooks), ...helmSaid, ...own];
}

// src/teardown/order.ts
var OTHERS_AFTER = 10 * SECOND;
var INSTALL_ORDER = `PriorityClass Namespace NetworkPolicy ResourceQuota LimitRange PodSecurityPolicy PodDisruptionBudget
  ServiceAccount Secret ConfigMap StorageClass PersistentVolume PersistentVolumeClaim CustomResourceDefinition ClusterRole
  ClusterRoleBinding Role RoleBinding Service DaemonSet Pod ReplicationController ReplicaSet Deployment
  HorizontalPodAutoscaler StatefulSet Job CronJob IngressClass Ingress APIService
  MutatingWebhookConfiguration ValidatingWebhookConfiguration`.split(/\s+/);
var positionOf = ({ kind }) => INSTALL_ORDER.includes(kind) ? INSTALL_ORDER.indexOf(kind) : INSTALL_ORDER.length;
var isCustom = (object) => !isBuiltIn(kindOf(object));
function nextDeletions(deletes, terminating) {
  const custom = deletes.filter(({ object }) => isCustom(object));
  if (custom.length || terminating.some(isCustom)) return custom;
  return deletes.toSorted((a, b) => positionOf(b.object) - positionOf(a.object));
}
function deletesBeforeUninstall({ target: { inventory, release }, owned }, precondition, { policy, observations, now }) {
  const hasOwnOrder = release?.hooks.some(({ events }) => events.includes("pre-delete"));
  const custom = hasOwnOrder ? [] : owned.filter(({ object, ignored, likelyForeign }) => isCustom(object) && !ignored && !likelyForeign);
  const held = custom.filter(({ object }) => object.metadata.finalizers?.length);
  const rootOf = ({ object, evidence }) => evidence.root?.object ?? object;
  const roots = new Set(held.map((found) => rootOf(found).metadata.uid));
  const stuck = held.some(({ object }) => isTerminating(object)) && now - observations.since(`finalizing ${releaseKey(inventory)}`, now) >= OTHERS_AFTER;
  const actions = custom.filter(({ object }) => (stuck || roots.has(object.metadata.uid)) && !isTerminating(object)).filter(({ evidence }) => evidence.link === "manifest" || policy.leftovers === "delete").map(
    ({ object, evidence, ignored }) => mayDelete(object, { ...evidence, inventory, ignored, release: "uninstalling-next" }, precondition)
  ).flatMap((decision) => decision.allowed ? decision.action : []);
  const deleting = new Set(actions.map(({ object }) => object.metadata.uid));
  const isOrphan = ({ evidence }) => evidence.link === "dependent" && !evidence.root;
  const isGoing = (found) => isOrphan(found) || isTerminating(rootOf(found)) || deleting.has(rootOf(found).metadata.uid);
  return { actions, waitingFor: held.filter(isGoing) };
}

// src/teardown/step.ts
var unreadableStep = (problem) => ({ outcome: outcomeOfProblems([problem]), problem });
function blockedStep({ target }, context, code, message, fix) {
  return { outcome: isPastGrace(releaseKey(target.inventory), context) ? "fail" : "wait", code, message, fix };
}

// src/teardown/record-elsewhere.ts
function stepForRecordElsewhere(scan, context) {
  const { snapshot, policy } = context;
  const { inventory } = scan.target;
  const annotated = remainingWith("annotations", scan);
  const deletes = policy.leftovers === "delete" || policy.deleteNamespace;
  if (hasInventory(inventory) || !annotated.length || !deletes) return void 0;
  const found = recordElsewhere(snapshot, inventory, policy.driver);
  if (!found.ok) return unreadableStep(found.problem);
  if (found.value !== void 0 && found.value !== inventory.namespace) {
    const message2 = `is still installed, with its record in namespace ${found.value}`;
    return blockedStep(scan, context, "release-managed-elsewhere", message2, `Set namespace: ${found.value}`);
  }
  if (!annotated.some(({ object }) => isOfHelmRelease(object))) return void 0;
  const message = "is still installed by a Flux HelmRelease, whose record may be in another namespace";
  return blockedStep(
    scan,
    context,
    "release-managed-elsewhere",
    message,
    "Delete the HelmRelease, and Flux will uninstall it."
  );
}
function recordElsewhere(snapshot, id, driver) {
  const namesakes = findHistories(snapshot, { namespace: "*", name: id.name }, driver);
  if (isForbidden(namesakes)) return ok(void 0);
  const records = andThen(
    namesakes,
    (histories) => all(
      histories.filter((history) => !isUninstalled(history)).map(({ revisions }) => readRevision(snapshot, revisions[0])).filter((record) => !isForbidden(record))
    )
  );
  return mapResult(records, (releases) => releases.find((release) => ownerKey(release) === ownerKey(id))?.namespace);
}

// src/helm/tiller.ts
function isTillerRelease(snapshot, id) {
  if (isPattern(id)) return ok(false);
  const labels = { OWNER: "TILLER", NAME: id.name };
  const isLive = ({ metadata }) => selects(fromLabels(labels), metadata.labels) && !["DELETED", "SUPERSEDED"].includes(metadata.labels?.STATUS ?? "");
  const lists = ["kube-system", id.namespace].map(
    (namespace) => snapshot.list(metadataOf(ConfigMap), namespace, labels)
  );
  return mapResult(concat(lists.filter((list) => !isForbidden(list))), (records) => records.some(isLive));
}
function ruleOutTiller(snapshot, id) {
  const command = `${shellLine("helm", "get", "manifest", id.name)} > manifest.yaml`;
  const message = `${id.name} is a Helm 2 (Tiller) release: run \`${command}\` with Helm 2, and set the input manifest: manifest.yaml`;
  return andThen(
    isTillerRelease(snapshot, id),
    (found) => found ? failure({ type: "fatal", message }) : ok(void 0)
  );
}

// src/teardown/record-state.ts
function recordStateOf({ inventory, release }, { snapshot, policy }) {
  const histories = findHistories(snapshot, inventory, policy.driver);
  if (!histories.ok) return histories;
  const [history] = histories.value;
  const precondition = preconditionOf(inventory, policy.driver, histories.value);
  const found = (state) => ({ state, history, precondition });
  if (history) return ok(found(classify2(history, release)));
  if (release?.record) return ok(found("gone"));
  return andThen(provenAbsent(snapshot, inventory), (absent2) => {
    if (!absent2) return ok(found("redeployed"));
    return mapResult(
      policy.manifest ? isTillerRelease(snapshot, inventory) : ok(false),
      (tiller) => found(tiller ? "tiller" : "gone")
    );
  });
}
function classify2(history, chosen) {
  if (isUninstalled(history)) return "gone";
  const [{ status, stored }] = history.revisions;
  const record = chosen?.record;
  const isChosen = stored.metadata.uid === record?.stored.metadata.uid;
  if (!isChosen && (!record || status !== "superseded" && createdAt(stored) >= record.storedAt)) return "redeployed";
  return status === "uninstalling" || stored.metadata.annotations?.[UNINSTALL_LOCK] ? "uninstalling" : "installed";
}

// src/teardown/hazards.ts
function uninstallHazards({ target, inManifest }, context) {
  const { inventory, release } = target;
  const ofObject = (object) => {
    const owner = otherOwner(object, inventory);
    if (owner) {
      return ok([
        { effect: "refuse", message: `${wouldDelete(object)}, which now belongs to release ${ownerKey(owner)}` }
      ]);
    }
    if (isIgnored(context.policy.ignore, refOf(object)) || isTerminating(object)) return ok([]);
    const manager = appliedBy(object);
    if (manager) {
      return ok([
        {
          effect: "refuse",
          message: `${wouldDelete(object)}, which is now managed by ${manager}`,
          fix: override(object)
        }
      ]);
    }
    if (isKind(object, CustomResourceDefinition)) return usersOfDefinition(object, inventory, context);
    return isKind(object, Namespace) ? releasesInNamespace(object, inventory, context) : ok([]);
  };
  return concat([ok(release ? wrongNamespace(release, context.snapshot) : []), ...inManifest.map(ofObject)]);
}
var wouldDelete = ({ kind, metadata }) => `Helm would delete ${kind} ${metadata.name}`;
var override = ({ kind, metadata }) => `To uninstall all the same, set ignore: ${kind}/${metadata.name}`;
function wrongNamespace(release, snapshot) {
  const { namespace, targetNamespace } = release;
  const isMisplaced = ({ object }) => !object.metadata.namespace && resolveRef(snapshot, object, namespace).namespace;
  if (!targetNamespace || ![...release.objects, ...release.hooks.filter(isDeleteHook)].some(isMisplaced)) return [];
  return [
    {
      effect: "refuse",
      message: `its objects are in namespace ${targetNamespace}, and Helm would delete those of the same names in ${namespace}, where its record is`,
      fix: "Remove it with the tool that installed it (for Flux, delete the HelmRelease), and run delete-wait without uninstall."
    }
  ];
}
function usersOfDefinition(definition, inventory, context) {
  const { snapshot } = context;
  const listed = andThen(snapshot.apiResources(), ({ resources, unavailable }) => {
    const resource = resources.find(({ plural, group }) => `${plural}.${group}` === definition.metadata.name);
    if (resource) return snapshot.list(metadataOf(resource), "");
    const down = unavailable.find((api) => api.startsWith(`${definition.metadata.name.replace(/^[^.]*\./, "")}/`));
    return down ? failure({ type: "transient", message: `the server of API ${down} is not available` }) : ok([]);
  });
  if (!listed.ok) return listed;
  const live = listed.value.filter((object) => !isTerminating(object));
  const nameOf = (object) => `${object.kind} ${[namespaceOf(object), object.metadata.name].filter(Boolean).join("/")}`;
  const ofReleases = live.flatMap((object) => {
    const owner = otherOwner(object, inventory);
    return owner ? { owner, name: `${nameOf(object)} of release ${ownerKey(owner)}` } : [];
  });
  const ours = new Set(inventory.uids);
  const unclaimed = live.filter((object) => !annotatedRelease(object) && !ours.has(object.metadata.uid ?? ""));
  const [hooks, byHand] = [unclaimed.filter(isHook), unclaimed.filter((object) => !isHook(object))];
  const ofHooks = hooks.map((object) => ({ name: `${nameOf(object)}, a hook of another release` }));
  const names = listUpTo(byHand.map(nameOf), 10);
  const warning = {
    effect: "warn",
    message: `its CustomResourceDefinition ${definition.metadata.name} takes ${pluralize(byHand.length, "object")} along that the release did not make: ${names}`
  };
  return ok([...takenAlong(definition, [...ofReleases, ...ofHooks], context), ...byHand.length ? [warning] : []]);
}
function releasesInNamespace(namespace, inventory, context) {
  const everyRelease = { namespace: namespace.metadata.name, name: "*" };
  return mapResult(findHistories(context.snapshot, everyRelease, context.policy.driver), (histories) => {
    const others = histories.filter(
      (history) => releaseKey(history) !== releaseKey(inventory) && !isUninstalled(history)
    );
    return takenAlong(
      namespace,
      others.map((owner) => ({ owner, name: `release ${releaseKey(owner)}` })),
      context
    );
  });
}
function takenAlong(object, affected, { unfinished, policy }) {
  const staying = affected.filter(({ owner }) => !owner || !unfinished.has(ownerKey(owner)));
  const describe = (chosen) => `${wouldDelete(object)}, and with it ${listUpTo(
    chosen.map(({ name }) => name),
    10
  )}`;
  if (staying.length) return [{ effect: "refuse", message: describe(staying), fix: override(object) }];
  return affected.length && !policy.dryRun ? [{ effect: "wait", message: describe(affected) }] : [];
}

// src/teardown/other-helm.ts
var ABANDONED_AFTER = 10 * SECOND;
function yieldToOtherHelm(facts, context) {
  const { scan, record, hooks, busy } = facts;
  const { observations, now } = context;
  const { inventory, sawHooksRun } = scan.target;
  const problem = hooks.map(({ verdict }) => verdict.problem).find(isPresent);
  if (problem) return unreadableStep(problem);
  const message = "is being uninstalled by another run of Helm";
  if (hooks.some(isRunningHook)) {
    return stuckOnHook(facts, context) ?? {
      outcome: "wait",
      code: "uninstall-unfinished",
      message,
      learnt: { sawHooksRun: true }
    };
  }
  const failed2 = hooks.find(({ verdict }) => verdict.state === "failed");
  const locked = record.history?.revisions[0].stored.metadata.annotations?.[UNINSTALL_LOCK] !== void 0;
  if (failed2 && !locked) {
    return sawHooksRun ? {
      outcome: "fail",
      code: "uninstall-hook-failed",
      message: `is stuck in uninstalling: its hook ${failed2.ref.name} failed`
    } : void 0;
  }
  const unchanged2 = `${releaseKey(inventory)} ${record.precondition.versions} ${scan.owned.length}`;
  return busy || now - observations.since(`quiet ${unchanged2}`, now) < ABANDONED_AFTER ? { outcome: "wait", code: "uninstall-unfinished", message } : void 0;
}
function stuckOnHook({ scan, hooks }, context) {
  const { name, namespace } = scan.target.inventory;
  const hook = hopelessHook(hooks, context);
  return hook && {
    outcome: "fail",
    code: "uninstall-hook-failed",
    message: `is stuck in uninstalling: its hook ${hook.ref.name} cannot succeed`,
    fix: `Mend the hook, or skip it: ${shellLine("helm", "uninstall", name, "-n", namespace)} --no-hooks`
  };
}
function waitForOthers(history, facts, context) {
  const { scan, record, hooks, busy } = facts;
  const [newest] = history.revisions;
  const command = shellLine("helm", "uninstall", history.name, "-n", history.namespace);
  const blocked2 = (code, message, fix) => blockedStep(scan, context, code, message, fix);
  if (record.state !== "uninstalling") {
    return blocked2(
      "release-still-installed",
      `revision ${newest.number} is ${newest.status}, and nobody is uninstalling it`,
      `Set uninstall: true, or run ${command} first.`
    );
  }
  const failed2 = hooks.find(({ verdict }) => verdict.state === "failed")?.ref.name ?? failedHookOnRecord(context.snapshot, newest);
  if (failed2) {
    return blocked2(
      "uninstall-hook-failed",
      `is stuck in uninstalling: its hook ${failed2} failed`,
      `Mend the hook and uninstall again, or skip it: ${command} --no-hooks`
    );
  }
  if (busy || hooks.some(isRunningHook)) {
    return stuckOnHook(facts, context) ?? { outcome: "wait", code: "uninstall-unfinished", message: "is uninstalling" };
  }
  return blocked2(
    "uninstall-stuck",
    "is stuck in uninstalling, and nothing of it is being deleted",
    `Set uninstall: true, or run ${command} again.`
  );
}

// src/teardown/uninstall.ts
var CLOCK_ERROR = 2 * SECOND;
function nextUninstallStep(facts, context) {
  const { scan, record, attempt } = facts;
  const { policy } = context;
  if (attempt?.state === "running") return whileHelmRuns(attempt, facts, context);
  if (record.state === "redeployed") {
    const revision = record.history ? ` (revision ${record.history.revisions[0].number})` : "";
    return {
      outcome: "fail",
      code: "release-redeployed",
      message: `was deployed again${revision} during the teardown, and is left alone`
    };
  }
  if (record.state === "tiller") {
    const message = "is still installed by Helm 2 (Tiller)";
    return blockedStep(
      scan,
      context,
      "release-managed-elsewhere",
      message,
      `Run ${shellLine("helm", "delete", "--purge", scan.target.inventory.name)} with Helm 2 first.`
    );
  }
  const refusal = refusalOf(attempt);
  const mayBeInstalled = record.state !== "gone" || policy.manifest !== void 0 && !scan.target.release?.record;
  if (policy.uninstall && mayBeInstalled && !refusal && attempt?.state !== "done") {
    return prepareUninstall(facts, context);
  }
  if (refusal && (record.state !== "gone" || isPermanent(refusal))) {
    return { outcome: "fail", code: "uninstall-failed", message: refusal.message };
  }
  return record.state !== "gone" && record.history ? waitForOthers(record.history, facts, context) : { outcome: "pass" };
}
function whileHelmRuns({ action }, { hooks, scan }, context) {
  const { plannedAt = 0 } = scan.target;
  const own = hooks.filter(({ live }) => live && createdAt(live) >= plannedAt - CLOCK_ERROR);
  const hook = hopelessHook(own, context) ? "hopeless" : isHeldByHook(hooks, context.now) && "waits";
  const actions = hook && action.type === "uninstall" ? [{ ...action, hook }] : [];
  const step = { outcome: "wait", code: "uninstall-unfinished", actions };
  const awaited = own.find(isRunningHook);
  if (!awaited) return { ...step, message: "helm uninstall is running" };
  const { ref, hook: events = [] } = awaited;
  return {
    ...step,
    message: `helm uninstall waits for its ${events.join(", ")} hook, ${ref.kind} ${ref.name}`,
    fix: `Start from the hook's status and events: ${kubectl("describe", ref)}`
  };
}
function prepareUninstall(facts, context) {
  const { scan, record, attempt } = facts;
  const { inventory, release } = scan.target;
  const hasHooks = release?.hooks.some(isDeleteHook) ?? false;
  const other = hasHooks && record.state === "uninstalling" && !attempt?.started && !context.policy.dryRun;
  const yielded = other ? yieldToOtherHelm(facts, context) : void 0;
  if (yielded) return yielded;
  const hazards = uninstallHazards(scan, context);
  if (!hazards.ok) return unreadableStep(hazards.problem);
  const [refusal, wait] = ["refuse", "wait"].map(
    (effect) => hazards.value.find((hazard) => hazard.effect === effect)
  );
  if (refusal) {
    return {
      outcome: "fail",
      code: "uninstall-unsafe",
      message: `is not uninstalled, because ${refusal.message}`,
      fix: refusal.fix
    };
  }
  if (wait) {
    return { outcome: "wait", code: "uninstall-unfinished", message: `is uninstalled last, because ${wait.message}` };
  }
  const warnings = hazards.value.map(({ message }) => ({
    ...releaseSubject(inventory),
    level: "warning",
    code: "uninstall-deletes-custom-resources",
    rank: RANK.release,
    message
  }));
  const early = deletesBeforeUninstall(scan, record.precondition, context);
  const [refused] = early.actions.flatMap(({ object }) => refusalOf(context.attempts.get(deleteKey(object))) ?? []);
  if (refused) return unreadableStep(refused);
  if (early.waitingFor.length && !context.policy.dryRun) {
    const names = listUpTo(early.waitingFor.map(({ ref }) => `${ref.kind} ${ref.name}`));
    const message = `is uninstalled once the finalizers of ${names} have run, which may need an operator of the release`;
    const fix = "If a finalizer waits for something that Helm deletes, list its object under ignore.";
    return { outcome: "wait", code: "finalizer-pending", message, fix, actions: early.actions, learnt: { warnings } };
  }
  const { history, precondition } = record;
  const lock = hasHooks && history ? context.snapshot.contents(history.revisions[0].stored) : ok(void 0);
  if (!lock.ok) return unreadableStep(lock.problem);
  const isQueued = attempt?.state === "queued" || attempt?.state === "outdated" && !attempt.started;
  return {
    outcome: "wait",
    code: isQueued ? "uninstall-queued" : "uninstall-unfinished",
    message: isQueued ? "is queued for helm uninstall" : "is about to be uninstalled",
    actions: [{ type: "uninstall", precondition, driver: history?.driver, lock: lock.value }],
    // After a failed try, what the CRDs took along is gone already.
    learnt: attempt?.started ? {} : { warnings, plannedAt: scan.target.plannedAt ?? context.now }
  };
}

// src/teardown/release.ts
function judgeTeardown(chosen, context) {
  if (chosen.problem) return { ...unreadable(chosen.problem), target: chosen, remaining: [] };
  const scan = scanRelease(chosen, context);
  const record = recordStateOf(scan.target, context);
  if (!record.ok) return { ...unreadable(record.problem, ...scan.problems), target: scan.target, remaining: [] };
  const { inventory, release } = scan.target;
  const attempt = context.attempts.get(uninstallKey(inventory));
  if (isTooYoungNow(scan.target, record.value, context)) {
    return { ...NOTHING_TO_DO, target: scan.target, remaining: [], redeployed: true };
  }
  const hooksMayRun = attempt?.started === true || record.value.state === "uninstalling";
  const facts = {
    scan,
    record: record.value,
    attempt,
    hooks: release && hooksMayRun ? judgeDeleteHooks(release, context) : [],
    busy: terminatingIn(scan).length > 0
  };
  const step = withScanProblem(stepForRecordElsewhere(scan, context) ?? nextUninstallStep(facts, context), facts);
  const installed2 = record.value.state !== "gone" || step.outcome === "wait" || step.problem !== void 0;
  const releaseFacts = {
    inventory,
    installed: installed2,
    precondition: record.value.precondition,
    release: releaseStatus(scan, step, context)
  };
  const remaining = dispositionsOf(scan.owned, releaseFacts, context);
  const progress = describeProgress(facts, step, remaining, installed2, context);
  const planned = plan(progress, scan, step, context);
  const previewed = context.policy.dryRun && planned.actions.length > 0;
  const result = previewed ? previewTeardown(planned, scan) : planned;
  if (!context.confirming || step.outcome !== "pass" && !previewed) return result;
  const dangling = danglingFindings(inventory, wouldGo(remaining), context.snapshot);
  return { ...result, findings: [...result.findings, ...dangling] };
}
function withScanProblem(step, { scan, attempt }) {
  const [problem] = scan.problems;
  if (!problem || attempt || step.outcome !== "wait" || !step.actions?.length) return step;
  return {
    ...step,
    code: "uninstall-unfinished",
    message: joinMessage("is not uninstalled until its objects can be read", problem.message)
  };
}
var terminatingIn = ({ owned }) => owned.filter(({ object, ignored, likelyForeign }) => isTerminating(object) && !ignored && !likelyForeign).map(({ object }) => object);
function isTooYoungNow({ inventory }, { state }, { policy, attempts }) {
  const isTouched = ({ action, started, state: progress }) => (started || progress === "running") && releaseKey(action.precondition.release) === releaseKey(inventory);
  return state === "redeployed" && policy.olderThan !== void 0 && ![...attempts.values()].some(isTouched);
}
function releaseStatus(scan, step, { policy }) {
  if (policy.dryRun && step.actions?.length) return "gone";
  const { inventory, release } = scan.target;
  const unrecorded = policy.manifest !== void 0 && !release?.record;
  const inUse = remainingWith("manifest", scan).length > 0 || scan.inManifest.some((object) => otherOwner(object, inventory));
  return step.outcome === "pass" && !(unrecorded && inUse) ? "gone" : "maybe-installed";
}
function plan(progress, scan, step, context) {
  const { remaining } = progress;
  const having = (effect) => remaining.some((disposition) => disposition.effect === effect);
  const deletes = remaining.flatMap(({ effect, action }) => effect === "delete" && action || []);
  const end = (...outcomes) => ({ ...progress, outcome: worstOf(outcomes) });
  const outlasts = (what) => isPastGrace(`${what} ${releaseKey(scan.target.inventory)}`, context);
  if (scan.problems.length) return end(outcomeOfProblems(scan.problems), step.outcome);
  if (step.outcome !== "pass") return { ...end(step.outcome), actions: step.actions ?? [] };
  if (deletes.length) {
    const actions = waitsForBatch(context) ? [] : nextDeletions(deletes, context.policy.dryRun ? [] : terminatingIn(scan));
    return { ...end("wait"), target: { ...progress.target, existed: true }, actions };
  }
  if (having("wait") || scan.unknown.some(({ object }) => isTerminating(object))) return end("wait");
  if (scan.unknown.length) {
    const problems = [...progress.problems, ...scan.unknown.map(({ problem }) => problem)];
    return outlasts("unknown") ? { ...end("error"), problems } : end("wait");
  }
  if (having("overdue") && !outlasts("overdue")) return end("wait");
  return end(having("overdue") || having("fail") ? "fail" : "pass", outcomeOfProblems(progress.problems));
}

// src/helm/selection.ts
var isExcluded = (id, { exclude }) => exclude.some((pattern) => matchesRelease(pattern, id));
function refuseAmbiguousExclude(pattern, chosen, { exclude }) {
  const names = exclude.filter(({ namespace }) => namespace === "*").map(({ name: name2 }) => name2);
  const name = isGlob(pattern.namespace) && names.find((each) => chosen.some(({ namespace }) => matchesGlob(each, namespace)));
  if (!name) return ok(void 0);
  return failure({
    type: "fatal",
    code: "configuration-invalid",
    message: `Input exclude: ${name} names a release, but is also the namespace of one that would be deleted. Write ${name}/* to keep that namespace's releases, or ${pattern.namespace}/${name} to keep only those of that name`
  });
}
var selectHistories = (snapshot, pattern, selection) => mapResult(
  findHistories(snapshot, pattern, selection.driver),
  (histories) => histories.filter((history) => !isExcluded(history, selection))
);

// src/teardown/abandoned-namespaces.ts
function abandonedNamespaces(chosen, { snapshot, policy, now }) {
  const patterns = policy.releases.filter(({ namespace }) => isGlob(namespace) && /[^*]/.test(namespace));
  if (!policy.deleteNamespace || !patterns.length) return [];
  const matches2 = (namespace) => patterns.some(
    (pattern) => matchesGlob(pattern.namespace, namespace) && !isExcluded({ ...pattern, namespace }, policy)
  );
  const isMeant2 = (namespace) => matches2(namespace.metadata.name) && now - createdAt(namespace) >= (policy.olderThan ?? 0);
  const found = andThen(findHistories(snapshot, { namespace: "*", name: "*" }, policy.driver), (histories) => {
    const inUse = /* @__PURE__ */ new Set([
      ...histories.filter((history) => !isUninstalled(history)).map(({ namespace }) => namespace),
      ...chosen.map(targetNamespaceOf)
    ]);
    return mapResult(
      snapshot.list(Namespace, ""),
      (all2) => all2.filter((namespace) => isMeant2(namespace) && !inUse.has(namespace.metadata.name))
    );
  });
  if (found.ok) return found.value.map(toFinding);
  return [
    runFinding(
      "notice",
      "check-incomplete",
      joinMessage("Namespaces without a release could not be looked for", found.problem.message)
    )
  ];
}
var toFinding = (namespace) => ({
  ...subjectOf(void 0, refOf(namespace)),
  level: "warning",
  code: "namespace-without-release",
  rank: RANK.audit,
  message: `matches, but has no release left, and is ${isTerminating(namespace) ? "still terminating" : "left alone"}`,
  fix: isTerminating(namespace) ? `See what holds it up: ${shellLine("kubectl", "describe", "namespace", namespace.metadata.name)}` : `An earlier teardown may have failed. If nothing in it is needed: ${shellLine("kubectl", "delete", "namespace", namespace.metadata.name)}`
});

// src/teardown/older-revisions.ts
function readOlderRevisions(snapshot, { revisions }) {
  const copies = /* @__PURE__ */ new Map();
  function shared(value) {
    const key = JSON.stringify(value);
    if (!copies.has(key)) copies.set(key, JSON.parse(key));
    return copies.get(key);
  }
  const records = revisions.slice(1).map(({ stored }) => stored);
  return snapshot.excerpts(records, (record) => {
    const release = decodeRecordOnce(record);
    if (!release.ok) return void 0;
    const { entries, claims, ...rest } = declarationsOf(release.value);
    const declarations = { ...shared(rest), entries: entries.map(shared), claims: claims.map(shared) };
    return { declarations, secrets: declaredSecrets(release.value).map(shared) };
  });
}

// src/teardown/targets.ts
function selectTargets(context) {
  const { policy, now, snapshot } = context;
  const discovery = mapResult(snapshot.apiResources(), () => []);
  return mapResult(concat([...policy.releases.map((pattern) => matches(pattern, context)), discovery]), (found) => {
    const candidates = uniqueBy(found, ({ inventory }) => releaseKey(inventory));
    const { olderThan } = policy;
    const isDue = ({ inventory: { deployedAt = Infinity }, problem }) => olderThan === void 0 || problem !== void 0 || now - deployedAt >= olderThan;
    const isChosen = (candidate) => isDue(candidate) || hasUnknownAge(candidate);
    return {
      chosen: candidates.filter(isChosen),
      young: candidates.filter((candidate) => !isChosen(candidate)).map(({ inventory }) => inventory),
      abandoned: abandonedNamespaces(
        candidates.map(({ inventory }) => inventory),
        context
      )
    };
  });
}
var hasUnknownAge = ({ release, inventory }) => !release && inventory.deployedAt === void 0;
var policyFor = (target, policy) => policy.olderThan !== void 0 && hasUnknownAge(target) ? { ...policy, deleteNamespace: false, leftovers: policy.leftovers === "delete" ? "report" : policy.leftovers } : policy;
function matches(pattern, context) {
  const { snapshot, policy } = context;
  const recorded = andThen(
    selectHistories(snapshot, pattern, policy),
    (histories) => andThen(
      refuseAmbiguousExclude(pattern, histories, policy),
      () => all(histories.map((history) => fromHistory(history, context)))
    )
  );
  if (!recorded.ok) return recorded;
  if (isPattern(pattern)) {
    const saved = policy.saved.filter(
      (inventory) => matchesRelease(pattern, inventory) && !isExcluded(inventory, policy)
    );
    return ok([...recorded.value, ...saved.map((id) => toTarget(id, context))]);
  }
  if (recorded.value.length) return recorded;
  const absent2 = toTarget(pattern, context);
  if (hasInventory(absent2.inventory)) return ok([absent2]);
  const notTiller = ruleOutTiller(snapshot, pattern);
  if (notTiller.ok) return ok([absent2]);
  return isPermanent(notTiller.problem) ? ok([{ ...absent2, problem: notTiller.problem }]) : notTiller;
}
function fromHistory(history, context) {
  const newest = readRevision(context.snapshot, history.revisions[0]);
  const older = readOlderRevisions(context.snapshot, history);
  const problems = problemsOf([newest, ...older]);
  const transient = problems.find((problem) => !isPermanent(problem));
  if (transient) return failure(transient);
  const readable = older.flatMap((revision) => revision.ok && revision.value || []);
  return ok({ ...toTarget(history, context, newest.ok ? newest.value : void 0, readable), problem: problems[0] });
}
function toTarget(id, { snapshot, policy }, recorded, older = []) {
  const fromFile = policy.manifest && releaseFromManifest(recorded ?? id, policy.manifest);
  const release = recorded ?? fromFile;
  const saved = policy.saved.filter((inventory) => releaseKey(inventory) === releaseKey(id));
  const declared = [...release ? [declarationsOf(release)] : [], ...older.map(({ declarations }) => declarations)];
  const [latest2, ...history] = declared;
  const [newest = emptyInventory(id), ...earlier] = [
    ...latest2 ? [resolveDeclarations(snapshot, latest2)] : [],
    ...saved
  ];
  const listed = fromFile ? inventoryOf(snapshot, fromFile).entries : [];
  const entries = uniqueBy([...newest.entries, ...listed], refKey);
  const withHistory = history.reduce(
    (merged, declarations) => mergeInventories(merged, resolveDeclarations(snapshot, declarations)),
    { ...newest, entries }
  );
  const hasRecord = recorded !== void 0 || older.length > 0;
  return {
    inventory: earlier.reduce(mergeInventories, withHistory),
    release,
    secrets: unique([...release ? declaredSecrets(release) : [], ...older.flatMap(({ secrets }) => secrets)]),
    tracked: [],
    existed: hasRecord || !fromFile && saved.some(({ gone }) => !gone),
    proven: hasRecord || saved.some(({ deployedAt }) => deployedAt !== void 0),
    searched: false,
    warnings: [],
    sawHooksRun: false
  };
}

// src/helm/suggestions.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
function suggestions(snapshot, id, driver) {
  const beside = bestEffort(findHistories(snapshot, { namespace: id.namespace, name: "*" }, driver));
  const elsewhere = bestEffort(findHistories(snapshot, { namespace: "*", name: id.name }, driver)) ?? [];
  const nearest = (beside ?? []).map(({ name }) => name).sort((a, b) => (0, import_fastest_levenshtein.distance)(a, id.name) - (0, import_fastest_levenshtein.distance)(b, id.name));
  return [
    ...beside ? [nearest.length ? `the nearest there: ${listUpTo(nearest)}` : "it has no releases at all"] : [],
    ...elsewhere.length ? [`found in namespace ${listUpTo(elsewhere.map(({ namespace }) => namespace))}`] : []
  ];
}
function describeUnserved(snapshot, spelled) {
  const kinds = (bestEffort(snapshot.apiResources())?.resources ?? []).map(
    (resource) => spelled.includes(".") ? kindKey(resource) : resource.kind
  );
  const distanceTo = (kind) => (0, import_fastest_levenshtein.distance)(kind.toLowerCase(), spelled.toLowerCase());
  const [nearest] = kinds.sort((a, b) => distanceTo(a) - distanceTo(b));
  return `the cluster serves no kind ${spelled}${nearest ? ` (the nearest is ${nearest})` : ""}`;
}

// src/readiness/wait-for.ts
function homesOfAwaited(releases, { namespace }) {
  return isGlob(namespace) ? uniqueBy(releases, targetNamespaceOf).map((release) => ({ release, namespace: targetNamespaceOf(release) })) : releases.slice(0, 1).map((release) => ({ release, namespace: release.targetNamespace ?? namespace }));
}
function judgeAwaited(pattern, rollout, context) {
  const served = resolveKind(context.snapshot, pattern.kind);
  const resource = served.ok ? served.value : void 0;
  const namespace = resource?.namespaced === false ? "" : pattern.namespace ?? context.policy.namespace;
  const ref = { group: resource?.group ?? "", kind: resource?.kind ?? pattern.kind, namespace, name: pattern.name };
  if (resource) return judgeObject({ ref, rollout }, context);
  const verdict = !served.ok ? unknown(served.problem) : { ...blocked(`does not exist: ${describeUnserved(context.snapshot, pattern.kind)}`), code: "api-not-served" };
  return { ref, rollout, verdict, causes: [], ignored: isIgnored(context.policy.ignore, ref) };
}

// src/teardown/wait-for.ts
function judgeAwaitedGone(inventories, context) {
  const { snapshot, policy } = context;
  const releases = inventories.length ? inventories : [emptyInventory({ namespace: policy.namespace, name: "" })];
  const awaited = homesOfAwaited(releases, policy).flatMap(
    ({ release, namespace: home2 }) => policy.waitFor.map(({ kind, namespace = home2, name }) => {
      const resource = resolveKind(snapshot, kind);
      const isNamespaced = resource.ok && resource.value?.namespaced;
      return { release, kind, namespace: isNamespaced ? namespace : "", name };
    })
  );
  return uniqueBy(awaited, ({ kind, namespace, name }) => `${kind}/${namespace}/${name}`).filter(({ namespace }) => !isGlob(namespace)).map((object) => {
    const owner = onlyReleaseIn(object.namespace, inventories, (id) => id);
    return { ...judgeOne({ ...object, release: owner ?? object.release }, context), owner };
  });
}
function judgeOne({ release, kind, namespace, name }, context) {
  const { snapshot, policy, observations } = context;
  const resource = resolveKind(snapshot, kind);
  if (!resource.ok) return unreadable(resource.problem);
  if (!resource.value) {
    if (observations.served.has(kind) || isKindOf(release, kind)) return NOTHING_TO_DO;
    const message = `wait-for ${kind}/${name} counts as gone, because ${describeUnserved(snapshot, kind)}`;
    return { ...NOTHING_TO_DO, findings: [runFinding("warning", "api-not-served", message)] };
  }
  observations.served.add(kind);
  const found = snapshot.get(metadataOf(resource.value), namespace, name);
  if (!found.ok) return unreadable(found.problem);
  const object = found.value;
  if (!object || isIgnored(policy.ignore, refOf(object))) return NOTHING_TO_DO;
  const subject = subjectOf(release, refOf(object));
  const why = isTerminating(object) ? whyTerminating(object, context) : void 0;
  const [state, reason] = why ? ["terminating", why.reason] : ["present", "is still there"];
  return {
    ...NOTHING_TO_DO,
    outcome: "wait",
    objects: [{ ...subject, state, reason, blocking: true }],
    findings: [
      { ...subject, level: "error", code: why?.code ?? "object-not-deleted", rank: RANK.cause, message: reason }
    ]
  };
}
function isKindOf({ entries }, spelled) {
  const [kind = ""] = spelled.toLowerCase().split(".");
  const plurals = [kind, `${kind}s`, `${kind}es`, kind.replace(/y$/, "ies")];
  const defines = (entry) => sameKind(entry, CustomResourceDefinition) && plurals.includes(entry.name.split(".")[0] ?? "");
  return entries.some((entry) => defines(entry) || !isBuiltIn(entry) && entry.kind.toLowerCase() === kind);
}

// src/teardown/assess.ts
var keyOf = ({ inventory }) => releaseKey(inventory);
var isStillToGo = ({ outcome, actions }) => outcome === "wait" || outcome === "pass" && actions.length > 0;
function assessTeardown(view, policy, previous) {
  const observations = new Observations(previous?.observations);
  const selection = previous?.targets ? ok(previous.targets) : selectTargets({ ...view, policy, observations });
  const targets = selection.ok ? selection.value : { chosen: [], young: [], abandoned: [] };
  const finishedBefore = (target) => previous?.finished.get(keyOf(target));
  const busy = previous?.targets ? previous.progress.filter(isStillToGo).map(({ target }) => target) : targets.chosen;
  const unfinished = new Set(busy.map(({ inventory }) => ownerKey(inventory)));
  const context = { ...view, policy, observations, unfinished };
  const judged = targets.chosen.map(
    (target) => finishedBefore(target) ?? judgeTeardown(target, { ...context, policy: policyFor(target, policy) })
  );
  const releases = judged.filter(({ redeployed }) => !redeployed);
  const young = [
    ...targets.young,
    ...judged.filter(({ redeployed }) => redeployed).map(({ target }) => target.inventory)
  ];
  const isFinished2 = ({ outcome, target }) => outcome !== "wait" && (view.confirming || finishedBefore(target));
  const withNamespace = releases.filter(({ target }) => policyFor(target, policy).deleteNamespace);
  const byNamespace2 = groupBy(withNamespace, ({ target }) => targetNamespaceOf(target.inventory));
  const firstSeen = noteNamespaces([...byNamespace2.keys()], view.snapshot, previous?.firstSeen);
  const namespaces = [...byNamespace2].filter(([, within]) => within.every(({ outcome }) => outcome === "pass")).map(([name, within]) => ({ name, ...judgeNamespace(name, within, firstSeen, context) }));
  const allStay = policy.dryRun || !releases.length && (!selection.ok || young.length > 0 || policy.exclude.length > 0);
  const inventories = releases.map(({ target }) => target.inventory);
  const awaited = allStay ? [] : judgeAwaitedGone(inventories, context);
  const parts = [unreadable(...problemsOf([selection])), ...releases, ...namespaces, ...awaited];
  const emptied = new Set(namespaces.filter(({ outcome }) => outcome === "pass").map(({ name }) => name));
  const gone = policy.dryRun ? "would go" : "gone";
  const objects = parts.flatMap((part) => part.objects).map((o) => emptied.has(o.namespace) && o.state !== gone ? { ...o, state: gone, reason: "" } : o);
  const leftAlone = `Left alone, ${pluralize(young.length, "release")} younger than older-than: ${listUpTo(young.map(releaseKey), 10)}`;
  return {
    outcome: worstOnceFinished(parts.map(({ outcome }) => outcome)),
    actions: parts.flatMap(({ actions }) => actions),
    success: releases.length ? headline(releases, objects, policy) : whyNothingToDelete(young.length, policy),
    releases: releases.map((progress) => summaryOf(progress, policy)),
    judged: releases.map(({ target: { inventory }, outcome }) => {
      const others = [
        ...namespaces.filter(({ name }) => name === targetNamespaceOf(inventory)),
        ...awaited.filter(({ owner }) => owner === inventory)
      ];
      return { id: inventory, outcome: worstOnceFinished([outcome, ...others.map((other) => other.outcome)]) };
    }),
    objects: [...problemRows(releases), ...objects],
    findings: [
      ...teardownProblems(parts, releases),
      ...parts.flatMap(({ findings }) => findings).filter(({ kind, namespace }) => kind === "Release" || !emptied.has(namespace)),
      ...targets.abandoned,
      ...young.length ? [runFinding("notice", "release-too-young", leftAlone)] : []
    ],
    secrets: releases.flatMap(({ target }) => target.secrets),
    publicNames: releases.flatMap(({ target: { release } }) => release ? declaredNames(release) : []),
    targets: selection.ok ? { ...targets, young, chosen: releases.map(({ target }) => target) } : void 0,
    progress: releases,
    finished: new Map(releases.filter(isFinished2).map((progress) => [keyOf(progress.target), progress])),
    firstSeen,
    observations
  };
}
function summaryOf({ outcome, target: { release, inventory, existed } }, { dryRun }) {
  const ended = !existed ? "already absent" : dryRun ? "would be deleted" : "deleted";
  const summary = release ? summarizeRelease(release) : { name: inventory.name, namespace: inventory.namespace };
  return { ...summary, status: outcome === "pass" ? ended : "not deleted" };
}
function whyNothingToDelete(young, { exclude }) {
  const why = young ? `Only ${pluralize(young, "release")} younger than older-than ${young === 1 ? "matches" : "match"}` : `No release matches${exclude.length ? " that exclude does not leave out" : ""}`;
  return `${why}, so there is nothing to delete`;
}
function headline(releases, objects, { dryRun }) {
  const [only] = releases.length === 1 ? releases : [];
  const [who, is, was] = only ? [only.target.inventory.name, "is", "was"] : [`${releases.length} releases`, "are", "were"];
  const existed = releases.some(({ target }) => target.existed);
  const what = !existed ? `${who} ${was} already absent` : dryRun ? `Dry run: ${who} would be deleted` : `${who} ${is} deleted`;
  const shown = objects.map(({ state }) => state).filter((state) => existed || state !== "gone");
  const tally = [...groupBy(shown, (state) => state)].map(
    ([state, group]) => `${group.length} ${state === "leftover" ? "left over" : state}`
  );
  return tally.length ? `${what} (objects: ${tally.join(", ")})` : what;
}

// src/modes/delete-wait.ts
async function deleteWait(session, options) {
  const { inventories } = session;
  const policy = { ...options, ...session.basePolicy, saved: inventories.load() };
  const teardown = await runUntilDecided(
    session,
    (view, previous) => assessTeardown(view, policy, previous),
    // Saved first, so that a run that is killed from here on can be run again.
    ({ progress }) => progress.filter(({ actions }) => actions.length).forEach(({ target }) => inventories.save(target.inventory))
  );
  for (const { outcome, target } of teardown.finished.values()) {
    inventories.save({ ...target.inventory, gone: outcome === "pass" && !options.dryRun });
  }
  return teardown;
}

// src/modes/evidence.ts
import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname as dirname2, join as join3 } from "node:path";

// src/evidence/render.ts
var HIDDEN2 = "***";
var hideValues = (map) => Object.fromEntries(Object.keys(objectAt(map)).map((key) => [key, HIDDEN2]));
var isHelms = ([key]) => /^(meta\.)?helm\.sh\//.test(key);
function renderObject(object, redactor) {
  const { apiVersion, kind, metadata } = object;
  const annotations = Object.entries(metadata.annotations ?? {}).filter(
    ([key]) => !/last-applied|\/applied$|original/.test(key)
  );
  const kept = annotations.length ? Object.fromEntries(annotations) : void 0;
  const shown = Object.assign({ apiVersion, kind }, object, {
    metadata: { ...metadata, annotations: kept, managedFields: void 0 }
  });
  const withoutData = isKind(object, Secret) ? {
    ...shown,
    data: hideValues(object.data),
    metadata: {
      ...shown.metadata,
      annotations: kept && { ...hideValues(kept), ...Object.fromEntries(annotations.filter(isHelms)) }
    }
  } : { ...shown, ..."binaryData" in object && { binaryData: hideValues(object.binaryData) } };
  return yaml.dump(redactTexts(hideSensitive(withoutData), redactor), { lineWidth: -1, skipInvalid: true });
}
function redactTexts(value, redactor) {
  if (typeof value === "string") return redactor.text(value);
  if (Array.isArray(value)) return value.map((item) => redactTexts(item, redactor));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, redactTexts(child, redactor)]));
}
var timeOf = (ms) => new Date(ms).toISOString().replace(/\.\d+/, "");
var renderEvents = (events, redactor) => table(
  ["LAST SEEN", "COUNT", "TYPE", "REASON", "OBJECT", "MESSAGE"],
  events.map((event) => [
    timeOf(lastSeenAt(event)),
    String(event.series?.count ?? event.count ?? 1),
    event.type ?? "",
    redactor.text(event.reason ?? ""),
    `${event.involvedObject.kind}/${event.involvedObject.name}`,
    redactor.text(event.message ?? "")
  ])
);
var renderHistory = (revisions, redactor) => table(
  ["REVISION", "UPDATED", "STATUS", "CHART", "APP VERSION", "DESCRIPTION"],
  revisions.toReversed().map(({ record: { revision, deployedAt, status, chart, description } }) => [
    String(revision),
    timeOf(deployedAt),
    status,
    `${chart.name}-${chart.version}`,
    chart.appVersion ?? "",
    redactor.text(description)
  ])
);
function table(header, body) {
  const rows = [header, ...body].map((cells) => cells.map((cell) => oneLine(printable(cell))));
  const widths = header.slice(0, -1).map((_, at) => rows.reduce((widest, cells) => Math.max(widest, cells[at]?.length ?? 0), 0));
  return rows.map(
    (cells) => `${cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join("  ").trimEnd()}
`
  ).join("");
}

// src/evidence/layout.ts
var REPORT_FILE = "report.json";
var INDEX_FILE = "index.txt";
var MAX_MIB = 50;
var MAX_NAME = 200;
var pathOf = (...names) => names.map(fileName).join("/");
function fileName(name) {
  const encoded = name.replace(
    /^\.|[^\w.-]/gu,
    (character2) => Buffer.from(character2).toString("hex").replace(/../g, "%$&")
  );
  return encoded.length > MAX_NAME ? `${encoded.slice(0, MAX_NAME / 2)}~${encoded.slice(-MAX_NAME / 2)}` : encoded || "_";
}
function withinLimit({ files, gaps }) {
  let room = MAX_MIB * 2 ** 20;
  const fitting = files.filter(({ text: text4 }) => {
    const size = Buffer.byteLength(text4);
    if (size > room) return false;
    room -= size;
    return true;
  });
  const leftOut2 = files.length - fitting.length;
  return {
    files: fitting,
    gaps: leftOut2 ? [...gaps, `${pluralize(leftOut2, "file")} did not fit into the limit of ${MAX_MIB} MiB`] : gaps
  };
}
function renderIndex({ files, gaps }) {
  const listed = files.toSorted((a, b) => a.path.localeCompare(b.path)).map(({ path, about }) => [path, about]);
  return [
    "Evidence collected by helm-gate. Secret values are replaced by ***.\n",
    table(["FILE", "CONTENTS"], [[REPORT_FILE, "The step's report"], ...listed]),
    ...gaps.length ? [`Not included:
${gaps.map((gap) => `- ${oneLine(gap)}
`).join("")}`] : []
  ].join("\n");
}

// src/evidence/sources.ts
var MAX_REVISIONS = 10;
var readHistory = (snapshot, { revisions }) => revisions.slice(0, MAX_REVISIONS).map((revision) => readRevision(snapshot, revision));
function sourcesOf3(snapshot, release, revisions) {
  const problems = [];
  const read = (result) => {
    if (!result.ok) problems.push(result.problem);
    return result.ok ? [result.value ?? []].flat() : [];
  };
  const declared = [...release.objects, ...release.hooks].map(({ object }) => ({
    object,
    ref: resolveRef(snapshot, object, targetNamespaceOf(release))
  }));
  const own = declared.flatMap(
    ({ object, ref }) => read(snapshot.get(kindOf(object), ref.namespace, ref.name, expectedLabels(object, Boolean(release.record))))
  ).flatMap((live) => read(withSecretData(snapshot, live)));
  const makers = own.filter((owner) => namespaceOf(owner) && (!isBuiltIn(kindOf(owner)) || podTemplateOf(owner)));
  const made = [...groupBy(makers, namespaceOf)].flatMap(([namespace, owners]) => {
    const kinds = [ReplicaSet, ...owners.some(({ kind }) => kind === "CronJob") ? [Job] : [], Pod];
    const hints = owners.map(
      (owner) => isBuiltIn(kindOf(owner)) ? stringMapAt(owner, "spec", "selector", "matchLabels") : {}
    );
    const lists = kinds.flatMap(
      (kind) => uniqueBy(
        hints.map((hint) => snapshot.list(kind, namespace, hint)),
        (list) => list.ok && list.value
      )
    );
    const known = new Set(owners.map(({ metadata }) => metadata.uid));
    return lists.flatMap(read).filter((object) => descendsFrom(snapshot, object, known) && known.add(object.metadata.uid));
  });
  const claims = [...own, ...made].filter((object) => isKind(object, Pod)).flatMap(
    (pod) => claimsOf(pod).flatMap((name) => read(snapshot.get(PersistentVolumeClaim, namespaceOf(pod), name)))
  );
  const objects = uniqueBy([...own, ...made, ...claims], (object) => refKey(refOf(object)));
  const refs = [...declared.map(({ ref }) => ref), ...objects.map(refOf)];
  const workloads = declared.filter(({ object }) => isWorkload(object)).map(({ ref }) => ref);
  const events = unique(refs.map(({ namespace }) => namespace || "default")).flatMap((namespace) => read(snapshot.list(Event, namespace))).filter(concerns(refs, workloads));
  return { release, revisions, objects, events: newestFirst(events).reverse(), problems };
}
var GENERATED = /(-\d+|(-[bcdfghjklmnpqrstvwxz24-9]{5,10}){1,2})$/;
function concerns(refs, workloads) {
  const known = new Set(refs.map(({ kind, namespace, name }) => `${kind}/${namespace}/${name}`));
  const owners = new Set(workloads.map(({ namespace, name }) => `${namespace}/${name}`));
  return ({ involvedObject: { kind = "", namespace = "", name = "" } }) => known.has(`${kind}/${namespace}/${name}`) || ["Pod", "ReplicaSet"].includes(kind) && owners.has(`${namespace}/${name.replace(GENERATED, "")}`);
}

// src/evidence/collect.ts
var MAX_LOGS = 100;
var LOG_LINES = 2e3;
function collectEvidence(snapshot, policy, knownSecrets) {
  const { sources: found, problems } = findSources(snapshot, policy);
  const pods = found.flatMap(({ objects }) => objects.filter((object) => isKind(object, Pod)));
  const podSecrets = new Map(pods.map((pod) => [pod, secretsOf(snapshot, pod)]));
  const withheld = [...podSecrets].flatMap(([pod, secrets]) => secrets.ok ? [] : { pod, problem: secrets.problem });
  const uids = new Set(withheld.map(({ pod }) => pod.metadata.uid));
  const sources = found.map((source) => ({
    ...source,
    objects: source.objects.filter(({ metadata }) => !uids.has(metadata.uid)),
    events: source.events.filter(({ involvedObject }) => !uids.has(involvedObject.uid))
  }));
  const wanted = policy.logLines ? logsOf(sources) : [];
  const logs = wanted.slice(0, MAX_LOGS).map((log) => ({ ...log, text: snapshot.log(log) }));
  return () => {
    const manifests = sources.flatMap(({ release, revisions }) => [release, ...revisions]);
    const values = [
      ...knownSecrets,
      ...manifests.flatMap(declaredSecrets),
      ...sources.flatMap(({ objects }) => objects.flatMap(secretValues)),
      ...[...podSecrets].flatMap(([pod, secrets]) => [...bestEffort(secrets) ?? [], ...literalCredentials(pod)]),
      ...logs.flatMap(({ text: text4 }) => credentialsIn(bestEffort(text4) ?? "").filter(isLikelyCredential))
    ];
    const redactor = remembering(createRedactor({ values, publicNames: unique(manifests.flatMap(declaredNames)) }));
    const files = [
      ...sources.flatMap((source) => overviewsOf(source, redactor)),
      ...sources.flatMap((source) => objectsOf(source, redactor)),
      ...logs.flatMap((log) => log.text.ok ? logFile(log, redactor.output(log.text.value)) : [])
    ];
    const gaps = [
      ...[...problems, ...sources.flatMap((source) => source.problems)].map(({ message }) => message),
      ...withheld.map(
        ({ pod, problem }) => joinMessage(`Pod ${pod.metadata.name}, whose Secrets could not be read`, problem.message)
      ),
      ...logs.flatMap((log) => log.text.ok ? [] : joinMessage(describeLog(log), log.text.problem.message)),
      ...wanted.length > MAX_LOGS ? [`${pluralize(wanted.length - MAX_LOGS, "log")} beyond the limit of ${MAX_LOGS}`] : [],
      ...policy.logLines ? [] : ["Logs, because log-lines is 0"]
    ];
    return { ...withinLimit({ files, gaps: unique(gaps).map((gap) => redactor.sentence(gap)) }), secrets: values };
  };
}
function remembering(redactor) {
  const known = /* @__PURE__ */ new Map();
  return { ...redactor, text: (text4) => known.get(text4) ?? known.set(text4, redactor.text(text4)).get(text4) ?? "" };
}
function findSources(snapshot, policy) {
  const { releases, manifest } = policy;
  if (manifest) {
    return { sources: releases.map((id) => sourcesOf3(snapshot, releaseFromManifest(id, manifest), [])), problems: [] };
  }
  const found = releases.map((pattern) => selectHistories(snapshot, pattern, policy));
  const histories = uniqueBy(
    found.flatMap((result) => bestEffort(result) ?? []),
    releaseKey
  ).map((history) => readHistory(snapshot, history));
  const sources = histories.flatMap((history) => {
    const revisions = history.flatMap((revision) => bestEffort(revision) ?? []);
    return history[0]?.ok ? sourcesOf3(snapshot, history[0].value, revisions) : [];
  });
  return { sources, problems: problemsOf([...found, ...histories.flat()]) };
}
function logsOf(sources) {
  const logs = sources.flatMap(
    (source) => source.objects.filter((object) => isKind(object, Pod)).flatMap(
      (pod) => containersOf(pod).flatMap(({ spec: spec2, status }) => {
        const { state, lastState } = status ?? {};
        const runs = [
          ...state?.running ?? state?.terminated ? [false] : [],
          ...lastState?.terminated ? [true] : []
        ];
        return runs.map((previous) => ({
          source,
          pod,
          container: spec2.name,
          previous,
          run: `${previous}`,
          lines: LOG_LINES
        }));
      })
    )
  );
  const isFine = ({ pod }) => Number(isPodReady(pod) || pod.status?.phase === "Succeeded");
  return logs.sort((a, b) => isFine(a) - isFine(b));
}
var folderOf = ({ release }) => pathOf(release.namespace, release.name);
function overviewsOf(source, redactor) {
  const { revisions, events } = source;
  const history = {
    path: `${folderOf(source)}/history.txt`,
    about: "Helm's history",
    text: renderHistory(revisions, redactor)
  };
  return [
    ...revisions.length ? [history] : [],
    {
      path: `${folderOf(source)}/events.txt`,
      about: `${pluralize(events.length, "event")}, oldest first`,
      text: renderEvents(events, redactor)
    }
  ];
}
var placed = ({ release }, namespace, name) => [...namespace && namespace !== release.namespace ? [namespace] : [], name].join("_");
var objectsOf = (source, redactor) => source.objects.map((object) => {
  const name = placed(source, namespaceOf(object), object.metadata.name);
  return {
    path: `${folderOf(source)}/${pathOf("objects", kindKey(kindOf(object)), `${name}.yaml`)}`,
    about: `${object.kind} ${object.metadata.name}`,
    text: renderObject(object, redactor)
  };
});
var describeLog = ({ pod, container, previous }) => `The ${previous ? "previous " : ""}log of container ${container} in pod ${pod.metadata.name}`;
function logFile(log, text4) {
  const { source, pod, container, previous } = log;
  const folder = placed(source, namespaceOf(pod), pod.metadata.name);
  const path = pathOf("logs", folder, `${container}${previous ? ".previous" : ""}.log`);
  return { path: `${folderOf(source)}/${path}`, about: describeLog(log), text: text4 };
}

// src/modes/evidence.ts
var COLLECT_WITHIN = 15 * SECOND;
var EvidenceFolder = class {
  constructor(path) {
    this.path = path;
  }
  path;
  #evidence;
  #failure;
  /** What is hidden in the files, and so must be in the report beside them. */
  secrets = [];
  /** For the report, if the folder could not be filled. */
  get findings() {
    return this.#failure ? [runFinding("warning", "evidence-not-written", joinMessage("The evidence could not be written", this.#failure))] : [];
  }
  /** Only the first call counts: it comes before whatever would destroy the evidence. */
  async collect(session, knownSecrets = []) {
    if (this.#evidence) return;
    this.#evidence = { files: [], gaps: ["Everything from the cluster, since it could not be collected"] };
    try {
      const render2 = await session.beside(
        COLLECT_WITHIN,
        ({ snapshot, basePolicy }) => snapshot.evaluate(() => collectEvidence(snapshot, basePolicy, knownSecrets))
      );
      const { secrets, ...evidence } = render2();
      this.#evidence = evidence;
      this.secrets = secrets;
    } catch (error) {
      this.#failure = messageOf(error);
    }
    for (const { path, text: text4 } of this.#evidence.files) this.#write(path, text4);
  }
  saveReport(report) {
    this.#write(
      INDEX_FILE,
      renderIndex(this.#evidence ?? { files: [], gaps: ["Everything from the cluster, which was not reached"] })
    );
    this.#write(REPORT_FILE, `${JSON.stringify(report, null, 2)}
`);
  }
  /** The folder may be part of a checkout, so a link inside it is not followed. */
  #write(path, text4) {
    try {
      mkdirSync(this.path, { recursive: true });
      const folder = dirname2(path).split("/").reduce(enter, this.path);
      rmSync(join3(folder, basename(path)), { force: true });
      writeFileSync(join3(folder, basename(path)), text4, { flag: "wx" });
    } catch (error) {
      this.#failure ??= messageOf(error);
    }
  }
};
function enter(parent, name) {
  const folder = join3(parent, name);
  if (name !== "." && lstatSync(folder, { throwIfNoEntry: false })?.isSymbolicLink()) {
    throw new Error(`${folder} is a link`);
  }
  mkdirSync(folder, { recursive: true });
  return folder;
}

// src/readiness/deploy-state.ts
var hasNewRevision = (history, { before }) => before.get(releaseKey(history))?.stored.metadata.uid !== history.revisions[0].stored.metadata.uid;
var awaitsDeploy = (history, deploy) => deploy !== void 0 && deploy.state !== "succeeded" && !(history && hasNewRevision(history, deploy));
function statePolicyOf(history, policy, deploy) {
  if (!deploy || !hasNewRevision(history, deploy)) return policy;
  const isFirst = history.revisions[0].number - 1 === deploy.before.get(releaseKey(history))?.number;
  const succeeded = deploy.state === "succeeded";
  return {
    expect: policy.expect,
    // A command that is itself `helm rollback` means it. One that undoes its own upgrade has not deployed.
    allowRollback: isFirst || succeeded && policy.allowRollback,
    anyRollbackIsFailure: true,
    staleAfter: succeeded ? policy.staleAfter : Infinity
  };
}

// src/deploy/output.ts
var MAX_LINES2 = 1e3;
var MAX_LINE_LENGTH = 64 * 1024;
var CommandOutput = class {
  #lines = [];
  #secrets;
  constructor(commandLine, env) {
    const variables = Object.entries(env).flatMap(
      ([name, value = ""]) => name !== "PWD" && isSensitiveName(name) ? value : []
    );
    this.#secrets = [...variables, ...credentialsIn(commandLine)];
  }
  get secrets() {
    return [...this.#secrets, ...credentialsIn(this.#lines.join("\n"))].filter(isLikelyCredential);
  }
  add(line) {
    const masked = /^\s*::add-mask::(.*)/.exec(line)?.[1];
    if (masked !== void 0) this.#secrets.push(masked);
    else if (line.trim()) this.#lines.push(printable(line.slice(0, MAX_LINE_LENGTH)));
    if (this.#lines.length > MAX_LINES2) this.#lines.shift();
  }
  /** The last lines, without those credentials or the `known` ones. */
  redacted(known) {
    const text4 = this.#lines.join("\n");
    const redactor = createRedactor({ ...known, values: [...known.values, ...this.secrets] });
    return text4 ? redactor.text(text4).split("\n") : [];
  }
};
var isHelmError = (error) => /^((UPGRADE|INSTALLATION) FAILED: |release \S+ failed, )/.test(error);
function errorOf(lines) {
  const start = lines.findLastIndex((line) => /^\s*Error: /.test(line));
  if (start < 0) return errorLineOf(lines);
  const continues = (line, index) => index <= start || /^(\s|- )/.test(line) || lines[index - 1]?.endsWith(":");
  const end = lines.findIndex((line, index) => !continues(line, index));
  const error = oneLine(lines.slice(start, end < 0 ? void 0 : end).join(" ")).replace("Error: ", "");
  return end < 0 || isHelmError(error) ? error : errorLineOf(lines.slice(end));
}
function templateIn(error) {
  const [, template, line] = /([\w.-]+\/(?:[\w.-]+\/)*templates\/[\w./-]+)(?::(\d+))?/.exec(error) ?? [];
  return template ? { template, line: line ? Number(line) : void 0 } : void 0;
}

// src/deploy/signals.ts
var INTERRUPTIBLE = ["install", "upgrade"];
var WRITING = [...INTERRUPTIBLE, "rollback", "uninstall", "delete", "del", "un"];
function helmCommandOf({ argv: [program = "", ...args] }) {
  return /(^|\/)helm([\d._-][^/]*)?$/.test(program) ? args.find((arg) => WRITING.includes(arg)) : void 0;
}
function ancestorsOf({ parent }, processes) {
  const found = processes.find(({ pid }) => pid === parent);
  return found ? [found, ...ancestorsOf(found, processes)] : [];
}
function helmsAmong(processes) {
  const helms = processes.filter(helmCommandOf);
  const callers = helms.flatMap((helm) => ancestorsOf(helm, processes));
  return helms.filter((helm) => !callers.includes(helm));
}
var send = (signal, pids) => unique(pids).map((pid) => ({ pid, signal }));
var groupsOf = (processes) => processes.map(({ group }) => -group);
function pauseSignals(processes) {
  const helms = helmsAmong(processes);
  const callers = helms.flatMap((helm) => ancestorsOf(helm, processes)).map(({ pid }) => pid);
  return send("SIGSTOP", helms.length ? callers : groupsOf(processes));
}
function nextSignals(processes, terminated) {
  const helms = helmsAmong(processes);
  const terminate = (pids) => send("SIGTERM", pids).filter(({ pid }) => !terminated.has(pid));
  if (!helms.length) return [...terminate(groupsOf(processes)), ...send("SIGCONT", groupsOf(processes))];
  const interruptible = helms.filter((helm) => INTERRUPTIBLE.includes(helmCommandOf(helm) ?? ""));
  const resume = send(
    "SIGCONT",
    helms.map(({ pid }) => pid)
  );
  return [...pauseSignals(processes), ...terminate(interruptible.map(({ pid }) => pid)), ...resume];
}

// src/deploy/findings.ts
var dryRunOf = (before) => ({
  ...before,
  success: "Dry run: the deploy command was not run, so there is no revision to judge",
  releases: before.histories.map(({ namespace, name, revisions }) => ({
    namespace,
    name,
    status: revisions[0].status
  }))
});
function withUnchangedNoted(readiness, deploy) {
  const unchanged2 = readiness.judged.filter(({ history }) => history && !hasNewRevision(history, deploy));
  const notices = unchanged2.map(({ id, history }) => {
    const message = `the deploy command made no new revision, so revision ${history?.revisions[0].number} was judged`;
    return { ...releaseSubject(id), level: "notice", code: "no-new-revision", rank: RANK.release, message };
  });
  if (unchanged2.length < readiness.judged.length || readiness.outcome !== "pass") {
    return { ...readiness, findings: [...readiness.findings, ...notices] };
  }
  return { ...readiness, success: `${readiness.success}. The deploy command made no new revision` };
}
function withCommandFailure(readiness, exit2, aftermath) {
  const error = errorOf(aftermath.output) ?? "";
  const ended = typeof exit2 === "number" ? `exited with code ${exit2}` : `was ended by ${exit2}`;
  const template = templateIn(error);
  const locked = error.includes("another operation") ? aftermath.records.histories.filter(isLocked) : [];
  const finding = {
    ...runFinding(
      "error",
      locked.length ? "release-locked" : "deploy-command-failed",
      joinMessage(`The deploy command ${ended}`, quoted(error))
    ),
    rank: isConsequence(error) ? rankAt("gave-up", true) : rankAt("command"),
    details: locked.map(({ name, revisions: [{ number, status }] }) => `Revision ${number} of ${name} is ${status}.`),
    log: isHelmError(error) || aftermath.output.length === 1 ? void 0 : tailOf(aftermath),
    fix: locked.length ? "If no other Helm is at work on it, set repair: true. That unlocks a release which has been pending for stale-after." : void 0,
    source: template && { ...template, anchors: [] }
  };
  const left = locked.length ? [] : madeByDeploy(aftermath).flatMap(({ unfinished }) => unfinished);
  const isNamed = isHelmError(error) && !isConsequence(error);
  const others = findingsThatStillHold(readiness).filter((other) => !(isNamed && isStarting(other)));
  const isRepeat = others.some(({ kind, message }) => kind === "Release" && repeats2(message, error));
  return { ...readiness, findings: [...others, ...isRepeat ? [] : [finding], ...left] };
}
function withCommandStopped(readiness, { early, killed }, aftermath) {
  const { histories, findings: unreadable2 } = aftermath.records;
  const now = (id) => histories.find((history) => releaseKey(history) === releaseKey(id));
  const interrupted = readiness.judged.filter(({ release }) => isPending(release?.record?.status ?? ""));
  const undone = interrupted.map(({ id }) => id).filter((id) => now(id)?.newest?.record.isRollback ?? !now(id));
  const details = [
    ...killed.length ? [describeKilled(killed)] : [],
    ...unreadable2.length ? unreadable2.map(({ message }) => joinMessage("What Helm left could not be read", message)) : interrupted.flatMap(({ id }) => describeCleanUp(id, now(id)) ?? [])
  ];
  const stopped = early ? {
    ...runFinding(
      "warning",
      "deploy-command-stopped",
      "The deploy command was stopped early, because it could no longer succeed"
    ),
    rank: RANK.release
  } : {
    ...runFinding("error", "deploy-command-unfinished", "The deploy command had not ended, and was stopped"),
    log: tailOf(aftermath)
  };
  return {
    ...readiness,
    releases: readiness.releases.map((summary) => {
      const judged = now(summary)?.revisions.find(({ number }) => number === summary.revision);
      return {
        ...summary,
        status: judged?.status ?? (unreadable2.length || !summary.revision ? summary.status : "not found")
      };
    }),
    objects: readiness.objects.filter((row) => !(row.kind === "Release" && isPendingRelease(readiness, row))),
    findings: [
      ...withoutLookAt(findingsThatStillHold(readiness), undone),
      { ...stopped, details },
      ...madeByDeploy(aftermath).flatMap(({ unfinished }) => unfinished)
    ]
  };
}
var isLocked = ({ revisions: [newest] }) => isPending(newest.status);
var madeByDeploy = ({ records, deploy }) => records.histories.filter((history) => hasNewRevision(history, deploy));
var isPendingRelease = ({ judged }, id) => judged.some((release) => releaseKey(release.id) === releaseKey(id) && release.releaseState?.state === "pending");
var findingsThatStillHold = (readiness) => readiness.findings.filter((finding) => !(finding.kind === "Release" && isPendingRelease(readiness, finding)));
var repeats2 = (message, error) => isHelmError(error) && error.replace(/^([A-Z]+ FAILED: )?(release \S+ failed, [^:]*: )?/, "").split(MASK).every((part) => oneLine(message).includes(part));
var tailOf = ({ output, logLines }) => logLines && output.length ? output.slice(-logLines) : void 0;
function describeKilled(killed) {
  if (helmsAmong(killed).length) return "Helm did not finish in time, and had to be killed.";
  const programs = killed.map(({ argv: [program = ""] }) => program.replace(/.*\//, ""));
  return `${pluralize(killed.length, "process", "processes")} did not end on SIGTERM, and had to be killed: ${quoted(listUpTo(programs))}`;
}
function describeCleanUp({ name }, history) {
  if (!history) return `Helm uninstalled ${name}.`;
  const [{ number, status }] = history.revisions;
  if (history.unfinished.length) return void 0;
  return history.newest?.record.isRollback && status === "deployed" ? `Helm rolled ${name} back, as revision ${number} (${quoted(history.newest.record.description)}).` : `Helm marked revision ${number} of ${name} as ${status}.`;
}

// src/helm/release-state.ts
var describesLiveObjects = ({ state }) => ["deployed", "pending", "stuck", "failed"].includes(state);
function releaseStateOf(snapshot, history, judged, policy, now) {
  const newest = readRevision(snapshot, history.revisions[0]);
  if (!newest.ok) return newest;
  const undone = undoneRevision(snapshot, history, newest.value, policy);
  if (!undone.ok) return undone;
  return ok(classify3(newest.value, undone.value, judged, policy, now));
}
function undoneRevision(snapshot, history, { record }, policy) {
  if (!record.isRollback) return ok(void 0);
  const before = history.revisions.find(({ number }) => number === record.revision - 1);
  if (!before) return ok("pruned");
  const previous = readRevision(snapshot, before);
  if (!previous.ok) return previous;
  return ok(policy.anyRollbackIsFailure || !wasCompleted(previous.value.record) ? previous.value : void 0);
}
function classify3(release, undone, judged, policy, now) {
  const { revision, status, description, storedAt, stored } = release.record;
  const inState = (state, message) => ({ state, message, release });
  const attempt = undone === "pruned" ? void 0 : undone;
  const differs = describeMismatch(release, policy.expect);
  const age = now - storedAt;
  const rolledBack = undone && !policy.allowRollback && !(isPending(status) && age >= policy.staleAfter);
  if (rolledBack && (!differs || attempt && !describeMismatch(attempt, policy.expect))) {
    return { ...inState("rolled-back", describeRollback(revision, attempt)), undone: attempt };
  }
  if (judged && judged.record.stored.metadata.uid !== stored.metadata.uid) {
    return inState(
      "replaced",
      `revision ${judged.record.revision} was replaced by revision ${revision} (${quoted(description)}) during the wait`
    );
  }
  if (differs) {
    const overtaken = policy.expect.some(({ key, value }) => key === "revision" && Number(value) < revision);
    return inState(overtaken ? "replaced" : "unexpected", `revision ${revision} is not the one asked about: ${differs}`);
  }
  if (status === "deployed") return inState("deployed", `revision ${revision} is deployed`);
  if (isPending(status)) {
    return age < policy.staleAfter ? inState(
      "pending",
      `revision ${revision} is ${status}: Helm began ${formatDuration(age)} ago and has not finished`
    ) : inState(
      "stuck",
      `revision ${revision} has been stuck in ${status} for ${formatDuration(age)}, so Helm refuses every upgrade with "another operation (install/upgrade/rollback) is in progress"`
    );
  }
  if (status.startsWith("uninstall")) return inState("uninstalled", `revision ${revision} is ${status}`);
  return inState(
    "failed",
    joinMessage(`revision ${revision} ${status === "failed" ? "failed" : `is ${status}`}`, quoted(description))
  );
}
function describeRollback(revision, undone) {
  if (!undone) return `revision ${revision} is a rollback, and the record of the revision that it undid is gone`;
  return wasCompleted(undone.record) ? `revision ${revision - 1} was rolled back` : joinMessage(`revision ${revision - 1} failed and was rolled back`, quoted(undone.record.description));
}

// src/readiness/release.ts
var notDeployed = (id) => ({
  id,
  verdict: waiting("the deploy command has not made a revision"),
  objects: [],
  awaitsDeploy: true
});
function judgeReleases(context) {
  return uniqueBy(
    context.policy.releases.flatMap((pattern) => judgeMatches(pattern, context)),
    ({ id }) => releaseKey(id)
  );
}
function judgeMatches(pattern, context) {
  const { snapshot, policy, observations } = context;
  if (policy.manifest) {
    if (awaitsDeploy(void 0, policy.deploy)) return [notDeployed(pattern)];
    const release = releaseFromManifest(pattern, policy.manifest);
    const differs = describeMismatch(release, policy.expect);
    const verdict = differs ? { ...failed(`the manifest is not the one asked about: ${differs}`), code: "revision-unexpected" } : ready("is read from a manifest file");
    return [{ id: pattern, verdict, release, objects: differs ? [] : judgeObjects(release, context) }];
  }
  const histories = selectHistories(snapshot, pattern, policy);
  if (!histories.ok) return [{ id: pattern, verdict: unknown(histories.problem), objects: [] }];
  const present = histories.value.filter((history) => !isPattern(pattern) || !isUninstalled(history));
  const vanished = [...observations.revisions.values()].filter(
    (release) => matchesRelease(pattern, release) && !present.some((history) => releaseKey(history) === releaseKey(release))
  ).map((release) => ({
    id: release,
    release,
    verdict: {
      ...failed(`revision ${release.record.revision} was uninstalled during the wait`),
      code: "release-uninstalled"
    },
    objects: judgeUndone(release, "uninstalled", context)
  }));
  const judged = [...present.map((history) => judgeHistory(history, context)), ...vanished];
  if (judged.length) return judged;
  if (awaitsDeploy(void 0, policy.deploy)) return [notDeployed(pattern)];
  return [{ id: pattern, verdict: absent(pattern, context), objects: [] }];
}
function absent(pattern, { snapshot, policy, confirming }) {
  const all2 = findHistories(snapshot, pattern, policy.driver);
  if (all2.ok && all2.value.some((id) => isExcluded(id, policy))) {
    return blocked("matches only releases that exclude leaves out");
  }
  const notTiller = ruleOutTiller(snapshot, pattern);
  if (!notTiller.ok) return unknown(notTiller.problem);
  const hints = confirming ? suggestions(snapshot, pattern, policy.driver) : [];
  return blocked([`not found in namespace ${pattern.namespace} of context ${policy.context}`, ...hints].join("; "));
}
var VERDICTS = {
  deployed: ready,
  pending: waiting,
  unexpected: waiting,
  uninstalled: blocked,
  stuck: failed,
  failed,
  replaced: failed,
  "rolled-back": failed
};
function judgeHistory(history, context) {
  const { snapshot, policy, observations, now } = context;
  const id = { namespace: history.namespace, name: history.name };
  const { deploy } = policy;
  if (awaitsDeploy(history, deploy)) return { ...notDeployed(id), history };
  const judgedSoFar = observations.revisions.get(releaseKey(id));
  const pinned = deploy?.hasJustRun ? void 0 : judgedSoFar;
  const found = releaseStateOf(snapshot, history, pinned, statePolicyOf(history, policy, deploy), now);
  if (!found.ok) return { id, history, verdict: unknown(found.problem), objects: [] };
  const releaseState = found.value;
  const { state, release, undone } = releaseState;
  const judged = { id, history, releaseState, release, verdict: VERDICTS[state](releaseState.message) };
  if (describesLiveObjects(releaseState)) {
    observations.revisions.set(releaseKey(id), release);
    return { ...judged, objects: judgeObjects(release, context) };
  }
  if (undone) return { ...judged, objects: judgeUndone(undone, "rolled back", context) };
  const wasUninstalled = state === "uninstalled" && judgedSoFar;
  return { ...judged, objects: wasUninstalled ? judgeUndone(judgedSoFar, "uninstalled", context) : [] };
}

// src/readiness/assess.ts
function assessReadiness(check, policy, previous) {
  const context = { ...check, policy, observations: new Observations(previous) };
  const judged = judgeReleases(context);
  const awaited = awaitedObjects(judged, context);
  const objects = [...judged.flatMap(worthReporting), ...awaited];
  const gating = objects.filter(isGating);
  const siblings = siblingsOf(
    objects,
    judged.some(({ awaitsDeploy: awaitsDeploy2 }) => awaitsDeploy2)
  );
  const failsEarly = new Set(gating.filter((object) => shouldFailEarly(object, siblings, context)));
  const withMakers = namingMakers(objects);
  const awaitedBy = groupBy(
    awaited,
    ({ ref }) => onlyReleaseIn(ref.namespace, judged, (each) => each.release ?? each.id)
  );
  const objectsOf2 = (release) => [...worthReporting(release), ...awaitedBy.get(release) ?? []];
  return {
    outcome: outcomeOf(judged, objects, failsEarly, context),
    actions: [],
    success: `${nameReleases(judged)} ready: ${pluralize(objects.length, "object")}`,
    releases: judged.map(summaryOf2),
    objects: [
      ...judged.flatMap(releaseStatus2),
      ...objects.map((object) => objectStatusOf(object, policy.waits ? context.now : void 0))
    ],
    findings: [
      ...problemFindings(problemsIn(judged, gating)),
      ...judged.flatMap(releaseFindings),
      ...objects.flatMap((object) => objectFindings(withMakers(object), failsEarly.has(object))),
      ...unusedRules(objects, policy),
      ...context.confirming ? unreadableEvents(gating, context) : []
    ],
    secrets: secretsOf2(judged, objects, context),
    publicNames: judged.flatMap(({ release }) => release ? declaredNames(release) : []),
    judged: judged.map((release) => ({
      ...release,
      outcome: outcomeOf([release], objectsOf2(release), failsEarly, context),
      onlyUnreadable: isOnlyUnreadable([release, ...objectsOf2(release).filter(isGating)])
    })),
    observations: context.observations
  };
}
var isGating = ({ ignored }) => !ignored;
var problemsIn = (releases, gating) => [
  ...[...releases, ...gating].flatMap(({ verdict }) => verdict.problem ?? []),
  ...gating.flatMap(({ refusals = [] }) => refusals)
];
function outcomeOf(releases, objects, failsEarly, context) {
  const gating = objects.filter(isGating);
  const verdicts = [...releases, ...gating].map(({ verdict }) => verdict);
  const failedReleases = releases.filter(
    ({ id, verdict }) => verdict.state === "failed" || verdict.blocked && isPastGrace(releaseKey(id), context)
  );
  const hasFailed2 = failedReleases.length > 0 || gating.some((object) => failsEarly.has(object)) || !context.policy.waits && verdicts.some(({ state }) => state === "waiting" || state === "failed");
  return worstOf([
    outcomeOfProblems(problemsIn(releases, gating)),
    hasFailed2 ? "fail" : "pass",
    verdicts.every(passes) ? "pass" : "wait"
  ]);
}
function isOnlyUnreadable(judged) {
  const open = judged.filter(({ verdict }) => !passes(verdict));
  return open.length > 0 && open.every(({ verdict }) => verdict.state === "unknown");
}
function summaryOf2({ id, release, history, verdict, awaitsDeploy: awaitsDeploy2 }) {
  if (release) return summarizeRelease(release);
  if (awaitsDeploy2) return { ...id, status: history?.revisions[0].status ?? "not found" };
  return { ...id, status: verdict.blocked ? "not found" : "unknown" };
}
function nameReleases(judged) {
  const [only] = judged;
  if (!only || judged.length > 1) return `${judged.length} releases are`;
  return `${only.id.name}${only.release?.record ? ` revision ${only.release.record.revision}` : ""} is`;
}
function worthReporting({ objects, verdict, releaseState }) {
  if (verdict.state !== "failed" || releaseState?.state === "stuck") return objects;
  return objects.filter((object) => object.live || !object.verdict.blocked || object.causes.length);
}
function awaitedObjects(judged, context) {
  const { policy } = context;
  const present = judged.flatMap(
    ({ release, releaseState }) => release && releaseState?.state !== "unexpected" ? release : []
  );
  const awaited = homesOfAwaited(present, policy).flatMap(
    ({ release, namespace }) => policy.waitFor.map((pattern) => {
      const placed2 = { ...pattern, namespace: pattern.namespace ?? namespace };
      return judgeAwaited(placed2, rolloutOf(onlyReleaseIn(placed2.namespace, present, (id) => id) ?? release), context);
    })
  );
  return uniqueBy(awaited, ({ ref }) => refKey(ref));
}
function releaseStatus2({ id, verdict }) {
  return passes(verdict) ? [] : [{ ...releaseSubject(id), state: verdict.state, reason: verdict.reason, blocking: true }];
}
function unusedRules(objects, { rules }) {
  const kinds = new Set(objects.map(({ ref }) => kindKey(ref).toLowerCase()));
  const unused = [...rules?.keys() ?? []].filter((kind) => !kinds.has(kind));
  const message = `No object matches the rule for ${listUpTo(unused, 10)}`;
  return objects.length && unused.length ? [runFinding("notice", "health-rule-unused", message)] : [];
}
function unreadableEvents(objects, { snapshot }) {
  const troubled = objects.flatMap(({ verdict, live }) => live && !passes(verdict) ? live : []);
  const [problem] = problemsOf(uniqueBy(troubled, namespaceOf).map((object) => eventsOf(snapshot, object)));
  const message = joinMessage("Events could not be read, so a cause may be missing here", problem?.message);
  return problem ? [runFinding("warning", "events-unreadable", message)] : [];
}
function secretsOf2(judged, objects, { snapshot }) {
  const causes = objects.flatMap((object) => object.causes);
  const declared = judged.flatMap(
    ({ release, releaseState }) => [release, releaseState?.undone].filter(isPresent).flatMap(declaredSecrets)
  );
  const own = causes.some(({ log, output }) => log ?? output) ? objects.filter(({ ref, live: live2, declared: declared2 }) => live2 && declared2 && sameKind(ref, Secret)) : [];
  const live = own.flatMap(({ ref }) => liveSecretValues(snapshot, ref));
  return [...declared, ...live, ...causes.flatMap(({ secrets = [] }) => secrets)];
}

// src/recovery/rollback-target.ts
function rollbackTarget(snapshot, { revisions }) {
  for (const revision of revisions.slice(1)) {
    if (revision.status.startsWith("uninstall")) break;
    if (!["deployed", "superseded"].includes(revision.status)) continue;
    const earlier = readRevision(snapshot, revision);
    if (!earlier.ok) return earlier;
    const { record } = earlier.value;
    if (record.description.startsWith("Uninstallation complete")) break;
    if (wasCompleted(record)) return ok(revision.number);
  }
  return ok(void 0);
}
function rollbackCommand(snapshot, history) {
  const target = rollbackTarget(snapshot, history);
  if (!target.ok || target.value === void 0) return void 0;
  return shellLine("helm", "rollback", history.name, String(target.value), "-n", history.namespace);
}

// src/recovery/left-behind.ts
function leftUnfinished(snapshot, history) {
  const { name, namespace } = history;
  const [{ number, status }] = history.revisions;
  const finding = (code, message, fix) => [
    { ...releaseSubject(history), level: "error", code, rank: RANK.afterwards, message, fix }
  ];
  if (status === "uninstalling") {
    const uninstall = shellLine("helm", "uninstall", name, "-n", namespace);
    return finding("uninstall-stuck", `revision ${number} is left uninstalling`, `Finish that with: ${uninstall}`);
  }
  if (!isPending(status)) return [];
  const rollback = rollbackCommand(snapshot, history);
  return finding(
    "release-stuck",
    `revision ${number} is left ${status}, so Helm will refuse every upgrade with "another operation (install/upgrade/rollback) is in progress"`,
    `Run helm-gate with repair: true and stale-after: 0s${rollback ? `, or go back with: ${rollback}` : "."}`
  );
}

// src/checks/check.ts
var deployedObjects = (objects) => objects.flatMap(
  ({ ref, declared, live, hook, ignored }) => declared && live && !hook && !ignored ? { ref, declared, live } : []
);
function toFinding2({ about, level, anchors = [], ...words }, release, faultLevel) {
  const template = about?.declared.template;
  return {
    ...about ? subjectOf(release, about.ref) : releaseSubject(release),
    ...words,
    level: level ?? faultLevel,
    rank: RANK.audit,
    source: template ? { template, anchors } : void 0
  };
}

// src/kube/quantity.ts
var SUFFIXES = new Map([
  ...["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].map((suffix, index) => [suffix, 1e3 ** (index - 3)]),
  ...["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].map((suffix, index) => [suffix, 1024 ** (index + 1)])
]);
function parseQuantity(value) {
  if (typeof value === "number") return value;
  const [, amount, suffix = ""] = typeof value === "string" && /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)([a-zA-Z]*)$/.exec(value) || [];
  const factor = SUFFIXES.get(suffix);
  return amount === void 0 || factor === void 0 ? void 0 : Number(amount) * factor;
}
function sameQuantity(a, b) {
  const [x, y] = [parseQuantity(a), parseQuantity(b)];
  return x !== void 0 && y !== void 0 && Math.abs(x - y) < Math.max(99e-5, Math.abs(x) * 1e-14);
}

// src/verify/difference.ts
var formatPath = (segments2) => segments2.map((segment, i) => typeof segment !== "string" ? `[${segment.label}]` : i ? `.${segment}` : segment).join("");
var pathsOf = (found) => found.map(({ segments: segments2 }) => formatPath(segments2));
var overlaps = (paths, path) => paths.some((other) => isWithin(other, path) || isWithin(path, other));
var isWithin = (path, field) => path === field || path.startsWith(`${field}.`) || path.startsWith(`${field}[`);
var LIST_KEYS = new Map([
  ...["containers", "initContainers", "env", "volumes", "imagePullSecrets", "secrets", "webhooks"].map(
    (list) => [list, "name"]
  ),
  ["volumeMounts", "mountPath"],
  ["volumeDevices", "devicePath"],
  ["hostAliases", "ip"],
  ["topologySpreadConstraints", "topologyKey"]
]);
var VERBATIM = /* @__PURE__ */ new Set([
  "data",
  "binaryData",
  "labels",
  "annotations",
  "matchLabels",
  "nodeSelector",
  "value",
  "args",
  "command"
]);
function comparable(object) {
  const body = Object.entries(object).filter(
    ([key]) => !["apiVersion", "kind", "status", "metadata", "stringData"].includes(key)
  );
  const { labels, annotations } = object.metadata;
  const fields = { ...Object.fromEntries(body), metadata: { labels, annotations } };
  if (!isKind(object, Secret)) return fields;
  const entriesOf3 = (field, encode) => Object.entries(objectAt(object, field)).map(
    ([key, value]) => [key, typeof value === "string" ? encode(value) : value]
  );
  const encoded = entriesOf3("data", (value) => Buffer.from(value, "base64").toString("base64"));
  const plain = entriesOf3("stringData", toBase64).filter(([, value]) => value !== null);
  return { ...fields, data: Object.fromEntries([...encoded, ...plain]) };
}
var comparisons = memoize(
  (expected) => memoize((found) => compare(comparable(expected), comparable(found), [], isBuiltIn(kindOf(expected))))
);
var differences = (expected, found) => comparisons(expected)(found);
function compare(expected, found, segments2, builtIn) {
  if (expected === found || isEmpty(expected)) return [];
  const isZeroValue = expected === "" || expected === 0 || expected === false;
  const different = [{ segments: segments2, expected, found, isZeroValue }];
  if (isJsonObject(expected)) {
    if (!isJsonObject(found) && found !== void 0 && found !== null) return different;
    return Object.entries(expected).flatMap(
      ([key, value]) => compare(value, valueAt(found, key), [...segments2, key], builtIn)
    );
  }
  if (Array.isArray(expected)) {
    return Array.isArray(found) ? compareLists(expected, found, segments2, builtIn) ?? different : different;
  }
  if (found === void 0 || found === null) return isZeroValue ? [] : different;
  return equivalent(expected, found, segments2) ? [] : different;
}
var isEmpty = (value) => value === null || value === void 0 || Array.isArray(value) && !value.length;
function equivalent(expected, found, segments2) {
  if (typeof found === "object") return false;
  const [a, b] = [expected, found].map(String);
  if (a === b) return true;
  if (segments2.some((segment) => typeof segment === "string" && VERBATIM.has(segment))) return false;
  const sameDuration = /\ds$/.test(b) && /[a-z]$/.test(a) && parseDuration(a) !== void 0 && parseDuration(a) === parseDuration(b);
  return sameDuration || sameQuantity(expected, found);
}
function compareLists(expected, found, segments2, builtIn) {
  const keyOf4 = keyFor(expected, segments2, builtIn);
  if (keyOf4) {
    return uniqueBy(expected.toReversed(), keyOf4).reverse().flatMap((item) => {
      const match = found.findLast((candidate) => keyOf4(candidate) === keyOf4(item));
      const here = [...segments2, { label: keyOf4(item), item: match ?? item }];
      return match === void 0 ? [{ segments: here, expected: item, found: match, isZeroValue: false }] : compare(item, match, here, builtIn);
    });
  }
  if (segments2.at(-1) === "tolerations") {
    return expected.every((item) => found.some((other) => !compare(item, other, segments2, builtIn).length)) ? [] : void 0;
  }
  if (expected.length !== found.length) return void 0;
  return expected.flatMap(
    (item, index) => compare(
      item,
      found[index],
      [...segments2, { label: String(index), item: found[index], follows: [expected[index - 1], found[index - 1]] }],
      builtIn
    )
  );
}
function keyFor(items, segments2, builtIn) {
  const list = segments2.at(-1);
  const field = (item, key2) => JSON.stringify(valueAt(item, key2) ?? "").replaceAll('"', "");
  const allHave = (key2) => items.every((item) => field(item, key2));
  const portKey = allHave("containerPort") ? "containerPort" : segments2.length === 2 && allHave("port") ? "port" : void 0;
  if (list === "ports" && portKey) return (item) => `${field(item, portKey)}/${field(item, "protocol") || "TCP"}`;
  const known = typeof list === "string" ? LIST_KEYS.get(list) : void 0;
  const named = !builtIn && uniqueBy(items, (item) => objectAt(item).name).length === items.length;
  const key = known ?? (named ? "name" : void 0);
  return key && allHave(key) ? (item) => field(item, key) : void 0;
}

// src/kube/pod-labels.ts
var isSetAtRunTime = ({ key, values }) => /(^|[^a-z])(active|leader|standby|sealed|initialized|primary|master|elected)($|[^a-z])/.test(key) || /role$|mode$|state$/i.test(key) && values.some((value) => /^(active|leader|standby|primary|master|replica|slave|follower|secondary)$/.test(value));
function podLabelsIn(objects) {
  return objects.flatMap((object) => {
    const source = object.kind === "Pod" ? object : podTemplateOf(object);
    return source ? { object, labels: stringMapAt(source, "metadata", "labels") } : [];
  });
}
function indexByLabels(candidates) {
  const labelled = candidates.flatMap(
    (candidate) => Object.entries(candidate.labels).map(([key, value]) => ({ label: `${key}=${value}`, candidate }))
  );
  const byLabel = groupBy(labelled, ({ label }) => label);
  return (namespace, selector) => {
    const exact = selector.filter(({ operator, values }) => operator === "In" && values.length === 1);
    const [rarest] = exact.map(({ key, values }) => byLabel.get(`${key}=${values.join()}`) ?? []).sort((a, b) => a.length - b.length);
    return (rarest?.map(({ candidate }) => candidate) ?? candidates).filter(
      ({ object, labels }) => namespaceOf(object) === namespace && selects(selector, labels)
    );
  };
}

// src/verify/workload-selectors.ts
function workloadSelector(object) {
  const frozen = [Deployment, StatefulSet, DaemonSet, ReplicaSet].some((kind) => sameKind(kindOf(object), kind));
  return frozen ? fromLabelSelector(valueAt(object, "spec", "selector")) : void 0;
}
function overlappingSelectors(objects) {
  const workloads = objects.filter(({ live }) => workloadSelector(live));
  const find = indexByLabels(podLabelsIn(workloads.map(({ live }) => live)));
  return workloads.flatMap((about) => {
    const selector = workloadSelector(about.live) ?? [];
    const others = find(about.ref.namespace, selector).filter(({ object }) => object !== about.live);
    const names = listUpTo(others.map(({ object }) => `${object.kind} ${object.metadata.name}`));
    return others.length ? {
      about,
      code: "selectors-overlap",
      anchors: ["selector:"],
      message: `its selector ${formatSelector(selector)} overlaps: it also matches the pods of ${names}`
    } : [];
  });
}
function versionedSelectors(objects, chart) {
  const changes = ({ key, values }) => ["app.kubernetes.io/version", "helm.sh/chart"].includes(key) || key === "chart" && values.some((value) => /\d\.\d/.test(value)) || /version$/i.test(key) && values.some((value) => value === chart?.version || value === chart?.appVersion || /\d\.\d+\.\d/.test(value));
  return objects.flatMap((about) => {
    const { live } = about;
    const frozen = workloadSelector(live);
    const versioned = (frozen ?? (isKind(live, Service) ? fromLabels(stringMapAt(live, "spec", "selector")) : [])).filter(changes);
    const consequence = frozen ? "a selector is immutable, so that upgrade will be refused" : "the running pods will then get no traffic";
    const message = `its selector holds ${formatSelector(versioned)}, which the next version changes: ${consequence}`;
    return versioned.length ? { about, code: "selector-has-version", anchors: ["selector:"], message } : [];
  });
}

// src/plan/immutable.ts
var always = (...fields) => () => fields;
var spec = (...fields) => always(...fields.map((field) => `spec.${field}`));
var ifImmutable = ({ live }) => valueAt(live, "immutable") === true ? ["data", "binaryData", "immutable"] : [];
var PODS_STOP = "Its pods stop, and it is down until the upgrade has made new ones.";
var CONFIGURATION_GAP = "Running pods keep the old values, and no pod that needs it can start until the upgrade has made it again.";
var BINDING = {
  fields: always("roleRef"),
  cost: "Its subjects lack those rights until the upgrade has made it again."
};
var RULES = /* @__PURE__ */ new Map([
  ["Deployment.apps", { fields: spec("selector"), cost: PODS_STOP }],
  ["DaemonSet.apps", { fields: spec("selector"), cost: PODS_STOP }],
  ["ReplicaSet.apps", { fields: spec("selector"), cost: PODS_STOP }],
  [
    "StatefulSet.apps",
    { fields: spec("selector", "serviceName", "podManagementPolicy", "volumeClaimTemplates"), cost: PODS_STOP }
  ],
  [
    "Job.batch",
    {
      fields: spec("template", "selector", "completions", "completionMode"),
      cost: "Its pods and their logs go, and the upgrade runs it again."
    }
  ],
  [
    "Service",
    {
      // Left empty, the address is kept.
      fields: ({ live, next }) => stringAt(next, "spec", "clusterIP") && stringAt(live, "spec", "clusterIP") ? ["spec.clusterIP"] : [],
      cost: "It takes no traffic until the upgrade has made it again, and a load balancer gets a new address."
    }
  ],
  [
    "PersistentVolumeClaim",
    {
      // A claim that has no class may be given one.
      fields: ({ live }) => spec(
        "accessModes",
        "volumeMode",
        "volumeName",
        "selector",
        ...valueAt(live, "spec", "storageClassName") === void 0 ? [] : ["storageClassName"]
      )(),
      cost: "Its data is lost, unless its volume's reclaim policy is Retain. Copy the data first."
    }
  ],
  ["ConfigMap", { fields: ifImmutable, cost: CONFIGURATION_GAP }],
  ["Secret", { fields: (versions) => ["type", ...ifImmutable(versions)], cost: CONFIGURATION_GAP }],
  ["RoleBinding.rbac.authorization.k8s.io", BINDING],
  ["ClusterRoleBinding.rbac.authorization.k8s.io", BINDING],
  [
    "StorageClass.storage.k8s.io",
    {
      fields: always("provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"),
      cost: "Existing volumes are not affected."
    }
  ],
  [
    "PriorityClass.scheduling.k8s.io",
    {
      fields: always("value"),
      cost: "Running pods keep their priority, and no new pod can use it until the upgrade has made it again."
    }
  ]
]);
var DEFAULTS = new Map(
  Object.entries({
    podManagementPolicy: "OrderedReady",
    volumeMode: "Filesystem",
    type: "Opaque",
    apiGroup: "rbac.authorization.k8s.io",
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    completions: 1,
    completionMode: "NonIndexed",
    imagePullPolicy: "IfNotPresent",
    protocol: "TCP",
    dnsPolicy: "ClusterFirst",
    terminationGracePeriodSeconds: 30,
    reclaimPolicy: "Delete",
    volumeBindingMode: "Immediate"
  })
);
function removedFields({ current, live, next }) {
  if (!current) return [];
  const missingFromLive = new Set(pathsOf(differences(current, live).filter(({ found }) => found === void 0)));
  return differences(current, next).filter(
    ({ segments: segments2, expected, found }) => found === void 0 && DEFAULTS.get(segments2.at(-1)) !== expected && !missingFromLive.has(formatPath(segments2))
  );
}
function immutableChanges(versions, snapshot) {
  const { current, live, next } = versions;
  const rule2 = RULES.get(kindKey(kindOf(live)));
  if (!rule2) return ok([]);
  const edited = current && pathsOf(differences(next, current));
  const set = pathsOf(differences(next, live)).filter((path) => !edited || overlaps(edited, path));
  const changed = [...set, ...pathsOf(removedFields(versions))];
  const within = (field) => changed.filter((path) => isWithin(path, field));
  const fields = rule2.fields(versions).flatMap((field) => field === "spec.selector" && within(field).length ? field : within(field));
  return concat([ok(fields), refusedResize(versions, snapshot)]);
}
function refusedResize({ live, next }, snapshot) {
  if (!isKind(live, PersistentVolumeClaim)) return ok([]);
  const [before = 0, after = before] = [live, next].map(
    (claim) => parseQuantity(valueAt(claim, "spec", "resources", "requests", "storage"))
  );
  const refused = (why) => [`spec.resources.requests.storage (${why})`];
  if (after === before) return ok([]);
  if (after < before) return ok(refused("a claim cannot shrink"));
  if (live.status?.phase !== "Bound") return ok(refused("only a bound claim can grow"));
  return mapResult(
    classOf(snapshot, live),
    (storageClass) => storageClass?.allowVolumeExpansion ? [] : refused("its class does not allow expansion")
  );
}
function howToReplace({ live, next }) {
  const selector = workloadSelector(next);
  const adopts = selector?.length && selects(selector, stringMapAt(podTemplateOf(live), "metadata", "labels"));
  const claims = live.kind === "StatefulSet" ? " Its claims stay as they are, unless its retention policy deletes them." : "";
  if (adopts) {
    return {
      flags: ["--cascade=orphan"],
      cost: `Its pods keep running, and the new ${live.kind} adopts them.${claims}`
    };
  }
  return { flags: [], cost: (RULES.get(kindKey(kindOf(live)))?.cost ?? "") + claims };
}

// src/verify/field-managers.ts
function fieldManagersOf(object, segments2) {
  const spellings = object.kind === "Secret" && segments2[0] === "data" ? [segments2, ["stringData", ...segments2.slice(1)]] : [segments2];
  return (object.metadata.managedFields ?? []).filter(
    ({ fieldsV1 }) => spellings.some((path) => covers(fieldsV1, path))
  );
}
function covers(set, [segment, ...rest]) {
  if (segment === void 0) return true;
  const child = typeof segment === "string" ? valueAt(set, `f:${segment}`) : Object.entries(objectAt(set)).find(([key]) => identifies(key, segment.item))?.[1];
  if (child === void 0) return false;
  return Object.keys(objectAt(child)).length === 0 ? typeof segment === "string" || !rest.length : covers(child, rest);
}
var identifies = (key, item) => key.startsWith("k:") && Object.entries(objectAt(parseJson(key.slice(2)))).every(([field, value]) => (valueAt(item, field) ?? value) === value);
var isKubectl = ({ manager = "" }) => manager.startsWith("kubectl");
var isPerson = (entry) => isKubectl(entry) || /^(oc|k9s|dashboard|headlamp|Mozilla|node-fetch)$/.test(entry.manager ?? "");
var isHelm = (entry) => /helm/i.test(entry.manager ?? "") || !isKubectl(entry) && valueAt(entry.fieldsV1, "f:metadata", "f:annotations", "f:meta.helm.sh/release-name") !== void 0;

// src/verify/drift.ts
var CHANGED_BY_OTHERS = /\.caBundle$|\.kubectl\.kubernetes\.io\/restartedAt$|^metadata\.labels\.app\.kubernetes\.io\/managed-by$|^metadata\.annotations\.(deployment\.kubernetes\.io|meta\.helm\.sh)\/|volumeClaimTemplates\[\d+\]\.(apiVersion|kind|status)/;
var sameShape = (a, b) => a.apiVersion === b.apiVersion || splitApiVersion(b.apiVersion).group === "apps";
function ignoredFields(live, ignore) {
  const ignored = ignore.flatMap(
    (pattern) => pattern.field && matchesObject(pattern, refOf(live)) ? pattern.field : []
  );
  return (path) => ignored.some((field) => ["", ".*", "[*"].some((below) => matchesGlob(field + below, path)));
}
function driftOf(snapshot, declared, live, ignore) {
  const body = withSecretData(snapshot, live);
  if (!body.ok) return body;
  const isIgnored2 = ignoredFields(live, ignore);
  const drifts = differences(declared, body.value).map((difference) => attribute(difference, body.value)).filter(
    ({ path }) => !CHANGED_BY_OTHERS.test(path) && !isIgnored2(path) && (sameShape(declared, live) || path.startsWith("metadata."))
  ).filter(
    ({ isZeroValue, expected, by, path }) => !isZeroValue || path === "spec.replicas" || by && (expected !== "" || isKubectl(by))
  );
  if (!drifts.some(({ path }) => path === "spec.replicas")) return ok(drifts);
  const scalers = [autoscalerOf(snapshot, live), ...[kedaScalerOf(snapshot, live)].filter((keda2) => !isForbidden(keda2))];
  return mapResult(
    anyOf(scalers.map((scaler) => mapResult(scaler, Boolean))),
    (scaled) => scaled ? drifts.filter(({ path }) => path !== "spec.replicas") : drifts
  );
}
function attribute(difference, live) {
  const path = formatPath(difference.segments);
  const managers = fieldManagersOf(live, difference.segments);
  const by = managers.find((manager) => !isHelm(manager));
  const untouched = live.metadata.generation === 1 && difference.segments[0] === "spec";
  return { ...difference, path, by, asApplied: !by && (managers.length > 0 || untouched) && path !== "spec.replicas" };
}

// src/recovery/completion.ts
function unfinishedSteps(release, history, objects, context, ignore) {
  const unreadable2 = objects.find(({ verdict, ignored }) => !ignored && verdict.problem)?.verdict.problem;
  if (unreadable2) return failure(unreadable2);
  const deployed = history.revisions.slice(1).find(({ status }) => status === "deployed") ?? history.revisions[1];
  const earlier = deployed ? readRevision(context.snapshot, deployed) : ok(void 0);
  if (!earlier.ok) return earlier;
  const unready = objects.filter(({ verdict, ignored }) => !ignored && !passes(verdict)).map(({ ref, verdict }) => `${ref.kind} ${ref.name}: ${verdict.reason}`);
  return andThen(unappliedChanges(release, earlier.value, objects, context, ignore), (mismatches) => {
    const isNew2 = JSON.stringify(release.objects) !== JSON.stringify(earlier.value?.objects ?? []);
    const pastPreHooks = isNew2 && !mismatches.length && !unready.length;
    const hooks = release.hooks.map((hook) => unfinishedHook(hook, release, objects, pastPreHooks, context));
    return concat([ok(unready), ok(mismatches), ...hooks]);
  });
}
function unappliedChanges(release, earlier, objects, { snapshot }, ignore) {
  const before = new Map(
    (earlier?.objects ?? []).map(({ object }) => [
      refKey(resolveRef(snapshot, object, targetNamespaceOf(release))),
      object
    ])
  );
  const ofObjects = deployedObjects(objects).map(({ ref, declared: { object: next }, live }) => {
    const current = before.get(refKey(ref));
    const changed = current ? pathsOf(differences(next, current)) : [];
    const contents = withSecretData(snapshot, live);
    if (!contents.ok) return contents;
    const body = contents.value;
    return mapResult(driftOf(snapshot, next, live, ignore), (drifts) => {
      const isExcused = ({ asApplied, path: path2, found }) => asApplied && (current ? !overlaps(changed, path2) : found === void 0);
      const differing = drifts.filter((drift) => !isExcused(drift)).map(({ path: path2 }) => path2);
      const zeroed = differences(next, body).filter(
        ({ isZeroValue, segments: segments2 }) => isZeroValue && changed.includes(formatPath(segments2))
      );
      const [path] = [...differing, ...pathsOf([...zeroed, ...removedFields({ current, live: body, next })])];
      return path ? [`${ref.kind} ${ref.name}: ${path} is not as this revision has it`] : [];
    });
  });
  const staying = new Set(objects.map(({ ref }) => refKey(ref)));
  const dropped = [...before].filter(([key]) => !staying.has(key)).map(([, object]) => resolveRef(snapshot, object, targetNamespaceOf(release)));
  const ofDropped = dropped.map(
    (ref) => mapResult(snapshot.get(metadataOf(ref), ref.namespace, ref.name), (live) => {
      const kept = live?.metadata.annotations?.["helm.sh/resource-policy"] === "keep";
      const due = live && annotatedRelease(live) && !otherOwner(live, release) && !kept && !isTerminating(live);
      return due ? [`${ref.kind} ${ref.name}: this revision drops it, and it is still there`] : [];
    })
  );
  return concat([...ofObjects, ...ofDropped]);
}
function unfinishedHook(hook, release, objects, pastPreHooks, { snapshot, now }) {
  const operation = release.record.status.replace("pending-", "");
  const [pre, post] = [`pre-${operation}`, `post-${operation}`].map((event) => hook.events.includes(event));
  if (!pre && !post) return ok([]);
  const ref = resolveRef(snapshot, hook.object, targetNamespaceOf(release));
  const judged = objects.find((object) => object.hook && refKey(object.ref) === refKey(ref));
  const verdictOfRun = () => {
    if (judged) return judged.verdict;
    if (pre && pastPreHooks) return ready("has been deleted");
    const context = { snapshot, now, rolloutStartedAt: release.record.storedAt };
    const expired = ref.kind === "Job" ? judgeExpiredJob(ref, void 0, context) : void 0;
    return expired?.state === "idle" ? void 0 : expired;
  };
  const run2 = hook.phase === "Running" ? verdictOfRun() : void 0;
  if (run2?.problem) return failure(run2.problem);
  const succeeded = hook.phase === "Succeeded" || run2 !== void 0 && passes(run2);
  if (succeeded && !(pre && post)) return ok([]);
  return ok([
    `its ${post ? "post" : "pre"}-${operation} hook ${ref.kind} ${ref.name} ${hook.phase ? "is not known to have succeeded" : "never ran"}`
  ]);
}

// src/recovery/repair.ts
function planRepairs(judged, context, policy) {
  const reviews = new Map(judged.map((release) => [releaseKey(release.id), review(release, context, policy)]));
  const attempts = [...context.attempts.values()];
  return {
    actions: [...reviews.values()].flatMap(({ repair }) => repair ?? []),
    problems: [
      ...[...reviews.values()].flatMap(({ problem }) => problem ?? []),
      ...attempts.flatMap((attempt) => refusalOf(attempt) ?? [])
    ],
    done: attempts.flatMap(
      ({ action, state }) => action.type === "repair" && state === "done" && action.finding || []
    ),
    reviews
  };
}
function withRepairs(readiness, context, policy) {
  const { actions, problems, done, reviews } = planRepairs(readiness.judged, context, policy);
  const advised = (finding) => ({
    ...finding,
    ...finding.kind === "Release" && finding.rank < RANK.audit && reviews.get(releaseKey(finding))?.advice
  });
  const postponed = [...reviews.values()].some((found) => found.postponed) || problems.length > 0;
  return {
    ...readiness,
    // That a release is stuck is no final answer while its repair is still to come.
    outcome: worstOf([
      postponed && readiness.outcome === "fail" ? "wait" : readiness.outcome,
      outcomeOfProblems(problems)
    ]),
    findings: [...done, ...problemFindings(problems), ...readiness.findings.map(advised)],
    actions
  };
}
function review({ history, releaseState, objects, id }, context, policy) {
  if (!history || !releaseState) return {};
  const { release, state } = releaseState;
  const precondition = preconditionOf(id, policy.driver, [history]);
  if (!isPending(release.record.status)) {
    return policy.repair && release.record.status === "deployed" ? supersedeEarlier(history, precondition, context) : {};
  }
  const due = state === "stuck" && policy.repair;
  if (!due && !(context.confirming && ["stuck", "pending"].includes(state))) return {};
  const unfinished = unfinishedSteps(release, history, objects, context, policy.ignore);
  if (!unfinished.ok) return due ? { problem: unfinished.problem } : {};
  const status = unfinished.value.length ? "failed" : "deployed";
  const advice = adviceFor(release, history, unfinished.value, state === "stuck", context, policy);
  if (!due) return { advice };
  const starting = objects.filter(({ verdict }) => verdict.state === "waiting");
  const mayComeUp = starting.length > 0 && starting.every(
    ({ verdict, causes }) => !verdict.blocked && causes.every(({ severity }) => severity === "transient")
  );
  if (policy.waits && policy.canWait && mayComeUp && !policy.dryRun) return { advice, postponed: true };
  const { revision, storedAt, stored } = release.record;
  const was = `revision ${revision} was ${release.record.status} for ${formatDuration(context.now - storedAt)}, and is now marked ${status}`;
  const finding = status === "failed" ? {
    ...releaseSubject(id),
    level: "error",
    code: "repaired-as-failed",
    rank: rankAt("consequence", true),
    message: joinMessage(`${was}, which unlocks Helm`, listUpTo(unfinished.value))
  } : {
    ...releaseSubject(id),
    level: "warning",
    code: "repaired-as-deployed",
    rank: RANK.release,
    message: `${was}: its objects are ready and as it has them, and its hooks succeeded`
  };
  return { advice, repair: { type: "repair", precondition, record: stored, status, finding } };
}
function supersedeEarlier(history, precondition, { snapshot }) {
  const earlier = history.revisions.slice(1).find(({ status }) => status === "deployed");
  const body = earlier && snapshot.contents(earlier.stored);
  if (!body) return {};
  return !body.ok ? { problem: body.problem } : { repair: { type: "repair", precondition, record: body.value, status: "superseded" } };
}
function adviceFor(release, history, unfinished, stale, { snapshot }, policy) {
  const { namespace, record } = release;
  const resource = `${record.stored.kind.toLowerCase()}s`;
  const mayUpdate = snapshot.allowed({
    verb: "update",
    group: "",
    resource,
    namespace,
    name: record.stored.metadata.name
  });
  const outcome = unfinished.length ? "failed, which unlocks Helm" : "deployed";
  const byHand = stale ? rollbackCommand(snapshot, history) : void 0;
  const details = [
    unfinished.length ? `It did not get to its end: ${listUpTo(unfinished)}` : "Its objects are ready and as this revision has them, and its hooks succeeded.",
    mayUpdate.ok && !mayUpdate.value ? `These credentials lack the verb update on ${resource} in namespace ${namespace}. Helm cannot finish a release without it, and neither can repair.` : "",
    stale && policy.repair && policy.dryRun ? `Dry run: repair would mark it ${outcome}.` : ""
  ].filter(Boolean);
  const fix = stale ? `Set repair: true to mark it ${outcome}${byHand ? `, or go back with: ${byHand}` : "."}` : `Helm may still be at work. Once it has been pending for ${formatDuration(policy.staleAfter)} (stale-after), repair: true marks it deployed or failed.`;
  return { details, fix: stale && policy.repair ? void 0 : fix };
}

// src/deploy/records.ts
function readRecords({ snapshot }, policy) {
  const { releases, manifest } = policy;
  const found = concat(manifest ? [] : releases.map((pattern) => selectHistories(snapshot, pattern, policy)));
  const read = uniqueBy(found.ok ? found.value : [], releaseKey).map((history) => ({
    history,
    newest: readRevision(snapshot, history.revisions[0])
  }));
  const problems = problemsOf([found, ...read.map(({ newest }) => newest).filter(isTransient)]);
  const histories = read.map(({ history, newest }) => ({
    ...history,
    newest: newest.ok ? newest.value : void 0,
    unfinished: leftUnfinished(snapshot, history)
  }));
  const stored = histories.flatMap(({ newest }) => newest ?? []);
  return {
    ...EMPTY_ASSESSMENT,
    outcome: outcomeOfProblems(problems),
    findings: problemFindings(problems),
    secrets: stored.flatMap(declaredSecrets),
    publicNames: stored.flatMap(declaredNames),
    histories
  };
}
function prepareDeploy(context, policy) {
  const records = readRecords(context, policy);
  if (!policy.repair) return records;
  const asItIs = { ...policy, waits: false, canWait: false, expect: [], waitFor: [], allowRollback: true };
  const readiness = assessReadiness(context, asItIs, void 0);
  const { actions, problems, done } = planRepairs(readiness.judged, context, asItIs);
  const planned = actions.flatMap(
    ({ finding, status }) => finding && policy.dryRun ? { ...finding, code: "dry-run", message: `would be repaired, and marked ${status} (dry run)` } : []
  );
  const repairs = [...done, ...planned].map((finding) => ({ ...finding, level: "warning" }));
  return {
    ...records,
    outcome: worstOf([records.outcome, outcomeOfProblems(problems)]),
    actions,
    findings: [...records.findings, ...problemFindings(problems), ...repairs],
    secrets: [...records.secrets, ...readiness.secrets]
  };
}

// src/checks/result.ts
var outcomeOf2 = ({ outcome, problems = [] }) => worstOf([outcome, outcomeOfProblems(problems)]);
function withResults(readiness, results) {
  return {
    ...readiness,
    outcome: worstOf([readiness.outcome, ...results.map(outcomeOf2)]),
    objects: [...readiness.objects, ...results.flatMap(({ rows = [] }) => rows)],
    findings: [
      ...readiness.findings,
      ...problemFindings(results.flatMap(({ problems = [] }) => problems)),
      ...results.flatMap(({ findings = [] }) => findings)
    ],
    secrets: [...readiness.secrets, ...results.flatMap(({ secrets = [] }) => secrets)],
    actions: [...readiness.actions, ...results.flatMap(({ actions = [] }) => actions)],
    judged: readiness.judged.map(
      (judged) => withOwnResults(
        judged,
        results.filter(({ release }) => release && releaseKey(release) === releaseKey(judged.id))
      )
    )
  };
}
function withOwnResults(judged, results) {
  const isUnreadable = judged.onlyUnreadable || results.some(({ problems }) => problems?.length);
  const passesOtherwise = (judged.outcome === "pass" || judged.onlyUnreadable) && results.every(({ outcome }) => outcome === "pass");
  return {
    ...judged,
    outcome: worstOf([judged.outcome, ...results.map(outcomeOf2)]),
    onlyUnreadable: isUnreadable && passesOtherwise
  };
}

// src/checks/smoke-pods.ts
function podsBehind(snapshot, service, owner) {
  const [namespace, labels] = [namespaceOf(service), service.spec?.selector ?? {}];
  const isBehind = (pod) => isActive(pod) && selects(fromLabels(labels), pod.metadata.labels);
  const ready2 = (pods) => pods.filter((pod) => isBehind(pod) && isPodReady(pod)).sort((a, b) => createdAt(b) - createdAt(a));
  const objects = (owner?.objects ?? []).flatMap(({ live, ref }) => live && ref.namespace === namespace ? live : []);
  const own = andThen(
    rolloutsRunning(snapshot, objects, namespace),
    (rollouts) => concat([...objects, ...rollouts].map((object) => podsOf(snapshot, object, labels)))
  );
  return andThen(own, (all2) => {
    const pods = all2.filter(({ pod }) => isBehind(pod));
    if (!pods.length) return mapResult(snapshot.list(Pod, namespace, labels), ready2);
    const current = pods.flatMap(({ pod, isOld }) => isOld ? [] : pod);
    return ok(current.length ? ready2(current) : "outdated");
  });
}
function rolloutsRunning(snapshot, objects, namespace) {
  const names = objects.filter((object) => isKind(object, Deployment)).map(({ metadata }) => metadata.name);
  const listed = names.length ? snapshot.list(Rollout, namespace) : ok([]);
  return mapResult(
    isForbidden(listed) ? ok([]) : listed,
    (rollouts) => rollouts.filter((rollout) => names.includes(stringAt(rollout, "spec", "workloadRef", "name") ?? ""))
  );
}
function podsOf(snapshot, object, hint) {
  if (isWorkload(object)) {
    return mapResult(
      currentPods(snapshot, object),
      (pods) => pods.map((pod) => ({ pod, isOld: hasEarlierTemplate(pod, object) }))
    );
  }
  if (!sameKind(kindOf(object), Rollout)) return ok([]);
  const hashOf = (pod) => pod.metadata.labels?.["rollouts-pod-template-hash"];
  return mapResult(
    snapshot.list(Pod, namespaceOf(object), hint),
    (pods) => pods.filter((pod) => controllerOf(pod)?.name === `${object.metadata.name}-${hashOf(pod)}`).map((pod) => ({ pod, isOld: hashOf(pod) !== stringAt(object, "status", "currentPodHash") }))
  );
}

// src/checks/smoke-target.ts
var NOT_A_PUBLIC_HOST = "smoke takes SERVICE or SERVICE.NAMESPACE, and not a public host name.";
var idOf = ({ id, release }) => release ?? id;
var namespacesOf = (judged) => [
  targetNamespaceOf(idOf(judged)),
  ...judged.objects.map(({ ref }) => ref.namespace)
];
var servicesOf2 = ({ objects }) => objects.map(({ ref }) => ref).filter((ref) => sameKind(ref, Service));
function possiblePlacesOf({ service, namespace }, releases) {
  const declared = releases.flatMap(
    (owner) => servicesOf2(owner).filter((ref) => ref.name === service && (namespace ?? ref.namespace) === ref.namespace).map((ref) => ({ owner, namespace: ref.namespace, declared: true }))
  );
  if (declared.length) return uniqueBy(declared, (place) => place.namespace);
  const homes = namespace ? [namespace] : unique(releases.map(idOf).map(targetNamespaceOf));
  return homes.map((home2) => ({ namespace: home2, owner: onlyReleaseIn(home2, releases, idOf), declared: false }));
}
function placesOf(snapshot, request, releases) {
  const possible = possiblePlacesOf(request, releases);
  if (possible.length === 1 || possible.some(({ declared }) => declared)) return possible;
  const having = possible.filter(({ namespace }) => {
    const found = snapshot.get(Service, namespace, request.service);
    return !found.ok || found.value !== void 0;
  });
  if (!having.length) return possible.slice(0, 1).map((place) => ({ ...place, owner: void 0 }));
  const chartOf = ({ owner }) => owner?.release?.record?.chart.name;
  const charts = having.map(chartOf).filter(isPresent);
  return possible.filter((place) => having.includes(place) || charts.includes(chartOf(place) ?? ""));
}
var isOutsideReleases = ({ namespace }, releases) => !releases.flatMap(namespacesOf).includes(namespace);
function targetOf2(snapshot, request, place, releases) {
  return andThen(snapshot.get(Service, place.namespace, request.service), (service) => {
    if (!service) {
      const message = `${request.host} is not a Service: namespace ${place.namespace} has none named ${request.service}`;
      const others2 = listUpTo(
        releases.flatMap(servicesOf2).map(({ name: name2 }) => name2),
        10
      );
      return isOutsideReleases(place, releases) ? ok({ type: "unusable", message, fix: NOT_A_PUBLIC_HOST }) : ok({ type: "missing", message, fix: others2 ? `Name one of the release's Services: ${others2}.` : void 0 });
    }
    const { name } = service.metadata;
    const labels = service.spec?.selector ?? {};
    if (service.spec?.type === "ExternalName" || !Object.keys(labels).length) {
      return ok({ type: "unusable", message: `Service ${name} selects no pods, so there is none to forward a port to` });
    }
    const [port, ...others] = portsOf(service).filter(
      (candidate) => (candidate.protocol ?? "TCP") === "TCP" && (!request.port || isPort(candidate, request.port))
    );
    const has = describeServicePorts(service);
    if (!port) {
      return ok({
        type: "broken",
        message: `Service ${name} has no TCP port ${request.port ?? "at all"}: it has ${has}`
      });
    }
    if (others.length) {
      return ok({ type: "unusable", message: `Service ${name} has several ports, so the URL must name one: ${has}` });
    }
    return mapResult(
      podsBehind(snapshot, service, place.owner),
      (pods) => pods === "outdated" ? {
        type: "unusable",
        message: `every pod behind Service ${name} is from an earlier revision`,
        fix: "Delete a pod, so that it comes back on this one. For an Argo Rollout, name its preview or canary Service."
      } : choosePod(pods, service, port)
    );
  });
}
function choosePod(pods, { metadata, spec: spec2 }, servicePort) {
  for (const pod2 of pods) {
    const port = targetPortIn(pod2, servicePort);
    if (port) return { type: "pod", pod: pod2, port, servicePort: servicePort.port };
  }
  const [pod] = pods;
  if (!pod) {
    const selector = formatSelector(fromLabels(spec2?.selector ?? {}));
    return { type: "missing", message: `no ready pod matches the selector ${selector} of Service ${metadata.name}` };
  }
  return {
    type: "broken",
    message: `Service ${metadata.name} has the targetPort ${servicePort.targetPort}, and pod ${pod.metadata.name} has no port of that name: it declares ${describePorts(containerPortsOf(pod))}`
  };
}

// src/checks/smoke-response.ts
function judgeResponse(request, { pod, port }, response) {
  switch (response.type) {
    case "refused":
      return {
        passed: false,
        message: `nothing listens on port ${port} of pod ${pod.metadata.name}, whose containers declare ${describePorts(containerPortsOf(pod))}`,
        fix: "Make the Service's targetPort the port that the application listens on. A port-forward needs it to listen on localhost too, as it does on 0.0.0.0."
      };
    case "no-answer":
      return {
        passed: false,
        message: `got no ${request.secure ? "HTTPS" : "HTTP"} answer from port ${port}: ${quoted(withoutOpenSslPlace(response.error))}`,
        fix: /SSL|TLS|EPROTO|Parse Error|socket hang up/.test(response.error) ? `If the port speaks ${request.secure ? "plain HTTP, write http" : "TLS, write https"}://.` : void 0
      };
    case "answer":
      return judgeAnswer(request, response);
  }
}
var withoutOpenSslPlace = (error) => /SSL routines:[^:]*:([^:]+)/.exec(error)?.[1] ?? error;
function judgeAnswer({ status: wanted, contains }, { status, statusText, location, body }) {
  const answered = ["answered", status, quoted(statusText)].filter(Boolean).join(" ");
  if (wanted ? status !== wanted : status < 200 || status > 299) {
    const target = location && status >= 300 && status < 400 && quoted(location.replace(/[?#].*/s, ""));
    return {
      passed: false,
      message: `${answered}${target ? ` with a redirect to ${target}` : ""}, not ${wanted ?? "2xx"}`,
      fix: target ? `Redirects are not followed. Request the path that it leads to, or add status=${status}.` : void 0
    };
  }
  if (contains === void 0) return { passed: true, message: answered };
  const passed = body.includes(contains);
  return { passed, message: `${answered}, ${passed ? "with" : "but without"} "${quoted(contains)}"` };
}

// src/checks/smoke.ts
var RETRY_AFTER = SECOND;
var MAX_EXCERPT = 200;
var REDACTED_PART = 16 * 1024;
var requestKey = (request, { namespace }) => JSON.stringify({ ...request, namespace });
function assessRequest(request, place, readiness, context, previous) {
  if (previous?.passed) return previous;
  const { snapshot, now } = context;
  const { judged } = readiness;
  const { namespace, owner } = place;
  const secrets = credentialsIn(request.url.replaceAll("&", " "));
  const redactor = createRedactor({ values: [...readiness.secrets, ...secrets], publicNames: readiness.publicNames });
  const subject = subjectOf(owner?.id, { kind: "Request", namespace, name: redactor.text(request.url) });
  const base = { release: owner?.id, secrets, attempt: previous?.attempt };
  const row = (state, reason) => [
    { ...subject, check: "request", state, reason, blocking: !["ready", "idle"].includes(state) }
  ];
  const failing = (outcome, failure3) => ({
    ...base,
    outcome,
    failure: failure3,
    rows: row(outcome === "wait" ? "waiting" : "failed", failure3.message),
    findings: [{ ...subject, level: "error", rank: rankAt("probing"), ...failure3 }]
  });
  const retrying = (failure3) => failing(isPastGrace(requestKey(request, place), context) ? "fail" : "wait", failure3);
  const unreadable2 = (problem) => (
    // A passing fault of the cluster does not undo what the pod has answered, or start its grace again.
    previous?.failure && !isPermanent(problem) ? retrying(previous.failure) : { ...base, outcome: "pass", problems: [problem], rows: row("unknown", problem.message) }
  );
  if ((owner ?? readiness).outcome !== "pass") {
    return { ...base, outcome: "pass", rows: row("idle", "has not been sent") };
  }
  const target = targetOf2(snapshot, request, place, judged);
  if (!target.ok) {
    const mayBePublic = target.problem.type === "forbidden" && isOutsideReleases(place, judged);
    return {
      ...unreadable2(target.problem),
      ...mayBePublic && { findings: [runFinding("warning", "smoke-target-invalid", NOT_A_PUBLIC_HOST)] }
    };
  }
  if (target.value.type !== "pod") {
    const { type, ...words } = target.value;
    const failure3 = { ...words, code: type === "unusable" ? "smoke-target-invalid" : "smoke-target-not-found" };
    return type === "missing" ? retrying(failure3) : failing(type === "broken" ? "fail" : "error", failure3);
  }
  const { pod, port, servicePort } = target.value;
  const last = previous?.attempt;
  const attempt = last && now - last.at < RETRY_AFTER ? last : { number: (last?.number ?? 0) + 1, at: now };
  const { secure, path } = request;
  const host = servicePort === (secure ? 443 : 80) ? request.host : `${request.host}:${servicePort}`;
  const sent = { pod, port, secure, host, path, attempt: attempt.number };
  const response = snapshot.httpGet(sent);
  if (!response.ok) return { ...unreadable2(response.problem), attempt };
  const { passed, message, fix } = judgeResponse(request, sent, response.value);
  if (passed) return { ...base, outcome: "pass", passed, rows: row("ready", message) };
  const body = response.value.type === "answer" ? response.value.body : "";
  const { excerpt, log, unreadableNote, secrets: podSecrets = [] } = podOutput(pod, port, body, readiness, context);
  const details = [`GET to port ${port} of pod ${pod.metadata.name}`, ...unreadableNote ? [unreadableNote] : []];
  const failure2 = {
    code: "smoke-request-failed",
    message: joinMessage(message, quoted(excerpt)),
    fix,
    log,
    details
  };
  return { ...retrying(failure2), attempt, secrets: [...secrets, ...podSecrets] };
}
function podOutput(pod, port, body, { secrets, publicNames }, { snapshot, now, confirming, policy: { logLines } }) {
  const container = containerPortsOf(pod).find(({ number }) => number === port)?.container ?? pod.spec?.containers[0]?.name;
  const cause = {
    key: "request",
    code: "smoke-request-failed",
    stage: "probing",
    severity: "transient",
    message: "",
    pods: [pod],
    container: container ?? "",
    run: { previous: false, id: "request", ended: false }
  };
  const diagnosis = { snapshot, now, confirming, logLines, publicNames, rolloutStartedAt: 0, podsMayVanish: false };
  const own = secretsOf(snapshot, pod);
  const start = body.slice(0, REDACTED_PART);
  const values = own.ok && [...secrets, ...own.value, ...credentialsIn(start)];
  const excerpt = values ? truncate(oneLine(createRedactor({ values, publicNames }).output(start)), MAX_EXCERPT) : void 0;
  return { ...withLogs(cause, diagnosis), excerpt };
}

// src/checks/test-run.ts
var weightOf = ({ object }) => Number(object.metadata.annotations?.["helm.sh/hook-weight"]) || 0;
var testHooksOf = (snapshot, release) => release.hooks.filter(({ events }) => events.includes("test")).map((hook) => ({ hook, ref: resolveRef(snapshot, hook.object, targetNamespaceOf(release)) })).sort((a, b) => weightOf(a.hook) - weightOf(b.hook) || (a.ref.name < b.ref.name ? -1 : 1));
function planTestRun({ snapshot, now }, release, history, ignore) {
  const found = testHooksOf(snapshot, release).filter(({ ref }) => ["Pod", "Job"].includes(ref.kind)).map(
    (test) => mapResult(snapshot.get(test.ref, test.ref.namespace, test.ref.name), (earlier) => {
      return { ...test, ignored: isIgnored(ignore, test.ref), earlier, pods: [] };
    })
  );
  return mapResult(all(found), (tests) => ({
    release,
    tests,
    startedAt: now - now % 1e3,
    action: {
      type: "test",
      precondition: preconditionOf(release, history.driver, [history]),
      driver: history.driver,
      skipped: tests.filter(({ ignored }) => ignored).map(({ ref }) => ref.name)
    }
  }));
}
var isInTheWay = ({ hook, earlier, ignored }) => isPresent(earlier) && !ignored && !isTerminating(earlier) && !deletePoliciesOf(hook).includes("before-hook-creation");
function hooksStartedBy({ release }, now, snapshot) {
  const before = new Map(testHooksOf(snapshot, release).map(({ ref, hook }) => [refKey(ref), hook.startedAt]));
  return testHooksOf(snapshot, now).filter(({ ref, hook }) => hook.startedAt !== before.get(refKey(ref)));
}

// src/checks/test.ts
function judgeTest(test, recorded, { run: run2, succeeded }, context) {
  const { snapshot } = context;
  const { ref, hook, ignored, earlier } = test;
  const rollout = { ...rolloutOf(run2.release), startedAt: run2.startedAt };
  const expected = { ref, rollout, declared: hook, hook: ["test"] };
  const { startedAt, completedAt, phase } = recorded ?? {};
  const durationMs = startedAt && completedAt && completedAt - startedAt;
  const without = (state2, verdict2) => {
    return { ...expected, ignored, state: state2, verdict: verdict2, causes: [], durationMs, pods: test.pods };
  };
  if (ignored) return without("not-run", idle("was left out"));
  if (succeeded || phase === "Succeeded") {
    return without("passed", ready(durationMs === void 0 ? "passed" : `passed in ${formatDuration(durationMs)}`));
  }
  const found = snapshot.get(ref, ref.namespace, ref.name);
  if (!found.ok) return without("running", unknown(found.problem));
  const isNew2 = found.value !== void 0 && found.value.metadata.uid !== earlier?.metadata.uid;
  if (!isNew2 && !recorded) return without("not-run", idle("has not been run"));
  if (found.value && !isNew2) return without("running", waiting("is being replaced"));
  const judged = judgeObject(expected, context);
  const listed = judged.live && currentPods(snapshot, judged.live);
  const pods = listed?.ok && listed.value.length ? listed.value : test.pods;
  for (const pod of pods) for (const name of startedContainers(pod)) snapshot.keepLog(pod, name);
  const hasFailed2 = phase === "Failed" || judged.verdict.state === "failed";
  const isHopeless = judged.live && shouldFailEarly(judged, siblingsOf([], false), context);
  const state = hasFailed2 ? "failed" : isHopeless ? "hopeless" : "running";
  const verdict = judged.verdict.state === "unknown" || judged.live && !["ready", "idle"].includes(judged.verdict.state) ? judged.verdict : hasFailed2 ? failed(judged.live ? "failed" : "failed, and has been deleted") : waiting("is still running");
  const causes = judged.causes.some(isFault) ? judged.causes : causeFromLog(pods, verdict, expected, context);
  return { ...judged, state, verdict, causes: causes ?? judged.causes, durationMs, pods };
}
var startedContainers = (pod) => containersOf(pod).flatMap(
  ({ role, spec: spec2, status }) => role !== "sidecar" && (status?.state?.running ?? status?.state?.terminated) ? spec2.name : []
);
function causeFromLog(pods, { state, reason }, { rollout }, { snapshot, now, confirming, policy }) {
  const [pod] = pods.toSorted((a, b) => createdAt(b) - createdAt(a));
  const started = pod ? startedContainers(pod) : [];
  const container = pod?.spec?.containers.find(({ name }) => started.includes(name))?.name ?? started.at(-1);
  if (!pod || !container) return void 0;
  const ended = state === "failed";
  const cause = {
    key: "test",
    code: ended ? "test-failed" : "test-unfinished",
    stage: ended ? "running" : "starting",
    severity: "transient",
    message: ended ? reason : "is still running",
    pods: [pod],
    container,
    run: { previous: false, id: `test ${ended}`, ended }
  };
  const { logLines } = policy;
  const { publicNames, startedAt: rolloutStartedAt } = rollout;
  return [withLogs(cause, { snapshot, now, confirming, logLines, publicNames, rolloutStartedAt, podsMayVanish: false })];
}

// src/checks/tests.ts
var CLEAN_UP = 5 * SECOND;
function assessTests(judged, context, previous) {
  const attempt = context.attempts.get(testKey(judged.id));
  const hasBegun = attempt && attempt.state !== "outdated" && attempt.state !== "failed";
  if (!hasBegun || !previous) return begin(judged, attempt, context);
  return {
    ...follow(previous, attempt, judged, context),
    isQueued: attempt.state === "queued" && judged.outcome === "pass"
  };
}
var note = (id, level, code, message) => ({
  ...releaseSubject(id),
  level,
  code,
  rank: level === "error" ? rankAt("gave-up") : RANK.note,
  message
});
var hasTests = ({ hooks }) => hooks.some(({ events }) => events.includes("test"));
function begin(judged, attempt, context) {
  const { id, history, releaseState } = judged;
  const { ignore, dryRun } = context.policy;
  const only = (outcome, ...findings) => ({ release: id, outcome, findings });
  if (judged.outcome !== "pass" || !history || !releaseState) return only("pass");
  const { release } = releaseState;
  if (!hasTests(release)) {
    return only(
      "pass",
      note(id, "warning", "tests-not-found", "has no tests: no template has the annotation helm.sh/hook: test")
    );
  }
  if (release.targetNamespace) {
    const why = `its record is stored apart from its objects, and helm would run the tests in ${id.namespace}`;
    return only("error", note(id, "error", "tests-cannot-run", `cannot be tested, because ${why}`));
  }
  if (dryRun) return only("pass", note(id, "notice", "dry-run", "its tests were not run (dry run)"));
  const planned = planTestRun(context, release, history, ignore);
  if (!planned.ok) return { ...only("pass"), problems: [planned.problem] };
  const run2 = planned.value;
  const inTheWay = run2.tests.filter(isInTheWay).map((test) => leftFromEarlierRun(test, release));
  if (inTheWay.length) return only("error", ...inTheWay);
  const waiting2 = {
    ...only("wait", note(id, "error", "test-unfinished", "its tests had not begun")),
    run: run2,
    actions: [run2.action]
  };
  return attempt?.state === "failed" ? { ...waiting2, outcome: "pass", problems: attempt.failures.slice(-1) } : waiting2;
}
var leftFromEarlierRun = ({ ref, hook }, release) => ({
  ...subjectOf(release, ref),
  level: "error",
  code: "test-left-behind",
  rank: RANK.release,
  message: "test hook: is left from an earlier run, and Helm does not replace it",
  fix: "Add before-hook-creation to its helm.sh/hook-delete-policy, or delete it:",
  snippet: kubectl("delete", ref),
  source: hook.template ? { template: hook.template, anchors: ["hook-delete-policy"] } : void 0
});
function follow(run2, attempt, { id, releaseState }, context) {
  const { snapshot, observations, now, policy } = context;
  const isSame = releaseState?.release.record.revision === run2.release.record.revision;
  const started = isSame ? hooksStartedBy(run2, releaseState.release, snapshot) : [];
  const recorded = new Map(started.map(({ ref, hook }) => [refKey(ref), hook]));
  const asTests = { ...context, policy: { ...policy, stableFor: 0, rules: void 0, deploy: void 0 } };
  const succeeded = attempt.state === "done";
  const tests = run2.tests.map((test) => judgeTest(test, recorded.get(refKey(test.ref)), { run: run2, succeeded }, asTests));
  const refusal = refusalOf(attempt);
  const helmIsRunning = !succeeded && !refusal;
  const has = (state) => tests.some((test) => test.state === state);
  const wasRun = tests.some(({ state, live, pods }) => state === "failed" && (live ?? pods.length));
  const hasFailed2 = wasRun || has("hopeless") || has("failed") && refusal?.type !== "forbidden";
  const explained = tests.filter(
    ({ state, causes }) => !["not-run", "passed"].includes(state) && (!refusal || causes.length)
  );
  const findings = explained.flatMap((test) => objectFindings(test, test.state !== "running"));
  const helmSays = refusal?.message ?? (helmIsRunning && `helm test has not ${attempt.state === "queued" ? "begun" : "finished"}`);
  const helmCode = hasFailed2 ? "test-failed" : refusal ? "tests-cannot-run" : "test-unfinished";
  return {
    release: id,
    outcome: hasFailed2 ? "fail" : refusal ? "error" : helmIsRunning ? "wait" : "pass",
    problems: tests.flatMap(({ verdict }) => verdict.problem ?? []),
    findings: findings.length || !helmSays ? findings : [note(id, "error", helmCode, helmSays)],
    rows: tests.map(rowOf),
    secrets: tests.flatMap(({ causes }) => causes.flatMap(({ secrets = [] }) => secrets)),
    actions: helmIsRunning ? [started.length ? { ...run2.action, hook: "waits" } : run2.action] : [],
    run: { ...run2, tests: run2.tests.map((test, index) => ({ ...test, pods: tests[index]?.pods ?? [] })) },
    helmIsRunning,
    helmIsCleaningUp: helmIsRunning && has("failed") && now - observations.since(`test failed ${releaseKey(id)}`, now) < CLEAN_UP
  };
}
var rowOf = (test) => ({
  ...objectStatusOf({ ...test, hook: void 0 }, void 0),
  check: "test",
  seconds: test.durationMs && Math.round(test.durationMs / 100) / 10
});

// src/checks/assess.ts
function withoutChecks(readiness, { test, smoke }) {
  const { judged } = readiness;
  const requested = smoke.flatMap((request) => possiblePlacesOf(request, judged)).map(({ owner }) => owner);
  const unchecked = judged.filter(
    (each) => each.outcome === "pass" && (requested.includes(each) || test && each.release && hasTests(each.release))
  );
  return { ...readiness, unchecked: unchecked.map(({ id }) => id) };
}
function assessChecks(check, given, ready2, previous) {
  const policy = { ...given, waits: true, stableFor: given.waits ? given.stableFor : 0 };
  const now = assessReadiness(check, policy, (previous ?? ready2).observations);
  const { judged, observations } = now;
  const readiness = now.outcome === "pass" ? { ...ready2, judged, observations, actions: [] } : { ...now, secrets: [...ready2.secrets, ...now.secrets] };
  const context = { ...check, policy, observations };
  const runs = new Map(previous?.runs);
  const tests = (policy.test ? judged : []).map(
    (release) => assessTests(release, context, runs.get(releaseKey(release.id)))
  );
  for (const { release, run: run2 } of tests) if (run2) runs.set(releaseKey(release), run2);
  const tested = withResults(readiness, tests);
  const requests = new Map(
    policy.smoke.flatMap(
      (request) => placesOf(check.snapshot, request, tested.judged).map((place) => {
        const key = requestKey(request, place);
        return [key, assessRequest(request, place, tested, context, previous?.requests.get(key))];
      })
    )
  );
  const checked = withResults(tested, [...requests.values()]);
  const passed = (kind) => {
    const { length } = checked.objects.filter((row) => row.check === kind && row.state === "ready");
    return length ? `${pluralize(length, kind)} passed` : [];
  };
  return {
    ...checked,
    success: [checked.success, passed("test"), passed("request")].flat().join(", "),
    keepWaiting: tests.some(({ helmIsCleaningUp }) => helmIsCleaningUp),
    unchecked: tests.filter(({ isQueued }) => isQueued).map(({ release }) => release),
    tests,
    runs,
    requests
  };
}

// src/recovery/rollback-choice.ts
var ALREADY_ROLLED_BACK = "Helm has already done so";
var DEPLOYED_SINCE = "somebody has deployed another revision since";
var UNINSTALLED = "it is not installed";
var NOT_CHECKED = "it is ready, and its tests or requests never began";
var notRolledBack = (id, why) => ({
  ...releaseSubject(id),
  level: "warning",
  code: "rollback-skipped",
  rank: RANK.release,
  message: `was not rolled back by helm-gate, because ${why}`
});
var isAnyUndecided = ({ outcome, judged }) => outcome === "fail" && judged.some((release) => release.outcome === "wait" && release.releaseState?.state === "deployed");
function chooseRollbacks({ outcome, judged, unchecked = [] }, circumstances) {
  const nothing = (why) => ({
    failed: [],
    findings: [runFinding("warning", "rollback-skipped", `Nothing was rolled back, because ${why}`)]
  });
  if (circumstances.cancelled) return nothing("the step was cancelled");
  if (outcome === "error") return nothing("an error is no sign that the release is broken");
  if (judged.every((release) => release.outcome === "pass")) return nothing("no release has failed");
  const neverBegun = new Set(unchecked.map(releaseKey));
  const isUnchecked = (release) => neverBegun.has(releaseKey(release.id)) && release.outcome !== "fail";
  const notPassed = judged.filter((release) => release.outcome !== "pass" || isUnchecked(release));
  const reasons = new Map(
    notPassed.map((release) => [release, isUnchecked(release) ? NOT_CHECKED : reasonToStay(release, circumstances)])
  );
  return {
    failed: notPassed.map((release) => reasons.get(release) ? void 0 : release.releaseState?.release).filter(isPresent),
    findings: [...reasons].flatMap(([{ id }, why]) => why ? notRolledBack(id, why) : [])
  };
}
function reasonToStay(release, { deploy, stoppedDeploy }) {
  const { history, releaseState, awaitsDeploy: awaitsDeploy2, onlyUnreadable } = release;
  if (awaitsDeploy2 || deploy && history && !hasNewRevision(history, deploy)) {
    return "the deploy command made no revision of it";
  }
  if (onlyUnreadable) return "it could not be read, and is not known to be broken";
  switch (releaseState?.state) {
    case void 0:
    case "uninstalled":
      return UNINSTALLED;
    case "rolled-back":
      return ALREADY_ROLLED_BACK;
    case "replaced":
      return DEPLOYED_SINCE;
    case "unexpected":
      return "its newest revision is not the one asked about";
    case "pending":
      return stoppedDeploy ? void 0 : "Helm may still be at work on it";
    case "deployed":
    case "failed":
    case "stuck":
      return releaseState.release.record.isRollback && !deploy ? "its newest revision is itself a rollback" : void 0;
  }
}

// src/teardown/stopped-test.ts
function assessStoppedTests({ snapshot, attempts }, runs) {
  const planned = concat(runs.map((run2) => deletesFor(run2, snapshot)));
  if (!planned.ok) {
    const message = joinMessage("helm test was stopped, and may have left its tests behind", planned.problem.message);
    return { ...EMPTY_ASSESSMENT, findings: [runFinding("warning", "test-left-behind", message)] };
  }
  const actions = planned.value.filter(({ object }) => attempts.get(deleteKey(object))?.state !== "done");
  const findings = actions.map(({ object, precondition }) => ({
    ...subjectOf(precondition.release, refOf(object)),
    level: "warning",
    code: "test-left-behind",
    rank: RANK.afterwards,
    message: joinMessage(
      "test hook: was left behind when helm test was stopped",
      refusalOf(attempts.get(deleteKey(object)))?.message
    ),
    fix: "Delete it before the tests are run again:",
    snippet: kubectl("delete", refOf(object))
  }));
  return { ...EMPTY_ASSESSMENT, actions, findings };
}
function deletesFor(run2, snapshot) {
  const { release, driver } = run2.action.precondition;
  return andThen(findHistories(snapshot, release, driver), (histories) => {
    const tested = histories[0]?.revisions.find(({ number }) => number === run2.release.record.revision);
    if (!tested) return ok([]);
    const precondition = preconditionOf(release, driver, histories);
    const decisions = andThen(
      readRevision(snapshot, tested),
      (now) => all(
        hooksStartedBy(run2, now, snapshot).map(
          ({ ref, hook }) => mapResult(
            snapshot.get(ref, ref.namespace, ref.name),
            (live) => live && !isTerminating(live) ? mayDelete(live, { link: "test", hook, runStartedAt: run2.startedAt }, precondition) : void 0
          )
        )
      )
    );
    return mapResult(decisions, (decided) => decided.flatMap((decision) => decision?.allowed ? decision.action : []));
  });
}

// src/modes/checks.ts
var CLEAN_UP2 = 10 * SECOND;
async function runChecks(session, policy, ready2, saveEvidence) {
  const isInstalled = ready2.judged.every(({ verdict }) => !verdict.blocked);
  if (ready2.outcome !== "pass") return withoutChecks(ready2, policy);
  if (!isInstalled || !policy.test && !policy.smoke.length) return ready2;
  const decided = await runUntilDecided(session, (context, previous) => {
    const checked2 = assessChecks(context, policy, ready2, previous);
    const keepWaiting = checked2.keepWaiting === true || policy.rollback === true && isAnyUndecided(checked2);
    return { ...checked2, keepWaiting, actions: checked2.outcome === "wait" || keepWaiting ? checked2.actions : [] };
  });
  const checked = { ...decided, waitEndedAt: Date.now() };
  const stopped = checked.tests.flatMap(({ run: run2, helmIsRunning }) => run2 && helmIsRunning ? run2 : []);
  if (!stopped.length) return checked;
  await saveEvidence(checked);
  const { findings } = await session.afterwards(
    CLEAN_UP2,
    (next) => runUntilDecided(next, (context) => assessStoppedTests(context, stopped))
  );
  return {
    ...checked,
    findings: [
      ...withoutLookAt(
        checked.findings,
        stopped.map(({ release }) => release)
      ),
      ...findings
    ]
  };
}

// src/helm/previous.ts
function previousRevision(snapshot, { revisions }, { record }) {
  const earlier = revisions.filter(({ number }) => number < record.revision);
  const deployed = earlier.find(({ status }) => ["superseded", "deployed"].includes(status));
  const previous = !record.isRollback && deployed || earlier[0];
  return previous ? readRevision(snapshot, previous) : ok(void 0);
}
var baseOfNextUpgrade = (snapshot, { revisions }) => readRevision(snapshot, revisions.find(({ status }) => status === "deployed") ?? revisions[0]);
var byRef = memoize((release) => {
  const keyOf4 = (object) => refKey({ ...refOf(object), namespace: object.metadata.namespace || targetNamespaceOf(release) });
  return new Map(release.objects.map(({ object }) => [keyOf4(object), object]));
});
var declaredIn = (release, ref) => byRef(release).get(refKey(ref));

// src/checks/ingress.ts
var Certificate = { group: "cert-manager.io", kind: "Certificate" };
var HAS_OTHER_SOURCE = /^(cert-manager\.io|certmanager\.k8s\.io)\/(cluster-)?issuer$|^kubernetes\.io\/tls-acme$|^cert\.gardener\.cloud\/purpose$|^kubernetes\.azure\.com\/tls-cert-keyvault-uri$|^alb\.ingress\.kubernetes\.io\/|\/router\.tls\.certresolver$/;
var annotationsOf = ({ metadata }) => Object.entries(metadata.annotations ?? {});
function ingressControllerOf(snapshot, ingress) {
  const name = ingress.spec?.ingressClassName ?? ingress.metadata.annotations?.["kubernetes.io/ingress.class"];
  const isItsClass = ({ metadata }) => name ? metadata.name === name : metadata.annotations?.["ingressclass.kubernetes.io/is-default-class"] === "true";
  return mapResult(
    snapshot.list(IngressClass, ""),
    (classes) => classes.find(isItsClass)?.spec?.controller ?? name ?? ""
  );
}
var ingressWarnings = (snapshot, objects) => objects.flatMap(
  (about) => isKind(about.live, Ingress) ? [...missingClass(snapshot, about, about.live), ...missingSecrets(snapshot, about, about.live, objects)] : []
);
function missingClass(snapshot, about, { spec: spec2 }) {
  const name = spec2?.ingressClassName;
  const classes = name ? bestEffort(snapshot.list(IngressClass, ""))?.map(({ metadata }) => metadata.name) : void 0;
  if (!name || !classes || classes.includes(name)) return [];
  return [
    {
      about,
      code: "ingress-class-not-found",
      anchors: ["ingressClassName"],
      message: `its IngressClass ${name} does not exist`,
      fix: classes.length ? `Use one that the cluster has: ${listUpTo(classes, 10)}.` : "Install an ingress controller."
    }
  ];
}
function missingSecrets(snapshot, about, ingress, objects) {
  if (annotationsOf(ingress).some(([key, value]) => HAS_OTHER_SOURCE.test(key) && value !== "false")) return [];
  const { namespace } = about.ref;
  const isMissing = (name) => {
    const found = snapshot.get(Secret, namespace, name);
    return found.ok && !found.value;
  };
  return unique((ingress.spec?.tls ?? []).flatMap(({ secretName }) => secretName || [])).filter((name) => isMissing(name) && !willBeMade(snapshot, namespace, name, objects)).map((name) => ({
    about,
    code: "tls-secret-not-found",
    anchors: [name, "secretName"],
    message: `its TLS Secret ${name} does not exist, so visitors do not get that certificate`,
    fix: `Create Secret ${name} in namespace ${namespace}, or have cert-manager issue it.`
  }));
}
function willBeMade(snapshot, namespace, name, objects) {
  const names = (value) => JSON.stringify(value ?? "").includes(JSON.stringify(name));
  const isMaker = ({ ref, declared: { object } }) => ref.namespace === namespace && names(isBuiltIn(ref) ? object.metadata.annotations : object);
  return objects.some(isMaker) || (bestEffort(snapshot.list(Certificate, namespace)) ?? []).some(
    (certificate) => names(valueAt(certificate, "spec", "secretName"))
  );
}

// src/checks/backends.ts
var ACCEPTS_TARGET_PORT = /nginx|haproxy|kong/i;
function backendsOf(about) {
  const { live, ref } = about;
  const backend = (name, port, namespace = ref.namespace) => name ? [{ about, service: { ...Service, namespace, name }, port }] : [];
  const rules = listAt(live, "spec", "rules");
  if (sameKind(ref, HTTPRoute)) {
    return rules.flatMap((rule2) => listAt(rule2, "backendRefs")).filter((to) => !stringAt(to, "group") && (stringAt(to, "kind") ?? "Service") === "Service").filter((to) => numberAt(to, "weight") !== 0).flatMap((to) => backend(stringAt(to, "name"), numberAt(to, "port"), stringAt(to, "namespace")));
  }
  if (!isKind(live, Ingress)) return [];
  const paths = rules.flatMap((rule2) => listAt(rule2, "http", "paths"));
  return [valueAt(live, "spec", "defaultBackend"), ...[valueAt(live, "spec"), ...paths].map((at) => valueAt(at, "backend"))].flatMap((to) => {
    const port = valueAt(to, "service", "port");
    const name = stringAt(to, "service", "name") ?? stringAt(to, "serviceName");
    return backend(name, valueAt(port, "number") ?? valueAt(port, "name") ?? valueAt(to, "servicePort"));
  }).filter(({ port }) => port !== "use-annotation");
}
function backendsIn(objects) {
  const services = new Map(objects.flatMap(({ ref, live }) => isKind(live, Service) ? [[refKey(ref), live]] : []));
  return objects.flatMap((about) => uniqueBy(backendsOf(about), ({ service, port }) => `${refKey(service)} ${port}`)).map((backend) => ({ ...backend, own: services.get(refKey(backend.service)) }));
}
var missingPorts = (snapshot, objects) => backendsIn(objects).flatMap((backend) => backend.own ? missingPort(snapshot, backend, backend.own) : []);
var foreignBackendWarnings = (snapshot, objects) => backendsIn(objects).filter(({ own }) => !own).flatMap((backend) => {
  const { about, service } = backend;
  const found = snapshot.get(Service, service.namespace, service.name);
  if (!found.ok) return [];
  if (found.value) return missingPort(snapshot, backend, found.value);
  const message = `sends traffic to Service ${service.name}, which does not exist in namespace ${service.namespace}`;
  return { about, code: "backend-service-not-found", anchors: [service.name, "backend"], message };
});
function missingPort(snapshot, { about, port }, service) {
  const ports = portsOf(service);
  if (port === void 0 || service.spec?.type === "ExternalName" || ports.some((own) => isPort(own, port))) return [];
  const meant = ports.find(({ targetPort }) => String(targetPort) === String(port));
  const controller = meant && isKind(about.live, Ingress) ? ingressControllerOf(snapshot, about.live) : ok("");
  if (controller.ok && ACCEPTS_TARGET_PORT.test(controller.value)) return [];
  return [
    {
      about,
      // With an unknown controller it is not certainly broken.
      level: controller.ok ? void 0 : "warning",
      code: "backend-port-not-found",
      anchors: [String(port), "number:", "port:", "backend"],
      message: `sends traffic to port ${port} of Service ${service.metadata.name}, which has no such port: it has ${describeServicePorts(service)}`,
      fix: meant ? `Use the Service's port ${meant.port}. ${port} is its targetPort, the port of the pod.` : "Use one of the Service's ports, or add this one to the Service."
    }
  ];
}

// src/checks/lost-entries.ts
var text2 = (entry, field) => JSON.stringify(valueAt(entry, field) ?? "").replaceAll('"', "");
var protocolOf = (port) => stringAt(port, "protocol") ?? "TCP";
var entriesOf2 = memoize((object) => {
  const listed = (owner, list, mergeKey, describe) => listAt(owner, list).map((entry) => {
    const key = text2(entry, mergeKey);
    const slot = `${stringAt(owner, "name") ?? ""} ${list} ${key}`;
    return {
      slot,
      key,
      label: describe(entry, key),
      value: list === "env" ? sourceOf(entry) : stringAt(entry, "name")
    };
  });
  if (isKind(object, Service)) {
    return listed(object.spec, "ports", "port", (port, key) => `port ${key}/${protocolOf(port)}`);
  }
  const pod = valueAt(podTemplateOf(object), "spec");
  return [
    ...[...listAt(pod, "initContainers"), ...listAt(pod, "containers")].flatMap((container) => {
      const where = `of container ${stringAt(container, "name")}`;
      return [
        ...listed(container, "env", "name", (_, key) => `variable ${key} ${where}`),
        ...listed(container, "ports", "containerPort", (port, key) => `port ${key}/${protocolOf(port)} ${where}`)
      ];
    }),
    ...listed(pod, "imagePullSecrets", "name", (_, key) => `image pull Secret ${key}`),
    ...listed(pod, "hostAliases", "ip", (alias, key) => `host alias ${text2(alias, "hostnames")} for ${key}`),
    ...listed(
      pod,
      "topologySpreadConstraints",
      "topologyKey",
      (rule2, key) => `${text2(rule2, "whenUnsatisfiable")} spread over ${key}`
    )
  ];
});
var sourceOf = (variable) => [
  text2(variable, "value"),
  ...Object.entries(objectAt(variable, "valueFrom")).flatMap(([kind, source]) => [
    kind,
    text2(source, "name"),
    text2(source, "key")
  ])
].join(" ");
var bySlot = memoize((object) => groupBy(entriesOf2(object), ({ slot }) => slot));
function lostEntries(about, { record }, previous) {
  const { ref, declared, live } = about;
  const wasPatched = record.revision > 1 && !record.appliesOnServer && isBuiltIn(ref) && createdAt(live) <= record.storedAt;
  if (!wasPatched) return ok([]);
  const inSlot = (object, { slot }) => (object && bySlot(object).get(slot)) ?? [];
  const counterpart = (entry) => inSlot(live, entry).findLast(({ label }) => label === entry.label);
  const missing = uniqueBy(entriesOf2(declared.object).toReversed(), ({ label }) => label).reverse().filter((entry) => !counterpart(entry) || counterpart(entry)?.value !== entry.value);
  if (!missing.length) return ok([]);
  return mapResult(
    previous(),
    (before) => missing.flatMap((entry) => {
      const [was, is, runs] = [
        inSlot(before && declaredIn(before, ref), entry),
        inSlot(declared.object, entry),
        inSlot(live, entry)
      ];
      const wasDeleted = !runs.length && was.length > is.length;
      const isSibling = ({ label, value }) => [...is, ...was].some((other) => other.label === label && other.value === value);
      const wasMerged = is.length > 1 && runs.length > 0 && runs.every(isSibling);
      return wasDeleted || wasMerged ? describeLoss(about, entry, wasDeleted) : [];
    })
  );
}
function describeLoss(about, { label, key }, wasDeleted) {
  const lost = { about, anchors: [key] };
  if (wasDeleted) {
    return {
      ...lost,
      code: "patch-deleted-entry",
      message: `${label} is in the chart but not in the cluster: the previous revision listed ${key} more than once, and Helm's patch deleted every entry`,
      fix: "Run the same upgrade again. It adds what is missing."
    };
  }
  return {
    ...lost,
    code: "patch-merged-entries",
    message: `${label} is not in the cluster as the chart has it: the chart lists ${key} more than once, and Helm's patch merged the entries`,
    fix: `${label.startsWith("variable") ? "List the variable only once, and upgrade" : "Upgrade"} once with --force (--force-replace in Helm 4), which replaces the object and does not patch it.`
  };
}

// src/checks/residue.ts
var MAX_REVISIONS2 = 10;
function residue(snapshot, release, { revisions }) {
  const failed2 = revisions.slice(1).filter(({ status }) => status === "failed" || isPending(status));
  if (!failed2.length) return [];
  const objectsOf2 = (revision, manifest = revision.objects) => manifest.map((declared) => ({
    ref: resolveRef(snapshot, declared.object, targetNamespaceOf(revision)),
    declared,
    revision: revision.record.revision
  }));
  const current = new Set(objectsOf2(release, [...release.objects, ...release.hooks]).map(({ ref }) => refKey(ref)));
  const dropped = failed2.slice(0, MAX_REVISIONS2).flatMap((revision) => bestEffort(readRevision(snapshot, revision)) ?? []).flatMap((revision) => objectsOf2(revision)).filter(({ ref }) => !current.has(refKey(ref)));
  return uniqueBy(dropped, ({ ref }) => refKey(ref)).flatMap(({ ref, declared, revision }) => {
    const live = bestEffort(snapshot.get(metadataOf(ref), ref.namespace, ref.name));
    if (!live || !annotatedRelease(live) || otherOwner(live, release) || hasKeepPolicy(live) || isTerminating(live)) {
      return [];
    }
    return {
      // The chart no longer has its template.
      about: { ref, declared: { ...declared, template: void 0 } },
      code: "left-by-failed-revision",
      message: `was left behind by revision ${revision}, which failed. The present manifest does not have it, so Helm will neither update nor delete it`,
      fix: "If it is not needed, delete it:",
      snippet: kubectl("delete", ref)
    };
  });
}

// src/checks/services.ts
var selectorOf = ({ spec: spec2 }) => spec2?.type === "ExternalName" ? [] : fromLabels(spec2?.selector ?? {});
function serviceWarnings(snapshot, objects, checksSelectors) {
  const workloads = objects.map(({ live }) => live).filter((live) => isWorkload(live) || podTemplateOf(live));
  const podsOf2 = (workload) => isWorkload(workload) && bestEffort(currentPods(snapshot, workload)) || [];
  const pods = workloads.flatMap(podsOf2).filter((pod) => isActive(pod) && isPodReady(pod));
  const [findPods, findTemplates] = [indexByLabels(podLabelsIn(pods)), indexByLabels(podLabelsIn(workloads))];
  return objects.flatMap((about) => {
    const { live: service, ref } = about;
    if (!isKind(service, Service) || !selectorOf(service).length) return [];
    const selector = selectorOf(service);
    const selected = findPods(ref.namespace, selector);
    if (selected.length) return unknownTargetPorts(snapshot, about, service, selected);
    if (!checksSelectors || findTemplates(ref.namespace, selector).length) return [];
    const meant = podLabelsIn(workloads).find(
      (workload) => isMeant(service, workload) && podsOf2(workload.object).some((pod) => pods.includes(pod))
    );
    return meant && podsBehind2(snapshot, about, service)?.length === 0 ? missedPods(about, selector, meant) : [];
  });
}
var podsBehind2 = (snapshot, { ref }, service) => bestEffort(snapshot.list(Pod, ref.namespace, service.spec?.selector))?.filter(
  (pod) => isActive(pod) && selects(selectorOf(service), pod.metadata.labels)
);
function unknownTargetPorts(snapshot, about, service, own) {
  const pods = own.map(({ object }) => object);
  return portsOf(service).filter((port) => !pods.some((pod) => targetPortIn(pod, port))).filter((port) => podsBehind2(snapshot, about, service)?.every((pod) => !targetPortIn(pod, port))).map(({ port, targetPort }) => ({
    about,
    code: "target-port-not-found",
    anchors: [`targetPort: ${targetPort}`, "targetPort"],
    message: `its port ${port} leads nowhere, because no container has a port named ${targetPort}: its pods declare ${describePorts(containerPortsOf(pods[0]))}`,
    fix: "Give a container's port that name, or set targetPort to a name or number that it has."
  }));
}
function isMeant(service, { object, labels }) {
  if (object.metadata.namespace !== service.metadata.namespace) return false;
  const unmet = selectorOf(service).filter((requirement) => !satisfies(labels, requirement));
  if (unmet.every(isSetAtRunTime)) return false;
  if (object.metadata.name === service.metadata.name) return true;
  const declared = containerPortsOf(podTemplateOf(object) ?? object);
  const isDeclared = portsOf(service).map(
    ({ targetPort }) => declared.some(({ name, number }) => [name, number].includes(targetPort))
  );
  return isDeclared.length > 0 && isDeclared.every(Boolean) && selectorOf(service).every(({ key }) => key in labels);
}
function missedPods(about, selector, { object, labels }) {
  const gaps = selector.filter((requirement) => !satisfies(labels, requirement)).map(({ key }) => key in labels ? `have ${key}=${labels[key]}` : `have no label ${key}`);
  return {
    about,
    code: "selector-matches-no-pod",
    anchors: ["selector:"],
    message: `its selector ${formatSelector(selector)} matches no pod: the ready pods of ${object.kind} ${object.metadata.name} ${gaps.join(", and ")}`,
    fix: "Make the Service's selector and the pod template's labels agree."
  };
}

// src/checks/stale-configuration.ts
var RELOADER = /(^|^\w+\.)reloader\.stakater\.com\/(auto|search|reload)$|^wave\.pusher\.com\/update-on|\.fabric8\.io\/update-on/;
function staleConfiguration(snapshot, objects, release, history) {
  const restartable = objects.filter(
    ({ ref, live }) => ref.group === "apps" && ref.kind !== "ReplicaSet" && !hasReloader(live)
  );
  return restartable.flatMap((about) => {
    const { ref, live } = about;
    const isStale = (use) => isOutdated2(snapshot, { ...use.kind, namespace: ref.namespace, name: use.name }, use, release, history);
    const stale = (bestEffort(currentPods(snapshot, live)) ?? []).filter(isActive).flatMap(usesOf).filter(isStale);
    if (!stale.length) return [];
    const sources = groupBy(stale, ({ kind, name }) => `${kind.kind} ${name}`);
    const pods = unique(stale.map(({ pod }) => pod)).length;
    return {
      about,
      code: "config-not-reloaded",
      anchors: stale.map(({ name }) => name).slice(0, 1),
      message: `this revision changed ${listUpTo([...sources.keys()])}, but ${pluralize(pods, "pod")} from before that ${pods > 1 ? "were" : "was"} not replaced, and the old values are still in use`,
      fix: "Restart it. To have every upgrade do that, put a checksum of the values into an annotation of the pod template.",
      snippet: shellLine("kubectl", "rollout", "restart", `${ref.kind.toLowerCase()}/${ref.name}`, "-n", ref.namespace)
    };
  });
}
var hasReloader = (workload) => [workload, podTemplateOf(workload)].flatMap((holder) => Object.entries(stringMapAt(holder, "metadata", "annotations"))).some(([key, value]) => RELOADER.test(key) && value !== "false");
var usesOf = (pod) => containersOf(pod).flatMap(({ spec: spec2, status }) => {
  const startedAt = parseTimestamp(status?.state?.running?.startedAt);
  const references = [...environmentReferences(spec2), ...subPathReferences(pod, spec2)];
  return startedAt ? references.map((reference2) => ({ ...reference2, pod, startedAt })) : [];
});
function isOutdated2(snapshot, source, use, release, history) {
  const now = declaredIn(release, source);
  const { storedAt } = release.record;
  if (!now || use.startedAt > storedAt || createdAt(use.pod) >= storedAt) return false;
  const differsIn = (earlier) => {
    const before = earlier && declaredIn(earlier, source);
    return before !== void 0 && differ(valuesOf2(before), valuesOf2(now), use.keys);
  };
  if (!differsIn(bestEffort(previousRevision(snapshot, history, release)))) return false;
  const atStart = history.revisions.slice(1).find(({ stored }) => createdAt(stored) <= use.startedAt);
  return atStart ? differsIn(bestEffort(readRevision(snapshot, atStart))) : !release.record.isRollback;
}
function valuesOf2(object) {
  const decode = object.kind === "Secret" ? fromBase64 : String;
  const entries = (field, read) => Object.entries(objectAt(object, field)).map(([key, value]) => [key, read(String(value))]);
  return new Map([...entries("data", decode), ...entries("binaryData", fromBase64), ...entries("stringData", String)]);
}
var differ = (before, now, keys) => (keys.length ? keys : [...before.keys(), ...now.keys()]).some((key) => before.get(key) !== now.get(key));

// src/checks/url.ts
function urlOf(snapshot, objects) {
  const all2 = (kind) => objects.filter((object) => isKind(object, kind));
  const sources = [
    () => all2(Ingress).flatMap(ofIngress),
    () => all2(HTTPRoute).flatMap((route) => ofHttpRoute(snapshot, route)).sort(secureFirst),
    () => all2(Route).map(ofRoute),
    () => all2(Service).flatMap(ofLoadBalancer),
    () => all2(Ingress).flatMap(ofIngressAddress)
  ];
  return sources.reduce((url, source) => url ?? source().map(format).find(Boolean), void 0);
}
var secureFirst = (a, b) => Number(b.secure) - Number(a.secure);
function format({ secure, host = "", port, path = "" }) {
  const address = /^[\da-f]*:[\da-f:]+$/i.test(host) ? `[${host}]` : /^[a-z\d][a-z\d.-]*$/i.test(host) && host;
  const origin = `${secure ? "https" : "http"}://${address}${port ? `:${port}` : ""}`;
  if (!address || !URL.canParse(origin)) return void 0;
  const prefix = /^(\/[\w~-][\w.~-]*)*(?=$|[/(])/.exec(path)?.[0] ?? "";
  return new URL(origin).origin + prefix;
}
var shortest = (paths) => paths.map((path = "/") => path).sort((a, b) => a.length - b.length)[0];
var covers2 = (pattern, host) => pattern === host || pattern.startsWith("*.") && host.endsWith(pattern.slice(1));
var TLS_ANNOTATION = /\/(certificate-arn|managed-certificates|pre-shared-cert|appgw-ssl-certificate|tls-cert-keyvault-uri|router\.tls(\..+)?)$|^route\.openshift\.io\/termination$/;
function hasTls(ingress, host) {
  const annotations = stringMapAt(ingress, "metadata", "annotations");
  const listeners = annotations["alb.ingress.kubernetes.io/listen-ports"];
  if (listeners) return listeners.includes("HTTPS");
  return (ingress.spec?.tls ?? []).some(({ hosts }) => !hosts?.length || hosts.some((pattern) => covers2(pattern, host))) || Object.entries(annotations).some(([key, value]) => TLS_ANNOTATION.test(key) && value !== "false");
}
var ofIngress = (ingress) => (ingress.spec?.rules ?? []).map(({ host, http: http3 }) => ({
  secure: hasTls(ingress, host ?? ""),
  host,
  path: shortest((http3?.paths ?? []).map(({ path }) => path))
}));
function ofIngressAddress(ingress) {
  const fallback = ingress.spec?.defaultBackend ? [{ secure: hasTls(ingress, ""), host: void 0 }] : [];
  return [...ofIngress(ingress), ...fallback].filter(({ host }) => !host).map((endpoint) => ({ ...endpoint, host: addressOf(ingress) }));
}
function ofHttpRoute(snapshot, route) {
  const rules = listAt(route, "spec", "rules").map((rule2) => listAt(rule2, "matches"));
  const path = shortest(
    rules.flatMap((matches2) => matches2.length ? matches2.map((match) => stringAt(match, "path", "value")) : "/")
  );
  const hostnames = listAt(route, "spec", "hostnames").map(String);
  const parents = listAt(route, "spec", "parentRefs").filter(
    (parent) => (stringAt(parent, "kind") ?? "Gateway") === "Gateway"
  );
  return parents.flatMap((parent) => {
    const [section, port] = [stringAt(parent, "sectionName"), numberAt(parent, "port")];
    const namespace = stringAt(parent, "namespace") ?? namespaceOf(route);
    const gateway = bestEffort(snapshot.get(Gateway, namespace, stringAt(parent, "name") ?? ""));
    if (!gateway) return hostnames.map((host) => ({ secure: section !== "http" && port !== 80, host, port, path }));
    return listAt(gateway, "spec", "listeners").filter((listener) => /^HTTPS?$/.test(stringAt(listener, "protocol") ?? "")).filter((listener) => !section || stringAt(listener, "name") === section).filter((listener) => !port || numberAt(listener, "port") === port).flatMap(
      (listener) => hostsOn(listener, hostnames, gateway).map((host) => ({
        secure: stringAt(listener, "protocol") === "HTTPS",
        host,
        port: numberAt(listener, "port"),
        path
      }))
    );
  });
}
function hostsOn(listener, hostnames, gateway) {
  const own = stringAt(listener, "hostname");
  if (!hostnames.length) return [own ?? stringAt(listAt(gateway, "status", "addresses")[0], "value")];
  return hostnames.flatMap((host) => !own || covers2(own, host) ? host : covers2(host, own) ? own : []);
}
var ofRoute = (route) => ({
  secure: Boolean(valueAt(route, "spec", "tls")),
  host: stringAt(route, "spec", "host") ?? stringAt(listAt(route, "status", "ingress")[0], "host"),
  path: stringAt(route, "spec", "path")
});
function ofLoadBalancer(service) {
  if (service.spec?.type !== "LoadBalancer") return [];
  const speaks = ({ name = "", appProtocol = name, port }, protocol, usual) => usual.includes(port) || protocol.test(appProtocol);
  const ports = portsOf(service).filter(
    ({ protocol = "TCP", name = "" }) => protocol === "TCP" && !name.includes("metrics")
  );
  const host = addressOf(service) ?? service.spec.externalIPs?.[0];
  return [
    ...ports.filter((port) => speaks(port, /^(https|websecure)\b/, [443, 8443])).map(({ port }) => ({ secure: true, host, port })),
    ...ports.filter((port) => speaks(port, /^(http2?|web|ui)\b/, [80, 3e3, 8e3, 8080])).map(({ port }) => ({ secure: false, host, port }))
  ];
}

// src/checks/wiring.ts
function withWiring(readiness, context, policy) {
  const { snapshot, confirming } = context;
  const results = readiness.judged.flatMap((judged) => checkWiring(judged, context, policy));
  const faulty = results.flatMap(({ release, outcome }) => release && outcome === "fail" ? releaseKey(release) : []);
  const findings = readiness.findings.filter(
    (finding) => !(isStarting(finding) && faulty.includes(releaseKey(releaseIdOf(finding))))
  );
  const wired = withResults({ ...readiness, findings }, results);
  if (!confirming) return wired;
  const urls = readiness.judged.map(
    ({ objects }) => urlOf(
      snapshot,
      deployedObjects(objects).map(({ live }) => live)
    )
  );
  return { ...wired, releases: wired.releases.map((summary, index) => ({ ...summary, url: urls[index] })) };
}
function checkWiring(judged, { snapshot, confirming }, policy) {
  const { id, release, history, releaseState, verdict } = judged;
  if (!release || verdict.state !== "ready") return [];
  const objects = deployedObjects(judged.objects);
  const stored = releaseState?.release;
  const results = [
    ok(missingPorts(snapshot, objects)),
    ...stored && history ? objects.map((about) => lostEntries(about, stored, () => previousRevision(snapshot, history, stored))) : []
  ];
  const faults = results.flatMap((result) => result.ok ? result.value : []);
  const warnings = confirming && judged.outcome === "pass" ? warningsOn(judged, objects, snapshot, policy) : [];
  const findings = [
    ...faults.map((fault) => ({ ...toFinding2(fault, release, "error"), rank: rankAt("decisive", true) })),
    ...warnings.filter(({ about }) => !about || !isIgnored(policy.ignore, about.ref)).map((warning) => toFinding2(warning, release, "warning"))
  ];
  return [
    {
      release: id,
      outcome: findings.some(({ level }) => level === "error") ? "fail" : "pass",
      problems: problemsOf(results),
      findings
    }
  ];
}
function warningsOn({ history, releaseState }, objects, snapshot, { mode }) {
  const warnings = [
    ...foreignBackendWarnings(snapshot, objects),
    ...ingressWarnings(snapshot, objects),
    ...serviceWarnings(snapshot, objects, mode !== "verify")
  ];
  if (!history || !releaseState) return warnings;
  return [
    ...warnings,
    ...staleConfiguration(snapshot, objects, releaseState.release, history),
    ...mode === "verify" ? residue(snapshot, releaseState.release, history) : []
  ];
}

// src/deploy/command.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

// src/deploy/process-table.ts
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync as readFileSync2 } from "node:fs";
var processesOf = (leader) => process.platform === "linux" ? fromProc(leader) : fromPs(leader);
function fromProc(leader) {
  return readdirSync("/proc").filter((name) => /^\d+$/.test(name)).flatMap((pid) => {
    try {
      const stat = readFileSync2(`/proc/${pid}/stat`, "utf8");
      const [state, parent, group, session] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      if (state === "Z" || Number(session) !== leader) return [];
      const argv = readFileSync2(`/proc/${pid}/cmdline`, "utf8").split("\0");
      return { pid: Number(pid), parent: Number(parent), group: Number(group), argv };
    } catch {
      return [];
    }
  });
}
function fromPs(leader) {
  const columns = ["stat=", "pid=", "ppid=", "pgid=", "args="].flatMap((column) => ["-o", column]);
  return execFileSync("ps", ["-Aww", ...columns], { encoding: "utf8", maxBuffer: Infinity }).split("\n").flatMap((line) => {
    const [state = "", pid, parent, group, ...argv] = line.trim().split(/\s+/);
    if (state.startsWith("Z") || Number(group) !== leader) return [];
    return { pid: Number(pid), parent: Number(parent), group: leader, argv };
  });
}

// src/deploy/command.ts
var POLL = SECOND / 10;
var TERMINATION_PERIOD = 15 * SECOND;
var DeployCommand = class _DeployCommand {
  constructor(child, output, onLine) {
    this.child = child;
    this.output = output;
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input, crlfDelay: Infinity }).on("line", (line) => {
        output.add(line);
        onLine(line);
      });
    }
    this.ended = this.#waitForEnd();
  }
  child;
  output;
  /** Set once the command has ended, and with it every Helm that it left running in the background. */
  exit;
  ended;
  static async start(line, { folder, env }, onLine) {
    if (process.platform === "win32") {
      throw new UserError("Input deploy does not work on Windows, where Helm cannot be stopped with a signal");
    }
    const [program = "", ...args] = typeof line === "string" ? bashRunning(line, folder) : line;
    const child = spawn(program, args, { env, detached: true, stdio: ["inherit", "pipe", "pipe"] });
    await once(child, "spawn").catch((error) => {
      const why = codeOf(error) === "ENOENT" ? `${program} was not found` : messageOf(error);
      throw new UserError(`The deploy command could not be started: ${why}`);
    });
    return new _DeployCommand(child, new CommandOutput([line].flat().join(" "), env), onLine);
  }
  processes() {
    return this.child.pid ? processesOf(this.child.pid) : [];
  }
  /** Until it is stopped. */
  pause() {
    for (const { pid, signal } of pauseSignals(this.processes())) send2(pid, signal);
  }
  /** Resolves when no process is left, with those that had to be killed. Helm is killed only once `limit` aborts. */
  async stop(limit) {
    const terminated = /* @__PURE__ */ new Set();
    let helmSeenAt = Date.now();
    for (let left = this.processes(); left.length; left = this.processes()) {
      if (helmsAmong(left).length) helmSeenAt = Date.now();
      if (limit.aborted || Date.now() - helmSeenAt > TERMINATION_PERIOD) {
        for (const { group } of left) send2(-group, "SIGKILL");
        await sleep(POLL);
        return left;
      }
      for (const { pid, signal } of nextSignals(left, terminated)) {
        send2(pid, signal);
        if (signal === "SIGTERM") terminated.add(pid);
      }
      await sleep(POLL);
    }
    await this.ended;
    return [];
  }
  async #waitForEnd() {
    const closed = once(this.child, "close");
    const [code, signal] = await once(this.child, "exit");
    while (helmsAmong(this.processes()).length) await sleep(POLL);
    await Promise.race([closed, sleep(2 * POLL)]);
    this.exit = code ?? signal;
  }
};
function bashRunning(lines, folder) {
  const script2 = join4(folder, "deploy.sh");
  writeFileSync2(script2, lines, { mode: 384 });
  return ["bash", "--noprofile", "--norc", "-eo", "pipefail", script2];
}
function send2(pid, signal) {
  if (Math.abs(pid) <= 1) return;
  try {
    process.kill(pid, signal);
  } catch {
  }
}

// src/deploy/watch.ts
var TIME_TO_NOTICE = 2 * SECOND;
var OUTCOMES2 = { running: "wait", succeeded: "pass", failed: "fail" };
function assessDeploy(context, policy, previous) {
  const readiness = assessReadiness(context, policy, previous?.observations);
  const combined = { ...readiness, outcome: worstOf([readiness.outcome, OUTCOMES2[policy.deploy.state]]) };
  const cleanedUp = new Set(readiness.judged.filter(isCleanedUp).map(({ id }) => releaseKey(id)));
  const isEffect = (finding) => finding.kind === "Release" && (finding.rank === rankAt("consequence") || cleanedUp.has(releaseKey(finding)));
  return {
    ...combined,
    keepWaiting: policy.rollback && isAnyUndecided(combined),
    releases: readiness.releases.map((summary, index) => {
      const undone = readiness.judged[index]?.releaseState?.undone;
      return undone ? summarizeRelease(undone) : summary;
    }),
    findings: readiness.findings.map(
      (finding) => isEffect(finding) ? { ...finding, rank: rankAt("gave-up") } : finding
    )
  };
}
function isCleanedUp({ release, history, releaseState }) {
  if (release?.record && !history) return true;
  return releaseState?.state === "uninstalled" || releaseState?.undone !== void 0 && wasCompleted(releaseState.undone.record);
}
function shouldStopEarly({ outcome, judged, observations }, helms, now, { failFast, grace }) {
  if (!failFast || outcome !== "fail") return false;
  const inProgress = judged.filter(isInProgress);
  const hopeless = inProgress.filter((release) => release.outcome === "fail" && isInstallOrUpgrade(release));
  if (Math.max(inProgress.length, helms) > hopeless.length) return false;
  if (!hopeless.length && judged.some(({ verdict }) => verdict.state === "failed")) {
    return now - observations.since("the deploy command outlives Helm", now) >= grace;
  }
  const helmMayNotice = hopeless.some(({ objects }) => objects.some(({ verdict }) => verdict.state === "failed"));
  return !helmMayNotice || now - observations.since("Helm may notice the failure", now) >= TIME_TO_NOTICE;
}
function isInProgress({ history, awaitsDeploy: awaitsDeploy2 }) {
  const status = history?.revisions[0].status ?? "";
  return !awaitsDeploy2 && (isPending(status) || status === "uninstalling");
}
var isInstallOrUpgrade = ({ history }) => ["pending-install", "pending-upgrade"].includes(history?.revisions[0].status ?? "");

// src/helm/environment.ts
import { mkdtempSync, rmSync as rmSync2, writeFileSync as writeFileSync3 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join5 } from "node:path";
async function withHelmEnvironment(target, env, use) {
  const folder = mkdtempSync(join5(env.RUNNER_TEMP ?? tmpdir(), "helm-gate-"));
  try {
    const kubeconfig = join5(folder, "kubeconfig");
    writeFileSync3(kubeconfig, kubeconfigOf(target), { mode: 384 });
    const inherited = Object.entries(env).filter(([name]) => !/^HELM_(KUBE|NAMESPACE)/.test(name));
    return await use({ folder, kubeconfig, env: { ...Object.fromEntries(inherited), KUBECONFIG: kubeconfig } });
  } finally {
    rmSync2(folder, { recursive: true, force: true });
  }
}

// src/verify/shown-values.ts
var show = (value) => JSON.stringify(hideSensitive(value));
function isHidden(kind, segments2) {
  if (kind === "Secret") return segments2[0] !== "metadata";
  const holdsData = kind.endsWith("Secret") && segments2.some((segment) => typeof segment === "string" && /data$/i.test(segment) && segment !== "metadata");
  return holdsData || isSensitivePath(segments2);
}
function isSensitivePath(segments2) {
  if (/^(name|secretName|mountPath|image)$/.test(formatPath(segments2.slice(-1))) && segments2[0] !== "data") return false;
  const names = segments2.map(
    (segment, index) => typeof segment === "string" ? segment : segments2[index - 1] === "containers" ? "" : segment.label
  );
  const last = segments2.at(-1);
  return names.some(isSensitiveName) || typeof last === "object" && (last.follows ?? []).some(isSensitiveFlag);
}
function firstDifferentLine(a, b) {
  const [first, second] = [a.split("\n"), b.split("\n")];
  const index = [...first, void 0].findIndex((text4, at) => text4 !== second[at]);
  const lines = [first[index] ?? "", second[index] ?? ""];
  const isHarmless = (line) => /^\s*(["']?[\w.-]+["']?(\s*=[^=]|:\s).*)?$/.test(line) && !/^\s*value:/.test(line) && !looksSensitive(line);
  const hasCredentials = [a, b].some(
    (text4) => looksSensitive(text4) || [...text4.matchAll(/name: (\S+)/g)].some(([, name = ""]) => isSensitiveName(name))
  );
  return { number: index + 1, ...(!hasCredentials || lines.every(isHarmless)) && { lines } };
}

// src/plan/losses.ts
var isKept = ({ live, hook }) => live.metadata.annotations?.["helm.sh/resource-policy"] === "keep" && // Helm deletes a hook before it creates it, whatever its policy.
!hook?.object.metadata.annotations?.[HOOK_ANNOTATION]?.includes("-upgrade");
var KEEP = "If it is to stay, annotate the live object before the upgrade:";
function losses(snapshot, upgrade) {
  const deleted = upgrade.dropped.filter((object) => !isKept(object));
  return [
    ...deleted.flatMap((object) => object.hook ? becomesHook(object) : lossOf(snapshot, object, upgrade)),
    ...upgrade.objects.flatMap(rebuiltLoadBalancer)
  ];
}
var becomesHook = ({ ref, hook, declared }) => ({
  about: { ref, declared: hook ?? declared },
  code: "upgrade-replaces-with-hook",
  anchors: [HOOK_ANNOTATION],
  message: "becomes a hook, so the upgrade deletes it: Helm runs its pre-upgrade hooks first, and then deletes what has left the manifest",
  fix: "Give the hook another name, and keep this object in the chart for as long as it is needed."
});
function lossOf(snapshot, object, upgrade) {
  const { ref, declared, live } = object;
  const about = { ref, declared: { ...declared, template: void 0 } };
  if (isKind(live, Service)) return replacedLoadBalancer(live, upgrade);
  const what = whatGoesWith(snapshot, live, upgrade);
  const snippet = kubectl("annotate", ref, "helm.sh/resource-policy=keep");
  return what ? [
    {
      about,
      code: "upgrade-deletes-data",
      message: `leaves the chart, so the upgrade deletes it ${what}`,
      fix: KEEP,
      snippet
    }
  ] : [];
}
function whatGoesWith(snapshot, live, { dropped }) {
  if (isKind(live, PersistentVolumeClaim)) {
    const size = live.status?.capacity?.storage ?? live.spec?.resources?.requests?.storage;
    return `with its ${size} of data, unless its volume's reclaim policy is Retain`;
  }
  if (isKind(live, StatefulSet)) {
    const { persistentVolumeClaimRetentionPolicy: policy, volumeClaimTemplates = [] } = live.spec ?? {};
    return policy?.whenDeleted === "Delete" && volumeClaimTemplates.length ? "with its PVCs, as its retention policy says" : void 0;
  }
  if (isKind(live, Namespace)) return `with all that it holds${contentsOf(snapshot, live.metadata.name)}`;
  if (!isKind(live, CustomResourceDefinition)) return void 0;
  const kind = { group: stringAt(live, "spec", "group") ?? "", kind: stringAt(live, "spec", "names", "kind") ?? "" };
  const found = snapshot.list(metadataOf(kind), "");
  if (!found.ok) return `with every ${kind.kind} in the cluster, which could not be counted: ${found.problem.message}`;
  const leaving = new Set(dropped.filter((object) => !isKept(object)).map(({ ref }) => refKey(ref)));
  if (found.value.every((object) => leaving.has(refKey(refOf(object))))) return void 0;
  const names = found.value.map(({ metadata }) => [metadata.namespace, metadata.name].filter(Boolean).join("/"));
  return `with ${pluralize(names.length, `${kind.kind} object`)}: ${listUpTo(names)}`;
}
function contentsOf(snapshot, namespace) {
  const kinds = [PersistentVolumeClaim, StatefulSet, Deployment, Pod, Service, Secret, ConfigMap];
  const counts = kinds.flatMap((kind) => {
    const found = snapshot.list(metadataOf(kind), namespace);
    const { length } = found.ok ? found.value.filter(({ metadata }) => metadata.name !== "kube-root-ca.crt") : [];
    return length ? pluralize(length, kind.kind) : [];
  });
  return counts.length ? `, which includes ${counts.join(", ")}` : "";
}
var isLoadBalancer = (object) => isKind(object, Service) && object.spec?.type === "LoadBalancer";
var NEW_ADDRESS = "DNS records and allow lists that have the old one stop working.";
function replacedLoadBalancer(live, { objects }) {
  const address = addressOf(live);
  const added = objects.filter((object) => !object.live && isLoadBalancer(object.declared.object));
  const [about] = added;
  const isPinned = address && added.some(({ declared }) => JSON.stringify(declared.object).includes(address));
  if (!isLoadBalancer(live) || !about || isPinned) return [];
  const message = `replaces the load balancer of Service ${live.metadata.name}, and gets a new address${address ? ` in place of ${address}` : ""}`;
  return [
    {
      about,
      code: "upgrade-changes-address",
      anchors: ["name:"],
      message,
      fix: `Keep the old name, or ask for the same address. ${NEW_ADDRESS}`
    }
  ];
}
var CHOOSES_KIND = /^metadata\.annotations\..*load-balancer-(type|scheme|internal)$|^spec\.loadBalancerIP$/;
function rebuiltLoadBalancer(about) {
  const { live, declared, changes } = about;
  if (!live || !isLoadBalancer(live) || !isLoadBalancer(declared.object)) return [];
  const address = addressOf(live);
  const change = changes.find(({ segments: segments2, after }) => CHOOSES_KIND.test(formatPath(segments2)) && after !== address);
  if (!change) return [];
  const field = formatPath(change.segments.slice(-1));
  const message = `changes ${field}, so its load balancer gets a new address${address ? ` in place of ${address}` : ""}`;
  return [{ about, code: "upgrade-changes-address", anchors: [field], message, fix: NEW_ADDRESS }];
}

// src/plan/changes.ts
var followsVersion = ({ segments: segments2 }) => segments2.at(-2) === "labels" && /^((helm\.sh\/)?chart|app\.kubernetes\.io\/version)$/.test(formatPath(segments2.slice(-1)));
function changesOf({ objects, dropped }) {
  const row = ({ ref: { kind, namespace, name } }, change) => {
    return { kind, namespace, name, change, fields: [] };
  };
  const changed = objects.filter(({ live, current, changes }) => live && (changes.length || !current)).map((object) => {
    const fields = object.changes.filter((change2) => !followsVersion(change2)).map((change2) => fieldOf(change2, object.ref.kind));
    const change = !object.current ? "adopted" : fields.length ? "changed" : "relabelled";
    return { ...row(object, change), fields, ...effectOnPods(object) };
  });
  const weight = ({ downtime, restarts, change }) => downtime ? 3 : restarts ? 2 : Number(change !== "relabelled");
  return [
    ...dropped.map((object) => row(object, isKept(object) ? "kept" : "removed")),
    ...objects.filter(({ live }) => !live).map((object) => row(object, "added")),
    ...changed.sort((a, b) => weight(b) - weight(a))
  ];
}
function fieldOf({ segments: segments2, before, after }, kind) {
  const path = formatPath(segments2);
  const change = before === void 0 ? "added" : after === void 0 ? "removed" : "changed";
  if (isHidden(kind, segments2) && [before, after].every((value) => typeof value !== "boolean")) return { path, change };
  const texts = [before, after].filter((value) => typeof value === "string");
  if (texts.join("").trimEnd().includes("\n")) {
    if (texts[0] === void 0 || texts[1] === void 0) return { path, change };
    const { number, lines } = firstDifferentLine(texts[0], texts[1]);
    return {
      path,
      change,
      line: number,
      before: lines && JSON.stringify(lines[0]),
      after: lines && JSON.stringify(lines[1])
    };
  }
  return {
    path,
    change,
    before: before === void 0 ? before : show(before),
    after: after === void 0 ? after : show(after)
  };
}
function effectOnPods({
  ref,
  declared: { object: next },
  live,
  changes
}) {
  const replacesPods = ["Deployment", "StatefulSet", "DaemonSet", "Rollout"].includes(ref.kind) && stringAt(next, "spec", "updateStrategy", "type") !== "OnDelete" && valueAt(next, "spec", "paused") !== true;
  const replicas = numberAt(next, "spec", "replicas") ?? numberAt(live, "spec", "replicas");
  const changesTemplate = changes.some(({ segments: segments2 }) => segments2[0] === "spec" && segments2[1] === "template");
  if (!replacesPods || !changesTemplate || replicas === 0) return {};
  return { restarts: true, ...stopsAllPods(next, replicas) && { downtime: true } };
}
var stopsAllPods = (workload, replicas) => workload.kind === "StatefulSet" ? replicas === 1 : stringAt(workload, "spec", "strategy", "type") === "Recreate";
function summarize(changes, { method }) {
  const count3 = (chosen) => changes.filter(chosen).length;
  const of = (...kinds) => count3(({ change }) => kinds.includes(change));
  const [restarts, downtime] = [count3((change) => change.restarts), count3((change) => change.downtime)];
  const counted = [
    ["adds", of("added", "adopted")],
    ["changes", of("changed")],
    ["removes", of("removed")],
    ["stops managing", of("kept")],
    ["updates only the chart's version on", of("relabelled")]
  ];
  const effects = counted.filter(([, n]) => n).map(([verb, n], index) => `${verb} ${index ? n : pluralize(n, "object")}`);
  if (restarts) {
    effects.push(
      `restarts the pods of ${pluralize(restarts, "workload")}${downtime ? `, ${downtime} with downtime` : ""}`
    );
  }
  const last = effects.pop() ?? "changes nothing";
  return `The ${method === "first-install" ? "first install" : "upgrade"} ${effects.length ? `${effects.join(", ")} and ${last}` : last}`;
}
function regeneratedSecrets({ objects }) {
  const looksGenerated = ({ segments: segments2, before, after }) => {
    if (segments2[0] !== "data" || typeof before !== "string" || typeof after !== "string") return false;
    const values = [before, after].map(fromBase64);
    const isRandom = before.length === after.length && values.every((value) => /^\S{8,}$/.test(value));
    return isRandom || values.every((value) => value.startsWith("-----BEGIN "));
  };
  return objects.filter(({ ref }) => ref.kind === "Secret").flatMap((about) => {
    const keys = about.changes.filter(looksGenerated).map(({ segments: segments2 }) => formatPath(segments2.slice(1)));
    const message = `its new ${listUpTo(keys)} may have been generated by the chart. Without a cluster, helm template makes up a new random value where the real upgrade would lookup the old one`;
    const fix = "Render with helm template --dry-run=server. If the value still differs, the upgrade really changes it.";
    return keys.length ? [{ about, level: "notice", code: "upgrade-regenerates-secret", message, fix }] : [];
  });
}

// src/helm/api-version.ts
function unservedVersion(snapshot, object) {
  const { apiVersion, kind } = object;
  const served = all([snapshot.resource({ ...splitApiVersion(apiVersion), kind }), snapshot.resource(kindOf(object))]);
  return mapResult(
    served,
    ([exact, any]) => exact && joinApiVersion(exact) === apiVersion ? void 0 : { replacement: any && joinApiVersion(any) }
  );
}
var STORED_MANIFEST_FIX = "Rewrite the stored manifest with the helm-mapkubeapis plugin. Nothing needs to be deleted.";

// src/verify/field-changes.ts
var withVersion = (object) => ({ apiVersion: object.apiVersion, ...comparable(object) });
var cached = memoize(
  (before) => memoize((after) => compare2(withVersion(before), withVersion(after), [], isBuiltIn(kindOf(after))))
);
var fieldChanges = (before, after) => cached(before)(after);
function compare2(was, is, segments2, builtIn) {
  const [before, after] = [was ?? void 0, is ?? void 0];
  if (before === after) return [];
  const whole = [{ segments: segments2, before, after }];
  const are = (test) => [before, after].every((side) => side === void 0 || test(side));
  if (are(Array.isArray)) {
    return compareLists2(before ?? [], after ?? [], segments2, builtIn) ?? whole;
  }
  if (are(isJsonObject) && (typeof segments2.at(-1) !== "object" || before && after)) {
    const keys = unique([before, after].flatMap((side) => Object.keys(objectAt(side))));
    if (!keys.length && !(before && after) && meansSomethingEmpty(segments2, builtIn)) return whole;
    return keys.flatMap((key) => compare2(valueAt(before, key), valueAt(after, key), [...segments2, key], builtIn));
  }
  const isSame = before !== void 0 && after !== void 0 && typeof before !== "object" && equivalent(before, after, segments2);
  return isSame && (typeof before === typeof after || segments2.includes("resources")) ? [] : whole;
}
var meansSomethingEmpty = (segments2, builtIn) => builtIn ? /^(pod|namespace|label)?selector$/i.test(formatPath(segments2.slice(-1))) : segments2[0] !== "metadata";
function compareLists2(before, after, segments2, builtIn) {
  if (!before.length && !after.length) return [];
  const keyOf4 = keyFor(before.length ? before : after, segments2, builtIn);
  const [was, is] = [before, after].map((list) => keyOf4 ? groupBy(list, keyOf4) : void 0);
  if (was?.size === before.length && is?.size === after.length) {
    const changes = unique([...was.keys(), ...is.keys()]).flatMap((label) => {
      const [old, now] = [was.get(label)?.[0], is.get(label)?.[0]];
      return compare2(old, now, [...segments2, { label, item: now ?? old }], builtIn);
    });
    const [oldOrder, newOrder] = [
      [...was.keys()].filter((key) => is.has(key)),
      [...is.keys()].filter((key) => was.has(key))
    ];
    return oldOrder.join() === newOrder.join() ? changes : [...changes, { segments: segments2, before: oldOrder, after: newOrder }];
  }
  if (before.length !== after.length) return void 0;
  return after.flatMap((item, index) => {
    const here = { label: String(index), item, follows: [before[index - 1], after[index - 1]] };
    return compare2(before[index], item, [...segments2, here], builtIn);
  });
}

// src/plan/conflicts.ts
var isOther = (entry) => !isHelm(entry) || entry.operation !== "Apply";
function conflictsOf(next, live) {
  if (!live.metadata.managedFields?.some(isOther)) return [];
  const changed = [
    ...differences(next, live).filter(({ found }) => found !== void 0).map(({ segments: segments2 }) => segments2),
    // An aggregated ClusterRole is often declared with `rules: []`, which a controller then fills.
    ...Array.isArray(valueAt(next, "rules")) && !listAt(next, "rules").length && listAt(live, "rules").length ? [["rules"]] : []
  ];
  return changed.filter(
    ([field, key]) => !(field === "data" && typeof key === "string" && valueAt(next, "stringData", key) !== void 0)
  ).flatMap((segments2) => {
    const owner = fieldManagersOf(live, segments2).find(isOther);
    return owner ? { path: formatPath(segments2), manager: owner.manager ?? "" } : [];
  });
}
var conflictsIn = (reply) => listAt(reply, "details", "causes").filter((cause) => stringAt(cause, "reason") === "FieldManagerConflict").map((cause) => ({
  path: (stringAt(cause, "field") ?? "").replace(/^\./, "").replace(/\[name="(.*?)"\]/g, "[$1]"),
  manager: /"(.*?)"/.exec(stringAt(cause, "message") ?? "")?.[1] ?? ""
}));

// src/plan/upgrade.ts
var isWritten = ({ current, live, changes, conflicts }) => !current || !live || changes.length > 0 || conflicts.length > 0;
function upgradeTo(snapshot, base, manifest) {
  const { release, method } = base;
  const place = (declared) => ({
    ref: resolveRef(snapshot, declared.object, targetNamespaceOf(release)),
    declared
  });
  const byKey = (list) => new Map(list.map(({ ref, declared }) => [refKey(ref), declared]));
  const installed2 = release.objects.map(place);
  const current = byKey(installed2);
  const liveOf = ({ ref, declared }) => {
    const known = current.get(refKey(ref))?.object;
    return snapshot.get(
      kindOf(declared.object),
      ref.namespace,
      ref.name,
      known && expectedLabels(known, Boolean(release.record))
    );
  };
  const hasSources = manifest.some(({ template }) => template);
  const isOtherCrd = ({ ref, declared: { object, template } }) => isKind(object, CustomResourceDefinition) && (hasSources ? !template?.includes("/templates/") : !current.has(refKey(ref)));
  const placed2 = manifest.map(place);
  const hooks = byKey(placed2.filter(({ declared }) => isHook(declared.object)));
  const next = placed2.filter((object) => !hooks.has(refKey(object.ref)) && !isOtherCrd(object));
  const staying = byKey(next);
  const objects = all(
    next.map(
      (object) => andThen(
        liveOf(object),
        (live) => compare3(snapshot, base, { ...object, current: current.get(refKey(object.ref))?.object, live })
      )
    )
  );
  const dropped = all(
    installed2.filter(({ ref }) => !staying.has(refKey(ref))).map(
      (object) => mapResult(liveOf(object), (live) => live ? [{ ...object, live, hook: hooks.get(refKey(object.ref)) }] : [])
    )
  );
  if (!objects.ok) return objects;
  return mapResult(dropped, (found) => ({
    release,
    method,
    installed: installed2,
    objects: objects.value,
    dropped: found.flat(),
    otherCrds: placed2.filter(isOtherCrd).map(({ declared }) => declared)
  }));
}
function compare3(snapshot, { method, hasFailedSince }, object) {
  const { ref, declared, current, live } = object;
  const next = declared.object;
  const edited = current ? fieldChanges(current, declared.rendered ?? next) : [];
  const isUntouched = current && !hasFailedSince && !edited.length && live && isKind(live, Secret) && live.metadata.managedFields?.every(isHelm);
  if (!live || isUntouched) return ok({ ...object, changes: edited, conflicts: [] });
  const body = withSecretData(snapshot, live);
  if (!body.ok) return body;
  const conflicts = method === "server-side" ? conflictsOf(next, body.value) : [];
  const reverts = current && (method === "server-side" || isBuiltIn(ref));
  const paths = edited.map(({ segments: segments2 }) => formatPath(segments2));
  return mapResult(reverts ? driftOf(snapshot, next, body.value, []) : ok([]), (drifts) => {
    const reverted = drifts.filter(({ asApplied, path }) => (hasFailedSince === true || !asApplied) && !overlaps(paths, path)).map(({ segments: segments2, found, expected }) => ({ segments: segments2, before: found, after: expected }));
    return { ...object, live: body.value, changes: [...edited, ...reverted], conflicts };
  });
}

// src/plan/cures.ts
var definesKindOf = (crd, { group, kind }) => isKind(crd, CustomResourceDefinition) && stringAt(crd, "spec", "group") === group && stringAt(crd, "spec", "names", "kind") === kind;
function cureFor(said, status, object, upgrade) {
  const { ref, declared } = object;
  const lacksNamespace = said.includes(`namespaces "${ref.namespace}" not found`);
  const names = (name) => said.split(/[^\w.:-]+|:(?=\s)/).includes(name);
  const mayCure = (other) => {
    const { kind, name, namespace } = other.ref;
    if (namespace && namespace !== ref.namespace) return false;
    switch (kind) {
      case "Namespace":
        return name === ref.namespace && (lacksNamespace || status === 403 && changesLabels(other));
      case "CustomResourceDefinition":
        return definesKindOf(other.declared.object, ref) && changesSpec(other) && !said.includes("denied the request");
      case "LimitRange":
        return status === 403 && /m(in|ax)imum|limit/.test(said) && (!other.live || changesSpec(other));
      case "ResourceQuota":
        return said.includes(`quota: ${name}`) && other.changes.some(loosensQuota);
      case "StorageClass":
        return said.includes("resize") && stringAt(declared.object, "spec", "storageClassName") === name && (!other.live || other.changes.some(({ segments: segments2 }) => segments2[0] === "allowVolumeExpansion"));
      case "Service":
        return said.includes("already allocated") && other.live !== void 0 && changesSpec(other);
      default:
        return !other.live && /not found|does not exist|no \w+ with name/.test(said) && !lacksNamespace && names(name) && new RegExp(kind, "i").test(said);
    }
  };
  const cure = upgrade.objects.find((other) => other !== object && isWritten(other) && mayCure(other));
  if (cure) {
    return `it depends on ${cure.ref.kind} ${cure.ref.name}, which the same upgrade ${cure.live ? "changes" : "creates"}`;
  }
  const isCreated = upgrade.method === "first-install" && ref.namespace === targetNamespaceOf(upgrade.release);
  return lacksNamespace && isCreated ? `namespace ${ref.namespace} does not exist yet` : void 0;
}
var changesSpec = ({ changes }) => changes.some(({ segments: segments2 }) => segments2[0] === "spec");
var changesLabels = ({ live, changes }) => !live || changes.some((change) => change.segments[1] === "labels" && !followsVersion(change));
var loosensQuota = ({ segments: [root, field], before, after }) => root === "spec" && (field !== "hard" || (parseQuantity(after) ?? Infinity) > (parseQuantity(before) ?? Infinity));

// src/plan/request.ts
import { isDeepStrictEqual as isDeepStrictEqual4 } from "node:util";
var MERGE_KEYS = new Map(
  Object.entries({
    name: "containers initContainers env volumes imagePullSecrets secrets webhooks matchConditions resourceClaims schedulingGates",
    mountPath: "volumeMounts",
    devicePath: "volumeDevices",
    ip: "hostAliases",
    topologyKey: "topologySpreadConstraints"
  }).flatMap(([key, lists]) => lists.split(" ").map((list) => [list, key]))
);
function requestFor2(object, upgrade) {
  const { ref, declared, current, live } = object;
  const next = asHelmSendsIt(object, upgrade);
  const base = { ref, apiVersion: declared.object.apiVersion };
  if (upgrade.method === "server-side") return { ...base, method: "apply", body: next, strict: true };
  if (!live) return { ...base, method: "create", body: next, strict: upgrade.method === "first-install" };
  const before = current ? { ...current, metadata: { ...current.metadata, namespace: void 0 } } : next;
  return isBuiltIn(ref) ? { ...base, method: "strategic-merge", body: strategicPatch(before, next, []), strict: false } : { ...base, method: "merge", body: mergePatch(before, next), strict: false };
}
function asHelmSendsIt({ ref, declared }, { release, method }) {
  const rendered = objectAt(declared.rendered ?? declared.object);
  const metadata = { ...objectAt(rendered, "metadata"), namespace: ref.namespace || void 0 };
  if (!release.record && method !== "first-install") return { ...rendered, metadata };
  const labels = { ...objectAt(metadata, "labels"), "app.kubernetes.io/managed-by": "Helm" };
  const annotations = {
    ...objectAt(metadata, "annotations"),
    "meta.helm.sh/release-name": release.name,
    "meta.helm.sh/release-namespace": targetNamespaceOf(release)
  };
  return { ...rendered, metadata: { ...metadata, labels, annotations } };
}
var removals = (before, next) => Object.fromEntries(
  Object.entries(objectAt(before)).flatMap(
    ([key, value]) => value !== void 0 && value !== null && valueAt(next, key) === void 0 ? [[key, null]] : []
  )
);
function mergePatch(before, next) {
  if (!isJsonObject(before) || !isJsonObject(next)) return next;
  const changed = Object.entries(next).filter(([key, value]) => !isDeepStrictEqual4(valueAt(before, key), value));
  return {
    ...removals(before, next),
    ...Object.fromEntries(changed.map(([key, value]) => [key, mergePatch(valueAt(before, key), value)]))
  };
}
function strategicPatch(before, next, path) {
  if (Array.isArray(next)) return listPatch(Array.isArray(before) ? before : [], next, path);
  if (!isJsonObject(next)) return next;
  const fields = Object.entries(next).map(
    ([key, value]) => [key, strategicPatch(valueAt(before, key), value, [...path, key])]
  );
  const retainsKeys = path.join(".") === "spec.strategy" || path.at(-1) === "volumes";
  const retained = retainsKeys && { $retainKeys: Object.keys(next).filter((key) => next[key] !== null) };
  return { ...removals(before, next), ...Object.fromEntries(fields), ...retained };
}
function listPatch(before, next, path) {
  const list = path.at(-1) ?? "";
  const key = list !== "ports" ? MERGE_KEYS.get(list) : path.join(".") === "spec.ports" ? "port" : path.length > 1 && "containerPort";
  if (!key) return next;
  const find = (items, item) => items.find((other) => valueAt(other, key) === valueAt(item, key));
  const gone = uniqueBy(
    before.filter((item) => !find(next, item)),
    (item) => valueAt(item, key)
  );
  const isSent = (item) => next.filter((other) => valueAt(other, key) === valueAt(item, key)).length === 1 || !before.some((old) => isDeepStrictEqual4(old, item));
  return [
    ...next.filter(isSent).map((item) => find(before, item) ? strategicPatch(find(before, item), item, path) : item),
    ...gone.map((item) => ({ [key]: valueAt(item, key), $patch: "delete" }))
  ];
}

// src/plan/dry-run.ts
var saidIn = ({ reply }) => stringAt(reply, "message") ?? "";
function askServer(snapshot, object, upgrade) {
  const request = requestFor2(object, upgrade);
  const answerTo = (result) => result.ok ? { type: "accepted" } : classify4(result.problem, object, upgrade);
  const first = snapshot.dryRun(request);
  if (first.ok) return { type: "accepted", conflicts: [] };
  const conflicts = conflictsIn(first.problem.reply);
  if (conflicts.length) return { ...answerTo(snapshot.dryRun({ ...request, force: true })), conflicts };
  const [, unknownFields2] = /strict decoding error: (.*)/s.exec(saidIn(first.problem)) ?? [];
  if (unknownFields2 && upgrade.method === "first-install" && answerTo(first).type === "refused") {
    return { ...answerTo(snapshot.dryRun({ ...request, strict: false })), unknownFields: unknownFields2 };
  }
  return answerTo(first);
}
var BAD_OBJECT = /failed to create typed patch object|denied the request|merge key|request is too large|cannot restore/;
var NOT_ENTITLED = /is attempting to grant RBAC permissions|User ".*" cannot/;
function classify4(problem, object, upgrade) {
  const { status = 0, access, message } = problem;
  const said = saidIn(problem);
  const isRefusal = said && ([400, 403, 404, 413, 422].includes(status) || BAD_OBJECT.test(said));
  if (access || !isRefusal) return { type: "not-checked", why: message, access };
  if (NOT_ENTITLED.test(said) || said.includes("does not support dry run")) {
    return { type: "not-checked", why: joinMessage(quoted(said.split("\n")[0])) };
  }
  const cure = cureFor(said, status, object, upgrade);
  return cure ? { type: "not-checked", why: cure, awaits: true } : { type: "refused", said: withoutDumps(said) };
}
var withoutDumps = (said) => said.replace(/Invalid value: (?:[\w.[\]*&]*\{.*?\}|"(?:map\[|\{).*?[\]}]"): /gs, "Invalid value: ");

// src/plan/refusals.ts
var REFUSED = "the upgrade would be refused";
function predict(snapshot, object, upgrade) {
  const { declared, current, live } = object;
  const { release, method } = upgrade;
  const unserved = unservedVersion(snapshot, declared.object);
  if (!unserved.ok) return unserved;
  if (unserved.value) return ok(predictUnserved(object, unserved.value, upgrade));
  if (live && !current && (release.record || method === "first-install") && !mayAdopt(release, live)) {
    return ok({ object, findings: [notOurs(object, live, release)] });
  }
  if (!isWritten(object)) return ok({ object, findings: [] });
  const answer = askServer(snapshot, object, upgrade);
  const remarks = [
    ...describeConflicts(object, answer.conflicts ?? (answer.type === "not-checked" ? object.conflicts : [])),
    ...answer.unknownFields ? [unknownFields(object, answer.unknownFields)] : []
  ];
  return mapResult(refusalOf2(snapshot, object, answer), (refusal) => ({
    object,
    answer,
    findings: [...refusal, ...remarks]
  }));
}
function refusalOf2(snapshot, about, answer) {
  if (answer.type === "accepted" || answer.type === "not-checked" && answer.awaits) return ok([]);
  const said = answer.type === "refused" ? answer.said : void 0;
  const { ref, current, live, declared } = about;
  const versions = live && { current, live, next: declared.object };
  const known = versions ? immutableChanges(versions, snapshot) : ok([]);
  if (!known.ok && !said) return known;
  const fields = known.ok ? known.value : [];
  const isImmutable = fields.length > 0 || /immutable|may not (be )?change|cannot (be )?change|Forbidden: \w+ updates/.test(said ?? "");
  if (!said && !isImmutable) return ok([]);
  const replacing = versions && isImmutable ? howToReplace(versions) : void 0;
  const field = fields[0]?.split(/[.[ ]/).slice(0, 2).at(-1) ?? /(\w+)(\[\w+\])?: (Invalid|Required|Unsupported|Forbidden|field not)/.exec(said ?? "")?.[1];
  return ok([
    {
      about,
      level: "error",
      code: isImmutable ? "upgrade-immutable-field" : "upgrade-refused",
      anchors: field ? [`${field}:`] : [],
      message: joinMessage(REFUSED, fields.length ? `it changes what is immutable: ${listUpTo(fields)}` : quoted(said)),
      details: fields.length && said ? [joinMessage("The server says", quoted(said))] : [],
      fix: replacing && `Undo that change, or delete the object just before the upgrade. ${replacing.cost}`,
      snippet: replacing && kubectl("delete", ref, ...replacing.flags)
    }
  ]);
}
var describeConflicts = (about, conflicts) => [...groupBy(conflicts, ({ manager }) => manager)].map(([manager, own]) => ({
  about,
  code: "upgrade-field-conflict",
  anchors: [`${own[0].path.split(".").at(-1)}:`],
  message: `${REFUSED} with a conflict: ${listUpTo(own.map(({ path }) => path))} ${own.length > 1 ? "are" : "is"} now managed by ${quoted(manager)}`,
  fix: "Upgrade with --force-conflicts to put the chart's value back, or drop the field from the chart to keep the present one."
}));
var unknownFields = (about, said) => ({
  about,
  level: "warning",
  code: "upgrade-unknown-field",
  anchors: [`${/(\w+)"/.exec(said)?.[1]}:`],
  message: joinMessage("Helm 4 would refuse it, and Helm 3 would drop a field", quoted(said))
});
var notServed = (about, fix) => ({
  about,
  level: "error",
  code: "upgrade-api-not-served",
  anchors: ["apiVersion"],
  message: `${REFUSED}: the cluster does not serve ${about.ref.kind} in ${about.declared.object.apiVersion}`,
  fix
});
function predictUnserved(object, { replacement }, upgrade) {
  const refused = (fix) => ({ object, findings: [notServed(object, fix)] });
  const other = upgrade.otherCrds.find((crd) => definesKindOf(crd.object, object.ref));
  const answer = { type: "not-checked", why: "its CRD is not installed yet", awaits: true };
  if (other && upgrade.method === "first-install") return { object, answer, findings: [] };
  if (other && !object.declared.template) {
    const message = "its CRD has to be installed before the upgrade, which Helm does not do by itself";
    return { object, answer, findings: [{ about: object, level: "warning", code: "upgrade-needs-crd", message }] };
  }
  if (upgrade.objects.some(({ declared }) => definesKindOf(declared.object, object.ref))) {
    return refused(
      "Release the CRD first, and this object in the next upgrade: Helm needs the kind before it creates anything."
    );
  }
  if (replacement) return refused(`Use ${replacement}. Nothing needs to be deleted.`);
  return refused(
    upgrade.method === "first-install" ? "Install its CRD first. If the chart has it in crds/, render the manifest with --include-crds." : "Install its CRD first: an upgrade does not install what is in crds/."
  );
}
var unservedInInstalled = (snapshot, { release, installed: installed2 }) => concat(
  (release.record ? installed2 : []).map(
    (about) => mapResult(unservedVersion(snapshot, about.declared.object), (unserved) => {
      const finding = notServed(about, STORED_MANIFEST_FIX);
      return unserved ? [
        {
          ...finding,
          code: "stored-api-removed",
          message: `${finding.message}, and the installed revision uses it`
        }
      ] : [];
    })
  )
);
var mayAdopt = (release, live) => live.metadata.labels?.["app.kubernetes.io/managed-by"] === "Helm" && annotatedRelease(live) !== void 0 && !otherOwner(live, release);
function notOurs(about, live, release) {
  const owner = otherOwner(live, release);
  const unowned = annotatedRelease(live) ? "lacks the label app.kubernetes.io/managed-by=Helm" : "was not made by Helm";
  return {
    about,
    level: "error",
    code: "upgrade-ownership-conflict",
    message: `${REFUSED}: it exists, and ${owner ? `belongs to release ${releaseKey(owner)}` : unowned}`,
    fix: `Give yours another name, adopt it with helm upgrade --take-ownership, or delete it. ${owner ? "That release" : "Whatever uses it"} loses it and what it holds.`,
    snippet: kubectl("delete", about.ref)
  };
}

// src/verify/label-conventions.ts
var SUCCESSORS = /* @__PURE__ */ new Map([
  ["app", "app.kubernetes.io/name"],
  ["chart", "helm.sh/chart"],
  ["heritage", "app.kubernetes.io/managed-by"],
  ["release", "app.kubernetes.io/instance"],
  ["component", "app.kubernetes.io/component"]
]);
var equivalentLabel = (key) => SUCCESSORS.get(key) ?? [...SUCCESSORS].find(([, successor]) => successor === key)?.[0];
function labelsAtRisk(objects) {
  const details = [...SUCCESSORS].flatMap(([key, successor]) => {
    const frozen = objects.filter(
      ({ live, declared }) => workloadSelector(live)?.some((requirement) => requirement.key === key) && successor in stringMapAt(podTemplateOf(declared.object), "metadata", "labels")
    );
    const names = listUpTo(frozen.map(({ ref }) => `${ref.kind} ${ref.name}`));
    return frozen.length ? `Keep ${key} beside ${successor}: it is in the immutable selector of ${names}` : [];
  });
  const message = "has the recommended labels, but cannot drop all of the legacy ones";
  return details.length ? [{ level: "notice", code: "legacy-labels", message, details }] : [];
}

// src/verify/selectors.ts
function podSelectorOf(object) {
  if (isKind(object, Service)) {
    return valueAt(object, "spec", "type") === "ExternalName" ? void 0 : fromLabels(stringMapAt(object, "spec", "selector"));
  }
  if (isKind(object, PodDisruptionBudget)) return fromLabelSelector(valueAt(object, "spec", "selector"));
  return isKind(object, NetworkPolicy) ? fromLabelSelector(valueAt(object, "spec", "podSelector")) : void 0;
}
function selectorsOf(object) {
  const peersOf = (direction, end) => listAt(object, "spec", direction).flatMap((rule2) => listAt(rule2, end)).map((peer) => ({
    what: `${direction} peer`,
    selector: fromLabelSelector(valueAt(peer, "podSelector")),
    namespaces: valueAt(peer, "namespaceSelector") ? fromLabelSelector(valueAt(peer, "namespaceSelector")) : void 0
  }));
  const peers = isKind(object, NetworkPolicy) ? [...peersOf("ingress", "from"), ...peersOf("egress", "to")] : [];
  return [{ what: "selector", selector: podSelectorOf(object) ?? [] }, ...peers].filter(
    ({ selector }) => selector.length
  );
}
var ADDED_LATER = /pod-template-hash$|^controller-revision-hash$|^statefulset\.kubernetes\.io\/pod-name$|pod-index$|(^|\/)job-name$/;
var ofTemplates = (selector) => selector.filter(({ key }) => !ADDED_LATER.test(key));
var MAX_NAMESPACES = 10;
function unmatchedSelectors(snapshot, objects) {
  const own = podLabelsIn(objects.map(({ live }) => live));
  const findOwn = indexByLabels(own);
  const check = (about, selecting) => {
    const { selector, namespaces } = selecting;
    const generic = ofTemplates(selector);
    if (!namespaces && generic.length && findOwn(about.ref.namespace, generic).length) return ok([]);
    const where = namespaces ? namespacesMatching(snapshot, namespaces) : ok([about.ref.namespace]);
    if (!where.ok) return where;
    if (where.value.length > MAX_NAMESPACES) return ok([]);
    const matches2 = ({ object, labels }) => {
      if (object.kind === "Pod") return selects(selector, labels);
      return generic.length ? selects(generic, labels) : object.kind === "StatefulSet";
    };
    const lists = where.value.flatMap((namespace) => podLabelsInNamespace(snapshot, namespace));
    if (lists.some((list) => list.ok && list.value.some(matches2))) return ok([]);
    return mapResult(concat(lists), (candidates) => [describeMiss(about, selecting, candidates, own)]);
  };
  return objects.flatMap((about) => selectorsOf(about.live).map((selecting) => check(about, selecting)));
}
function namespacesMatching(snapshot, selector) {
  const listed = snapshot.list(metadataOf(Namespace), "");
  return mapResult(
    listed,
    (found) => found.filter(({ metadata }) => selects(selector, metadata.labels)).map(({ metadata }) => metadata.name)
  );
}
function podLabelsInNamespace(snapshot, namespace) {
  const kinds = [metadataOf(Pod), Deployment, StatefulSet, DaemonSet, CronJob, Job];
  return kinds.map((kind) => mapResult(snapshot.list(kind, namespace), podLabelsIn));
}
function describeMiss(about, { what, selector }, candidates, own) {
  const compared = candidates.map((candidate) => {
    const { labels, object } = candidate;
    const unmet = selector.filter((requirement) => !satisfies(labels, requirement));
    const renamed = unmet.filter(
      ({ key, values }) => !(key in labels) && values.includes(labels[equivalentLabel(key) ?? ""] ?? "\0")
    );
    const lacking = unmet.filter(({ key }) => !(key in labels));
    const spawned = object.kind === "Pod" && !own.some((template) => selects(fromLabels(template.labels), labels));
    const meant = renamed.length === unmet.length || spawned && lacking.length === unmet.length && (unmet.length - renamed.length) * 2 <= selector.length;
    return { ...candidate, unmet, meant, distance: unmet.length + (lacking.length - 2 * renamed.length) / 10 };
  });
  const [nearest] = compared.sort((a, b) => Number(b.meant) - Number(a.meant) || a.distance - b.distance);
  const message = `its ${what} ${formatSelector(selector)} matches no pod`;
  if (about.ref.kind === "NetworkPolicy" && !nearest?.meant) {
    return { about, level: "notice", code: "selector-awaits-pods", message: `${message} yet` };
  }
  if (nearest && nearest.unmet.length < selector.length && nearest.unmet.every(isSetAtRunTime)) {
    return {
      about,
      level: "notice",
      code: "selector-awaits-pods",
      message: `${message} until the application gives one ${formatSelector(nearest.unmet)}`
    };
  }
  if (!nearest) return { about, code: "selector-matches-no-pod", anchors: ["selector:"], message };
  const gaps = nearest.unmet.map((requirement) => {
    const held = [requirement.key, equivalentLabel(requirement.key) ?? ""].find((key) => key in nearest.labels);
    return `${held ? `has ${held}=${nearest.labels[held]} and not` : "lacks"} ${formatSelector([requirement])}`;
  });
  const { kind, metadata } = nearest.object;
  const name = kind === "Pod" ? `pod ${metadata.name}` : `the pod template of ${kind} ${metadata.name}`;
  return {
    about,
    code: "selector-matches-no-pod",
    anchors: ["podSelector:", "selector:"],
    message: `${message}: the nearest, ${name}, ${gaps.join(", and ")}`
  };
}

// src/plan/selectors.ts
function droppedPods(snapshot, about) {
  const { live } = about;
  if (!live) return ok([]);
  const [before, after] = [podSelectorOf(live), podSelectorOf(about.declared.object)];
  if (!before || !after?.length || live.kind === "PodDisruptionBudget" || formatSelector(before) === formatSelector(after)) {
    return ok([]);
  }
  if (live.kind === "Service" && !before.length) return ok([]);
  return mapResult(snapshot.list(Pod, about.ref.namespace), (pods) => {
    const dropped = pods.filter(isActive).filter(({ metadata: { labels } }) => selects(before, labels) && !selects(after, labels));
    const effect = live.kind === "Service" ? "without traffic" : "outside the policy";
    const message = `its new selector ${formatSelector(after)} leaves ${pluralize(dropped.length, "running pod")} ${effect} until the rollout has made new ones`;
    const fix = "Add the new labels to the pods in one release, and change the selector in the next.";
    return dropped.length ? [
      {
        about,
        level: "warning",
        code: "upgrade-deselects-pods",
        anchors: ["podSelector:", "selector:"],
        message,
        fix
      }
    ] : [];
  });
}

// src/plan/assess.ts
function withPlan(given, snapshot, manifest, policy) {
  const [judged] = given.judged;
  if (!judged || judged.verdict.state === "unknown") return given;
  const next = releaseFromManifest(judged.id, manifest);
  const base = baseOf(judged, snapshot);
  const readiness = base.ok && base.value.method === "first-install" ? notInstalled(given, judged) : given;
  const planned = andThen(base, (from) => upgradeTo(snapshot, from, manifest));
  const hidden = [...base.ok ? [base.value.release] : [], next];
  const secrets = hidden.flatMap((release) => [
    ...declaredSecrets(release),
    ...release.objects.flatMap(({ object }) => literalCredentials(object))
  ]);
  const known = {
    ...readiness,
    secrets: [...readiness.secrets, ...secrets],
    publicNames: [...readiness.publicNames, ...declaredNames(next)]
  };
  if (!planned.ok) return withResults(known, [{ release: judged.id, outcome: "pass", problems: [planned.problem] }]);
  const upgrade = planned.value;
  const results = upgrade.objects.map((object) => predict(snapshot, object, upgrade));
  const predictions = results.flatMap((result) => result.ok ? result.value : []);
  const others = [
    unservedInInstalled(snapshot, upgrade),
    ...upgrade.objects.map((object) => droppedPods(snapshot, object))
  ];
  const unchecked = predictions.filter(
    ({ answer, findings: findings2 }) => answer?.type === "not-checked" && !findings2.some(({ level }) => level === "error")
  );
  const findings = [
    ...ranked(policy.audit === "off" ? [] : losses(snapshot, upgrade), RANK.loss, upgrade, policy),
    ...ranked(
      [
        ...predictions.flatMap((prediction) => prediction.findings),
        ...others.flatMap((result) => result.ok ? result.value : [])
      ],
      RANK.refusal,
      upgrade,
      policy
    ),
    ...ranked([...describeUnchecked(unchecked), ...regeneratedSecrets(upgrade)], RANK.audit, upgrade, policy)
  ];
  const changes = changesOf(upgrade);
  const warnings = findings.filter(({ level }) => level === "warning");
  const sentences = [
    summarize(changes, upgrade),
    warnings.length && `It has ${pluralize(warnings.length, "warning")}`,
    unchecked.length && `The server has not checked ${pluralize(unchecked.length, "object")}`
  ];
  const plan2 = { summary: sentences.filter(Boolean).join(". "), changes };
  const outcome = findings.some(({ level }) => level === "error") ? "fail" : "pass";
  const problems = problemsOf([...results, ...others]);
  return {
    ...withResults(known, [{ release: judged.id, outcome, problems, findings }]),
    success: `${readiness.success}. ${plan2.summary}`,
    plan: plan2
  };
}
function baseOf({ id, release, history, releaseState }, snapshot) {
  const nothing = { release: { ...id, objects: [], hooks: [] }, method: "first-install" };
  if (!history) {
    return release ? ok({ release, method: "client-side" }) : mapResult(provenAbsent(snapshot, id), () => nothing);
  }
  if (isUninstalled(history)) return ok(nothing);
  const method = releaseState?.release.record.appliesOnServer ? "server-side" : "client-side";
  return mapResult(baseOfNextUpgrade(snapshot, history), (base) => ({
    release: base,
    method,
    hasFailedSince: base.record.revision !== history.revisions[0].number
  }));
}
var notInstalled = (readiness, { id }) => ({
  ...readiness,
  outcome: "pass",
  success: `${id.name} is not installed`,
  objects: [],
  findings: readiness.findings.map(
    (finding) => finding.level === "error" ? {
      ...finding,
      level: "notice",
      code: "first-install",
      message: joinMessage("is planned as a first install", finding.message)
    } : finding
  )
});
var ranked = (findings, rank, { release }, { audit, ignore }) => findings.filter(({ about, level }) => (level ?? audit) !== "off" && !(about && isIgnored(ignore, about.ref))).map((finding) => ({ ...toFinding2(finding, release, audit === "fail" ? "error" : "warning"), rank }));
function describeUnchecked(predictions) {
  const unchecked = predictions.flatMap(
    ({ object, answer }) => answer?.type === "not-checked" ? { ...answer, ...object.ref } : []
  );
  return [...groupBy(unchecked, ({ access, why }) => access ? "" : why).values()].map((group) => {
    const [{ access, awaits, why }] = group;
    const objects = listUpTo(
      group.map(({ kind, name }) => `${kind} ${name}`),
      5
    );
    if (!access) {
      return {
        level: awaits ? "notice" : "warning",
        code: "upgrade-not-checked",
        message: joinMessage(`${objects} could not be checked with a dry run`, why)
      };
    }
    return {
      level: "notice",
      code: "upgrade-check-forbidden",
      message: `these credentials may not send a server-side dry run, so only known immutable fields were checked, and not validation, admission or quotas, for ${objects}`,
      fix: "A dry run takes the same right as the real write. To have it, add these rules:",
      snippet: rolesFor(
        group.map((entry) => entry.access).filter(isPresent).flatMap((needed) => ["create", "patch"].map((verb) => ({ ...needed, verb })))
      )
    };
  });
}

// src/readiness/removed-api.ts
function removedApiWarnings(objects, snapshot) {
  return objects.flatMap(({ ref, rollout, declared, ignored, hook }) => {
    if (!declared || !rollout.appliedByHelm || ignored || hook) return [];
    const unserved = unservedVersion(snapshot, declared.object);
    if (!unserved.ok || !unserved.value?.replacement) return [];
    const { object, template } = declared;
    return {
      ...subjectOf(rollout.release, ref),
      level: "warning",
      code: "stored-api-removed",
      rank: RANK.note,
      message: `the stored manifest has it as ${object.apiVersion}, which the cluster no longer serves, so the next helm upgrade will be refused`,
      fix: `${STORED_MANIFEST_FIX} Then use ${unserved.value.replacement} in the chart.`,
      source: template ? { template, anchors: ["apiVersion"] } : void 0
    };
  });
}

// src/verify/additions.ts
var isEntry = (segments2) => typeof segments2.at(-1) === "object" || segments2.at(-1) === "envFrom" || segments2.length === 2 && segments2[0] === "data";
function additions(about, live, isIgnored2) {
  if (!isBuiltIn(about.ref) || !live.metadata.managedFields?.some(isPerson)) return [];
  const added = fieldChanges(about.declared.object, live).flatMap(({ segments: segments2, before }) => {
    const managers = before === void 0 && isEntry(segments2) ? fieldManagersOf(live, segments2) : [];
    const path = formatPath(segments2);
    return managers[0] && managers.every(isPerson) && !isIgnored2(path) ? { path, by: managers[0] } : [];
  });
  const [first] = added;
  if (!first) return [];
  const { manager, time } = first.by;
  return [
    {
      about,
      level: "warning",
      code: "drift-added-field",
      message: `has drifted: ${listUpTo(added.map(({ path }) => path))} ${added.length > 1 ? "were" : "was"} added by ${manager}${time ? ` at ${time}` : ""}, and no upgrade will remove that`,
      fix: "Put it into the chart, or remove it with kubectl."
    }
  ];
}

// src/verify/describe-drift.ts
function describeDrift(drift, kind) {
  const { path, by } = drift;
  return `${path} ${describeChange(drift, kind)}${by ? ` (changed by ${by.manager}${by.time ? ` at ${by.time}` : ""})` : ""}`;
}
function describeChange({ segments: segments2, expected, found }, kind) {
  const hidden = typeof expected !== "boolean" && isHidden(kind, segments2);
  if (found === void 0) {
    return hidden || typeof expected === "object" ? "is missing" : `is missing, and the chart has ${quoted(show(expected))}`;
  }
  if (hidden) return "differs from the chart";
  if (typeof expected === "string" && typeof found === "string" && `${expected}${found}`.includes("\n")) {
    return describeLine(expected, found);
  }
  if (show(expected) === show(found)) {
    return `differs from the chart${typeof found === "string" ? ` in ${quoted(show(found))}` : ""}`;
  }
  return `is ${quoted(show(found))}, and the chart has ${quoted(show(expected))}`;
}
function describeLine(expected, found) {
  const { number, lines } = firstDifferentLine(expected, found);
  if (!lines) return `differs from the chart on line ${number}`;
  const [chart, live] = lines.map((line) => quoted(JSON.stringify(line)));
  return `has ${live} on line ${number}, and the chart has ${chart}`;
}

// src/verify/assess.ts
function withVerifyChecks(readiness, snapshot, policy) {
  const results = readiness.judged.flatMap(({ release, objects, releaseState }) => {
    if (!release || releaseState && !describesLiveObjects(releaseState)) return [];
    const present = deployedObjects(objects);
    const checks = checksFor(release, present, snapshot, policy).filter(({ strictness }) => strictness !== "off");
    const secrets = policy.drift === "off" ? [] : liveSecrets(present, snapshot);
    return checks.map((check) => ({ ...runCheck(check, release, policy), secrets }));
  });
  const verified = withResults(readiness, results);
  const warnings = verified.findings.filter(({ level }) => level === "warning").length;
  const facts = [pluralize(readiness.objects.length, "object"), warnings && pluralize(warnings, "warning")];
  return {
    ...verified,
    success: `${nameReleases(readiness.judged)} ${warnings ? "ready" : "sound"}: ${facts.filter(Boolean).join(", ")}`
  };
}
function runCheck(check, release, { ignore }) {
  const results = check.run();
  const isTolerated = (problem) => check.strictness === "warn" && problem.type === "forbidden";
  const refusal = problemsOf(results).find(isTolerated);
  const issues = [
    ...results.flatMap((result) => result.ok ? result.value : []),
    ...refusal ? [
      {
        level: check.unchecked,
        code: "check-incomplete",
        message: joinMessage(`${check.name} could not be checked in full`, refusal.message)
      }
    ] : []
  ];
  const findings = issues.filter(({ about }) => !about || !isIgnored(ignore, about.ref)).map((issue) => toFinding2(issue, release, check.strictness === "fail" ? "error" : "warning"));
  const outcome = findings.some(({ level }) => level === "error") ? "fail" : "pass";
  return { release, outcome, findings, problems: problemsOf(results).filter((problem) => !isTolerated(problem)) };
}
var liveSecrets = (present, snapshot) => present.filter(({ live }) => live.kind === "Secret").map(({ live }) => withSecretData(snapshot, live)).flatMap((body) => body.ok ? secretValues(body.value) : []);
function checksFor(release, present, snapshot, policy) {
  const labels = () => [
    ...overlappingSelectors(present),
    ...versionedSelectors(present, release.record?.chart),
    ...labelsAtRisk(present)
  ];
  return [
    {
      name: "drift",
      strictness: policy.drift,
      run: () => present.flatMap((about) => [
        checkDrift(about, release, snapshot, policy),
        mapResult(
          withSecretData(snapshot, about.live),
          (live) => additions(about, live, ignoredFields(live, policy.ignore))
        )
      ])
    },
    // A Role does not reach the other namespaces that a NetworkPolicy names, and that is nothing to act on.
    {
      name: "selectors",
      strictness: policy.audit,
      unchecked: "notice",
      run: () => unmatchedSelectors(snapshot, present)
    },
    { name: "labels", strictness: policy.audit, run: () => [ok(labels())] }
  ];
}
function checkDrift(about, release, snapshot, { ignore }) {
  const owner = otherOwner(about.live, release);
  if (owner) {
    return ok([
      { about, code: "drift-changed-owner", message: `has drifted: it now belongs to release ${releaseKey(owner)}` }
    ]);
  }
  const applied = release.record?.status === "deployed";
  return mapResult(driftOf(snapshot, about.declared.object, about.live, ignore), (found) => {
    const drifts = found.filter(({ asApplied }) => !(applied && asApplied));
    const [first, ...more] = drifts.map((drift) => describeDrift(drift, about.ref.kind));
    const anchors = drifts[0]?.segments.flatMap((segment) => typeof segment === "string" ? `${segment}:` : []).reverse() ?? [];
    return first ? [{ about, code: "drift-changed-field", anchors, message: `has drifted: ${first}`, details: more }] : [];
  });
}

// src/modes/readiness.ts
var REPAIR_MARGIN = 5 * SECOND;
var policyOf = (options, basePolicy, rules) => ({
  ...options,
  ...basePolicy,
  rules,
  waits: options.mode === "install-wait",
  deploy: void 0
});
function withRemovedApiWarnings(readiness, snapshot) {
  const warnings = readiness.judged.flatMap(({ objects }) => removedApiWarnings(objects, snapshot));
  return { ...readiness, findings: [...readiness.findings, ...warnings] };
}
function readinessCheck(options, basePolicy, rules, canWait) {
  const policy = policyOf(options, basePolicy, rules);
  return (context, previous) => {
    const { snapshot } = context;
    const readiness = withWiring(assessReadiness(context, policy, previous?.observations), context, policy);
    const next = options.mode === "verify" ? options.nextManifest : void 0;
    const warned = next ? readiness : withRemovedApiWarnings(readiness, snapshot);
    const verified = options.mode === "verify" ? withVerifyChecks(warned, snapshot, options) : warned;
    const checked = next && options.mode === "verify" ? withPlan(verified, snapshot, next, options) : verified;
    const repaired = withRepairs(checked, context, { ...policy, canWait: canWait() });
    return { ...repaired, keepWaiting: options.mode === "install-wait" && options.rollback && isAnyUndecided(repaired) };
  };
}
async function checkReadiness(session, options, rules) {
  const canWait = () => Date.now() < session.deadline - REPAIR_MARGIN;
  const readiness = await runUntilDecided(session, readinessCheck(options, session.basePolicy, rules, canWait));
  saveInventories(session, readiness);
  return readiness;
}
function saveInventories({ snapshot, inventories }, { judged }) {
  for (const { release } of judged) {
    if (release?.objects.every(({ object }) => snapshot.resource(kindOf(object)).ok)) {
      inventories.save(inventoryOf(snapshot, release));
    }
  }
}

// src/cluster/client.ts
import { setMaxListeners } from "node:events";
import { createInterface as createInterface2 } from "node:readline";
import { setTimeout as sleep3 } from "node:timers/promises";
import { gunzipSync } from "node:zlib";

// node_modules/yocto-queue/index.js
var Node2 = class {
  value;
  next;
  constructor(value) {
    this.value = value;
  }
};
var Queue = class {
  #head;
  #tail;
  #size;
  constructor() {
    this.clear();
  }
  enqueue(value) {
    const node = new Node2(value);
    if (this.#head) {
      this.#tail.next = node;
      this.#tail = node;
    } else {
      this.#head = node;
      this.#tail = node;
    }
    this.#size++;
  }
  dequeue() {
    const current = this.#head;
    if (!current) {
      return;
    }
    this.#head = this.#head.next;
    this.#size--;
    if (!this.#head) {
      this.#tail = void 0;
    }
    return current.value;
  }
  peek() {
    if (!this.#head) {
      return;
    }
    return this.#head.value;
  }
  clear() {
    this.#head = void 0;
    this.#tail = void 0;
    this.#size = 0;
  }
  get size() {
    return this.#size;
  }
  *[Symbol.iterator]() {
    let current = this.#head;
    while (current) {
      yield current.value;
      current = current.next;
    }
  }
  *drain() {
    while (this.#head) {
      yield this.dequeue();
    }
  }
};

// node_modules/p-limit/index.js
function pLimit(concurrency) {
  let rejectOnClear = false;
  if (typeof concurrency === "object") {
    ({ concurrency, rejectOnClear = false } = concurrency);
  }
  validateConcurrency(concurrency);
  if (typeof rejectOnClear !== "boolean") {
    throw new TypeError("Expected `rejectOnClear` to be a boolean");
  }
  const queue = new Queue();
  let activeCount = 0;
  const resumeNext = () => {
    if (activeCount < concurrency && queue.size > 0) {
      activeCount++;
      queue.dequeue().run();
    }
  };
  const next = () => {
    activeCount--;
    resumeNext();
  };
  const run2 = async (function_, resolve4, arguments_) => {
    const result = (async () => function_(...arguments_))();
    resolve4(result);
    try {
      await result;
    } catch {
    }
    next();
  };
  const enqueue = (function_, resolve4, reject, arguments_) => {
    const queueItem = { reject };
    new Promise((internalResolve) => {
      queueItem.run = internalResolve;
      queue.enqueue(queueItem);
    }).then(run2.bind(void 0, function_, resolve4, arguments_));
    if (activeCount < concurrency) {
      resumeNext();
    }
  };
  const generator = (function_, ...arguments_) => new Promise((resolve4, reject) => {
    enqueue(function_, resolve4, reject, arguments_);
  });
  Object.defineProperties(generator, {
    activeCount: {
      get: () => activeCount
    },
    pendingCount: {
      get: () => queue.size
    },
    clearQueue: {
      value() {
        if (!rejectOnClear) {
          queue.clear();
          return;
        }
        const abortError = AbortSignal.abort().reason;
        while (queue.size > 0) {
          queue.dequeue().reject(abortError);
        }
      }
    },
    concurrency: {
      get: () => concurrency,
      set(newConcurrency) {
        validateConcurrency(newConcurrency);
        concurrency = newConcurrency;
        queueMicrotask(() => {
          while (activeCount < concurrency && queue.size > 0) {
            resumeNext();
          }
        });
      }
    },
    map: {
      async value(iterable, function_) {
        const promises = [];
        try {
          Array.from(iterable, (value, index) => {
            const promise = generator(function_, value, index);
            promises.push(promise);
            return promise;
          });
        } catch (error) {
          for (const promise of promises) {
            promise.catch(() => {
            });
          }
          throw error;
        }
        return Promise.all(promises);
      }
    }
  });
  return generator;
}
function validateConcurrency(concurrency) {
  if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
    throw new TypeError("Expected `concurrency` to be a number from 1 and up");
  }
}

// src/cluster/transport.ts
import http2 from "node:http";
import https2 from "node:https";
import { isIP as isIP2 } from "node:net";
import { checkServerIdentity, createSecureContext } from "node:tls";

// src/cluster/credentials.ts
import { setTimeout as sleep2 } from "node:timers/promises";

// src/cluster/exec-plugin.ts
import { execFile } from "node:child_process";
var PluginFailure = class extends UserError {
};
async function runExecPlugin(target, env, signal) {
  const { exec } = target.user.fields;
  const named = stringAt(exec, "command") ?? "";
  const command = pluginCommand(target.user);
  const variables = listAt(exec, "env").map((v) => [stringAt(v, "name") ?? "", stringAt(v, "value") ?? ""]);
  const options = {
    env: { ...env, ...Object.fromEntries(variables), KUBERNETES_EXEC_INFO: JSON.stringify(execInfo(target)) },
    signal,
    killSignal: "SIGKILL"
  };
  const plugin = `The kubeconfig's credential plugin ${named}`;
  if (!command) throw new UserError("The kubeconfig's credential plugin has no command");
  const output = await new Promise((done, fail) => {
    const child = execFile(command, listAt(exec, "args").map(String), options, (error, stdout, stderr) => {
      if (!error) done(stdout);
      else if (codeOf(error) === "ENOENT") {
        fail(new UserError(joinMessage(`${plugin} is not installed`, stringAt(exec, "installHint"))));
      } else {
        fail(
          new PluginFailure(
            joinMessage(`${plugin} ${signal.aborted ? "did not answer" : "failed"}`, truncate(stderr.trim(), 1e3))
          )
        );
      }
    });
    child.stdin?.end();
  });
  const status = valueAt(parseJson(output), "status");
  const [token, cert, key] = ["token", "clientCertificateData", "clientKeyData"].map((field) => stringAt(status, field));
  if (!token && !(cert && key)) {
    throw new PluginFailure(`${plugin} printed no ExecCredential with a token or certificate`);
  }
  return {
    authorization: token && `Bearer ${token}`,
    cert,
    key,
    expiresAt: parseTimestamp(valueAt(status, "expirationTimestamp"))
  };
}
function execInfo({ cluster, user }) {
  const { exec } = user.fields;
  const extension = listAt(cluster.fields, "extensions").find(
    (e) => stringAt(e, "name") === "client.authentication.k8s.io/exec"
  );
  const info = {
    server: cluster.fields.server,
    "tls-server-name": cluster.fields["tls-server-name"],
    "insecure-skip-tls-verify": cluster.fields["insecure-skip-tls-verify"],
    "certificate-authority-data": readInlineOrFile(cluster, "certificate-authority")?.toString("base64"),
    "proxy-url": cluster.fields["proxy-url"],
    config: valueAt(extension, "extension")
  };
  const spec2 = { interactive: false, cluster: valueAt(exec, "provideClusterInfo") === true ? info : void 0 };
  return { apiVersion: stringAt(exec, "apiVersion"), kind: "ExecCredential", spec: spec2 };
}

// src/cluster/credentials.ts
var PLUGIN_ATTEMPTS = 3;
var PLUGIN_PAUSE = SECOND;
var Credentials = class {
  constructor(target, env, signal) {
    this.target = target;
    this.env = env;
    this.signal = signal;
  }
  target;
  env;
  signal;
  #current;
  /** A credential other than `refused`. Requests that ask together share one run of a plugin. */
  async get(refused) {
    const known = this.#current;
    if (!known) return this.#current = this.#obtain();
    const credential = await known;
    if (credential !== refused && (credential.expiresAt ?? Infinity) > Date.now()) return credential;
    return this.#current = this.#current === known || !this.#current ? this.#obtain() : this.#current;
  }
  async #runPlugin() {
    for (let attempt = 1; ; attempt++) {
      try {
        return await runExecPlugin(this.target, this.env, this.signal);
      } catch (error) {
        if (!(error instanceof PluginFailure) || attempt === PLUGIN_ATTEMPTS || this.signal.aborted) throw error;
        await sleep2(PLUGIN_PAUSE);
      }
    }
  }
  async #obtain() {
    const { user, server } = this.target;
    if (server.protocol !== "https:") return {};
    const [cert, key] = ["client-certificate", "client-key"].map((name) => readInlineOrFile(user, name)?.toString());
    const token = readInlineOrFile(user, "tokenFile")?.toString() ?? stringAt(user.fields, "token");
    const username = stringAt(user.fields, "username");
    const expiresAt = user.fields.tokenFile ? Date.now() + MINUTE : void 0;
    if (token) return { cert, key, expiresAt, authorization: `Bearer ${token.trim()}` };
    if (username) {
      return { cert, key, authorization: `Basic ${toBase64(`${username}:${stringAt(user.fields, "password") ?? ""}`)}` };
    }
    if (user.fields.exec) {
      const given = await this.#runPlugin();
      return { ...given, cert: given.cert ?? cert, key: given.key ?? key };
    }
    if (!user.fields["auth-provider"]) return { cert, key };
    const { authProviderHeader } = await import("./auth-provider-IBABWN76.js");
    return { cert, key, authorization: await authProviderHeader(this.target) };
  }
};
function impersonationHeaders({ user: { fields } }) {
  const extras = Object.keys(objectAt(fields, "as-user-extra")).map((key) => [
    `impersonate-extra-${encodeURIComponent(key)}`,
    listAt(fields, "as-user-extra", key)
  ]);
  const headers = [
    ["impersonate-user", fields.as ? [fields.as] : []],
    ["impersonate-uid", fields["as-uid"] ? [fields["as-uid"]] : []],
    ["impersonate-group", listAt(fields, "as-groups")],
    ...extras
  ];
  return Object.fromEntries(
    headers.filter(([, values]) => values.length).map(([name, values]) => [name, values.map(String)])
  );
}

// src/cluster/proxy.ts
import http from "node:http";
import https from "node:https";
import { BlockList, isIP } from "node:net";
async function createAgent({ server, cluster }, env) {
  const options = { keepAlive: true };
  const secure = server.protocol === "https:";
  const named = stringAt(cluster.fields, "proxy-url") ?? proxyFromEnvironment(server, env);
  if (!named) return secure ? new https.Agent(options) : new http.Agent(options);
  const proxy = named.includes("://") ? named : `http://${named}`;
  if (!/^(https?|socks5h?):/.test(proxy) || !URL.canParse(proxy)) {
    throw new UserError("The proxy is not an http, https or socks5 URL");
  }
  if (proxy.startsWith("socks")) {
    const { SocksProxyAgent } = (await import("./dist-NF3TD2X6.js")).default;
    return new SocksProxyAgent(proxy.replace(/^socks5:/, "socks5h:"), options);
  }
  const { HttpProxyAgent, HttpsProxyAgent } = await import("./hpagent-UCFTODVM.js");
  return secure ? new HttpsProxyAgent({ ...options, proxy }) : new HttpProxyAgent({ ...options, proxy });
}
var hostOf = (url) => url.hostname.replace(/^\[|\]$/g, "");
function proxyFromEnvironment(server, env) {
  const variable = (name) => env[name] || env[name.toLowerCase()] || void 0;
  const secure = server.protocol === "https:";
  const host = hostOf(server);
  const port = server.port || (secure ? "443" : "80");
  const rules = ["127.0.0.0/8", "::1", ...(variable("NO_PROXY") ?? "").toLowerCase().split(",")];
  const direct = host === "localhost" || rules.some((rule2) => exempts(rule2.trim(), host, port));
  return direct ? void 0 : variable(secure ? "HTTPS_PROXY" : "HTTP_PROXY");
}
function exempts(rule2, host, port) {
  if (rule2 === "*" || rule2 === host) return true;
  const [network = "", bits] = rule2.split("/");
  if (bits !== void 0) {
    const family = isIP(network) === 6 ? "ipv6" : "ipv4";
    if (!isIP(network) || !/^\d+$/.test(bits) || Number(bits) > (family === "ipv6" ? 128 : 32)) return false;
    const range = new BlockList();
    range.addSubnet(network, Number(bits), family);
    return isIP(host) === isIP(network) && range.check(host, family);
  }
  const [, name = "", onlyPort = port] = /^\[?(.*?)\]?(?::(\d+))?$/.exec(rule2) ?? [];
  if (!name || onlyPort !== port) return false;
  const domain = name.replace(/^\*\./, ".");
  return domain.startsWith(".") ? host.endsWith(domain) : host === domain || !isIP(host) && host.endsWith(`.${domain}`);
}

// src/cluster/transport.ts
var Transport = class {
  constructor(target, env, signal) {
    this.target = target;
    this.env = env;
    this.#credentials = new Credentials(target, env, signal);
  }
  target;
  env;
  /** Whether anything has ever answered. */
  reached = false;
  #clockOffset = 0;
  #agents = {};
  #credentials;
  /** The time on the server's clock, which wrote the timestamps that it is compared with. */
  now() {
    return Date.now() + this.#clockOffset;
  }
  async send(httpRequest) {
    const credential = await this.#credentials.get();
    const response = await this.#sendAs(credential, httpRequest);
    if (response.statusCode !== 401) return response;
    response.resume();
    return this.#sendAs(await this.#credentials.get(credential), httpRequest);
  }
  /** For a library that opens its own connection: our credentials, proxy and TLS settings. */
  async connectionOptions(path) {
    return this.#optionsFor(await this.#credentials.get(), { path, headers: {}, streaming: true });
  }
  async close() {
    for (const agent of await Promise.allSettled(Object.values(this.#agents))) {
      if (agent.status === "fulfilled") agent.value.destroy();
    }
  }
  async #sendAs(credential, { method, path, headers, body, timeoutMs, streaming, signal }) {
    const secure = this.target.server.protocol === "https:";
    const options = { ...await this.#optionsFor(credential, { path, headers, streaming }), method };
    signal.throwIfAborted();
    const sentAt = Date.now();
    return new Promise((done, fail) => {
      let answer;
      const request = (secure ? https2 : http2).request(options, (response) => {
        this.reached = true;
        this.#setClock(response.headers.date, sentAt);
        clearTimeout(connecting);
        request.setTimeout(timeoutMs, silent);
        done(answer = response);
      });
      const stop = (error) => {
        fail(error);
        (answer ?? request).destroy(error);
      };
      const silent = () => {
        const code = request.socket?.connecting ? "EHOSTUNREACH" : "ETIMEDOUT";
        stop(Object.assign(new Error(`no answer in ${formatDuration(timeoutMs)}`), { code }));
      };
      const aborted = () => stop(new Error("no answer before the timeout"));
      const connecting = setTimeout(silent, timeoutMs).unref();
      signal.addEventListener("abort", aborted);
      request.on("close", () => {
        clearTimeout(connecting);
        signal.removeEventListener("abort", aborted);
      });
      request.on("error", fail).end(body);
    });
  }
  async #optionsFor(credential, { path, headers, streaming }) {
    const { server } = this.target;
    const { authorization } = credential;
    return {
      agent: await (this.#agents[streaming ? "streams" : "requests"] ??= createAgent(this.target, this.env)),
      hostname: hostOf(server),
      port: server.port,
      // Rancher serves each cluster under a path.
      path: server.pathname.replace(/\/$/, "") + path,
      headers: {
        "user-agent": "helm-gate",
        ...headers,
        ...impersonationHeaders(this.target),
        ...authorization && { authorization }
      },
      ...server.protocol === "https:" && this.#tlsOptions(credential)
    };
  }
  #tlsOptions = memoize(
    ({ cert, key }) => {
      const { cluster, server } = this.target;
      const name = stringAt(cluster.fields, "tls-server-name") ?? hostOf(server);
      const ca = readInlineOrFile(cluster, "certificate-authority");
      try {
        return {
          // Go trusts every certificate in the bundle. OpenSSL by itself trusts only a root.
          secureContext: createSecureContext({ ca, cert, key, allowPartialTrustChain: true }),
          // The pool tells connections apart by this, so a renewed certificate gets new ones.
          cert,
          servername: isIP2(name) ? "" : name,
          checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
          rejectUnauthorized: cluster.fields["insecure-skip-tls-verify"] !== true
        };
      } catch (error) {
        throw new UserError(`The kubeconfig's client certificate or key is not usable: ${messageOf(error)}`);
      }
    }
  );
  /** The Date header counts whole seconds, so the offset moves only as far as an answer proves it wrong. */
  #setClock(header, sentAt) {
    const date = parseTimestamp(header);
    if (date) this.#clockOffset = Math.min(Math.max(this.#clockOffset, date - Date.now()), date + SECOND - sentAt);
  }
};

// src/cluster/client.ts
var TIMEOUTS_MS = [3, 5, 10, 30].map((seconds) => seconds * SECOND);
var MAX_CONCURRENT = 32;
var WARM_UP = 5 * SECOND;
var CUT_SHORT = { type: "transient", message: "the search of the cluster was cut short by the timeout" };
var Client = class {
  constructor(target, options) {
    this.target = target;
    this.options = options;
    setMaxListeners(0, options.signal);
    this.transport = new Transport(target, options.env, options.signal);
  }
  target;
  options;
  transport;
  #limit = pLimit(MAX_CONCURRENT);
  #startedAt = Date.now();
  #disconnectedAt = 0;
  #lastFailure;
  /** `parse` gives `undefined` for an answer that is not what was asked for, such as a proxy's login page. */
  async read(request, parse) {
    const { signal } = this.options;
    const attempts = request.timeoutsMs ?? TIMEOUTS_MS;
    let earlier;
    for (let attempt = 0; ; attempt++) {
      const { result, retryAfter } = await this.#limit(() => this.#attempt(request, parse, attempts[attempt] ?? 0));
      if (result.ok) return result;
      const { problem } = result;
      if (signal.aborted && problem.type === "transient") {
        return failure(earlier ?? this.#lastFailure ?? (this.transport.reached ? CUT_SHORT : problem));
      }
      earlier = problem;
      if (!this.#worthRetrying(problem)) return result;
      if (!request.timeoutsMs) this.#lastFailure = problem;
      if (attempt === attempts.length - 1) return result;
      const backOff = problem.type === "transient" ? 100 * 2 ** attempt : SECOND;
      await sleep3(retryAfter ?? backOff, void 0, { signal }).catch(() => void 0);
    }
  }
  json(request, isExpected) {
    return this.read(request, (text4) => {
      const value = parseJson(text4);
      return isExpected(value) ? value : void 0;
    });
  }
  /** Hands over each line of a watch, and resolves with its HTTP status (0 if it had none) when it ends. */
  async stream(request, signal, onLine) {
    let status = 0;
    try {
      const response = await this.#send(request, { timeoutMs: 10 * MINUTE, signal, streaming: true });
      status = response.statusCode ?? 0;
      for await (const line of createInterface2({ input: response })) {
        if (status === 200) onLine(line);
      }
    } catch {
    }
    return status;
  }
  async #attempt(request, parse, timeoutMs) {
    const { signal, connectWithin } = this.options;
    try {
      const response = await this.#send(request, { timeoutMs, signal, streaming: false });
      const bytes = Buffer.concat(await response.toArray());
      const text4 = (response.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes).toString();
      const status = response.statusCode ?? 0;
      if (status >= 300) {
        const wait = Number(response.headers["retry-after"]) * SECOND;
        const result = failure({
          ...problemFromResponse(status, text4, request.access, this.target),
          reply: parseJson(text4)
        });
        return wait > 0 ? { result, retryAfter: Math.min(wait, MINUTE) } : { result };
      }
      const value = parse(text4);
      if (value === void 0) throw new Error("the answer is cut short, or not from a Kubernetes API server");
      return { result: ok(value) };
    } catch (error) {
      const { reached } = this.transport;
      const problem = problemFromError(error, request.access, this.target, reached);
      this.#disconnectedAt = Date.now();
      const unreachable = !reached && isUnreachable(error) && Date.now() - this.#startedAt >= connectWithin;
      return { result: failure(unreachable ? { ...problem, type: "fatal", code: "cluster-unavailable" } : problem) };
    }
  }
  #worthRetrying({ type, status }) {
    if (status === 401 || status === 403) return Date.now() - this.#disconnectedAt < WARM_UP;
    return type === "transient" && ![404, 409, 410].includes(status ?? 0);
  }
  #send(request, manner) {
    const given = Object.entries(request.query ?? {}).filter(([, value]) => value !== void 0 && value !== "");
    const query = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
    const body = request.body === void 0 ? void 0 : JSON.stringify(request.body);
    const content = body && {
      "content-type": request.contentType ?? "application/json",
      "content-length": String(Buffer.byteLength(body))
    };
    return this.transport.send({
      method: request.method ?? "GET",
      path: query ? `${request.path}?${query}` : request.path,
      headers: {
        accept: request.accept ?? "application/json",
        ...content,
        ...!manner.streaming && { "accept-encoding": "gzip" }
      },
      body,
      ...manner
    });
  }
};

// src/cluster/access-review.ts
async function review2(client, kind, spec2) {
  const group = "authorization.k8s.io";
  const body = { apiVersion: `${group}/v1`, kind, spec: spec2 };
  const access = { verb: "create", group, resource: `${kind.toLowerCase()}s`, namespace: "" };
  const path = `/apis/${body.apiVersion}/${access.resource}`;
  return mapResult(await client.json({ method: "POST", path, body, access }, isJsonObject), ({ status }) => status);
}
async function reviewAccess(client, resourceAttributes) {
  const status = await review2(client, "SelfSubjectAccessReview", { resourceAttributes });
  return mapResult(status, (answer) => valueAt(answer, "allowed") === true);
}
async function reviewRules(client, namespace) {
  const status = await review2(client, "SelfSubjectRulesReview", { namespace });
  return mapResult(status, (answer) => listAt(answer, "resourceRules"));
}
var grantsList = (rules, { group, plural }) => rules.some((rule2) => {
  const has = (field, value) => listAt(rule2, field).some((each) => each === value || each === "*");
  return has("verbs", "list") && has("apiGroups", group) && has("resources", plural);
});

// src/cluster/discovery.ts
var AGGREGATED = ["v2", "v2beta1"].map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`).concat("application/json").join();
function coreResource(kind) {
  const plural = `${kind.toLowerCase()}s`;
  return { group: "", version: "v1", kind, plural, shortNames: [], namespaced: true, verbs: [], hasStatus: false };
}
var RECORD_KINDS = new Map(["Secret", "ConfigMap"].map((kind) => [kind, coreResource(kind)]));
var Discovery = class {
  constructor(client) {
    this.client = client;
  }
  client;
  /** By group, the preferred version first. */
  #groups = NOT_FETCHED;
  #loading;
  #wanted = /* @__PURE__ */ new Set();
  #waitedFor = false;
  /**
   * Whether a kind was reported as not served. That can change: a CRD may be installed, or an aggregated server come
   * up.
   */
  #stale = false;
  /**
   * A server that has just started lists only some of its APIs. Once an answer rests on a kind's absence, every load
   * first asks whether the server has finished starting.
   */
  #mustBeComplete = false;
  #isComplete = false;
  resource(kind) {
    const known = RECORD_KINDS.get(kindKey(kind));
    if (known) return ok(known);
    const found = this.#find(kind);
    const isMissing = found.ok && !found.value && !kind.optional;
    if (isMissing && !this.#isComplete) return this.#askForComplete();
    if (found.ok ? isMissing : found !== NOT_FETCHED) this.markStale();
    return found;
  }
  apiResources() {
    const groups = this.#read();
    if (groups.ok && !this.#isComplete) return this.#askForComplete();
    if (groups !== NOT_FETCHED) this.markStale();
    if (!groups.ok) return groups;
    const versions = [...groups.value.values()].flat();
    const isDown = (entry) => !isBuiltIn(entry) && entry.resources?.ok === false && entry.resources.problem.status === 503;
    const served = all(versions.filter((entry) => !isDown(entry)).map((entry) => this.#resourcesOf(entry)));
    if (!served.ok) return served;
    const resources = uniqueBy(served.value.flat(), kindKey).filter(({ group }) => group !== "extensions");
    return ok({ resources, unavailable: versions.filter(isDown).map(joinApiVersion) });
  }
  /** Makes the next refresh read everything again. */
  markStale() {
    this.#stale = true;
  }
  start() {
    this.#loading ??= this.#load();
  }
  async refresh() {
    if (!this.#stale) return;
    this.#stale = false;
    await (this.#loading = this.#load());
  }
  /** Starts to fetch what was asked for and is not here. */
  fetchWanted() {
    const fetching = [...this.#wanted].map((entry) => this.#loadVersion(entry));
    if (this.#waitedFor) fetching.push(this.#loading ??= this.#load());
    this.#wanted.clear();
    this.#waitedFor = false;
    return fetching;
  }
  #askForComplete() {
    this.#mustBeComplete = this.#waitedFor = true;
    this.#loading = void 0;
    return NOT_FETCHED;
  }
  #read() {
    this.#waitedFor ||= this.#groups === NOT_FETCHED;
    return this.#groups;
  }
  #find({ group, kind, version }) {
    const groups = this.#read();
    if (!groups.ok) return groups;
    const versions = groups.value.get(group) ?? [];
    for (const entry of [...versions.filter((v) => v.version === version), ...versions]) {
      const resources = this.#resourcesOf(entry);
      if (!resources.ok) return resources;
      const resource = resources.value.find((candidate) => candidate.kind === kind);
      if (resource) return ok(resource);
    }
    return ok(void 0);
  }
  #resourcesOf(entry) {
    if (!entry.resources) this.#wanted.add(entry);
    return entry.resources ?? NOT_FETCHED;
  }
  async #load() {
    const asksFirst = this.#mustBeComplete;
    const problem = asksFirst ? await startUpProblem(this.client) : void 0;
    this.#groups = problem ? failure(problem) : await this.#fetchGroups();
    this.#isComplete = asksFirst && !problem;
  }
  async #fetchGroups() {
    const isDiscovery = (value) => /^API/.test(stringAt(value, "kind") ?? "");
    const roots = all(
      await Promise.all(["/api", "/apis"].map((path) => this.client.json({ path, accept: AGGREGATED }, isDiscovery)))
    );
    return mapResult(roots, (found) => new Map(found.flatMap(parseRoot)));
  }
  async #loadVersion(entry) {
    const path = `${entry.group ? "/apis" : "/api"}/${joinApiVersion(entry)}`;
    const isResourceList = (value) => isJsonObject(value) && "groupVersion" in value;
    const answer = await this.client.json({ path }, isResourceList);
    entry.resources = !answer.ok ? failure({ ...answer.problem, message: `${answer.problem.message} (${joinApiVersion(entry)})` }) : ok(parseResourceList(answer.value, entry));
  }
};
async function startUpProblem(client) {
  const answer = await client.json({ path: "/apis/helm-gate.invalid" }, isJsonObject);
  if (answer.ok) return void 0;
  const { status } = answer.problem;
  return status === 503 || status === void 0 ? answer.problem : void 0;
}
function parseRoot(root) {
  if (valueAt(root, "kind") === "APIVersions") return [["", [{ group: "", version: "v1" }]]];
  const plain = listAt(root, "groups").map((item) => {
    const group = stringAt(item, "name") ?? "";
    const listed = [valueAt(item, "preferredVersion"), ...listAt(item, "versions")];
    const versions = listed.map((entry) => ({ group, version: stringAt(entry, "version") ?? "" }));
    return [group, uniqueBy(versions, ({ version }) => version).filter(({ version }) => version)];
  });
  const aggregated = listAt(root, "items").map((item) => {
    const group = stringAt(item, "metadata", "name") ?? "";
    return [group, listAt(item, "versions").map((version) => parseAggregatedVersion(group, version))];
  });
  return [...plain, ...aggregated];
}
function parseAggregatedVersion(group, item) {
  const entry = { group, version: stringAt(item, "version") ?? "" };
  if (valueAt(item, "freshness") === "Stale") {
    const problem = {
      type: "transient",
      status: 503,
      message: `the server of API ${joinApiVersion(entry)} is not available`
    };
    return { ...entry, resources: failure(problem) };
  }
  const value = listAt(item, "resources").map((resource) => ({
    ...entry,
    ...namesAndVerbs(resource),
    kind: stringAt(resource, "responseKind", "kind") ?? "",
    plural: stringAt(resource, "resource") ?? "",
    namespaced: valueAt(resource, "scope") === "Namespaced",
    hasStatus: listAt(resource, "subresources").some((sub) => valueAt(sub, "subresource") === "status")
  }));
  return { ...entry, resources: ok(value) };
}
function parseResourceList(list, { group, version }) {
  const resources = listAt(list, "resources").map((resource) => ({
    group,
    version,
    ...namesAndVerbs(resource),
    kind: stringAt(resource, "kind") ?? "",
    plural: stringAt(resource, "name") ?? "",
    namespaced: valueAt(resource, "namespaced") === true
  }));
  return resources.filter(({ plural }) => !plural.includes("/")).map((resource) => ({
    ...resource,
    hasStatus: resources.some(({ plural }) => plural === `${resource.plural}/status`)
  }));
}
var namesAndVerbs = (resource) => ({
  shortNames: listAt(resource, "shortNames").map(String),
  verbs: listAt(resource, "verbs").map(String)
});

// src/cluster/content-cache.ts
var MAX_FETCHED_BY_NAME = 3;
var MAX_EXCLUDED = 50;
var versionOf = ({ metadata }) => `${metadata.uid}@${metadata.resourceVersion}`;
async function fetchContents(client, scope, { kind, metadata: { name } }) {
  const gone = failure({ type: "transient", message: `${kind} ${name} was deleted while it was read` });
  return andThen(await getOne(client, scope, name), (found) => found ? ok(found) : gone);
}
var ContentCache = class {
  constructor(client) {
    this.client = client;
  }
  client;
  #known = /* @__PURE__ */ new Map();
  #wanted = /* @__PURE__ */ new Map();
  get(object) {
    const known = this.#known.get(versionOf(object));
    if (!known) this.#wanted.set(versionOf(object), object);
    return known ?? NOT_FETCHED;
  }
  forgetFailures() {
    for (const [key, body] of this.#known) if (isTransient(body)) this.#known.delete(key);
  }
  /** `listWatches` are the lists that the metadata came from. */
  fetchWanted(listWatches) {
    const bySource = groupBy(this.#wanted.values(), (object) => listWatches.find((listWatch) => listWatch.has(object)));
    this.#wanted.clear();
    return [...bySource].flatMap(
      ([source, all2]) => [...groupBy(all2, namespaceOf)].map(async ([namespace, objects]) => {
        const scope = { resource: coreResource(objects[0].kind), namespace, metadataOnly: false };
        if (source && objects.length > MAX_FETCHED_BY_NAME) await this.#fetchTogether(scope, source, objects);
        const rest = objects.filter((object) => !this.#known.has(versionOf(object)));
        await Promise.all(rest.map((object) => this.#fetchOne(scope, object)));
      })
    );
  }
  async #fetchOne(scope, object) {
    this.#known.set(versionOf(object), await fetchContents(this.client, scope, object));
  }
  /**
   * One list that excludes all other objects by name, pinned to the resource version at which those names were listed.
   */
  async #fetchTogether(scope, source, objects) {
    const selector = [...source.query.selector, ...commonSelector(objects.map(({ metadata }) => metadata.labels ?? {}))];
    const wanted = new Set(objects.map(({ metadata }) => metadata.name));
    const others = source.items.filter(
      ({ metadata: { namespace, name, labels } }) => namespace === scope.namespace && !wanted.has(name) && selects(selector, labels)
    );
    if (others.length > MAX_EXCLUDED || !source.resourceVersion) return;
    const query = {
      labelSelector: formatSelector(selector),
      fieldSelector: others.map(({ metadata }) => `metadata.name!=${escapeField(metadata.name)}`).join(),
      // With a limit, this means "exactly that version" to servers of every age.
      resourceVersion: source.resourceVersion,
      limit: 250
    };
    const listing = await listAll(this.client, scope, query);
    if (listing.ok) for (const body of listing.value.items) this.#known.set(versionOf(body), ok(body));
  }
};

// src/cluster/dry-run.ts
var PATCH_TYPES = {
  apply: "application/apply-patch+yaml",
  "strategic-merge": "application/strategic-merge-patch+json",
  merge: "application/merge-patch+json"
};
function sendDryRun(client, resource, request) {
  const { ref, method, body, strict, force } = request;
  const scope = { resource, namespace: ref.namespace, metadataOnly: false };
  const target = method === "create" ? { ...requestFor("create", scope), method: "POST" } : { ...requestFor("patch", scope, ref.name), method: "PATCH", contentType: PATCH_TYPES[method] };
  const query = { dryRun: "All", fieldManager: "helm", fieldValidation: strict ? "Strict" : void 0, force };
  return client.read(
    { ...target, body, query, timeoutsMs: [12 * SECOND, 12 * SECOND] },
    (text4) => isJsonObject(parseJson(text4)) || void 0
  );
}

// src/cluster/list-watch.ts
var keyOf2 = (object) => `${namespaceOf(object)}/${object.metadata.name}`;
var ListWatch = class {
  constructor(client, scope, query, listener) {
    this.client = client;
    this.scope = scope;
    this.query = query;
    this.listener = listener;
  }
  client;
  scope;
  query;
  listener;
  problem = NOT_FETCHED.problem;
  /** Whether the latest check read it. */
  used = true;
  /** Whether that check read it as a list, or looked in it for an object that is missing. */
  searched = false;
  /** When it was last loaded, or changed by a watch event. */
  updatedAt = 0;
  /** The moment that the contents show. */
  resourceVersion;
  #objects = /* @__PURE__ */ new Map();
  /** The same array until the contents change, so that indexes over it can be remembered. */
  #items;
  #watch;
  #watchRefused = false;
  /** The latest load, while it is under way. */
  #loading;
  get items() {
    return this.#items ??= [...this.#objects.values()];
  }
  get watching() {
    return this.#watch !== void 0;
  }
  find(name, namespace = this.scope.namespace) {
    return this.#objects.get(`${namespace}/${name}`);
  }
  has(object) {
    return this.#objects.get(keyOf2(object))?.metadata.uid === object.metadata.uid;
  }
  get loading() {
    return this.#loading !== void 0;
  }
  /** Of loads that overlap, only the last to start counts. */
  async load() {
    const loading = this.#loading = this.#fetch();
    const listing = await loading;
    if (this.#loading !== loading) return;
    this.#loading = void 0;
    this.problem = listing.ok ? void 0 : listing.problem;
    this.updatedAt = Date.now();
    if (!listing.ok) {
      this.stop();
      return this.listener.onFailure(listing.problem);
    }
    const before = this.#objects;
    this.#objects = new Map(listing.value.items.map((object) => [keyOf2(object), object]));
    this.#items = void 0;
    this.resourceVersion = listing.value.resourceVersion;
    const gone = [...before].filter(([key]) => !this.#objects.has(key)).map(([, object]) => object);
    gone.forEach((object) => this.listener.onDeleted(object));
    const differs = (object) => before.get(keyOf2(object))?.metadata.resourceVersion !== object.metadata.resourceVersion;
    if (gone.length || this.items.some(differs)) this.stop();
  }
  /** Does nothing if a watch runs already. One that ends is not replaced before the next load. */
  watch() {
    const { resourceVersion } = this;
    if (this.#watch || this.#watchRefused || this.problem || !resourceVersion) return;
    const watch2 = this.#watch = new AbortController();
    const request = {
      ...requestFor("watch", this.scope),
      query: { ...this.#selectors(), watch: true, resourceVersion }
    };
    const onLine = (line) => this.listener.onEvent(() => {
      if (this.#watch === watch2) this.#apply(parseJson(line));
    });
    void this.client.stream(request, watch2.signal, onLine).then((status) => {
      this.#watchRefused = status === 403 || status === 405;
      if (this.#watch !== watch2) return;
      this.stop();
      this.resourceVersion = void 0;
    });
  }
  stop() {
    this.#watch?.abort();
    this.#watch = void 0;
  }
  async #fetch() {
    const { verb, name = "", maxPages } = this.query;
    if (verb === "list") return listAll(this.client, this.scope, this.#selectors(), maxPages);
    return mapResult(await getOne(this.client, this.scope, name), (object) => ({ items: object ? [object] : [] }));
  }
  #selectors() {
    const { selector, name, nameField = "metadata.name" } = this.query;
    return { labelSelector: formatSelector(selector), fieldSelector: name && `${nameField}=${escapeField(name)}` };
  }
  #apply(event) {
    const object = valueAt(event, "object");
    if (!hasName(object)) return;
    if (valueAt(event, "type") === "DELETED") {
      this.#objects.delete(keyOf2(object));
      this.listener.onDeleted(withTypeMeta(object, this.scope.resource));
    } else {
      this.#objects.set(keyOf2(object), withTypeMeta(object, this.scope.resource));
    }
    this.resourceVersion = object.metadata.resourceVersion;
    this.#items = void 0;
    this.updatedAt = Date.now();
  }
};

// src/cluster/event-cache.ts
var RETRY_FACTOR = 10;
var EventCache = class {
  constructor(client, listener) {
    this.client = client;
    this.listener = listener;
  }
  client;
  listener;
  #lists = /* @__PURE__ */ new Map();
  /** The namespaces whose events are listed for each object, with the number of pages that they exceed. */
  #crowded = /* @__PURE__ */ new Map();
  #wanted = [];
  get listWatches() {
    return [...this.#lists.values()];
  }
  about(namespace, name) {
    const whole = this.#lists.get(namespace);
    if (whole?.problem === TOO_MANY.problem) {
      this.#crowded.set(namespace, whole.query.maxPages ?? 1);
      this.#lists.delete(namespace);
    }
    const listWatch = this.#crowded.has(namespace) ? this.#list(`${namespace}/${name}`, namespace, { name, nameField: "involvedObject.name" }) : this.#list(namespace, namespace, { maxPages: 1 });
    listWatch.used = listWatch.searched = true;
    return listWatch.problem ? failure(listWatch.problem) : ok(listWatch.items);
  }
  fetchWanted() {
    for (const [namespace, pages] of this.#crowded) {
      const single = [...this.#lists].filter(([, { scope }]) => scope.namespace === namespace);
      if (single.length < pages * RETRY_FACTOR) continue;
      for (const [key] of single) this.#drop(key);
      this.#crowded.delete(namespace);
      this.#list(namespace, namespace, { maxPages: single.length });
    }
    return this.#wanted.splice(0).map((listWatch) => listWatch.load());
  }
  dropUnused() {
    for (const [key, { used }] of this.#lists) if (!used) this.#drop(key);
  }
  #drop(key) {
    const dropped = this.#lists.get(key);
    dropped?.stop();
    this.#lists.delete(key);
    this.#wanted = this.#wanted.filter((listWatch) => listWatch !== dropped);
  }
  #list(key, namespace, query) {
    const known = this.#lists.get(key);
    if (known) return known;
    const scope = { resource: coreResource("Event"), namespace, metadataOnly: false };
    const listWatch = new ListWatch(this.client, scope, { selector: [], verb: "list", ...query }, this.listener);
    this.#lists.set(key, listWatch);
    this.#wanted.push(listWatch);
    return listWatch;
  }
};

// src/cluster/excerpt-cache.ts
var PAGE = 10;
var LISTS_AT_ONCE = 4;
var ExcerptCache = class {
  constructor(client) {
    this.client = client;
  }
  client;
  #known = /* @__PURE__ */ new Map();
  #wanted = /* @__PURE__ */ new Map();
  #limit = pLimit(LISTS_AT_ONCE);
  get(objects, excerpt) {
    const [first, ...more] = objects.filter((object) => !this.#known.has(versionOf(object)));
    if (first) this.#wanted.set(versionOf(first), () => this.#fetch([first, ...more], excerpt));
    return objects.map((object) => this.#known.get(versionOf(object)) ?? NOT_FETCHED);
  }
  forgetFailures() {
    for (const [key, excerpt] of this.#known) if (isTransient(excerpt)) this.#known.delete(key);
  }
  fetchWanted() {
    const fetching = [...this.#wanted.values()].map((fetch) => this.#limit(fetch));
    this.#wanted.clear();
    return fetching;
  }
  async #fetch(objects, excerpt) {
    const missing = new Map(objects.map((object) => [versionOf(object), object]));
    const scope = { resource: coreResource(objects[0].kind), namespace: namespaceOf(objects[0]), metadataOnly: false };
    const labelSelector = formatSelector(commonSelector(objects.map(({ metadata }) => metadata.labels ?? {})));
    let token;
    do {
      const page = await listPage(this.client, scope, { labelSelector, limit: PAGE, continue: token });
      if (!page.ok) break;
      for (const contents of page.value.items) {
        if (missing.delete(versionOf(contents))) this.#known.set(versionOf(contents), ok(excerpt(contents)));
      }
      token = page.value.next;
    } while (token && missing.size);
    for (const [key, object] of missing) {
      this.#known.set(key, mapResult(await fetchContents(this.client, scope, object), excerpt));
    }
  }
};

// src/cluster/namespace-cache.ts
var NamespaceCache = class {
  constructor(client, scope, listener) {
    this.client = client;
    this.scope = scope;
    this.listener = listener;
  }
  client;
  scope;
  listener;
  listWatches = [];
  #wantedNames = /* @__PURE__ */ new Map();
  #wantedLists = [];
  get(name, hint) {
    let missedByHint = false;
    let refused;
    for (const listWatch of this.listWatches) {
      const { query, problem } = listWatch;
      if (query.name !== void 0 && query.name !== name) continue;
      const object = problem ? void 0 : listWatch.find(name);
      if (!object && !selects(query.selector, hint)) continue;
      if (problem?.type === "forbidden" && query.verb === "list") {
        refused = listWatch;
      } else if (object || problem || !query.selector.length) {
        listWatch.used = true;
        listWatch.searched ||= !object;
        return problem ? failure(problem) : ok(object);
      } else {
        missedByHint = true;
      }
    }
    if (refused) refused.used = true;
    this.#wantedNames.set(name, missedByHint ? {} : hint);
    return NOT_FETCHED;
  }
  list(hint) {
    const listWatch = this.listWatches.find(({ query }) => query.name === void 0 && selects(query.selector, hint));
    if (!listWatch) {
      this.#wantedLists.push(hint);
      return NOT_FETCHED;
    }
    listWatch.used = listWatch.searched = true;
    return listWatch.problem ? failure(listWatch.problem) : ok(listWatch.items);
  }
  get hasWanted() {
    return this.#wantedNames.size > 0 || this.#wantedLists.length > 0;
  }
  forgetWanted() {
    this.#wantedNames.clear();
    this.#wantedLists = [];
  }
  /** Starts to fetch what was asked for and is not here. */
  fetchWanted() {
    const added = this.#plan().map((query) => new ListWatch(this.client, this.scope, query, this.listener));
    this.forgetWanted();
    this.listWatches.push(...added);
    return added.map((listWatch) => listWatch.load());
  }
  dropUnused() {
    for (const listWatch of this.listWatches) if (!listWatch.used) listWatch.stop();
    this.listWatches = this.listWatches.filter(({ used }) => used);
  }
  #plan() {
    const names = [...this.#wantedNames.keys()];
    const lists = this.#wantedLists;
    const byName = (verb) => names.map((name) => ({ selector: [], name, verb }));
    const byLabels = (hints) => hints.length ? [{ selector: commonSelector(hints), verb: "list" }] : [];
    if (this.listWatches.some(({ problem }) => problem?.type === "forbidden")) {
      return [...byName("get"), ...byLabels(lists)];
    }
    if (names.length === 1 && !lists.length) return byName("list");
    return byLabels([...this.#wantedNames.values(), ...lists]);
  }
};

// src/cluster/refused-kind.ts
var RefusedKind = class {
  constructor(refusal, isGrantedIn) {
    this.refusal = refusal;
    this.isGrantedIn = isGrantedIn;
  }
  refusal;
  isGrantedIn;
  /** The rules leave out what a cloud's authorizer grants, so the first namespace is tried all the same. */
  #sample;
  #isRefusedInSample;
  /** Calls `listIn`, unless it is known that the answer would be a refusal. */
  list(namespace, listIn) {
    if (this.#isRefusedInSample === void 0) {
      const sampled = listIn(this.#sample ??= namespace);
      if (sampled === NOT_FETCHED) return sampled;
      this.#isRefusedInSample = isForbidden(sampled);
    }
    if (!this.#isRefusedInSample) return listIn(namespace);
    const granted = this.isGrantedIn(namespace);
    if (granted === NOT_FETCHED) return granted;
    return granted.ok && !granted.value ? failure(refusalIn(namespace, this.refusal)) : listIn(namespace);
  }
};

// src/cluster/kind-cache.ts
var MANY_NAMESPACES = 5;
var MAX_PAGES = 10;
var NOTHING = [];
var mayWorkInOneNamespace = (problem) => isPermanent(problem) || problem.status === 500 || problem.status === 504;
var byNamespace = memoize((objects) => groupBy(objects, namespaceOf));
var KindCache = class {
  constructor(client, scope, listener, isGrantedIn) {
    this.client = client;
    this.scope = scope;
    this.listener = listener;
    this.isGrantedIn = isGrantedIn;
    this.#mayListAcross = scope.metadataOnly;
  }
  client;
  scope;
  listener;
  isGrantedIn;
  #namespaces = /* @__PURE__ */ new Map();
  #acrossCluster;
  #mayListAcross;
  #refused;
  get listWatches() {
    return [this.#acrossCluster ?? [], ...[...this.#namespaces.values()].map((cache) => cache.listWatches)].flat();
  }
  get(namespace, name, hint) {
    const across = this.#useAcrossCluster();
    if (!across) return this.#in(namespace).get(name, hint);
    if (across.problem) return failure(across.problem);
    const object = across.find(name, namespace);
    across.searched ||= !object;
    return ok(object);
  }
  list(namespace, hint) {
    const across = this.#useAcrossCluster();
    if (!across) {
      const listIn = (within) => this.#in(within).list(hint);
      return this.#refused && namespace ? this.#refused.list(namespace, listIn) : listIn(namespace);
    }
    across.searched = true;
    if (across.problem) return failure(across.problem);
    return ok(namespace ? byNamespace(across.items).get(namespace) ?? NOTHING : across.items);
  }
  fetchWanted() {
    const caches = [...this.#namespaces.values()];
    const wanting = caches.filter(({ hasWanted }) => hasWanted);
    if (!this.#mayListAcross || wanting.length < MANY_NAMESPACES) return wanting.flatMap((cache) => cache.fetchWanted());
    for (const cache of wanting) cache.forgetWanted();
    const maxPages = Math.min(wanting.length / 2, MAX_PAGES);
    const scope = { ...this.scope, namespace: "" };
    this.#acrossCluster = new ListWatch(this.client, scope, { selector: [], verb: "list", maxPages }, this.listener);
    return [this.#acrossCluster.load()];
  }
  dropUnused() {
    for (const cache of this.#namespaces.values()) cache.dropUnused();
    if (this.#acrossCluster?.used) return;
    this.#acrossCluster?.stop();
    this.#acrossCluster = void 0;
  }
  #useAcrossCluster() {
    const across = this.#acrossCluster;
    if (across?.problem && mayWorkInOneNamespace(across.problem)) this.#mayListAcross = false;
    if (across?.problem?.type === "forbidden") this.#refused ??= new RefusedKind(across.problem, this.isGrantedIn);
    if (!across || !this.#mayListAcross) return void 0;
    across.used = true;
    return across;
  }
  #in(namespace) {
    const cache = this.#namespaces.get(namespace) ?? new NamespaceCache(this.client, { ...this.scope, namespace }, this.listener);
    this.#namespaces.set(namespace, cache);
    return cache;
  }
};

// src/cluster/logs.ts
import { setMaxListeners as setMaxListeners2 } from "node:events";
import { setTimeout as sleep4 } from "node:timers/promises";
var MAX_BYTES2 = 1024 * 1024;
var MAX_LINE_LENGTH2 = 64 * 1024;
var Logs = class {
  constructor(client, tailLines) {
    this.client = client;
    this.tailLines = tailLines;
    setMaxListeners2(0, this.#closed.signal);
  }
  client;
  tailLines;
  #kept = /* @__PURE__ */ new Map();
  #closed = new AbortController();
  async read(request) {
    const log = await this.#fetch(request);
    const kept = this.#kept.get(keyOf3(request.pod, request.container));
    if (log.ok || !kept) return log;
    await Promise.race([kept.ended, sleep4(SECOND)]);
    return kept.lines.length ? ok(kept.lines.join("\n")) : log;
  }
  keep(pod, container) {
    const { tailLines } = this;
    if (!tailLines || this.#kept.has(keyOf3(pod, container))) return;
    const lines = [];
    const request = { ...podSubresource(pod, "log"), query: { container, tailLines, follow: true } };
    const ended = this.client.stream(request, this.#closed.signal, (line) => {
      if (lines.push(line.slice(0, MAX_LINE_LENGTH2)) > tailLines) lines.shift();
    });
    this.#kept.set(keyOf3(pod, container), { lines, ended });
  }
  close() {
    this.#closed.abort();
  }
  async #fetch(wanted) {
    const { pod, container, previous, lines = this.tailLines } = wanted;
    const request = {
      ...podSubresource(pod, "log"),
      query: { container, previous, tailLines: lines, limitBytes: MAX_BYTES2 },
      // A node that does not answer must not hold up the verdict.
      timeoutsMs: [2 * SECOND, 2 * SECOND]
    };
    const log = await this.client.read(request, (text4) => text4);
    if (!log.ok) return log;
    if (log.value.startsWith("unable to retrieve container logs")) {
      return failure({ type: "transient", message: "the node no longer has it" });
    }
    if (Buffer.byteLength(log.value) < MAX_BYTES2) return log;
    const fitting = Math.floor((log.value.split("\n").length - 1) / 2);
    const whole = ok(log.value.slice(0, log.value.lastIndexOf("\n") + 1));
    return fitting > 0 && fitting < lines ? this.#fetch({ ...wanted, lines: fitting }) : whole;
  }
};
var keyOf3 = ({ metadata }, container) => `${metadata.uid} ${container}`;

// src/cluster/live-snapshot.ts
var POLL2 = { unwatched: SECOND, failures: 3 * SECOND, watched: 5 * SECOND, unfollowed: 15 * SECOND };
var NOTHING2 = [];
var LiveSnapshot = class _LiveSnapshot {
  constructor(client, logLines, discovery = new Discovery(client)) {
    this.client = client;
    this.logLines = logLines;
    this.#discovery = discovery;
    this.#contents = new ContentCache(client);
    this.#excerpts = new ExcerptCache(client);
    this.#events = new EventCache(client, this.#listener);
    this.#logs = new Logs(client, logLines);
  }
  client;
  logLines;
  #onChange = () => void 0;
  /**
   * Watch events that are held back during a check. On a busy cluster they would cause new reads faster than those are
   * fetched.
   */
  #buffered;
  #discovery;
  #contents;
  #logs;
  #excerpts;
  #events;
  #kinds = /* @__PURE__ */ new Map();
  #removed = /* @__PURE__ */ new Map();
  #fetched = /* @__PURE__ */ new Map();
  #requested = /* @__PURE__ */ new Map();
  #awaited = /* @__PURE__ */ new Set();
  #retriedAt = Date.now();
  #listener = {
    onEvent: (apply) => {
      if (this.#buffered) return void this.#buffered.push(apply);
      apply();
      this.wake();
    },
    onDeleted: (object) => {
      if (object.kind === "Job") this.#removed.set(refKey(refOf(object)), object);
    },
    onFailure: ({ status }) => {
      if (status === 404 || status === 503) this.#discovery.markStale();
    }
  };
  /**
   * The result of `assess` on a snapshot that holds all that it reads. What it no longer reads is dropped from the
   * cache.
   */
  async evaluate(assess) {
    this.#buffered ??= [];
    this.#discovery.start();
    for (; ; ) {
      for (const listWatch of this.#listWatches()) listWatch.used = listWatch.searched = false;
      const result = assess();
      const fetching = [
        ...this.#discovery.fetchWanted(),
        ...this.#contents.fetchWanted(this.#listWatches()),
        ...[this.#excerpts, ...this.#caches()].flatMap((cache) => cache.fetchWanted()),
        ...[...this.#requested].map(async ([key, ask]) => this.#fetched.set(key, await ask()))
      ];
      this.#requested.clear();
      if (!fetching.length) {
        for (const cache of this.#caches()) cache.dropUnused();
        return result;
      }
      await Promise.all(fetching);
    }
  }
  /** Runs `read` on lists that are fetched for it now, and leaves this snapshot as it is. */
  readFresh(read) {
    const fresh = new _LiveSnapshot(this.client, this.logLines, this.#discovery);
    return fresh.evaluate(() => read(fresh));
  }
  /** Applies watch events until the next check, and calls back once, at the first of them. */
  listen(onChange) {
    const buffered = this.#buffered ?? [];
    this.#buffered = void 0;
    this.#onChange = onChange;
    for (const apply of buffered) apply();
    if (buffered.length) this.wake();
  }
  wake() {
    const onChange = this.#onChange;
    this.#onChange = () => void 0;
    onChange();
  }
  /** Reads everything in use again, whatever the watches said. */
  refresh() {
    return this.#reload(this.#listWatches(), true);
  }
  /**
   * Watches what the wait depends on: the `awaited` kinds, and whatever was searched. Objects that exist and are ready
   * need no watch, since every answer is confirmed by a refresh.
   */
  follow(awaited) {
    this.#awaited = awaited;
    for (const listWatch of this.#listWatches()) if (this.#isFollowed(listWatch)) listWatch.watch();
  }
  /**
   * Reloads, in the background, the lists that have had no update for too long: a proxy can stall a watch without
   * closing it.
   */
  poll() {
    const now = Date.now();
    const intervalOf = (listWatch) => {
      if (!this.#isFollowed(listWatch) || listWatch.problem?.type === "forbidden") return POLL2.unfollowed;
      return listWatch.watching ? POLL2.watched : POLL2.unwatched;
    };
    const due = this.#listWatches().filter((c) => !c.loading && now - c.updatedAt >= intervalOf(c));
    void this.#reload(due, now - this.#retriedAt >= POLL2.failures);
  }
  close() {
    for (const listWatch of this.#listWatches()) listWatch.stop();
    this.#logs.close();
  }
  resource(kind) {
    return this.#discovery.resource(kind);
  }
  apiResources() {
    return this.#discovery.apiResources();
  }
  get(kind, namespace, name, hint = {}) {
    const found = this.#read(kind, namespace, void 0, (cache, within) => cache.get(within, name, hint));
    return found;
  }
  list(kind, namespace, hint = {}) {
    return this.#read(kind, namespace, NOTHING2, (cache, within) => cache.list(within, hint));
  }
  events(namespace, name) {
    return this.#events.about(namespace, name);
  }
  contents(object) {
    return this.#contents.get(object);
  }
  excerpts(objects, excerpt) {
    return this.#excerpts.get(objects, excerpt);
  }
  lastSeen(ref) {
    return this.#removed.get(refKey(ref));
  }
  log(request) {
    const { pod, container, run: run2 } = request;
    return this.#once(`log ${pod.metadata.uid} ${container} ${run2}`, () => this.#logs.read(request));
  }
  keepLog(pod, container) {
    this.#logs.keep(pod, container);
  }
  httpGet(request) {
    const keyOf4 = (attempt) => JSON.stringify({ ...request, pod: request.pod.metadata.uid, attempt });
    this.#fetched.delete(keyOf4(request.attempt - 2));
    return this.#once(keyOf4(request.attempt), async () => {
      const { getFromPod } = await import("./pod-request-MTHVL2DB.js");
      return getFromPod(this.client, request);
    });
  }
  dryRun(request) {
    const { ref, apiVersion, strict, force } = request;
    return andThen(
      this.resource({ ...splitApiVersion(apiVersion), kind: ref.kind }),
      (resource) => resource ? this.#once(`dry run ${refKey(ref)} ${strict} ${force}`, () => sendDryRun(this.client, resource, request)) : failure({ type: "transient", message: `the cluster no longer serves ${ref.kind}` })
    );
  }
  allowed(access) {
    return this.#once(JSON.stringify(access), () => reviewAccess(this.client, access));
  }
  #mayList(resource, namespace) {
    const rules = this.#once(`rules ${namespace}`, () => reviewRules(this.client, namespace));
    return mapResult(rules, (granted) => grantsList(granted, resource));
  }
  #isFollowed({ searched, scope }) {
    return searched || this.#awaited.has(scope.resource.kind);
  }
  async #reload(listWatches, retry) {
    if (retry) {
      this.#retriedAt = Date.now();
      this.#contents.forgetFailures();
      this.#excerpts.forgetFailures();
      for (const [key, answer] of this.#fetched) if (isTransient(answer)) this.#fetched.delete(key);
    }
    await Promise.all([retry && this.#discovery.refresh(), ...listWatches.map((listWatch) => listWatch.load())]);
  }
  #once(key, ask) {
    if (!this.#fetched.has(key)) this.#requested.set(key, ask);
    return this.#fetched.get(key) ?? NOT_FETCHED;
  }
  #caches() {
    return [...this.#kinds.values(), this.#events];
  }
  #listWatches() {
    return this.#caches().flatMap((cache) => cache.listWatches);
  }
  /** Reads from the kind's cache. The answer is `unserved` if the cluster has no such kind. */
  #read(kind, namespace, unserved, read) {
    return andThen(this.resource(kind), (resource) => {
      if (!resource) return ok(unserved);
      const metadataOnly = kind.metadataOnly === true || sameKind(kind, Secret);
      const key = `${resource.group}/${resource.version}/${resource.plural}/${metadataOnly}`;
      const cache = this.#kinds.get(key) ?? new KindCache(
        this.client,
        { resource, metadataOnly },
        this.#listener,
        (within) => this.#mayList(resource, within)
      );
      this.#kinds.set(key, cache);
      return read(cache, resource.namespaced ? namespace : "");
    });
  }
};

// src/engine/executor.ts
import { once as once2, setMaxListeners as setMaxListeners3 } from "node:events";

// src/engine/helm-queue.ts
var WORKING_AT_ONCE = 4;
var RUNNING_AT_ONCE = 16;
var HelmQueue = class {
  #working = pLimit(WORKING_AT_ONCE);
  #running = pLimit(RUNNING_AT_ONCE);
  #places = /* @__PURE__ */ new Map();
  run(key, helm) {
    return this.#running(async () => {
      await this.#takePlace(key);
      await helm().finally(() => this.giveUpPlace(key));
    });
  }
  giveUpPlace(key) {
    this.#places.get(key)?.();
    this.#places.delete(key);
  }
  #takePlace(key) {
    return new Promise((taken) => {
      void this.#working(
        () => new Promise((giveUp) => {
          this.#places.set(key, giveUp);
          taken();
        })
      );
    });
  }
};

// src/engine/executor.ts
var BACK_OFF = { first: SECOND / 4, most: 4 * SECOND };
var MAX_REPEATS = 6;
var STOPPED = { type: "fatal", message: "helm uninstall was stopped, because its hook cannot succeed" };
var runsHelm = ({ type }) => ["uninstall", "rollback", "test"].includes(type);
var isUnderWay = (action) => "hook" in action && action.hook !== void 0;
var isSettled = (attempt) => attempt !== void 0 && (["queued", "running", "refused"].includes(attempt.state) || attempt.state === "done" && ["test", "rollback"].includes(attempt.action.type));
var Executor = class {
  constructor(writer, options) {
    this.writer = writer;
    this.options = options;
    setMaxListeners3(0, this.#stop.signal);
  }
  writer;
  options;
  #attempts = /* @__PURE__ */ new Map();
  #backOff = /* @__PURE__ */ new Map();
  #wanted = /* @__PURE__ */ new Map();
  #helms = new HelmQueue();
  /** One for each uninstall that is running. */
  #uninstalls = /* @__PURE__ */ new Map();
  #background = [];
  #stop = new AbortController();
  get attempts() {
    return new Map(this.#attempts);
  }
  /** Takes the actions of the latest check. One that waits in the queue and is not among them is dropped. */
  want(actions) {
    this.#wanted = new Map(this.options.dryRun ? [] : actions.map((action) => [actionKey(action), action]));
    for (const [key, action] of this.#wanted) {
      if (!isUnderWay(action)) continue;
      this.#helms.giveUpPlace(key);
      if (action.hook === "hopeless") this.#uninstalls.get(key)?.abort();
    }
  }
  /** Whether an action is wanted that may yet be carried out. */
  get hasWork() {
    return [...this.#wanted.keys()].some((key) => this.#attempts.get(key)?.state !== "refused");
  }
  /** The wanted actions that can start now. */
  get due() {
    const isDue = (key) => !isSettled(this.#attempts.get(key)) && Date.now() >= (this.#backOff.get(key)?.until ?? 0);
    const startable = this.options.expired.aborted ? [] : [...this.#wanted].filter(([, action]) => !isUnderWay(action));
    return startable.flatMap(([key, action]) => isDue(key) ? action : []);
  }
  /** Helm runs in the background, so that the wait can see a hook fail before its pod is deleted. */
  async startDue() {
    for (const action of this.due) {
      this.#record(action, { state: "queued" });
      if (!runsHelm(action)) await this.#run(action);
      else {
        this.#background.push(this.#helms.run(actionKey(action), () => this.#run(action)).then(this.options.onChange));
      }
    }
  }
  /** Waits for the Helm commands that are running, until `limit` aborts. */
  async finish(limit) {
    if (!limit.aborted) await Promise.race([Promise.all(this.#background), once2(limit, "abort")]);
    await this.stop();
  }
  async stop() {
    this.#stop.abort();
    await Promise.all(this.#background);
  }
  async #run(queued) {
    const key = actionKey(queued);
    const action = this.#wanted.get(key);
    if (!action || this.options.expired.aborted || this.#stop.signal.aborted) {
      return this.#record(queued, { state: "outdated" });
    }
    this.#record(action, { state: "running" });
    const unchanged2 = await this.#recheck(action);
    if (!unchanged2.ok) this.#fail(action, unchanged2.problem);
    else if (!unchanged2.value) this.#record(action, { state: "outdated" });
    else {
      this.#record(action, { started: true });
      const problem = await this.#write(action);
      if (problem) this.#fail(action, problem);
      else this.#record(action, { state: "done" });
    }
    const { tries = 0 } = this.#backOff.get(key) ?? {};
    this.#backOff.set(key, {
      tries: tries + 1,
      until: Date.now() + Math.min(BACK_OFF.first * 2 ** tries, BACK_OFF.most)
    });
  }
  async #recheck(action) {
    const unchanged2 = await this.writer.readFresh((snapshot) => isPreconditionMet(snapshot, action.precondition));
    if (!unchanged2.ok || !unchanged2.value || action.type !== "uninstall" || !action.lock) return unchanged2;
    const { metadata } = action.lock;
    const annotations = { ...metadata.annotations, [UNINSTALL_LOCK]: (/* @__PURE__ */ new Date()).toISOString() };
    const problem = await this.writer.update({ ...action.lock, metadata: { ...metadata, annotations } });
    if (problem?.status === 409) return ok(false);
    return problem && problem.type !== "forbidden" ? failure(problem) : ok(true);
  }
  async #write(action) {
    switch (action.type) {
      case "delete":
        return this.writer.delete(action.object);
      case "uninstall":
        return this.#uninstall(action);
      case "rollback":
        return this.writer.rollback(action, this.#stop.signal);
      case "test":
        return this.writer.test(action, this.#stop.signal);
      case "repair": {
        const { withStatus } = await import("./set-status-M6RCKMZG.js");
        return this.writer.update(withStatus(action.record, action.status));
      }
    }
  }
  async #uninstall(action) {
    const own = new AbortController();
    this.#uninstalls.set(actionKey(action), own);
    const problem = await this.writer.uninstall(action, AbortSignal.any([own.signal, this.#stop.signal]));
    this.#uninstalls.delete(actionKey(action));
    return problem && own.signal.aborted ? STOPPED : problem;
  }
  #fail(action, problem) {
    const failures = [...this.#attempts.get(actionKey(action))?.failures ?? [], problem];
    const repeats3 = failures.slice(-MAX_REPEATS).filter(({ message }) => message === problem.message).length;
    const hopeless = isPermanent(problem) || runsHelm(action) && repeats3 === MAX_REPEATS;
    this.#record(action, { state: hopeless ? "refused" : "failed", failures });
  }
  #record(action, change) {
    const key = actionKey(action);
    this.#attempts.set(key, {
      state: "queued",
      started: false,
      failures: [],
      ...this.#attempts.get(key),
      action,
      ...change
    });
  }
};

// src/cluster/writes.ts
function deleteObject(client, snapshot, object) {
  const { uid, resourceVersion } = object.metadata;
  const body = {
    apiVersion: "v1",
    kind: "DeleteOptions",
    propagationPolicy: "Background",
    preconditions: { uid, resourceVersion }
  };
  return write(client, snapshot, "delete", object, { method: "DELETE", body });
}
function updateObject(client, snapshot, object) {
  return write(client, snapshot, "update", object, { method: "PUT", body: object });
}
async function write(client, snapshot, verb, object, request) {
  const served = snapshot.resource(kindOf(object));
  if (!served.ok) return served.problem;
  if (!served.value) return void 0;
  const scope = { resource: served.value, namespace: namespaceOf(object), metadataOnly: true };
  const answer = await client.json({ ...requestFor(verb, scope, object.metadata.name), ...request }, isJsonObject);
  return answer.ok ? void 0 : answer.problem;
}

// src/helm/binary.ts
import { spawn as spawn2 } from "node:child_process";
import { once as once3 } from "node:events";
import { text as text3 } from "node:stream/consumers";
var timeoutFlag = (ms) => `--timeout=${Math.max(Math.ceil(ms / SECOND), 1)}s`;
var helmProgram = (env) => env.HELM_PLUGIN_DIR && env.HELM_BIN || "helm";
function runHelm([command, ...args], { target, env, driver, signal }) {
  return withHelmEnvironment(target, env, async (environment) => {
    const helm = spawn2(helmProgram(env), [command, `--kubeconfig=${environment.kubeconfig}`, ...args], {
      // Debugging prints manifests.
      env: { ...environment.env, HELM_DEBUG: void 0, ...driver && { HELM_DRIVER: driver } },
      stdio: ["ignore", "ignore", "pipe"],
      // In a process group of its own, so that Ctrl-C does not reach it. Most of Helm's commands do not clean up.
      detached: true,
      windowsHide: true,
      signal,
      killSignal: "SIGKILL"
    });
    try {
      const [stderr] = await Promise.all([text3(helm.stderr), once3(helm, "exit")]);
      if (helm.killed) return { type: "killed" };
      if (helm.exitCode === 0) return { type: "succeeded" };
      const said = /^Error: ([^]*)/m.exec(stderr)?.[1] ?? stderr;
      return { type: "failed", error: said.trim() || `it ended with ${helm.signalCode ?? `code ${helm.exitCode}`}` };
    } catch (error) {
      if (signal.aborted) return { type: "killed" };
      return codeOf(error) === "ENOENT" ? { type: "not-installed" } : { type: "failed", error: messageOf(error) };
    }
  });
}

// src/helm/rollback.ts
async function helmRollback({ namespace, name }, revision, hookTimeoutMs, options) {
  const flags = [`--namespace=${namespace}`, timeoutFlag(hookTimeoutMs), "--history-max=0"];
  const exit2 = await runHelm(["rollback", ...flags, "--", name, String(revision)], options);
  switch (exit2.type) {
    case "succeeded":
      return void 0;
    case "not-installed":
      return { type: "fatal", message: "helm is not on PATH, and rollback needs it" };
    case "killed":
      return { type: "fatal", message: "helm rollback did not finish in time, and was killed" };
    case "failed":
      return {
        // Helm checks that it can connect before it writes anything.
        type: /^kubernetes cluster unreachable/i.test(exit2.error) ? "transient" : "fatal",
        message: `helm rollback failed: ${quoted(exit2.error)}`
      };
  }
}

// src/helm/test.ts
async function helmTest({ namespace, name }, skipped, hookTimeoutMs, options) {
  const flags = [
    `--namespace=${namespace}`,
    timeoutFlag(hookTimeoutMs),
    ...skipped.map((test) => `--filter=!name=${test}`)
  ];
  const exit2 = await runHelm(["test", ...flags, "--", name], options);
  switch (exit2.type) {
    case "succeeded":
      return void 0;
    case "not-installed":
      return { type: "fatal", message: "helm is not on PATH, and test needs it" };
    case "killed":
      return { type: "fatal", message: "helm test did not finish in time, and was killed" };
    case "failed":
      return { type: typeOf(exit2.error), message: `helm test failed: ${quoted(exit2.error)}` };
  }
}
function typeOf(error) {
  if (/^kubernetes cluster unreachable/i.test(error)) return "transient";
  return /^warning: Hook test |User ".*" cannot|Unauthorized/.test(error) ? "forbidden" : "fatal";
}

// src/helm/uninstall.ts
var FINAL2 = /\bhooks?\b|(pre|post)-delete|(job|pod) \S+ failed|not ready|forbidden|unauthorized|denied|no matches for kind|unknown (flag|command)/i;
async function helmUninstall({ namespace, name }, hookTimeoutMs, options) {
  const exit2 = await runHelm(["uninstall", `--namespace=${namespace}`, timeoutFlag(hookTimeoutMs), "--", name], options);
  switch (exit2.type) {
    case "succeeded":
      return void 0;
    case "not-installed":
      return { type: "fatal", message: "helm is not on PATH, and uninstall needs it" };
    case "killed":
      return { type: "transient", message: "helm uninstall did not finish in time, and was stopped" };
    case "failed":
      if (/release: not found$/.test(exit2.error)) return void 0;
      return {
        type: FINAL2.test(exit2.error) ? "fatal" : "transient",
        message: `helm uninstall failed: ${quoted(exit2.error)}`
      };
  }
}

// src/engine/writer.ts
function clusterWriter(client, snapshot, env, deadline) {
  const { target } = client;
  const timeLeft = () => deadline - Date.now();
  return {
    readFresh: (read) => snapshot.readFresh(read),
    delete: (object) => deleteObject(client, snapshot, object),
    update: (object) => updateObject(client, snapshot, object),
    uninstall: ({ precondition, driver }, signal) => helmUninstall(precondition.release, timeLeft(), { target, env, driver, signal }),
    rollback: ({ precondition, driver, revision }, signal) => helmRollback(precondition.release, revision, timeLeft(), { target, env, driver, signal }),
    test: ({ precondition, driver, skipped }, signal) => helmTest(precondition.release, skipped, timeLeft(), { target, env, driver, signal })
  };
}

// src/helm/saved-inventory.ts
import { createHash } from "node:crypto";
import { mkdirSync as mkdirSync2, readdirSync as readdirSync2, readFileSync as readFileSync3, renameSync, writeFileSync as writeFileSync4 } from "node:fs";
import { join as join6 } from "node:path";
var VERSION = 1;
var SavedInventories = class {
  #folder;
  constructor(temporaryFolder, server) {
    const cluster = createHash("sha256").update(server.href).digest("hex").slice(0, 16);
    this.#folder = temporaryFolder && join6(temporaryFolder, "helm-gate-inventories", cluster);
  }
  load() {
    const names = this.#inFolder((folder) => readdirSync2(folder)) ?? [];
    return names.filter((name) => name.endsWith(".json")).flatMap((name) => this.#read(name) ?? []);
  }
  save(inventory) {
    if (!inventory.entries.length) return;
    const name = fileName2(inventory);
    const earlier = this.#read(name);
    const text4 = JSON.stringify({
      version: VERSION,
      inventory: earlier ? mergeInventories(inventory, earlier) : inventory
    });
    this.#inFolder((folder) => {
      mkdirSync2(folder, { recursive: true });
      const draft = join6(folder, `${name}.${process.pid}`);
      writeFileSync4(draft, text4);
      renameSync(draft, join6(folder, name));
    });
  }
  #read(name) {
    const file = parseJson(this.#inFolder((folder) => readFileSync3(join6(folder, name), "utf8")) ?? "");
    const inventory = valueAt(file, "inventory");
    const whole = stringAt(inventory, "name") && ["entries", "claims", "uids"].every((list) => Array.isArray(valueAt(inventory, list)));
    return valueAt(file, "version") === VERSION && whole ? inventory : void 0;
  }
  #inFolder(use) {
    try {
      return this.#folder ? use(this.#folder) : void 0;
    } catch {
      return void 0;
    }
  }
};
var fileName2 = ({ namespace, name }) => `${namespace}.${encodeURIComponent(name)}.json`;

// src/modes/session.ts
var LAST_LOOK = 2.5 * SECOND;
var CONNECT_WITHIN = 10 * SECOND;
var SLOW_START = 3 * SECOND;
var LONGEST_TIMER = 2 ** 31 - 1;
function openSession(options, host, target = host.findTarget(options), deadline = host.startedAt + options.timeout) {
  const basePolicy = basePolicyOf(options, target, host.env);
  const [expiry, cutOff] = [new AbortController(), new AbortController()];
  const timers = [setTimeout(expire, Math.min(deadline - Date.now(), LONGEST_TIMER))];
  const slowStart = setTimeout(() => host.onProgress(stillReading(Date.now() - host.startedAt)), SLOW_START);
  timers.push(slowStart);
  function expire() {
    expiry.abort();
    timers.push(setTimeout(() => cutOff.abort(), LAST_LOOK));
  }
  if (host.cancelled.aborted) expire();
  host.cancelled.addEventListener("abort", expire);
  const expired = expiry.signal;
  const connectWithin = options.failFast ? Math.min(CONNECT_WITHIN, options.timeout) : options.timeout;
  const client = new Client(target, { env: host.env, signal: cutOff.signal, expired, connectWithin });
  const snapshot = new LiveSnapshot(client, options.logLines);
  const writer = clusterWriter(client, snapshot, host.env, deadline);
  const executor = new Executor(writer, { dryRun: options.dryRun, expired, onChange: () => snapshot.wake() });
  const close = async () => {
    timers.forEach(clearTimeout);
    host.cancelled.removeEventListener("abort", expire);
    snapshot.close();
    cutOff.abort();
    await executor.stop();
    await client.transport.close();
  };
  function beside(timeoutMs, use) {
    const next = openSession(options, host, target, Date.now() + timeoutMs);
    return use(next).finally(() => next.close());
  }
  const inventories = new SavedInventories(host.env.RUNNER_TEMP, target.server);
  return {
    host,
    target,
    snapshot,
    executor,
    expired,
    now: () => client.transport.now(),
    onWaiting(assessment) {
      clearTimeout(slowStart);
      host.onProgress(progressOf(assessment, Date.now() - host.startedAt));
    },
    basePolicy,
    inventories,
    deadline,
    beside,
    afterwards: (timeoutMs, use) => close().then(() => beside(timeoutMs, use)),
    close
  };
}
var killLimit = ({ forced }, afterMs) => {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), Math.min(afterMs, LONGEST_TIMER)).unref();
  if (forced.aborted) limit.abort();
  forced.addEventListener("abort", () => limit.abort());
  return limit.signal;
};
function basePolicyOf(options, { namespace, context }, env) {
  const named = options.release.map((id) => ({ name: id.name, namespace: id.namespace ?? namespace }));
  const exclude = options.exclude.map((id) => ({ name: id.name, namespace: id.namespace ?? "*" }));
  const releases = named.filter((id) => !isExcluded(id, { exclude }));
  if (!releases.length && options.mode !== "delete-wait") {
    throw new UserError("Input exclude leaves out every release that the input release names");
  }
  const home2 = options.namespace ?? named[0]?.namespace ?? namespace;
  return { ...options, releases, exclude, namespace: home2, context, driver: driverOf(options, env) };
}
function driverOf({ manifest }, { HELM_DRIVER = "" }) {
  const driver = HELM_DRIVER.toLowerCase();
  if (!manifest && ["sql", "memory"].includes(driver)) {
    throw new UserError(
      `HELM_DRIVER is ${driver}, so the release record is not in the cluster: save "helm get manifest" to a file, and set the input manifest`
    );
  }
  return driver.startsWith("configmap") ? "configmap" : "secret";
}

// src/modes/deploy.ts
var CLEAN_UP3 = MINUTE;
var LAST_READ = 10 * SECOND;
function deployAndWatch(session, policy, line, before, saveEvidence) {
  const { host, target } = session;
  const namespace = namespaceFor(policy, target.defaultNamespace ?? target.namespace);
  return withHelmEnvironment({ ...target, namespace }, host.env, async (environment) => {
    const env = { ...environment.env, HELM_NAMESPACE: namespace };
    const command = await DeployCommand.start(line, { ...environment, env }, host.log);
    const stop = () => command.stop(killLimit(host, Math.max(policy.timeout, CLEAN_UP3)));
    try {
      return await watch(session, policy, { command, before, stop, saveEvidence });
    } catch (error) {
      if (command.exit === void 0) await stop();
      throw error;
    }
  });
}
function namespaceFor({ releases }, fallback) {
  const [shared = fallback, ...others] = unique(releases.map(({ namespace }) => namespace));
  return others.length || isGlob(shared) ? fallback : shared;
}
async function watch(session, policy, { command, before, stop, saveEvidence }) {
  const revisions = new Map(before.histories.map((history) => [releaseKey(history), history.revisions[0]]));
  const running = { state: "running", before: revisions, hasJustRun: true };
  const meanwhile = await watchCommand(session, { ...policy, deploy: running }, command);
  const { exit: exit2 } = command;
  const deploy = exit2 === void 0 ? running : { ...running, state: exit2 === 0 ? "succeeded" : "failed" };
  const judged = exit2 === void 0 ? meanwhile : await watchReleases(session, policy, deploy, meanwhile);
  saveInventories(session, judged);
  const readiness = {
    ...judged,
    findings: [...judged.findings, ...before.findings],
    secrets: [...judged.secrets, ...before.secrets, ...command.output.secrets],
    publicNames: [...judged.publicNames, ...before.publicNames],
    waitEndedAt: Date.now()
  };
  const circumstances = { deploy, cancelled: session.host.cancelled.aborted, stoppedDeploy: exit2 === void 0 };
  if (exit2 === 0) return { ...circumstances, readiness: withUnchangedNoted(readiness, deploy) };
  const early = !session.expired.aborted;
  if (exit2 === void 0) command.pause();
  const saved = saveEvidence(readiness);
  if (!circumstances.cancelled) await saved;
  const [killed] = await Promise.all([exit2 === void 0 ? stop() : [], saved]);
  const records = await session.afterwards(
    LAST_READ,
    (next) => runUntilDecided(next, (context) => readRecords(context, policy))
  );
  const values = [...readiness.secrets, ...records.secrets];
  const output = command.output.redacted({ values, publicNames: readiness.publicNames });
  const aftermath = { deploy, records, output, logLines: policy.logLines };
  return {
    ...circumstances,
    readiness: exit2 === void 0 ? withCommandStopped(readiness, { early, killed }, aftermath) : withCommandFailure(readiness, exit2, aftermath)
  };
}
function watchCommand(session, policy, command) {
  const ended = new AbortController();
  void command.ended.then(() => {
    ended.abort();
    session.snapshot.wake();
  });
  const engine = { ...session, expired: AbortSignal.any([session.expired, ended.signal]) };
  return runUntilDecided(engine, (context, previous) => {
    const readiness = assessDeploy(context, policy, previous);
    const mayStop = readiness.outcome === "fail" && !readiness.keepWaiting;
    const stops = mayStop && shouldStopEarly(readiness, helmsAmong(command.processes()).length, context.now, policy);
    const isLast = context.confirming && command.exit === void 0;
    return { ...isLast ? withWiring(readiness, context, policy) : readiness, keepWaiting: !stops };
  });
}
async function watchReleases(session, policy, deploy, meanwhile) {
  await session.snapshot.refresh();
  return runUntilDecided(session, (context, previous) => {
    const now = { ...policy, deploy: { ...deploy, hasJustRun: !previous } };
    const wired = withWiring(assessDeploy(context, now, previous ?? meanwhile), context, policy);
    return { ...withRemovedApiWarnings(wired, context.snapshot), keepWaiting: policy.rollback && isAnyUndecided(wired) };
  });
}

// src/recovery/rollback.ts
function assessRollbacks(context, policy, failed2, previous) {
  const steps = failed2.map((release) => stepOf(release, context, policy));
  const releases = steps.flatMap((step) => step.state === "started" && step.history || []);
  const earlierVersion = { releases, expect: [], waitFor: [], allowRollback: true, staleAfter: Infinity };
  const readiness = assessReadiness(context, { ...policy, ...earlierVersion }, previous);
  const progress = steps.map((step) => progressOf2(step, readiness, context, policy));
  const done = steps.flatMap((step) => "action" in step && isDone(step) ? step : []);
  return {
    ...readiness,
    outcome: worstOnceFinished(progress.map(({ outcome }) => outcome)),
    actions: policy.dryRun ? [] : steps.flatMap((step) => "action" in step && !isDone(step) ? step.action : []),
    findings: [...progress.flatMap(({ findings }) => findings), ...whyNotRestored(readiness)],
    helmIsRunning: [...context.attempts.values()].some(({ state }) => state === "running" || state === "queued"),
    rolledBackTo: new Map(done.map(({ failed: release, action }) => [releaseKey(release), action.revision]))
  };
}
var isDone = (step) => step.state === "started" && step.attempt.state === "done";
function stepOf(failed2, { snapshot, attempts }, policy) {
  const found = findHistories(snapshot, { namespace: failed2.namespace, name: failed2.name }, policy.driver);
  const [history] = found.ok ? found.value : [];
  const isUnchanged = history?.revisions[0].stored.metadata.uid === failed2.record.stored.metadata.uid;
  const attempt = attempts.get(rollbackKey(failed2));
  if (attempt?.action.type === "rollback" && !["outdated", "failed"].includes(attempt.state)) {
    return { failed: failed2, state: "started", action: attempt.action, attempt, history: isUnchanged ? void 0 : history };
  }
  const skipped = (why) => ({ failed: failed2, state: "skipped", why });
  if (!found.ok) return { failed: failed2, state: "unreadable", problem: found.problem };
  if (!history || history.revisions[0].status.startsWith("uninstall")) return skipped(UNINSTALLED);
  if (!isUnchanged) {
    const newest = readRevision(snapshot, history.revisions[0]);
    return skipped(newest.ok && newest.value.record.isRollback ? ALREADY_ROLLED_BACK : DEPLOYED_SINCE);
  }
  if (failed2.targetNamespace) {
    return skipped(`its record is stored apart from its objects, which helm would put into ${failed2.namespace}`);
  }
  const target = rollbackTarget(snapshot, history);
  if (!target.ok) return { failed: failed2, state: "unreadable", problem: target.problem };
  if (target.value === void 0) {
    return skipped("it has no earlier revision that Helm completed. It is left as it is");
  }
  const precondition = preconditionOf(failed2, policy.driver, [history]);
  const action = { type: "rollback", precondition, driver: history.driver, revision: target.value };
  return { failed: failed2, state: "planned", action };
}
function progressOf2(step, readiness, context, policy) {
  const { failed: failed2 } = step;
  const subject = releaseSubject(failed2);
  const warning = (code2, message2) => ({
    ...subject,
    level: "warning",
    code: code2,
    rank: RANK.release,
    message: message2
  });
  const error = (code2, message2) => ({
    ...subject,
    level: "error",
    code: code2,
    rank: RANK.afterwards,
    message: message2
  });
  if (step.state === "skipped") return { outcome: "pass", findings: [notRolledBack(failed2, step.why)] };
  if (step.state === "unreadable") {
    const message2 = joinMessage("could not be rolled back, so service is not restored", step.problem.message);
    return { outcome: outcomeOfProblems([step.problem]), findings: [error("rollback-failed", message2)] };
  }
  const target = `revision ${step.action.revision}`;
  if (policy.dryRun) {
    return { outcome: "pass", findings: [warning("dry-run", `would be rolled back to ${target} (dry run)`)] };
  }
  if (!isDone(step)) {
    const attempt = context.attempts.get(rollbackKey(failed2));
    const why = attempt?.failures.at(-1)?.message ?? "the step had to end first";
    const left = step.state === "started" && step.history ? leftUnfinished(context.snapshot, step.history) : [];
    return {
      outcome: refusalOf(attempt) ? "fail" : "wait",
      findings: [
        error("rollback-failed", joinMessage(`could not be rolled back to ${target}, so service is not restored`, why)),
        ...left
      ]
    };
  }
  const restored = readiness.judged.find(({ id }) => releaseKey(id) === releaseKey(failed2));
  const { outcome, message } = stateAfter(failed2, restored);
  const code = outcome === "pass" ? "rollback-succeeded" : "rollback-not-ready";
  return {
    outcome,
    findings: [(outcome === "pass" ? warning : error)(code, `was rolled back to ${target}, ${message}`)]
  };
}
function stateAfter(failed2, judged) {
  const revision = failed2.record.revision + 1;
  if (!judged || judged.onlyUnreadable) {
    return { outcome: judged?.outcome ?? "wait", message: "but whether service is restored could not be read" };
  }
  if (judged.release?.record?.revision !== revision) return { outcome: "fail", message: `but ${DEPLOYED_SINCE}` };
  const message = judged.outcome === "pass" ? `and service is restored: revision ${revision} is ready` : `but service is not restored: revision ${revision} is not ready`;
  return { outcome: judged.outcome, message };
}
var whyNotRestored = ({ findings }) => findings.filter(({ level, kind }) => level === "error" && kind !== "Release").map((finding) => ({
  ...finding,
  rank: RANK.afterwards + 1 + finding.rank,
  message: joinMessage("after the rollback", finding.message),
  // The workspace holds the templates of the version that failed.
  source: void 0
}));
var withRollbacks = (first, rollbacks) => ({
  ...first,
  releases: first.releases.map((release) => ({
    ...release,
    rolledBackTo: rollbacks.rolledBackTo.get(releaseKey(release))
  })),
  findings: [
    ...withoutLookAt(
      first.findings,
      first.releases.filter((release) => rollbacks.rolledBackTo.has(releaseKey(release)))
    ),
    ...rollbacks.findings
  ],
  secrets: [...first.secrets, ...rollbacks.secrets],
  publicNames: [...first.publicNames, ...rollbacks.publicNames]
});

// src/modes/rollback.ts
var OVERTIME = 30 * SECOND;
var LAST_READ2 = 10 * SECOND;
async function rollBack(session, policy, { readiness, ...circumstances }) {
  const { host } = session;
  const { failed: failed2, findings } = chooseRollbacks(readiness, { ...circumstances, cancelled: host.cancelled.aborted });
  const first = { ...readiness, findings: [...readiness.findings, ...findings] };
  if (!failed2.length) return first;
  host.log(safeLogLine(joinMessage("The step has failed", headlineOf(first))));
  return withRollbacks(first, await session.afterwards(policy.timeout, (next) => restore(next, policy, failed2)));
}
async function restore(session, policy, failed2) {
  const { executor, host } = session;
  const rollbacks = await runUntilDecided(
    session,
    (context, previous) => assessRollbacks(context, policy, failed2, previous?.observations)
  );
  if (!rollbacks.helmIsRunning) return rollbacks;
  await executor.finish(killLimit(host, OVERTIME));
  const { attempts } = executor;
  return session.afterwards(
    LAST_READ2,
    (next) => runUntilDecided(next, (context) => ({
      ...assessRollbacks({ ...context, attempts }, policy, failed2, rollbacks.observations),
      actions: []
    }))
  );
}

// src/modes/rules.ts
async function loadRules(sources) {
  return sources && (await import("./cel-4VJTKPAA.js")).compileRules(sources);
}

// src/modes/install-wait.ts
async function installWait(session, options, saveEvidence) {
  const { host } = session;
  const rules = await loadRules(options.rules);
  const policy = policyOf(options, session.basePolicy, rules);
  const command = host.deployArguments ?? options.deploy;
  let judged;
  if (command === void 0) {
    const readiness2 = await checkReadiness(session, options, rules);
    judged = { readiness: { ...readiness2, waitEndedAt: Date.now() }, cancelled: host.cancelled.aborted };
  } else {
    const before = await runUntilDecided(session, (context) => prepareDeploy(context, policy));
    if (before.outcome !== "pass" || session.expired.aborted) return notRun(before);
    if (options.dryRun) return dryRunOf(before);
    judged = await deployAndWatch(session, policy, command, before, saveEvidence);
  }
  const deploy = judged.deploy && { ...judged.deploy, hasJustRun: false };
  const readiness = await runChecks(session, { ...policy, deploy }, judged.readiness, saveEvidence);
  if (!options.rollback || readiness.outcome === "pass") return readiness;
  await saveEvidence(readiness);
  return rollBack(session, policy, { ...judged, readiness });
}
var notRun = (before) => ({
  ...before,
  outcome: before.outcome === "pass" ? "wait" : before.outcome,
  findings: [...before.findings, runFinding("error", "deploy-command-not-run", "The deploy command was not run")]
});

// src/modes/junit.ts
import { mkdirSync as mkdirSync3, writeFileSync as writeFileSync5 } from "node:fs";
import { dirname as dirname3 } from "node:path";

// src/report/junit.ts
var OWN_SUITE = "helm-gate";
function renderJUnit(report) {
  const { releases, result, reason, seconds } = report;
  const objects = groupBy(report.objects, (object) => releaseOf(object, releases));
  const findings = groupBy(report.findings, (finding) => releaseOf(finding, releases));
  const suiteOf = (release) => ({
    name: release ? releaseKey(release) : OWN_SUITE,
    cases: casesOf(objects.get(release) ?? [], findings.get(release) ?? [], release, report)
  });
  const [own, ...others] = [suiteOf(void 0), ...releases.map(suiteOf)];
  const all2 = () => [own, ...others].flatMap(({ cases }) => cases);
  if (result === "pass" ? !all2().length : !all2().some(isFailed)) {
    const verdict = result === "pass" ? void 0 : { element: "failure", message: reason };
    own.cases.push({ name: report.mode || OWN_SUITE, verdict, findings: [] });
  }
  const suites = [...others, ...own.cases.length ? [own] : []].flatMap(
    ({ name, cases }) => element(
      "testsuite",
      { name, ...countsOf(cases), skipped: count2(cases, "skipped") },
      cases.flatMap((testCase) => renderCase(testCase, name))
    )
  );
  const root = element("testsuites", { name: OWN_SUITE, ...countsOf(all2()), time: seconds }, suites);
  return ['<?xml version="1.0" encoding="UTF-8"?>', ...root, ""].join("\n");
}
function casesOf(objects, findings, release, { result, mode }) {
  const [rows, remarks] = [groupBy(objects, subjectKey), groupBy(findings, subjectKey)];
  return [...groupBy([...objects, ...findings], subjectKey)].map(([key, [subject]]) => {
    const [row] = rows.get(key) ?? [];
    const own = remarks.get(key) ?? [];
    const message = own.find(({ level }) => level === "error")?.message ?? (row?.blocking ? row.reason : void 0);
    const isExcused = result === "pass" || release?.result === "undecided";
    const element2 = isExcused ? "skipped" : result === "error" ? "error" : "failure";
    const wasNotRun = row?.check && row.state !== "ready";
    return {
      name: labelOf(subject, release ? [release] : []) || mode || OWN_SUITE,
      seconds: row?.seconds,
      verdict: message !== void 0 ? { element: element2, message } : wasNotRun ? { element: "skipped", message: row.reason } : void 0,
      findings: own
    };
  });
}
var count2 = (cases, wanted) => cases.filter(({ verdict }) => verdict?.element === wanted).length;
var isFailed = ({ verdict }) => verdict !== void 0 && verdict.element !== "skipped";
var countsOf = (cases) => ({
  tests: cases.length,
  failures: count2(cases, "failure"),
  errors: count2(cases, "error")
});
function renderCase(testCase, classname) {
  const { name, seconds = 0, verdict, findings } = testCase;
  const text4 = findings.map(describeFinding).join("\n\n");
  const children2 = [
    ...verdict ? [leaf(verdict.element, { message: verdict.message }, isFailed(testCase) ? text4 || verdict.message : "")] : [],
    ...text4 && !isFailed(testCase) ? [leaf("system-out", {}, text4)] : []
  ];
  return element("testcase", { name, classname, time: seconds }, children2);
}
var describeFinding = ({ level, message, details = [], log = [], fix, snippet }) => [`${level}: ${message}`, ...details, ...log, ...fix ? [`Fix: ${fix}`] : [], ...snippet ? [snippet] : []].join(
  "\n"
);
var opening = (tag, attributes) => `<${[tag, ...Object.entries(attributes).map(([name, value]) => `${name}="${xmlText(String(value))}"`)].join(" ")}`;
var element = (tag, attributes, children2) => children2.length ? [`${opening(tag, attributes)}>`, ...children2.map((line) => `  ${line}`), `</${tag}>`] : [`${opening(tag, attributes)}/>`];
var leaf = (tag, attributes, text4) => `${opening(tag, attributes)}>${xmlText(text4)}</${tag}>`;

// src/modes/junit.ts
function saveJUnit(path, report) {
  try {
    mkdirSync3(dirname3(path), { recursive: true });
    writeFileSync5(path, renderJUnit(report));
    return [];
  } catch (error) {
    return [
      runFinding("warning", "junit-not-written", joinMessage("The JUnit file could not be written", messageOf(error)))
    ];
  }
}

// src/modes/verify.ts
async function verify(session, options, saveEvidence) {
  const rules = await loadRules(options.rules);
  const readiness = await checkReadiness(session, options, rules);
  return runChecks(session, policyOf(options, session.basePolicy, rules), readiness, saveEvidence);
}

// src/modes/run.ts
async function run(inputs, host) {
  let options;
  let warnings = [];
  let session;
  let evidence;
  let assessment;
  const reportOf = (found) => {
    const remarks = [
      ...warnings.map((message) => runFinding("warning", "input-ignored", message)),
      ...evidence?.findings ?? []
    ];
    return buildReport(
      { ...found, findings: [...found.findings, ...remarks] },
      runInfoOf(found, host, options, session)
    );
  };
  const saveEvidence = async (soFar) => {
    if (session) await evidence?.collect(session, soFar?.secrets);
    if (soFar) evidence?.saveReport(reportOf({ ...soFar, secrets: [...soFar.secrets, ...evidence.secrets] }));
  };
  try {
    ;
    ({ options, warnings } = readOptions(inputs));
    evidence = options.evidence === void 0 ? void 0 : new EvidenceFolder(options.evidence);
    session = openSession(options, host);
    assessment = await runMode(session, options, saveEvidence);
  } catch (error) {
    assessment = errorAssessment(
      error instanceof UserError ? "configuration-invalid" : "internal-error",
      describeError(error)
    );
  } finally {
    await session?.close();
  }
  const ended = { waitEndedAt: Date.now(), ...assessment };
  await saveEvidence(ended);
  const unsaved = options?.junit === void 0 ? [] : saveJUnit(options.junit, reportOf(ended));
  return { report: reportOf({ ...ended, findings: [...ended.findings, ...unsaved] }), options };
}
function runInfoOf({ outcome, waitEndedAt = Date.now() }, { startedAt, cancelled }, options, session) {
  const ranOutOfTime = waitEndedAt >= (session?.deadline ?? Infinity);
  return {
    result: outcome === "wait" ? "timeout" : outcome,
    mode: options?.mode ?? "",
    context: session?.basePolicy.context ?? "",
    startedAt,
    endedAt: Date.now(),
    ranOutOfTime,
    // A step that is cancelled during its rollback may have timed out before.
    cancelled: cancelled.aborted && !ranOutOfTime
  };
}
async function runMode(session, options, saveEvidence) {
  switch (options.mode) {
    case "install-wait":
      return installWait(session, options, saveEvidence);
    case "verify":
      return verify(session, options, saveEvidence);
    case "delete-wait":
      await saveEvidence();
      return deleteWait(session, options);
  }
}
var errorAssessment = (code, message) => ({
  ...EMPTY_ASSESSMENT,
  outcome: "error",
  findings: [{ ...runFinding("error", code, message), rank: RANK.access }]
});

// src/report/plan.ts
var MAX_FIELDS = 10;
var planRows = ({ plan: plan2, releases }) => (plan2?.changes ?? []).filter(({ change, restarts }) => change !== "relabelled" || restarts).map((planned) => ({
  label: labelOf({ ...planned, release: "" }, releases),
  change: describeChange2(planned),
  fields: describeFields(planned)
}));
function describeChange2({ change, restarts, downtime }) {
  if (change === "kept") return "leaves the chart, and is kept";
  if (!restarts) return change;
  return `changed, and its pods restart${downtime ? " with downtime" : ""}`;
}
function describeFields({ change, fields }) {
  if (change === "relabelled") return ["only the chart's version, which is in its pod template"];
  const more = fields.length - MAX_FIELDS;
  return [
    ...fields.slice(0, MAX_FIELDS).map(describeField),
    ...more > 0 ? [`and ${pluralize(more, "more field")}`] : []
  ];
}
function describeField({ path, change, line, before, after }) {
  const where = `${path.replace(/^spec\.template\.spec\./, "")}${line ? `, line ${line}` : ""}`;
  if (before && after && before !== after) return `${where}: ${before} \u2192 ${after}`;
  const value = change !== "changed" && (before ?? after);
  return `${where}: ${change}${value ? ` ${value}` : ""}`;
}

// src/report/release-rows.ts
function releaseRows({ releases, findings, notReady: notReady2 }) {
  const errors = groupBy(
    [
      ...findings.filter(({ level }) => level === "error"),
      ...notReady2.map((entry) => ({ ...entry, message: entry.reason }))
    ],
    (error) => releaseOf(error, releases)
  );
  const order = (release) => hasFailed(release) ? 0 : release.result === "undecided" ? 1 : 2;
  return (releases.length > 1 ? releases : []).toSorted((a, b) => order(a) - order(b)).map((release) => {
    const [first] = release.result !== "pass" && errors.get(release) || [];
    return {
      release,
      why: first ? joinMessage(first.kind !== "Release" && labelOf(first, [release]), first.message) : ""
    };
  });
}

// src/report/timeline.ts
var MAX_BARS = 25;
function timelineOf({ objects }) {
  const timed = objects.flatMap(
    ({ seconds, ...object }) => seconds === void 0 || object.check ? [] : [{ ...object, seconds }]
  );
  if (!timed.length) return void 0;
  const slowest = timed.sort((a, b) => a.seconds - b.seconds).slice(-MAX_BARS);
  const longest = slowest.at(-1)?.seconds ?? 0;
  const clock = (seconds) => new Date(seconds * SECOND).toISOString().slice(11, 19);
  const bars = slowest.map(({ kind, name, state, seconds }) => {
    const done = state === "ready";
    const label = `${kind} ${name}`.replace(/[^\w .-]/g, "-");
    return `  ${done ? "\u2713" : "\u2717"} ${label} (${formatDuration(seconds * SECOND)}) :${done ? "active" : "crit"}, 00:00:00, ${clock(Math.max(seconds, 1))}`;
  });
  const title = `Time until ready${timed.length > MAX_BARS ? `, the slowest ${MAX_BARS} of ${timed.length}` : ""}`;
  const ticks = longest <= 10 ? ["  tickInterval 1second"] : [];
  return codeBlock(
    [
      "gantt",
      `  title ${title}`,
      "  dateFormat HH:mm:ss",
      "  axisFormat %M:%S",
      "  todayMarker off",
      ...ticks,
      ...bars
    ].join("\n"),
    "mermaid"
  );
}

// src/report/markdown.ts
var RESULT_ICONS = {
  pass: "\u2705",
  fail: "\u274C",
  timeout: "\u274C",
  error: "\u274C",
  undecided: "\u23F3"
};
var LEVEL_ICONS = { error: "\u274C", warning: "\u26A0\uFE0F", notice: "\u2139\uFE0F" };
var MAX_HEADLINE = 260;
var MAX_LINKS = 20;
var MAX_OPEN_RELEASES = 25;
var LIMITS = [
  { findings: 50, logLines: 1e3, objects: 1e3 },
  { findings: 20, logLines: 50, objects: 200 },
  { findings: 10, logLines: 20, objects: 50 },
  { findings: 3, logLines: 10, objects: 0 },
  { findings: 0, logLines: 0, objects: 0 }
];
function renderMarkdown(report, maxBytes, notes = []) {
  let text4 = "";
  for (const limits of LIMITS) {
    text4 = render(report, limits, notes);
    if (Buffer.byteLength(text4) <= maxBytes) break;
  }
  return text4;
}
function render(report, limits, notes) {
  const entries = groupFindings(report);
  const shown = entries.slice(0, limits.findings);
  const blocks = (chosen) => chosen.flatMap((entry) => findingBlocks(entry, report, limits));
  const isNotice = ({ finding }) => finding.level === "notice";
  const notices = shown.filter(isNotice);
  const foldsNotices = notices.length > (report.result === "pass" ? 3 : 0);
  const timeline = timelineOf(report);
  const sections = [
    `### ${RESULT_ICONS[report.result]} ${markdownText(truncate(report.reason, MAX_HEADLINE))}`,
    `<sub>${markdownText(subtitleOf(report))}</sub>`,
    ...releaseTable(report, limits),
    ...links(report),
    ...blocks(shown.filter((entry) => !isNotice(entry))),
    ...planTable(report, limits),
    ...checkTable(report, limits),
    ...foldsNotices ? collapsed(pluralize(notices.length, "note"), blocks(notices)) : blocks(notices),
    ...objectTable(report, limits),
    ...timeline ? collapsed("Timeline", [timeline]) : [],
    ...leftOut(entries.length - shown.length, "finding"),
    ...notes.map(markdownText)
  ];
  return `${sections.join("\n\n")}
`;
}
function findingBlocks({ finding, title }, { reason, releases }, limits) {
  const { level, log, fix, snippet } = finding;
  const saidInHeadline = releases.length < 2 && reason.length <= MAX_HEADLINE && reason.endsWith(title);
  return [
    !saidInHeadline && `${LEVEL_ICONS[level]} ${level === "error" ? `**${markdownText(title)}**` : markdownText(title)}`,
    detailsOf(finding).map((detail) => `- ${markdownText(detail)}`).join("\n"),
    log && codeBlock(log.slice(-limits.logLines).join("\n")),
    fix && `**Fix:** ${markdownText(fix)}`,
    snippet && codeBlock(snippet, /^(kubectl|helm) /.test(snippet) ? "sh" : "yaml")
  ].filter((block) => Boolean(block));
}
function releaseTable(report, limits) {
  const all2 = releaseRows(report);
  const shown = all2.slice(0, limits.objects);
  const tableOf = (chosen) => {
    const rows = chosen.map(({ release: { namespace, name, result = "undecided", revision = "", status }, why }) => {
      const cells = [
        `${namespace}/${name}`,
        `${RESULT_ICONS[result]}\xA0${result}`,
        `${revision}`,
        status,
        truncate(why, 200)
      ];
      return `| ${cells.map(markdownCell).join(" | ")} |`;
    });
    const header = ["| Release | Result | Revision | Status | Why |", "| --- | --- | --- | --- | --- |"];
    return rows.length ? [[...header, ...rows].join("\n")] : [];
  };
  const folded = shown.length > MAX_OPEN_RELEASES ? shown.filter(({ release }) => !hasFailed(release)) : [];
  return [
    ...tableOf(shown.slice(0, shown.length - folded.length)),
    ...folded.length ? collapsed(`${pluralize(folded.length, "release")} that did not fail`, tableOf(folded)) : [],
    ...leftOut(all2.length - shown.length, "release")
  ];
}
function links({ releases }) {
  const lines = releases.flatMap(
    ({ name, url }) => url ? `\u{1F517} ${releases.length > 1 ? `${markdownText(name)}: ` : ""}<${url}>` : []
  );
  return lines.length ? [lines.slice(0, MAX_LINKS).join("<br>\n")] : [];
}
function planTable(report, limits) {
  if (!report.plan) return [];
  const { summary } = report.plan;
  const all2 = planRows(report);
  const rows = all2.slice(0, limits.objects).map(({ label, change, fields }) => {
    return `| ${markdownCell(label)} | ${change} | ${fields.map(codeCell).join("<br>")} |`;
  });
  return [
    ...report.reason.length <= MAX_HEADLINE && report.reason.endsWith(summary) ? [] : [`**${markdownText(summary)}**`],
    ...rows.length ? [["| Object | Change | Fields |", "| --- | --- | --- |", ...rows].join("\n")] : [],
    ...leftOut(all2.length - rows.length, "change")
  ];
}
function checkTable(report, limits) {
  const checks = report.objects.filter(({ check }) => check);
  return checks.length ? table2(checks, "Check", report, limits) : [];
}
function objectTable(report, limits) {
  const sorted = report.objects.filter(({ check }) => !check).sort((a, b) => Number(b.blocking) - Number(a.blocking));
  if (!sorted.length) return [];
  const states = [...groupBy(sorted, ({ state }) => state)].map(([state, group]) => `${group.length} ${state}`);
  return collapsed(
    `${pluralize(sorted.length, "object")}: ${states.join(", ")}`,
    table2(sorted, "Object", report, limits)
  );
}
function table2(objects, heading, { releases }, limits) {
  const row = (cells) => `| ${cells.slice(releases.length > 1 ? 0 : 1).join(" | ")} |`;
  const rows = objects.slice(0, limits.objects).map((object) => {
    const cells = [object.release, labelOf(object, releases), stateOf(object), truncate(object.reason, 300)];
    return row(cells.map(markdownCell));
  });
  const header = [row(["Release", heading, "State", "Why"]), row(["---", "---", "---", "---"])];
  return [
    ...rows.length ? [[...header, ...rows].join("\n")] : [],
    ...leftOut(objects.length - rows.length, heading.toLowerCase())
  ];
}
function stateOf({ state, blocking, check }) {
  if (blocking) return `\u274C\xA0${state}`;
  return !check ? state : state === "ready" ? "\u2705\xA0passed" : "not run";
}
var collapsed = (summary, blocks) => [
  `<details><summary>${summary}</summary>`,
  ...blocks,
  "</details>"
];
var leftOut = (n, noun) => n ? [`${pluralize(n, `more ${noun}`)} did not fit here. The report file has all.`] : [];

// src/report/text.ts
var noColor = (_, text4) => text4;
var MAX_FINDINGS = 50;
var MARKS = { error: "\u2717", warning: "!", notice: "i" };
function renderText(report, colorize = noColor) {
  const entries = groupFindings(report);
  const passed = report.result === "pass";
  const hidden = entries.length - MAX_FINDINGS;
  return [
    colorize(passed ? "success" : "error", safeLogLine(`${passed ? "\u2713" : "\u2717"} ${report.reason}`)),
    ...entries.slice(0, MAX_FINDINGS).flatMap((entry) => findingLines(entry, report, colorize)),
    ...hidden > 0 ? [`and ${pluralize(hidden, "more finding")}`] : [],
    ...planLines(report),
    ...passedChecks(report).slice(0, MAX_FINDINGS),
    ...report.releases.flatMap(({ name, url }) => url ? safeLogLine(`  ${name} is at ${url}`) : []),
    colorize("faint", safeLogLine(subtitleOf(report)))
  ];
}
function planLines(report) {
  if (!report.plan) return [];
  const rows = planRows(report).flatMap(({ label, change, fields }) => [
    `  ${label}: ${change}`,
    ...fields.map((field) => `      ${field}`)
  ]);
  return [
    ...report.result === "pass" && !(rows.length && report.findings.length) ? [] : [report.plan.summary],
    ...rows
  ].map(safeLogLine);
}
var passedChecks = ({ objects, releases }) => objects.filter(({ check, state }) => check && state === "ready").map((row) => safeLogLine(`  \u2713 ${labelOf(row, releases)}: ${row.reason}`));
function findingLines({ finding, title }, { reason }, colorize) {
  const { level, log = [], fix, snippet } = finding;
  return [
    ...reason.endsWith(title) ? [] : [colorize(level, safeLogLine(`${MARKS[level]} ${title}`))],
    ...detailsOf(finding).map((detail) => safeLogLine(`    ${detail}`)),
    ...log.map((line) => colorize("faint", safeLogLine(`    \u2502 ${line}`))),
    ...fix ? [safeLogLine(`    Fix: ${fix}`)] : [],
    ...snippet?.split("\n").map((line) => safeLogLine(`      ${line}`)) ?? []
  ];
}

export {
  inCluster,
  readStream,
  findKubeconfig,
  loadKubeconfig,
  selectContext,
  readInlineOrFile,
  isGlob,
  resolveTarget,
  withoutKubeconfig,
  targetFrom,
  serverAddress,
  readTextFile,
  flag,
  MODES,
  INPUTS,
  inputName,
  inputEntries,
  safeLogLine,
  describeSubchart,
  dependencyLine,
  labelWithRelease,
  releaseOf,
  renderMarkdown,
  noColor,
  renderText,
  cancellation,
  exit,
  readInput,
  createRedactor,
  secretValues,
  publicNamesOf,
  judge,
  ProgressLog,
  loadRules,
  run
};
