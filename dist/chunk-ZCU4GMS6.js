const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  quoted
} from "./chunk-UZL2UTHB.js";
import {
  isKind,
  joinMessage,
  kindOf,
  ok,
  parseTimestamp
} from "./chunk-D6MSLDWI.js";
import {
  listAt,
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
var Rollout = { group: "argoproj.io", kind: "Rollout", optional: true };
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
var FAILURES = `backoff broken corrupt corrupted crash crashed crashing degraded denied err error errored errors exception fail
  failed failing failure failures fatal fault faulted faulty forbidden invalid misconfigured refused rejected rejection unable
  unauthorized unhealthy unreachable unrecoverable unschedulable`;
var WORDS = {
  good: `accepted active admitted applied approved attached available bootstrapped bound complete completed configured connected
    created deployed done enabled established exists finished granted green healthy initialized installed issued launched live
    loaded normal ok online operational passed programmed provisioned published reachable ready reconciled registered released
    resolved running scheduled serving stable started succeed succeeded success successful successfully synced synchronized up
    updated uptodate valid validated verified`,
  busy: `inprogress init needs new outdated outofdate outofsync partial partially paused pending progress queued requested
    requeued retry stale submitted suspended unknown wait yellow`,
  bad: `${FAILURES} abandoned aborted blocked canceled cancelled cannot conflict conflicted critical dead deleted disconnected down
    evicted exceeded exhausted expired inactive incompatible inconclusive inconsistent insufficient killed loop lost mismatch
    missing offline orphan orphaned red revoked rolledback stalled stopped stuck terminated timedout timeout unsupported warn
    warning warnings`
};
var setOf = (words) => new Set(words.split(/\s+/));
var SENSES = new Map(
  Object.entries(WORDS).flatMap(([meaning, words]) => [...setOf(words)].map((word) => [word, meaning]))
);
var FAILURE_WORDS = setOf(FAILURES);
var LASTING = setOf(`accepting alerting archiving auditing autoscaling balancing billing binding caching enforcing existing
  forwarding leading listening logging mapping matching messaging metering mirroring monitoring networking nothing overlapping
  peering polling pooling receiving replicating routing setting sharding signing streaming string tracing using watching working`);
var STEPS = setOf(`bootstrap create creation delete deletion deploy failover initial initialization initialize install
  installation maintenance migrate migration prepare provision reconcile recovery restart rollback rollout setup start startup
  switchover update upgrade`);
var NEGATIONS = setOf("no non not never without");
var PHRASES = /\b(up to date|out of (sync|date)|back off|rolled back|timed out)\b/g;
var NEXT_STEP = /\bready (to|for) (?!use|serve|accept|receive|traffic|connections)/g;
function wordsOf(text) {
  const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  return words.join(" ").toLowerCase().replace(PHRASES, (phrase) => phrase.replaceAll(" ", "")).split(" ");
}
function senseOfWord(word) {
  const known = SENSES.get(word);
  if (known) return known;
  if (SENSES.get(word.replace(/^(un|in|not)/, "")) === "good" || word.endsWith("failed")) return "bad";
  return /...ing$/.test(word) && !LASTING.has(word) ? "busy" : void 0;
}
function sensesOf(words) {
  const negatedAt = words.findIndex((word) => NEGATIONS.has(word));
  const senses = words.flatMap((word, index) => {
    const meaning = senseOfWord(word);
    if (!meaning || negatedAt < 0 || index < negatedAt) return meaning ?? [];
    return meaning === "good" ? "bad" : "good";
  });
  const negated = negatedAt >= 0 && !words.slice(negatedAt).some((word) => SENSES.has(word));
  return negated ? [...senses, "bad"] : senses;
}
function meaningOfState(text) {
  const words = wordsOf(text).join(" ").replace(NEXT_STEP, "pending ").split(" ");
  const senses = sensesOf(words);
  const worst = ["bad", "busy", "good"].find((meaning) => senses.includes(meaning));
  return worst ?? (STEPS.has(words.at(-1) ?? "") ? "busy" : void 0);
}
var meaningOfName = (text) => sensesOf(wordsOf(text)).at(-1);
function namesFailure(text) {
  const words = wordsOf(text);
  return FAILURE_WORDS.has(words.find((word) => FAILURE_WORDS.has(word) || NEGATIONS.has(word)) ?? "");
}

// src/health/custom/history.ts
function withoutHistory(entries, state) {
  const repeated = entries.filter(({ type }, index) => entries.findIndex((entry) => entry.type === type) < index);
  const ordered = repeated.length ? oldestFirst(entries) : entries;
  const latest = ordered.filter(({ type }, index) => ordered.findLastIndex((entry) => entry.type === type) === index);
  const last = latest.at(-1);
  const endsWell = last?.status === "True" && meaningOfName(last.type) === "good";
  if (!endsWell || entries.some(({ status }) => status === "False")) return latest;
  if (repeated.some((entry) => means(entry, "good", "busy"))) {
    return latest.filter((entry) => !means(entry, "busy", "bad"));
  }
  return last.type.toLowerCase() === state?.toLowerCase() ? latest.filter((entry) => !means(entry, "busy")) : latest;
}
var means = ({ type }, ...meanings) => meanings.some((meaning) => meaning === meaningOfName(type));
function oldestFirst(entries) {
  const timeOf = (entry) => parseTimestamp(entry.lastTransitionTime);
  return entries.every(timeOf) ? entries.toSorted((a, b) => (timeOf(a) ?? 0) - (timeOf(b) ?? 0)) : entries;
}

// src/health/custom/conditions.ts
var generationIn = (value) => typeof value === "number" ? value : typeof value === "string" && /^\d{1,7}$/.test(value) ? Number(value) : void 0;
function conditionsOf(holder) {
  const entries = listAt(holder, "conditions").flatMap((item) => {
    const type = stringAt(item, "type");
    const status = valueAt(item, "status") ?? true;
    if (!type || typeof status !== "string" && typeof status !== "boolean") return [];
    return {
      type,
      status: String(status).replace(
        /^(true|false|unknown)$/i,
        (word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()
      ),
      reason: stringAt(item, "reason"),
      message: stringAt(item, "message"),
      lastTransitionTime: stringAt(item, "lastTransitionTime") ?? "",
      generation: generationIn(valueAt(item, "observedGeneration"))
    };
  });
  return withoutHistory(entries, stringAt(holder, "state") ?? stringAt(holder, "phase"));
}
function areOutdated(conditions, generation) {
  const observed = conditions.find(({ type }) => type === "Ready")?.generation ?? Math.max(...conditions.map((c) => c.generation ?? -Infinity));
  return Number.isFinite(observed) && observed < generation;
}
var quoteCondition = ({ type, status, reason, message }) => joinMessage(`condition ${type} is ${status}`, quoted(joinMessage(reason, message)));
var BESIDE_SUMMARY = /^(Synced|Healthy|Available|Reconciled|Accepted|Programmed|ResolvedRefs|UpToDate|Valid|Applied)$/;
var INFORMATIVE = /^(Active|Paused|Suspended|PartiallyReady)$|Enabled$|Paus(ed|ing)/;
var NOTICE = /Advisory|Deprecat|Notice|Recommend|Warnings?$|(Update|Upgrade|Version)s?Available$|^Last(Backup|Run|Job)/;
var AT_WORK = /^(?!No).*(Pending|Progressing|InProgress|Initializing|Creating|Provisioning|Updating)$|^Waiting/;
var NOT_ASKED_FOR = /Disabled|Not(Required|Applicable|Enabled|Needed|Requested|Used)|Skipped/;
function conditionSignals(conditions) {
  const summary = conditions.find(({ type }) => type === "Ready") ?? conditions.find(({ type, status }) => /^(Succeeded|Completed?)$/.test(type) && status === "True");
  const ordered = summary ? [summary, ...conditions.filter((condition) => condition !== summary)] : conditions;
  return ordered.flatMap((condition) => {
    const meaning = meaningOf(condition, summary);
    const { type, status } = condition;
    const final = type === "Stalled" && status === "True" || type === "Succeeded" && status === "False" && meaningOfState(condition.reason ?? "") === "bad";
    return meaning ? { meaning, quote: quoteCondition(condition), word: type, final } : [];
  });
}
var blames = (reason) => namesFailure(reason) && meaningOfName(reason) !== "good";
function meaningOf(condition, summary) {
  const { type, status, reason = "", message } = condition;
  const holds = status === "True";
  const besideSummary = summary?.status === "True" && summary !== condition;
  if (INFORMATIVE.test(type) || NOTICE.test(type)) return void 0;
  if (type === "Progressing") return meaningOfProgress(condition, besideSummary);
  if (holds && type === "Running" && message === "Running reconciliation") return "busy";
  switch (meaningOfName(type)) {
    case "bad":
      return holds ? "bad" : void 0;
    case "good": {
      if (holds) return blames(reason) ? "bad" : "good";
      const optional = NOT_ASKED_FOR.test(reason) || besideSummary && !BESIDE_SUMMARY.test(type);
      if (optional && condition !== summary) return void 0;
      return status === "False" ? "bad" : meaningOfState(status) ?? "busy";
    }
    case "busy":
      if (holds) return meaningOfName(reason) === "good" ? void 0 : "busy";
      return !besideSummary && blames(reason) ? "bad" : void 0;
    case void 0:
      if (besideSummary) return void 0;
      if (blames(reason) || namesFailure(status)) return "bad";
      return AT_WORK.test(reason) ? "busy" : void 0;
  }
}
function meaningOfProgress({ status, reason = "" }, besideSummary) {
  const why = meaningOfName(reason);
  if (status === "False") return why === "bad" ? "bad" : void 0;
  return why === "good" || besideSummary && !why ? void 0 : "busy";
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
  Rollout,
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
  namesFailure,
  generationIn,
  conditionsOf,
  areOutdated,
  quoteCondition,
  conditionSignals
};
