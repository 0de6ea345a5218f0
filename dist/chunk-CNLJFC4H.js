const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  quoted
} from "./chunk-UZL2UTHB.js";
import {
  isKind,
  joinMessage,
  kindOf,
  ok
} from "./chunk-D6MSLDWI.js";
import {
  isJsonObject,
  listAt,
  objectAt,
  stringAt,
  valueAt
} from "./chunk-JUN37BSD.js";

// src/kube/kinds.ts
var ConfigMap = { group: "", kind: "ConfigMap" };
var Endpoints = { group: "", kind: "Endpoints" };
var Event = { group: "", kind: "Event" };
var Namespace = { group: "", kind: "Namespace" };
var Node = { group: "", kind: "Node" };
var PersistentVolumeClaim = { group: "", kind: "PersistentVolumeClaim" };
var Pod = { group: "", kind: "Pod" };
var ReplicationController = { group: "", kind: "ReplicationController" };
var Secret = { group: "", kind: "Secret" };
var Service = { group: "", kind: "Service" };
var ServiceAccount = { group: "", kind: "ServiceAccount" };
var MutatingWebhookConfiguration = {
  group: "admissionregistration.k8s.io",
  kind: "MutatingWebhookConfiguration"
};
var ValidatingWebhookConfiguration = {
  group: "admissionregistration.k8s.io",
  kind: "ValidatingWebhookConfiguration"
};
var CustomResourceDefinition = {
  group: "apiextensions.k8s.io",
  kind: "CustomResourceDefinition"
};
var APIService = { group: "apiregistration.k8s.io", kind: "APIService" };
var DaemonSet = { group: "apps", kind: "DaemonSet" };
var Deployment = { group: "apps", kind: "Deployment" };
var ReplicaSet = { group: "apps", kind: "ReplicaSet" };
var StatefulSet = { group: "apps", kind: "StatefulSet" };
var HorizontalPodAutoscaler = {
  group: "autoscaling",
  kind: "HorizontalPodAutoscaler"
};
var CronJob = { group: "batch", kind: "CronJob" };
var Job = { group: "batch", kind: "Job" };
var EndpointSlice = { group: "discovery.k8s.io", kind: "EndpointSlice" };
var Ingress = { group: "networking.k8s.io", kind: "Ingress" };
var IngressClass = { group: "networking.k8s.io", kind: "IngressClass" };
var NetworkPolicy = { group: "networking.k8s.io", kind: "NetworkPolicy" };
var PodDisruptionBudget = { group: "policy", kind: "PodDisruptionBudget" };
var StorageClass = { group: "storage.k8s.io", kind: "StorageClass" };
var Gateway = { group: "gateway.networking.k8s.io", kind: "Gateway" };
var HTTPRoute = { group: "gateway.networking.k8s.io", kind: "HTTPRoute" };
var Route = { group: "route.openshift.io", kind: "Route" };
var BUILT_IN_GROUP = /^(|apps|autoscaling|batch|extensions|policy|(admissionregistration|apiextensions|apiregistration|certificates|coordination|discovery|events|flowcontrol\.apiserver|networking|node|rbac\.authorization|resource|scheduling|storage)\.k8s\.io)$/;
var isBuiltIn = ({ group }) => BUILT_IN_GROUP.test(group);

// src/kube/snapshot.ts
function resolveRef(snapshot, declared, defaultNamespace) {
  const kind = kindOf(declared);
  const served = snapshot.resource(kind);
  const namespaced = !served.ok || (served.value?.namespaced ?? true);
  const namespace = namespaced ? declared.metadata.namespace || defaultNamespace : "";
  return { group: kind.group, kind: kind.kind, namespace, name: declared.metadata.name };
}
var withSecretData = (snapshot, object) => isKind(object, Secret) ? snapshot.contents(object) : ok(object);

