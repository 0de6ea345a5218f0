const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
import {
  quoted
} from "./chunk-UZL2UTHB.js";
import {
  failure,
  joinApiVersion,
  joinMessage,
  mapResult,
  namespaceOf,
  ok,
  truncate
} from "./chunk-D6MSLDWI.js";
import {
  UserError,
  codeOf,
  messageOf,
  parseJson,
  stringAt,
  valueAt
} from "./chunk-JUN37BSD.js";

// src/cluster/problems.ts
var where = ({ server, context }) => `${server.origin} (context ${context})`;
function describeAccess({ verb, group, resource, namespace, name }) {
  const what = [verb, group ? `${resource}.${group}` : resource, name].filter(Boolean).join(" ");
  return `${what} ${namespace ? `in namespace ${namespace}` : "at the cluster scope"}`;
}
function refusalIn(namespace, refusal) {
  if (!refusal.access) return refusal;
  const access = { ...refusal.access, namespace };
  return {
    ...refusal,
    access,
    message: refusal.message.replace(describeAccess(refusal.access), describeAccess(access))
  };
}
function problemFromResponse(status, body, access, target) {
  const said = truncate(stringAt(parseJson(body), "message") ?? "", 1e3);
  const doing = access ? describeAccess(access) : "discover the API";
  if (target.server.protocol === "http:" && (status === 401 || body.includes("system:anonymous"))) {
    return {
      type: "fatal",
      status,
      message: `the cluster at ${where(target)} wants credentials (HTTP ${status}), which are never sent over http: use an https URL`
    };
  }
  if (status === 401) {
    return {
      type: "fatal",
      status,
      message: `the cluster at ${where(target)} does not accept these credentials (401 Unauthorized)`
    };
  }
  if (status === 403) {
    const user = /User "(.*?)" cannot/.exec(said)?.[1];
    if (!user) {
      return {
        type: "forbidden",
        status,
        message: joinMessage(`not allowed to ${doing} (403 Forbidden)`, quoted(said))
      };
    }
    return {
      type: "forbidden",
      status,
      message: `${user} is not allowed to ${doing} (403 Forbidden)`,
      ...access && { access }
    };
  }
  if (status === 404 && access?.verb === "list" && !access.group) {
    return {
      type: "fatal",
      status,
      message: `${where(target)} is not a Kubernetes API server, or the path in its URL is wrong (404)`
    };
  }
  const transient = status >= 500 || [404, 408, 409, 410, 429].includes(status);
  return {
    type: transient ? "transient" : "fatal",
    status,
    message: joinMessage(`cannot ${doing}`, `HTTP ${status}`, quoted(said))
  };
}
function problemFromError(error, access, target, reached) {
  if (error instanceof UserError) return { type: "fatal", message: error.message };
  const misconfigured = /CERT|SIGNATURE|ERR_SSL|EPROTO|ERR_INVALID_CHAR/.test(codeOf(error) ?? "");
  const doing = reached && access ? `cannot ${describeAccess(access)}` : `cannot reach the cluster at ${where(target)}`;
  const why = isCutShort(error) ? "the answer is cut short" : messageOf(error);
  return { type: misconfigured && !reached ? "fatal" : "transient", message: joinMessage(doing, why) };
}
var isCutShort = (error) => codeOf(error) === "Z_BUF_ERROR" || codeOf(error) === "ECONNRESET" && messageOf(error) === "aborted";
var isUnreachable = (error) => ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN", "EHOSTUNREACH", "ENETUNREACH"].includes(codeOf(error) ?? "");

// src/cluster/api.ts
var PAGE = 500;
var NOT_FETCHED = failure({ type: "transient", message: "not read yet" });
function requestFor(verb, { resource, namespace, metadataOnly }, name) {
  const { group, plural } = resource;
  const scope = namespace ? ["namespaces", namespace] : [];
  const rest = [...scope, plural, ...name ? [name] : []].map(encodeURIComponent).join("/");
  const as = verb === "list" ? "PartialObjectMetadataList" : "PartialObjectMetadata";
  return {
    path: `${group ? "/apis" : "/api"}/${joinApiVersion(resource)}/${rest}`,
    access: { verb, group, resource: plural, namespace, name },
    accept: metadataOnly ? `application/json;as=${as};g=meta.k8s.io;v=v1,application/json` : "application/json"
  };
}
function podSubresource(pod, subresource) {
  const namespace = namespaceOf(pod);
  const path = ["namespaces", namespace, "pods", pod.metadata.name, subresource].map(encodeURIComponent).join("/");
  const access = { verb: "get", group: "", resource: `pods/${subresource}`, namespace };
  return { path: `/api/v1/${path}`, access, accept: "*/*" };
}
var hasName = (value) => stringAt(value, "metadata", "name") !== void 0;
var isList = (value) => stringAt(value, "kind")?.endsWith("List") === true && valueAt(value, "items") !== void 0;
var withTypeMeta = (object, resource) => Object.assign(object, { apiVersion: joinApiVersion(resource), kind: resource.kind });
var TOO_MANY = failure({ type: "fatal", message: "there are too many objects to list" });
async function listPage(client, scope, query) {
  return mapResult(await client.json({ ...requestFor("list", scope), query }, isList), (list) => ({
    items: (list.items ?? []).map((item) => withTypeMeta(item, scope.resource)),
    resourceVersion: stringAt(list, "metadata", "resourceVersion"),
    next: stringAt(list, "metadata", "continue")
  }));
}
async function listAll(client, scope, query, maxPages = Infinity) {
  const items = [];
  let next = { limit: PAGE, ...query };
  for (let pages = 0; pages < maxPages; pages++) {
    const page = await listPage(client, scope, next);
    if (!page.ok && page.problem.status === 410 && next.continue) {
      items.length = 0;
      next = { ...query, limit: void 0 };
      continue;
    }
    if (!page.ok) return page;
    for (const item of page.value.items) items.push(item);
    if (!page.value.next) return ok({ items, resourceVersion: page.value.resourceVersion });
    next = { ...next, resourceVersion: void 0, continue: page.value.next };
  }
  return TOO_MANY;
}
async function getOne(client, scope, name) {
  const result = await client.json(requestFor("get", scope, name), hasName);
  if (!result.ok && result.problem.status === 404 && result.problem.message.includes(`"${name}" not found`)) {
    return ok(void 0);
  }
  return mapResult(result, (object) => withTypeMeta(object, scope.resource));
}
var escapeField = (value) => value.replace(/[\\,=]/g, "\\$&");

export {
  refusalIn,
  problemFromResponse,
  problemFromError,
  isUnreachable,
  NOT_FETCHED,
  requestFor,
  podSubresource,
  hasName,
  withTypeMeta,
  TOO_MANY,
  listPage,
  listAll,
  getOne,
  escapeField
};