// src/health/verdict.ts
var ready = (reason) => ({ state: "ready", reason });
var idle = (reason) => ({ state: "idle", reason });
var waiting = (reason) => ({ state: "waiting", reason });
var blocked = (reason) => ({ state: "waiting", reason, blocked: true });
var failed = (reason) => ({ state: "failed", reason });
var unknown = (problem) => ({ state: "unknown", reason: problem.message, problem });
var warn = (verdict, message = verdict.reason) => ({ ...verdict, warning: { message } });
var passes = ({ state }) => state === "ready" || state === "idle";
var describeCondition = (condition) => quoted(joinMessage(condition?.reason, condition?.message)) ?? "";

// src/health/custom/vocabulary.ts
var WORDS = {
  good: `accepted active admitted applied approved attached available bootstrapped bound complete completed configured connected
    created deployed done enabled established exists finished green healthy initialized installed issued launched live normal
    ok online operational passed programmed provisioned published ready reconciled registered released resolved running
    scheduled serving stable started succeeded success successful successfully synced synchronized up updated uptodate valid
    validated verified`,
  busy: `init inprogress new outdated outofsync partial partially paused pending progress queued requested retry submitted
    suspended unknown wait yellow`,
  bad: `aborted backoff blocked broken canceled cancelled conflict conflicted crash critical degraded deleted denied disconnected
    down err error errored errors exceeded expired fail failed failing failure failures fatal fault forbidden inactive inconclusive
    insufficient invalid lost misconfigured mismatch missing offline orphan orphaned red refused rejected stalled stopped
    terminated timeout unable unreachable unschedulable unsupported warn warning warnings`
};
var SENSES = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) => words.split(/\s+/).map((word) => [word, meaning]))
);
var LASTING = /^(binding|listening|logging|mapping|monitoring|networking|peering|polling|replicating|routing|setting|streaming|string|tracing|watching|working)$/;
var NEGATIONS = /* @__PURE__ */ new Set(["no", "non", "not", "never"]);
function wordsOf(text) {
  const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  return words.join(" ").toLowerCase().replace(/\b(up to date|out of sync|back off)\b/g, (phrase) => phrase.replaceAll(" ", "")).split(" ");
}
function senseOfWord(word) {
  const known = SENSES.get(word);
  if (known) return known;
  if (SENSES.get(word.replace(/^(un|in|not)/, "")) === "good") return "bad";
  return /...ing$/.test(word) && !LASTING.test(word) ? "busy" : void 0;
}
function sensesOf(text) {
  const words = wordsOf(text);
  const negatedAt = words.findIndex((word) => NEGATIONS.has(word));
  const senses = words.flatMap((word, index) => {
    const meaning = senseOfWord(word);
    if (!meaning || negatedAt < 0 || index < negatedAt) return meaning ?? [];
    return meaning === "good" || word === "running" ? "bad" : "good";
  });
  const negated = negatedAt >= 0 && !words.slice(negatedAt).some((word) => SENSES.has(word));
  return negated ? [...senses, "bad"] : senses;
}
function meaningOfState(text) {
  const senses = sensesOf(text);
  return ["bad", "busy", "good"].find((meaning) => senses.includes(meaning));
}
var meaningOfName = (text) => sensesOf(text).at(-1);

// src/health/custom/conditions.ts
var generationIn = (value) => typeof value === "number" ? value : typeof value === "string" && /^\d{1,7}$/.test(value) ? Number(value) : void 0;
function conditionsOf(holder) {
  const conditions = listAt(holder, "conditions").flatMap((item) => {
    const status = valueAt(item, "status");
    if (typeof status !== "string" && typeof status !== "boolean") return [];
    return {
      type: stringAt(item, "type") ?? "",
      status: String(status).replace(
        /^(true|false|unknown)$/i,
        (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()
      ),
      reason: stringAt(item, "reason"),
      message: stringAt(item, "message"),
      generation: generationIn(valueAt(item, "observedGeneration"))
    };
  });
  return [...new Map(conditions.map((condition) => [condition.type, condition])).values()].filter(({ type }) => type);
}
function nestedConditions(status) {
  const holders = Object.entries(objectAt(status)).flatMap(
    ([key, value]) => /conditions|history|^last|previous/i.test(key) ? [] : [value].flat()
  );
  return holders.filter(isJsonObject).map(conditionsOf).filter(({ length }) => length);
}
function areOutdated(conditions, generation) {
  const observed = conditions.find(({ type }) => type === "Ready")?.generation ?? Math.max(...conditions.map((c) => c.generation ?? -Infinity));
  return Number.isFinite(observed) && observed < generation;
}
var quoteCondition = ({ type, status, reason, message }) => joinMessage(`condition ${type} is ${status}`, quoted(joinMessage(reason, message)));
var BESIDE_SUMMARY = /^(Synced|Healthy|Available|Reconciled|Accepted|Programmed|ResolvedRefs)$/;
var INFORMATIVE = /^(Active|Warning|Warnings|NoWarnings|Paused|Suspended|PartiallyReady)$|Enabled$|Paus(ed|ing)/;
var NOT_ASKED_FOR = /Disabled|Not(Required|Applicable|Enabled|Needed|Requested)|Skipped/;
function conditionSignals(conditions) {
  const summary = conditions.find(({ type }) => type === "Ready") ?? conditions.find(({ type, status }) => /^(Succeeded|Completed?)$/.test(type) && status === "True");
  const ordered = summary ? [summary, ...conditions.filter((condition) => condition !== summary)] : conditions;
  return ordered.flatMap((condition) => {
    const meaning = meaningOf(condition, summary);
    const { type, status } = condition;
    const final = type === "Stalled" && status === "True" || type === "Succeeded" && status === "False" && meaningOfState(condition.reason ?? "") === "bad";
    return meaning ? { meaning, quote: quoteCondition(condition), final } : [];
  });
}
function meaningOf(condition, summary) {
  const { type, status, reason = "" } = condition;
  const holds = status === "True";
  const hasSummary = summary?.status === "True" && summary !== condition;
  const ofType = INFORMATIVE.test(type) ? void 0 : meaningOfName(type);
  if (ofType === "bad") return holds ? "bad" : void 0;
  if (ofType === "good") {
    if (holds) return /(?<!No|Not)(Failed|Error)$/.test(reason) ? "bad" : "good";
    if (condition !== summary && (NOT_ASKED_FOR.test(reason) || hasSummary && !BESIDE_SUMMARY.test(type))) {
      return void 0;
    }
    return status === "False" ? "bad" : "busy";
  }
  if (ofType !== "busy") return void 0;
  if (type !== "Progressing") return holds && meaningOfName(reason) !== "good" ? "busy" : void 0;
  const why = meaningOfName(reason);
  if (status === "False") return why === "bad" ? "bad" : void 0;
  return why === "good" || hasSummary && !why ? void 0 : "busy";
}

export {
  ConfigMap,
  Endpoints,
  Event,
  Namespace,
  Node,
  PersistentVolumeClaim,
  Pod,
  ReplicationController,
  Secret,
  Service,
  ServiceAccount,
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
  CustomResourceDefinition,
  APIService,
  DaemonSet,
  Deployment,
  ReplicaSet,
  StatefulSet,
  HorizontalPodAutoscaler,
  CronJob,
  Job,
  EndpointSlice,
  Ingress,
  IngressClass,
  NetworkPolicy,
  PodDisruptionBudget,
  StorageClass,
  Gateway,
  HTTPRoute,
  Route,
  isBuiltIn,
  resolveRef,
  withSecretData,
  ready,
  idle,
  waiting,
  blocked,
  failed,
  unknown,
  warn,
  passes,
  describeCondition,
  meaningOfState,
  generationIn,
  conditionsOf,
  nestedConditions,
  areOutdated,
  quoteCondition,
  conditionSignals
};
